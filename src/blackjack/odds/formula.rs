//! A drawing rule, compiled to a formula in the card counts of a shoe.
//!
//! Suppose that the rule can stop after drawing two aces and a five. From a shoe of `n` cards with
//! `a` aces and `f` fives, the chance of that is
//!
//! ```text
//! orderings * a * (a - 1) * f / (n * (n - 1) * (n - 2))
//! ```
//!
//! where `orderings` is the number of orders in which the rule can draw those cards. The chance of
//! an outcome is the sum of one such term for each multiset of cards that leads to it. Three things
//! make the sum cheap to evaluate:
//!
//! - Each product of counts is an earlier product times one more [`Factor`].
//! - Terms with the same number of cards share their denominator, in a [`Group`].
//! - Terms with the same low cards have that part of their product factored out, in a [`Bracket`].

use super::{HANDS, HandId, ListedHand, PerHand};
use crate::blackjack::{CardCounts, Value};

/// The highest card that counts as low. Dividing the cards here gives the fewest products in all.
const MAX_LOW_CARD_POINTS: u8 = 2;

/// What a drawing rule does with a hand.
#[derive(Debug, Clone, Copy)]
pub enum DrawDecision {
    /// The hand takes another card.
    Draws,
    /// The hand stops, with the outcome of this index.
    Stops(usize),
    /// The hand stops with none of the listed outcomes, as every bust does.
    StopsUnlisted,
}

/// One term of a formula, before it is compiled.
pub(super) struct Summand {
    pub outcome: usize,
    /// The cards whose counts make its numerator.
    pub drawn: CardCounts,
    /// How many factors its denominator has.
    pub cards_drawn: usize,
    pub weight: f64,
}

/// Each hand that `rule` gets to from `start`, with the number of orders in which it can draw those cards.
pub(super) fn reached_hands(
    start: HandId,
    rule: impl Fn(&ListedHand) -> DrawDecision,
) -> Vec<(&'static ListedHand, f64)> {
    let mut reached = Vec::new();
    let mut orderings_of = PerHand::filled(0.0);
    orderings_of[start] = 1.0;

    // A hand comes after all that lead to it, so its count is complete when it is visited.
    for (id, hand) in HANDS.starting_at(start) {
        let orderings = orderings_of[id];
        if orderings == 0.0 {
            continue;
        }
        reached.push((hand, orderings));
        if matches!(rule(hand), DrawDecision::Draws) {
            for next in hand.next {
                orderings_of[next] += orderings;
            }
        }
    }
    reached
}

/// The recipe for one product: `parent * (count of card - already_drawn)`.
#[derive(Debug)]
pub(super) struct Factor {
    /// The index of the product for the same cards less this one.
    pub parent: u16,
    pub card: Value,
    /// How many cards of this value are in the parent product.
    pub already_drawn: f64,
}

/// One multiset of cards on which the rule stops.
#[derive(Debug)]
pub(super) struct Term {
    /// The index of the product for its high cards.
    pub high_product: u16,
    /// The number of orders in which the rule can draw its cards.
    pub orderings: f64,
}

/// The terms that have the same low cards: `low_product * (term + term + ...)`.
#[derive(Debug)]
pub(super) struct Bracket {
    /// The index of the product for the low cards.
    pub low_product: u16,
    pub terms: Vec<Term>,
}

/// The terms that share an outcome and a number of cards, and so a denominator.
#[derive(Debug)]
pub(super) struct Group {
    pub outcome: usize,
    pub cards_drawn: usize,
    pub brackets: Vec<Bracket>,
}

impl Group {
    fn add_term(&mut self, low_product: u16, term: Term) {
        let existing = self
            .brackets
            .iter_mut()
            .find(|bracket| bracket.low_product == low_product);
        match existing {
            Some(bracket) => bracket.terms.push(term),
            None => self.brackets.push(Bracket {
                low_product,
                terms: vec![term],
            }),
        }
    }
}

/// The formula for the chance of each of a drawing rule's outcomes, in any shoe.
#[derive(Debug)]
pub struct OutcomeFormula<const OUTCOMES: usize> {
    /// Product 0 is the empty product, 1. Factor `n` makes product `n + 1`.
    pub(super) factors: Vec<Factor>,
    /// Sorted by the number of cards drawn, and then by outcome.
    pub(super) groups: Vec<Group>,
}

impl<const OUTCOMES: usize> OutcomeFormula<OUTCOMES> {
    /// Compiles `rule`, for a hand that already holds the cards of `start`.
    pub fn new(start: HandId, rule: impl Fn(&ListedHand) -> DrawDecision) -> Self {
        let mut summands = Vec::new();
        for (hand, orderings) in reached_hands(start, &rule) {
            if let DrawDecision::Stops(outcome) = rule(hand) {
                let drawn = hand.cards - HANDS[start].cards;
                summands.push(Summand {
                    outcome,
                    drawn,
                    cards_drawn: drawn.len().into(),
                    weight: orderings,
                });
            }
        }
        Self::from_summands(summands)
    }

    pub(super) fn from_summands(summands: Vec<Summand>) -> Self {
        let mut formula = Self {
            factors: Vec::new(),
            groups: Vec::new(),
        };
        let mut product_indices = PerHand::filled(0);
        for summand in summands {
            formula.add_term(summand, &mut product_indices);
        }
        formula
    }

    fn add_term(&mut self, summand: Summand, product_indices: &mut PerHand<u16>) {
        let drawn = summand.drawn;
        let is_low = |card: &Value| card.points() <= MAX_LOW_CARD_POINTS;
        let low_cards = HANDS.find(drawn.cards().filter(is_low));
        let high_cards = HANDS.find(drawn.cards().filter(|card| !is_low(card)));

        let low_product = self.find_or_add_product(low_cards, product_indices);
        let high_product = self.find_or_add_product(high_cards, product_indices);
        let term = Term {
            high_product,
            orderings: summand.weight,
        };

        let group = self.find_or_add_group(summand.cards_drawn, summand.outcome);
        group.add_term(low_product, term);
    }

    fn find_or_add_group(&mut self, cards_drawn: usize, outcome: usize) -> &mut Group {
        let search = self
            .groups
            .binary_search_by_key(&(cards_drawn, outcome), |group| {
                (group.cards_drawn, group.outcome)
            });
        match search {
            Ok(index) => &mut self.groups[index],
            Err(index) => {
                let group = Group {
                    outcome,
                    cards_drawn,
                    brackets: Vec::new(),
                };
                self.groups.insert(index, group);
                &mut self.groups[index]
            }
        }
    }

    /// Returns the index of the product for `cards`, adding any factors that it lacks.
    ///
    /// `product_indices` remembers the answers, and holds 0 for a product that is not yet built.
    fn find_or_add_product(&mut self, cards: HandId, product_indices: &mut PerHand<u16>) -> u16 {
        if product_indices[cards] == 0
            && let Some((rest, card)) = HANDS[cards].built_from
        {
            let parent = self.find_or_add_product(rest, product_indices);
            self.factors.push(Factor {
                parent,
                card,
                already_drawn: HANDS[rest].cards[card].into(),
            });
            product_indices[cards] = self.factors.len() as u16;
        }
        product_indices[cards]
    }
}
