//! The real hand that an imported decision comes from.

use std::fmt;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::poker::Spot;
use crate::poker::history::PlayedHand;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// The site and the hand's number there.
    pub hand_name: String,
    /// How many of the player's turns in the hand came before this one.
    pub turn: u8,
    /// The spot at the real table. It is the question's spot, except in a grade by version 0.1, whose
    /// question was the nearest spot of a few solved games.
    pub real_spot: Spot,
    /// How often the solver folds, calls and raises with the player's cards.
    pub solver_frequencies: [f32; 3],
    /// When the hand was played, by the site's clock, if that is known.
    pub played_at: Option<DateTime>,
    /// It is `None` for a hand that version 0.1 read.
    pub stake: Option<Stake>,
}

impl Origin {
    /// The hand as a player would look it up: `PokerStars 2450001, 1 Mar 2026 20:15`.
    pub fn describe(&self) -> String {
        match self.played_at {
            Some(time) => format!("{}, {}", self.hand_name, time.strftime("%-d %b %Y %H:%M")),
            None => self.hand_name.clone(),
        }
    }
}

/// What a hand was played for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stake {
    /// A cash game, with its big blind in hundredths of its currency.
    Cash(u64),
    Tournament,
}

impl Stake {
    pub fn cash(big_blind: f64) -> Self {
        Self::Cash((100.0 * big_blind).round() as u64)
    }

    pub fn of(hand: &PlayedHand) -> Self {
        if hand.is_tournament {
            Self::Tournament
        } else {
            Self::cash(hand.big_blind)
        }
    }
}

impl fmt::Display for Stake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cash(cents) => write!(
                f,
                "cash with a big blind of {}.{:02}",
                cents / 100,
                cents % 100
            ),
            Self::Tournament => f.write_str("tournaments"),
        }
    }
}
