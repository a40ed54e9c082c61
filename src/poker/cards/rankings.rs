//! The kinds of poker hand, and how often each is dealt.

use rayon::prelude::*;

use super::evaluator::each_draw;
use super::{Holding, cards_left};
use crate::cards::{Card, TypedCards};

/// The kinds of hand from the weakest up, with an example of each.
const KINDS: [(&str, &str); 9] = [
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

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Odds {
    pub hands: u64,
    pub chance: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Ranking {
    pub name: &'static str,
    pub example: Vec<Card>,
    pub five_cards: Odds,
    /// The odds of making it with the best five of seven cards.
    pub seven_cards: Odds,
}

/// The kinds of hand from the strongest down, with odds found by evaluating every hand.
pub fn rankings() -> Vec<Ranking> {
    let [five, seven] = [5, 7].map(count);
    let ranking = |(kind, (name, example)): (usize, (&'static str, &str))| Ranking {
        name,
        example: example
            .parse::<TypedCards>()
            .and_then(|cards| cards.with_suits())
            .unwrap_or_default(),
        five_cards: five[kind],
        seven_cards: seven[kind],
    };
    KINDS.into_iter().enumerate().rev().map(ranking).collect()
}

fn count(cards: usize) -> [Odds; 9] {
    let deck = cards_left(0);
    let from_lowest = |lowest: usize| {
        let mut counts = [0_u64; 9];
        each_draw(
            Holding::default().with(lowest),
            &deck[lowest + 1..],
            cards - 1,
            &mut |hand, _| counts[hand.strength().category()] += 1,
        );
        counts
    };
    let add = |a: [u64; 9], b: [u64; 9]| std::array::from_fn(|kind| a[kind] + b[kind]);
    let counts = (0..deck.len())
        .into_par_iter()
        .with_max_len(1)
        .map(from_lowest)
        .reduce(|| [0; 9], add);
    counts.map(|hands| Odds {
        hands,
        chance: hands as f64 / counts.iter().sum::<u64>() as f64,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_is_of_its_kind() {
        for (kind, (name, example)) in KINDS.into_iter().enumerate() {
            assert_eq!(
                Holding::from_iter(crate::cards::cards(example))
                    .strength()
                    .category(),
                kind,
                "{name}"
            );
        }
    }
}
