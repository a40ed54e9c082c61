//! The arithmetic that turns a running count into the count that a player goes by.
//!
//! The true count is `(running - pivot) / decks left + imbalance`. That takes out an unbalanced system's
//! drift, so that a fresh shoe is at 0 in any system. It is all done in integers, so that no rounding
//! error can move a count.

use super::arithmetic::{HALF_DECK, QUARTER_DECK};
use super::{CARDS_PER_ACE, CountBy, Rounding, RunningCount};

/// A count before it is rounded.
#[derive(Debug, Clone, Copy)]
struct Fraction {
    numerator: i32,
    denominator: i32,
}

/// What a [`Counter`](super::Counter) needs for the conversion, worked out once.
#[derive(Debug, Clone, Copy)]
pub struct CountFormula {
    pub(super) by: CountBy,
    pub(super) rounding: Rounding,
    /// The running count on which every shoe ends.
    pub pivot: i32,
    /// What a whole deck counts to.
    pub imbalance: i32,
    /// See [`SideCount::halves_per_ace`](super::SideCount::halves_per_ace).
    pub halves_per_ace: i32,
}

impl CountFormula {
    /// The count that hands are played by.
    #[inline(always)]
    pub fn playing_count(&self, running: RunningCount, cards_left: u16) -> i32 {
        self.round(self.exact(running, cards_left, 0))
    }

    /// The sign of that count before it is rounded: -1, 0 or 1.
    #[inline(always)]
    pub fn sign(&self, running: RunningCount, cards_left: u16) -> i32 {
        self.exact(running, cards_left, 0).numerator.signum()
    }

    /// The count that bets are made by, which allows for the aces if they are counted on the side.
    #[inline(always)]
    pub fn betting_count(&self, running: RunningCount, cards_left: u16, aces_left: u16) -> i32 {
        let adjustment = self.ace_adjustment(cards_left, aces_left);
        self.round(self.exact(running, cards_left, adjustment))
    }

    /// What the side count adds to the running count, in points.
    pub fn points_for_aces(&self, cards_left: u16, aces_left: u16) -> f64 {
        f64::from(self.ace_adjustment(cards_left, aces_left)) / f64::from(HALF_DECK)
    }

    /// The same in 26ths of a point.
    #[inline(always)]
    fn ace_adjustment(&self, cards_left: u16, aces_left: u16) -> i32 {
        let spare_thirteenths = i32::from(CARDS_PER_ACE * aces_left) - i32::from(cards_left);
        self.halves_per_ace * spare_thirteenths
    }

    #[inline(always)]
    fn exact(&self, running: RunningCount, cards_left: u16, ace_adjustment: i32) -> Fraction {
        let cards_left = i32::from(cards_left);
        match self.by {
            CountBy::True => Fraction {
                numerator: i32::from(HALF_DECK) * (running.0 - 2 * self.pivot)
                    + 2 * ace_adjustment
                    + self.imbalance * cards_left,
                denominator: cards_left,
            },
            CountBy::Running => Fraction {
                numerator: i32::from(QUARTER_DECK) * running.0 + ace_adjustment,
                denominator: HALF_DECK.into(),
            },
        }
    }

    #[inline(always)]
    fn round(&self, count: Fraction) -> i32 {
        let rounding = match self.by {
            CountBy::True => self.rounding,
            CountBy::Running => Rounding::Floor,
        };
        rounding.divide(count.numerator, count.denominator)
    }
}
