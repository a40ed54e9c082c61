//! The player's moves.

use crate::setting::keywords;

keywords! {
    /// A way to play a hand. They are in the order that breaks ties: the earlier action wins.
    Action as "an action" {
        Stand = "stand",
        Hit = "hit",
        Double = "double",
        Split = "split",
        Surrender = "surrender",
    }
}

impl Action {
    /// The gap within which two values tie, since they differ only by rounding.
    pub const TIE: f64 = 1e-12;

    /// The letter in a strategy chart.
    pub const fn letter(self) -> char {
        ['S', 'H', 'D', 'P', 'R'][self as usize]
    }

    /// The most valuable of some actions; of equals, the first.
    pub fn best_of<T>(values: impl IntoIterator<Item = (T, f64)>) -> Option<(T, f64)> {
        values.into_iter().reduce(|best, next| {
            if next.1 > best.1 + Self::TIE {
                next
            } else {
                best
            }
        })
    }

    /// The actions from the most valuable down.
    pub fn ranked(values: &[(Self, f64)]) -> Vec<Self> {
        let mut ranked = Vec::new();
        while let Some((next, _)) = Self::best_of(
            values
                .iter()
                .copied()
                .filter(|(action, _)| !ranked.contains(action)),
        ) {
            ranked.push(next);
        }
        ranked
    }
}

/// Anything that the player can answer during a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Move {
    Play(Action),
    Insure,
    Decline,
}

impl Move {
    pub const fn word(self) -> &'static str {
        match self {
            Self::Play(action) => action.word(),
            Self::Insure => "insure",
            Self::Decline => "decline",
        }
    }
}

impl std::str::FromStr for Move {
    type Err = crate::setting::BadSetting;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let insurance = [Self::Insure, Self::Decline]
            .into_iter()
            .find(|answer| answer.word() == word);
        insurance.map_or_else(|| word.parse().map(Self::Play), Ok)
    }
}
