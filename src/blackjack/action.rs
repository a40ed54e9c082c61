//! The player's moves.

use std::str::FromStr;

use crate::setting::{SettingError, keywords};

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
    /// Two EVs that are closer than this differ only by floating-point rounding, and so tie.
    pub const TIE_TOLERANCE: f64 = 1e-12;

    /// The letter in a strategy chart.
    pub const fn letter(self) -> char {
        match self {
            Self::Stand => 'S',
            Self::Hit => 'H',
            Self::Double => 'D',
            Self::Split => 'P',
            Self::Surrender => 'R',
        }
    }

    /// The choice with the highest EV, and that EV. The first wins a tie.
    pub fn best_of<T>(evs: impl IntoIterator<Item = (T, f64)>) -> Option<(T, f64)> {
        let mut evs = evs.into_iter();
        let (mut best, mut best_ev) = evs.next()?;
        for (choice, ev) in evs {
            if ev > best_ev + Self::TIE_TOLERANCE {
                best = choice;
                best_ev = ev;
            }
        }
        Some((best, best_ev))
    }

    /// The actions from the highest EV down, with ties broken as in [`Self::best_of`].
    pub fn ranked(evs: &[(Self, f64)]) -> Vec<Self> {
        let mut ranked = Vec::new();
        loop {
            let remaining = evs.iter().filter(|(action, _)| !ranked.contains(action));
            let Some((best, _)) = Self::best_of(remaining.copied()) else {
                return ranked;
            };
            ranked.push(best);
        }
    }
}

/// Anything that the player can do during a round: play a hand, or take or decline insurance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Move {
    Play(Action),
    Insure,
    Decline,
}

impl Move {
    /// The move as it is spelt in files and exports.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Play(action) => action.word(),
            Self::Insure => "insure",
            Self::Decline => "decline",
        }
    }
}

impl FromStr for Move {
    type Err = SettingError;

    fn from_str(word: &str) -> Result<Self, SettingError> {
        for insurance_move in [Self::Insure, Self::Decline] {
            if insurance_move.word() == word {
                return Ok(insurance_move);
            }
        }
        word.parse().map(Self::Play)
    }
}
