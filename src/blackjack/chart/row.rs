//! The rows of a strategy chart.

use std::fmt;

use crate::blackjack::{Action, HandInPlay, Rules, Total, Value};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Row {
    Hard(u8),
    Soft(u8),
    Pair(Value),
}

impl Row {
    pub fn hard() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (4..=20).map(Self::Hard)
    }

    pub fn soft() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (12..=20).map(Self::Soft)
    }

    pub fn pairs() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Value::ALL.into_iter().map(Self::Pair)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::hard().chain(Self::soft()).chain(Self::pairs())
    }

    pub const fn of_total(total: Total) -> Self {
        if total.is_soft() {
            Self::Soft(total.best())
        } else {
            Self::Hard(total.hard)
        }
    }

    /// The row that a hand is played by. A pair that cannot be split is played by its total.
    pub fn of_turn(turn: HandInPlay, rules: &Rules) -> Self {
        turn.splittable(rules)
            .map_or(Self::of_total(turn.cards.total()), Self::Pair)
    }

    /// The row that its hands are played by when they cannot be split.
    #[must_use]
    pub fn by_total(self) -> Self {
        if let Self::Pair(card) = self {
            Self::of_total(Total::from_iter([card; 2]))
        } else {
            self
        }
    }

    /// The move of someone who plays like the dealer: hit below 17, and otherwise stand.
    pub fn dealers_play(self) -> Action {
        if matches!(self.by_total(), Self::Hard(..17) | Self::Soft(..17)) {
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
        f.pad(&match self {
            Self::Hard(total) => format!("hard {total}"),
            Self::Soft(total) => format!("soft {total}"),
            Self::Pair(card) => format!("{0},{0}", card.face()),
        })
    }
}
