//! Turning the cards seen into a running count and a true count.

use std::fmt;

use super::System;
use crate::blackjack::Counts;
use crate::blackjack::rules::Decks;
use crate::setting::keywords;

keywords! {
    /// To what part of a deck the decks left are judged.
    DeckEstimate as "the deck estimate" { Half = "half", Whole = "whole", Quarter = "quarter", Exact = "exact" }
}
keywords!(Rounding as "the rounding" { Floor = "floor", Truncate = "truncate", Round = "round" });

/// In halves of a point.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RunningCount(pub i32);

impl fmt::Display for RunningCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", if self.0 > 0 { "+" } else { "" }, f64::from(self.0) / 2.0))
    }
}

impl DeckEstimate {
    /// How many cards the player takes there to be. It is never none, so the true count stays finite.
    pub fn cards(self, unseen: u16) -> u16 {
        let step = [26, 52, 13, 1][self as usize];
        ((unseen + step / 2) / step).max(1) * step
    }
}

impl Rounding {
    #[inline]
    pub const fn divide(self, number: i32, by: i32) -> i32 {
        match self {
            Self::Floor => number.div_euclid(by),
            Self::Truncate => number / by,
            Self::Round => (2 * number + by).div_euclid(2 * by),
        }
    }

    /// The middle of the exact counts that round to `count`.
    pub(super) fn middle(self, count: i32) -> f64 {
        f64::from(count)
            + match self {
                Self::Floor => 0.5,
                Self::Truncate => 0.5 * f64::from(count.signum()),
                Self::Round => 0.0,
            }
    }
}

/// A way of counting.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Counter {
    pub system: System,
    pub estimate: DeckEstimate,
    pub rounding: Rounding,
}

impl Default for Counter {
    fn default() -> Self {
        Self { system: System::default(), estimate: DeckEstimate::Half, rounding: Rounding::Floor }
    }
}

impl Counter {
    /// An unbalanced count starts low enough to end on one deck's imbalance, as KO does.
    pub fn start(&self, decks: Decks) -> RunningCount {
        RunningCount(2 * self.system.imbalance() * (1 - i32::from(decks.get())))
    }

    /// The count of everything that is not `unseen`.
    pub fn running(&self, unseen: Counts) -> RunningCount {
        RunningCount(2 * self.system.imbalance() - self.system.halves_of(unseen))
    }

    pub fn decks_left(&self, unseen: Counts) -> f64 {
        f64::from(self.estimate.cards(unseen.len())) / 52.0
    }

    pub fn true_count(&self, unseen: Counts) -> i32 {
        self.convert(self.running(unseen), self.estimate.cards(unseen.len()), self.system.imbalance())
    }

    /// The count per deck left. An unbalanced system's drift is taken out, so that a fresh shoe is at 0 in any system.
    #[inline]
    pub fn convert(&self, running: RunningCount, cards_left: u16, imbalance: i32) -> i32 {
        let cards_left = i32::from(cards_left);
        self.rounding.divide(26 * (running.0 - 2 * imbalance) + imbalance * cards_left, cards_left)
    }
}
