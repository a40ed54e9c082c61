//! What a player can do before the flop, without the amounts. A [`Bet`](super::Bet) has those.

use serde::{Deserialize, Serialize};

use crate::setting::{Choice, keywords};

keywords! {
    /// Folding, calling or raising. A check and a limp count as calls, and an all-in as a raise.
    ///
    /// Saves and the fuzzy advisor spell a call "play", as Queiroz (2018) does.
    Action as "a poker action" { Fold = "fold", Call = "play", Raise = "raise" }
}

impl Action {
    /// The most frequent of folding, calling and raising. A tie goes to the more aggressive action.
    pub fn usual(frequencies: [f64; 3]) -> Self {
        Self::all()
            .zip(frequencies)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(Self::Fold, |(action, _)| action)
    }

    /// The action's name at the table.
    pub const fn table_word(self) -> &'static str {
        match self {
            Self::Call => "call",
            Self::Fold | Self::Raise => self.word(),
        }
    }
}

/// An action, with an ordinary raise told apart from a shove.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Move {
    #[default]
    Fold,
    Call,
    /// An ordinary raise, which for a short stack is all-in.
    Raise,
    /// All-in, where an ordinary raise would be smaller.
    Shove,
}

impl Move {
    pub const ALL: [Self; 4] = [Self::Fold, Self::Call, Self::Raise, Self::Shove];

    /// How often a hand folds, calls and raises, given how often it makes each move.
    pub fn by_action(frequencies: [f64; 4]) -> [f64; 3] {
        let [fold, call, raise, shove] = frequencies;
        [fold, call, raise + shove]
    }

    /// The most frequent action, at its more frequent size.
    pub fn usual(frequencies: [f64; 4]) -> Self {
        let [_, _, raise, shove] = frequencies;
        match Action::usual(Self::by_action(frequencies)) {
            Action::Raise if shove > raise => Self::Shove,
            action => action.into(),
        }
    }

    pub const fn word(self) -> &'static str {
        match self {
            Self::Fold => "fold",
            Self::Call => "call",
            Self::Raise => "raise",
            Self::Shove => "all-in",
        }
    }

    pub const fn action(self) -> Action {
        match self {
            Self::Fold => Action::Fold,
            Self::Call => Action::Call,
            Self::Raise | Self::Shove => Action::Raise,
        }
    }
}

/// An action at its ordinary size.
impl From<Action> for Move {
    fn from(action: Action) -> Self {
        match action {
            Action::Fold => Self::Fold,
            Action::Call => Self::Call,
            Action::Raise => Self::Raise,
        }
    }
}
