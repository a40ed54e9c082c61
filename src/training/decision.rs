//! The record of what the player chose.

use jiff::Timestamp;

use super::{Mark, Question, Standard, Wager};
use crate::blackjack::counting::Leanings;
use crate::blackjack::{Move, Position};
use crate::poker;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Circumstances {
    pub at: Timestamp,
    /// Whether the advice was on screen.
    pub hinted: bool,
}

/// A blackjack move, with all that it takes to grade it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Attempt {
    pub circumstances: Circumstances,
    pub position: Position,
    pub chosen: Move,
    pub standard: Standard,
    /// What the player's indices said, under the counting standard.
    pub leanings: Leanings,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Verdict {
    /// The standard's move.
    pub best: Move,
    /// In bets; 0 for any move worth as much as the standard's.
    pub cost: f64,
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        self.cost == 0.0
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct QuizAnswer {
    pub circumstances: Circumstances,
    pub question: Question,
    pub chosen: poker::Action,
    pub mark: Mark,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Decision {
    Blackjack(Attempt, Verdict),
    Bet(Wager),
    Poker(QuizAnswer),
}
