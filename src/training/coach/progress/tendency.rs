//! Naming the kind of a mistake in a real hand.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::poker::{Action, Move, Seat, Spot};
use crate::training::poker::{GradedAttempt, Spots};

/// The short name of each position, in the order of [`position_index`].
pub(super) const POSITION_NAMES: [&str; 6] = ["BB", "SB", "BTN", "CO", "HJ", "Early"];

/// A seat's position as the number of players who act after it. Seats before the hijack count as
/// one early position.
pub(super) fn position_index(seat: Seat) -> u8 {
    seat.players_behind().min(POSITION_NAMES.len() - 1) as u8
}

const fn describe_position(index: u8) -> &'static str {
    match index {
        0 => "the big blind",
        1 => "the small blind",
        2 => "the button",
        3 => "the cutoff",
        4 => "the hijack",
        _ => "an early seat",
    }
}

/// A kind of spot, from one position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Situation {
    /// The player's [`position_index`].
    position: u8,
    /// The opener's [`position_index`], if the player faced an open.
    opener: Option<u8>,
    spot_kind: Spots,
}

impl Situation {
    pub(super) fn new(spot: Spot) -> Self {
        let spot_kind = Spots::from_spot(spot);
        let opener = if spot_kind == Spots::Open {
            spot.last_raiser().map(position_index)
        } else {
            None
        };
        Self {
            position: position_index(spot.seat()),
            opener,
            spot_kind,
        }
    }
}

/// A kind of mistake as a coach would name it, such as "folds the big blind too often to the
/// button".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tendency {
    pub(super) situation: Situation,
    chosen: Action,
    /// Whether a more aggressive action was best. It is never set when first in, so that all limps
    /// are one tendency.
    is_too_passive: bool,
    /// The sizes that were chosen and best, if a raise was best and only its size was wrong.
    wrong_size: Option<[Move; 2]>,
}

impl Tendency {
    pub(super) fn new(mistake: &GradedAttempt, situation: Situation) -> Self {
        // Actions are declared from the most passive to the most aggressive.
        let chosen = mistake.chosen.action();
        let is_more_passive = (chosen as u8) < (mistake.verdict.best as u8);
        let wrong_size = match mistake.verdict.moves {
            Some(moves) if moves.best.action() == chosen => Some([moves.chosen, moves.best]),
            _ => None,
        };
        Self {
            situation,
            chosen,
            is_too_passive: is_more_passive && situation.spot_kind != Spots::FirstIn,
            wrong_size,
        }
    }

    /// What the player faced, as the end of a sentence with its leading space. `preposition` comes
    /// before a raise or a raiser.
    fn describe_spot(&self, preposition: &str) -> String {
        match (self.situation.spot_kind, self.situation.opener) {
            (Spots::Open, Some(opener)) => format!(" {preposition} {}", describe_position(opener)),
            (Spots::ThreeBet, _) => format!(" {preposition} a 3-bet"),
            (Spots::FourBet, _) => format!(" {preposition} a 4-bet"),
            (Spots::Limped, _) => " after a limp".into(),
            (Spots::Multiway, _) => " multiway".into(),
            _ => String::new(),
        }
    }
}

impl fmt::Display for Tendency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seat = describe_position(self.situation.position);
        let fault = match self.chosen {
            Action::Fold => return write!(f, "folds {seat} too often{}", self.describe_spot("to")),
            Action::Call if self.situation.spot_kind == Spots::FirstIn => "limps too often",
            Action::Call if self.is_too_passive => "raises too little",
            Action::Call => "calls too often",
            Action::Raise => match self.wrong_size {
                Some([Move::Shove, _]) => "shoves too often",
                Some([_, Move::Shove]) => "shoves too little",
                Some(_) => "raises to the wrong size",
                None if self.situation.spot_kind == Spots::FirstIn => "opens too often",
                None => "raises too often",
            },
        };
        write!(f, "{fault} from {seat}{}", self.describe_spot("v"))
    }
}
