//! A drawing rule, compiled to a sum over the sets of cards that can finish it.

use super::{HANDS, HandId, ListedHand, PerHand};
use crate::blackjack::{CardCounts, Value};

/// What a drawing rule does with a hand.
#[derive(Debug, Clone, Copy)]
pub enum Ending {
    Draws,
    /// Stops, with the outcome of this number.
    Stops(usize),
    /// Stops with none of the listed outcomes, as every bust does.
    Other,
}

/// A product of card counts that extends an earlier one by a card.
#[derive(Debug)]
pub(super) struct Factor {
    pub earlier: u16,
    pub card: Value,
    /// How many cards of this value the earlier product has taken.
    pub taken: f64,
}

/// One set of cards: the product for its high cards, and how many orders it can come in.
#[derive(Debug)]
pub(super) struct Term {
    pub high: u16,
    pub orders: f64,
}

/// The sets that have the same low cards, whose product then multiplies their sum.
#[derive(Debug)]
pub(super) struct Bracket {
    pub low: u16,
    pub terms: Vec<Term>,
}

/// The terms that share an outcome and a number of cards, and so a denominator.
#[derive(Debug)]
pub(super) struct Group {
    pub outcome: usize,
    pub cards: usize,
    pub brackets: Vec<Bracket>,
}

#[derive(Debug)]
pub struct Endings<const OUTCOMES: usize> {
    /// The factors that build the products. Product 0 is one; product `n + 1` is made by factor `n`.
    pub(super) factors: Vec<Factor>,
    /// The groups of terms, by rising number of cards.
    pub(super) groups: Vec<Group>,
}

impl<const OUTCOMES: usize> Endings<OUTCOMES> {
    /// The highest card that counts as low. Splitting the cards here gives the fewest products in all.
    const HIGHEST_LOW_CARD: u8 = 2;

    /// Follows `rule` from the hand `start`.
    pub fn new(start: HandId, rule: impl Fn(&ListedHand) -> Ending) -> Self {
        let mut endings = Self {
            factors: Vec::new(),
            groups: Vec::new(),
        };
        let mut products = PerHand::filled(0);
        let mut orders = PerHand::filled(0.0);
        orders[start] = 1.0;
        for (id, hand) in HANDS.starting_at(start) {
            let ways = orders[id];
            if ways == 0.0 {
                continue;
            }
            match rule(hand) {
                Ending::Draws => hand.next.iter().for_each(|&next| orders[next] += ways),
                Ending::Stops(outcome) => endings.add(
                    outcome,
                    hand.cards - HANDS[start].cards,
                    ways,
                    &mut products,
                ),
                Ending::Other => {}
            }
        }
        endings
    }

    fn add(&mut self, outcome: usize, drawn: CardCounts, orders: f64, products: &mut PerHand<u16>) {
        let mut half = |is_low: bool| {
            let cards = drawn
                .cards()
                .filter(|card| (card.points() <= Self::HIGHEST_LOW_CARD) == is_low);
            self.product(HANDS.find(cards), products)
        };
        let (low, term) = (
            half(true),
            Term {
                high: half(false),
                orders,
            },
        );
        let cards = usize::from(drawn.len());
        let found = self
            .groups
            .binary_search_by_key(&(cards, outcome), |group| (group.cards, group.outcome));
        let place = found.unwrap_or_else(|place| {
            self.groups.insert(
                place,
                Group {
                    outcome,
                    cards,
                    brackets: Vec::new(),
                },
            );
            place
        });
        let brackets = &mut self.groups[place].brackets;
        match brackets.iter_mut().find(|bracket| bracket.low == low) {
            Some(bracket) => bracket.terms.push(term),
            None => brackets.push(Bracket {
                low,
                terms: vec![term],
            }),
        }
    }

    /// The number of the product for these cards, adding the factors that it needs.
    fn product(&mut self, cards: HandId, products: &mut PerHand<u16>) -> u16 {
        if let (0, Some((rest, card))) = (products[cards], HANDS[cards].built_from) {
            let earlier = self.product(rest, products);
            self.factors.push(Factor {
                earlier,
                card,
                taken: HANDS[rest].cards[card].into(),
            });
            products[cards] = self.factors.len() as u16;
        }
        products[cards]
    }
}
