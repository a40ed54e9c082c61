//! Turning the cards seen into a running count and a true count.

use std::fmt;

use super::System;
use crate::blackjack::{CardCounts, Decks, Value};
use crate::setting::keywords;

// The number of cards in a deck, and in its parts.
pub(super) const DECK: u16 = 52;
pub(super) const HALF_DECK: u16 = DECK / 2;
pub(super) const QUARTER_DECK: u16 = DECK / 4;

keywords! {
    /// The part of a deck to which the player rounds the cards left.
    DeckEstimate as "the deck estimate" {
        Half = "half",
        Whole = "whole",
        Quarter = "quarter",
        Exact = "exact",
    }
}

keywords! {
    /// How the player rounds a true count to a whole number.
    Rounding as "the rounding" { Floor = "floor", Truncate = "truncate", Round = "round" }
}

keywords! {
    /// Which count the bets and the indices go by. An unbalanced system, such as KO, is designed
    /// for the running count.
    #[derive(Default)]
    CountBy as "the count" { #[default] True = "true", Running = "running" }
}

impl CountBy {
    pub const fn name(self) -> &'static str {
        match self {
            Self::True => "true count",
            Self::Running => "running count",
        }
    }
}

/// A running count, in halves of a point.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct RunningCount(pub i32);

impl RunningCount {
    const fn from_points(points: i32) -> Self {
        Self(2 * points)
    }

    pub fn points(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

impl fmt::Display for RunningCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 > 0 { "+" } else { "" };
        f.pad(&format!("{sign}{}", self.points()))
    }
}

impl DeckEstimate {
    /// The number of `unseen` cards as the player estimates it. It is never zero, so the true count
    /// stays finite.
    pub fn cards(self, unseen: u16) -> u16 {
        let step = self.step();
        let nearest_steps = (unseen + step / 2) / step;
        nearest_steps.max(1) * step
    }

    /// The number of cards of which every estimate is a multiple.
    const fn step(self) -> u16 {
        match self {
            Self::Whole => DECK,
            Self::Half => HALF_DECK,
            Self::Quarter => QUARTER_DECK,
            Self::Exact => 1,
        }
    }

    /// The step, in cards, to which a discard tray is judged by eye: at least a quarter deck.
    pub fn tray_step(self) -> u16 {
        self.step().max(QUARTER_DECK)
    }
}

impl Rounding {
    pub const fn describe(self) -> &'static str {
        match self {
            Self::Floor => "round down, so that -1.5 is -2",
            Self::Truncate => "drop the fraction, so that -1.5 is -1",
            Self::Round => "round to the nearest, and a half up",
        }
    }

    /// The quotient, rounded this way. The divisor must be positive.
    #[inline]
    pub const fn divide(self, number: i32, divisor: i32) -> i32 {
        match self {
            Self::Floor => number.div_euclid(divisor),
            Self::Truncate => number / divisor,
            Self::Round => (2 * number + divisor).div_euclid(2 * divisor),
        }
    }

    /// The midpoint of the exact counts that round to `count`.
    pub(super) fn midpoint(self, count: i32) -> f64 {
        let offset = match self {
            Self::Floor => 0.5,
            Self::Truncate => 0.5 * f64::from(count.signum()),
            Self::Round => 0.0,
        };
        f64::from(count) + offset
    }
}

/// A player's way of counting: the system, and how they turn its running count into the count that
/// they bet and play by.
#[derive(Debug, Clone, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Counter {
    pub system: System,
    pub estimate: DeckEstimate,
    pub rounding: Rounding,
    pub by: CountBy,
}

impl Default for Counter {
    fn default() -> Self {
        Self {
            system: System::default(),
            estimate: DeckEstimate::Half,
            rounding: Rounding::Floor,
            by: CountBy::True,
        }
    }
}

impl Counter {
    /// The initial running count, after a shuffle. An unbalanced count starts low enough to end the
    /// shoe on one deck's imbalance (the sum of its 52 tags), as KO does.
    pub fn initial_running_count(&self, decks: Decks) -> RunningCount {
        RunningCount::from_points(self.system.imbalance() * (1 - i32::from(decks.get())))
    }

