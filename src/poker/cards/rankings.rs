//! The categories of poker hand, and how often each is dealt.

use rayon::prelude::*;

use super::evaluator::for_each_combination;
use super::{CardSet, deck_without};
use crate::cards::{Card, TypedCards};

const CATEGORY_COUNT: usize = 9;

/// The name of each category from the weakest up, with an example.
const CATEGORIES: [(&str, &str); CATEGORY_COUNT] = [
    ("high card", "Ah Jd 8c 5s 3h"),
    ("one pair", "Th Td Ks 7c 2h"),
    ("two pair", "Jh Jc 4s 4d Ah"),
    ("three of a kind", "7h 7d 7c Ks 2h"),
    ("straight", "9h 8d 7c 6s 5h"),
    ("flush", "Kd Td 8d 6d 2d"),
    ("full house", "Qh Qd Qc 5s 5h"),
    ("four of a kind", "9h 9d 9c 9s Kh"),
    ("straight flush", "Ts 9s 8s 7s 6s"),
];

/// How often a category is dealt.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Odds {
    /// The number of card combinations in the category.
    pub hands: u64,
    pub probability: f64,
}

/// A row of the table of hand rankings.
#[derive(Debug, Clone, PartialEq)]
pub struct Ranking {
    pub name: &'static str,
    pub example: Vec<Card>,
    /// The odds of being dealt it in five cards.
    pub five_cards: Odds,
    /// The odds of making it with the best five of seven cards.
    pub seven_cards: Odds,
}

/// The categories from the strongest down, with odds found by evaluating every possible hand.
pub fn rankings() -> Vec<Ranking> {
    let five_card_odds = odds_by_category(5);
    let seven_card_odds = odds_by_category(7);

    let mut rankings = Vec::new();
    for (category, (name, example)) in CATEGORIES.into_iter().enumerate().rev() {
        let example = example
            .parse::<TypedCards>()
            .and_then(|cards| cards.with_suits())
            .unwrap_or_default();
        rankings.push(Ranking {
            name,
            example,
            five_cards: five_card_odds[category],
            seven_cards: seven_card_odds[category],
        });
    }
    rankings
}

/// A number of hands for each category.
type Counts = [u64; CATEGORY_COUNT];

fn odds_by_category(hand_size: usize) -> [Odds; CATEGORY_COUNT] {
    let deck = deck_without(0);

    // The low cards have far more hands than the high ones, so each card is a task of its own.
    let counts = (0..deck.len())
        .into_par_iter()
        .with_max_len(1)
        .map(|lowest| count_hands_with_lowest_card(&deck, lowest, hand_size))
        .reduce(Counts::default, add_counts);

    let total: u64 = counts.iter().sum();
    counts.map(|hands| Odds {
        hands,
        probability: hands as f64 / total as f64,
    })
}

fn count_hands_with_lowest_card(deck: &[Card], lowest: usize, hand_size: usize) -> Counts {
    let base = CardSet::default().with(lowest);
    let higher_cards = &deck[lowest + 1..];

    let mut counts = Counts::default();
    for_each_combination(base, higher_cards, hand_size - 1, &mut |hand, _| {
        counts[hand.strength().category()] += 1;
    });
    counts
}

fn add_counts(a: Counts, b: Counts) -> Counts {
    std::array::from_fn(|category| a[category] + b[category])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_is_of_its_category() {
        for (category, (name, example)) in CATEGORIES.into_iter().enumerate() {
            assert_eq!(
                CardSet::from_iter(crate::cards::cards(example))
                    .strength()
                    .category(),
                category,
                "{name}"
            );
        }
    }
}
