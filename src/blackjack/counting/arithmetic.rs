//! The parts of a counter's arithmetic: the running count, the estimate of the decks, and the rounding.

use std::fmt;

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
    pub(super) const fn from_points(points: i32) -> Self {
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