    /// The running count once every card but the `unseen` ones has been counted.
    pub fn running_count(&self, unseen: CardCounts) -> RunningCount {
        // Every shoe ends on one deck's imbalance, so work back from there.
        let final_count = RunningCount::from_points(self.system.imbalance());
        RunningCount(final_count.0 - self.system.halves_of(unseen))
    }

    /// The decks left, as the player estimates them.
    pub fn decks_left(&self, unseen: CardCounts) -> f64 {
        f64::from(self.estimate.cards(unseen.len())) / f64::from(DECK)
    }

    /// The count that the player goes by, when these cards are unseen.
    pub fn count(&self, unseen: CardCounts) -> i32 {
        let cards_left = self.estimate.cards(unseen.len());
        self.convert(
            self.running_count(unseen),
            cards_left,
            self.system.imbalance(),
        )
    }

    /// A typical set of unseen cards at `count`: about `cards` of those in `shoe`, as near to its
    /// proportions as the count allows.
    ///
    /// It starts from those proportions, and greedily swaps one card for another for as long as
    /// that brings the running count nearer to its target.
    pub fn shoe_at(&self, count: i32, shoe: CardCounts, cards: u16) -> CardCounts {
        let target = self.running_count_for(count, cards);
        let error = |unseen: CardCounts| (self.running_count(unseen).points() - target).abs();

        let share = f64::from(cards) / f64::from(shoe.len().max(1));
        let expected = Value::ALL.map(|card| share.min(1.0) * f64::from(shoe[card]));

        let mut unseen = CardCounts::from_fn(|card| expected[card.index()].round() as u16);
        loop {
            let best_swap = single_swaps(unseen, shoe)
                .filter(|&swapped| error(swapped) < error(unseen))
                .min_by(|&a, &b| chi_squared(a, &expected).total_cmp(&chi_squared(b, &expected)));
            match best_swap {
                Some(swapped) => unseen = swapped,
                None => return unseen,
            }
        }
    }

    /// The running count, in points, in the middle of those that give `count` with `cards` left.
    fn running_count_for(&self, count: i32, cards: u16) -> f64 {
        match self.by {
            CountBy::True => {
                let imbalance = f64::from(self.system.imbalance());
                let cards_left = f64::from(self.estimate.cards(cards));
                let true_count = self.rounding.midpoint(count);
                (true_count - imbalance) * cards_left / f64::from(DECK) + imbalance
            }
            CountBy::Running => count.into(),
        }
    }

    /// Converts a running count to the count that the player goes by. The caller passes the
    /// system's `imbalance`, so that a simulation need not compute it for every round.
    ///
    /// The true count is `(running - imbalance) / decks left + imbalance`. That takes out an
    /// unbalanced system's drift, so that a fresh shoe is at 0 in any system.
    #[inline]
    pub fn convert(&self, running: RunningCount, cards_left: u16, imbalance: i32) -> i32 {
        let halves = running.0;
        match self.by {
            CountBy::True => {
                // The formula is put over one denominator, so that it is exact in integers.
                let cards_left = i32::from(cards_left);
                let numerator =
                    i32::from(HALF_DECK) * (halves - 2 * imbalance) + imbalance * cards_left;
                self.rounding.divide(numerator, cards_left)
            }
            CountBy::Running => halves.div_euclid(2),
        }
    }
}

/// Every set of cards that results from swapping one of `unseen` for one of the rest of `shoe`.
fn single_swaps(unseen: CardCounts, shoe: CardCounts) -> impl Iterator<Item = CardCounts> {
    unseen.values().flat_map(move |removed| {
        let seen = shoe - unseen;
        seen.values().map(move |added| unseen - removed + added)
    })
}

/// Pearson's chi-squared statistic: how far `cards` are from the `expected` number of each value.
fn chi_squared(cards: CardCounts, expected: &[f64; 10]) -> f64 {
    let term = |card: Value| {
        let expected = expected[card.index()];
        (f64::from(cards[card]) - expected).powi(2) / expected.max(1.0)
    };
    Value::ALL.into_iter().map(term).sum()
}
