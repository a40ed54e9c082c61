//! The rows of a strategy chart.

use std::fmt;

use crate::blackjack::{Action, HandInPlay, Rules, Total, Value};

/// A kind of hand that a chart gives one play for against each up-card.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Row {
    Hard(u8),
    Soft(u8),
    Pair(Value),
}

impl Row {
    /// The hard totals that have a decision, lowest first. A player always stands on 21.
    pub fn hard() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (4..=20).map(Self::Hard)
    }

    /// The soft totals that have a decision, lowest first.
    pub fn soft() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (12..=20).map(Self::Soft)
    }

    /// The pairs, from aces to tens.
    pub fn pairs() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Value::ALL.into_iter().map(Self::Pair)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::hard().chain(Self::soft()).chain(Self::pairs())
    }

    pub const fn is_pair(self) -> bool {
        matches!(self, Self::Pair(_))
    }

    pub const fn from_total(total: Total) -> Self {
        if total.is_soft() {
            Self::Soft(total.best())
        } else {
            Self::Hard(total.hard)
        }
    }

    /// The row that a hand is played by. A pair that cannot be split is played by its total.
    pub fn from_hand(hand: HandInPlay, rules: &Rules) -> Self {
        match hand.splittable_pair(rules) {
            Some(card) => Self::Pair(card),
            None => Self::from_total(hand.cards.total()),
        }
    }

    /// For a pair, the row of its total. Any other row is returned as it is.
    #[must_use]
    pub fn total_row(self) -> Self {
        if let Self::Pair(card) = self {
            Self::from_total(Total::from_iter([card; 2]))
        } else {
            self
        }
    }

    /// The play of someone who mimics the dealer: hit below 17, and otherwise stand.
    pub fn dealers_play(self) -> Action {
        if matches!(self.total_row(), Self::Hard(..17) | Self::Soft(..17)) {
            Action::Hit
        } else {
            Action::Stand
        }
    }

    /// The name in JSON and CSV: `hard16`, `soft18`, `pair8`.
    pub fn key(self) -> String {
        match self {
            Self::Hard(total) => format!("hard{total}"),
            Self::Soft(total) => format!("soft{total}"),
            Self::Pair(card) => format!("pair{card}"),
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Hard(total) => format!("hard {total}"),
            Self::Soft(total) => format!("soft {total}"),
            Self::Pair(card) => format!("{0},{0}", card.face()),
        };
        f.pad(&name)
    }
}
