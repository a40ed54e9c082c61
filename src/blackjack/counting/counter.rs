//! Turning the cards seen into a running count and a true count.

use std::fmt;

use super::System;
use crate::blackjack::{CardCounts, Decks, Value};
use crate::setting::keywords;

keywords! {
    /// The part of a deck to which the decks left are judged.
    DeckEstimate as "the deck estimate" { Half = "half", Whole = "whole", Quarter = "quarter", Exact = "exact" }
}
keywords!(Rounding as "the rounding" { Floor = "floor", Truncate = "truncate", Round = "round" });

keywords! {
    /// Which count the bets and the indices go by. An unbalanced system is made to be used as it runs.
    #[derive(Default)]
    CountBy as "the count" { #[default] True = "true", Running = "running" }
}

impl CountBy {
    pub const fn name(self) -> &'static str {
        if matches!(self, Self::True) {
            "true count"
        } else {
            "running count"
        }
    }
}

/// A running count, in halves of a point.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct RunningCount(pub i32);

impl RunningCount {
    pub fn points(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

impl fmt::Display for RunningCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!(
            "{}{}",
            if self.0 > 0 { "+" } else { "" },
            self.points()
        ))
    }
}

impl DeckEstimate {
    /// How many cards the player takes there to be. It is never none, so the true count stays finite.
    pub fn cards(self, unseen: u16) -> u16 {
        let step = [26, 52, 13, 1][self as usize];
        ((unseen + step / 2) / step).max(1) * step
    }

    /// The step in which a tray is judged, in cards. No eye judges finer than a quarter deck.
    pub fn judging_step(self) -> u16 {
        self.cards(0).max(13)
    }
}

impl Rounding {
    pub const fn in_words(self) -> &'static str {
        match self {
            Self::Floor => "round down, so that -1.5 is -2",
            Self::Truncate => "drop the fraction, so that -1.5 is -1",
            Self::Round => "round to the nearest, and a half up",
        }
    }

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
    /// The running count after a shuffle.
    /// An unbalanced count starts low enough to end on one deck's imbalance, as KO does.
    pub fn start(&self, decks: Decks) -> RunningCount {
        RunningCount(2 * self.system.imbalance() * (1 - i32::from(decks.get())))
    }

    /// The count of everything that is not `unseen`.
    pub fn running(&self, unseen: CardCounts) -> RunningCount {
        RunningCount(2 * self.system.imbalance() - self.system.halves_of(unseen))
    }

    pub fn decks_left(&self, unseen: CardCounts) -> f64 {
        f64::from(self.estimate.cards(unseen.len())) / 52.0
    }

    /// The count that the player goes by.
    pub fn count(&self, unseen: CardCounts) -> i32 {
        self.convert(
            self.running(unseen),
            self.estimate.cards(unseen.len()),
            self.system.imbalance(),
        )
    }

    /// A typical shoe at a count: about `cards` of those in `shoe`, spread evenly but for what it takes to make the count.
    pub fn shoe_at(&self, count: i32, shoe: CardCounts, cards: u16) -> CardCounts {
        let (imbalance, share) = (
            f64::from(self.system.imbalance()),
            f64::from(cards) / f64::from(shoe.len().max(1)),
        );
        let running = match self.by {
            CountBy::True => {
                (self.rounding.middle(count) - imbalance) * f64::from(self.estimate.cards(cards))
                    / 52.0
                    + imbalance
            }
            CountBy::Running => count.into(),
        };
        let even = |card: Value| share.min(1.0) * f64::from(shoe[card]);
        let miss = |unseen: CardCounts| (self.running(unseen).points() - running).abs();
        let unevenness = |unseen: &CardCounts| {
            Value::ALL
                .iter()
                .map(|&card| (f64::from(unseen[card]) - even(card)).powi(2) / even(card).max(1.0))
                .sum::<f64>()
        };
        let mut unseen = CardCounts::from_fn(|card| even(card).round() as u16);
        loop {
            let swaps = unseen.values().flat_map(|out| {
                (shoe - unseen)
                    .values()
                    .map(move |back| unseen - out + back)
            });
            let nearer = swaps.filter(|&swapped| miss(swapped) < miss(unseen));
            let Some(next) = nearer.min_by(|a, b| unevenness(a).total_cmp(&unevenness(b))) else {
                return unseen;
            };
            unseen = next;
        }
    }

    /// The count that the player goes by. A true count is per deck left, with an unbalanced system's drift taken out, so
    /// that a fresh shoe is at 0 in any system.
    #[inline]
    pub fn convert(&self, running: RunningCount, cards_left: u16, imbalance: i32) -> i32 {
        let cards_left = i32::from(cards_left);
        match self.by {
            CountBy::True => self.rounding.divide(
                26 * (running.0 - 2 * imbalance) + imbalance * cards_left,
                cards_left,
            ),
            CountBy::Running => running.0.div_euclid(2),
        }
    }
}
