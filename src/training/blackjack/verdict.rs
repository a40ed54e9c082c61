//! A blackjack answer, and the verdict on it.

use serde::{Deserialize, Serialize};

use super::Question;
use crate::blackjack::counting::Index;
use crate::blackjack::{Money, Move};
use crate::training::Circumstances;

/// A question and the player's answer to it, which is all that it takes to grade the answer.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub circumstances: Circumstances,
    pub question: Question,
    pub chosen: Move,
    /// The bet on the round. It is zero in a drill.
    pub bet: Money,
}

impl Attempt {
    /// Whether it answers an offer of insurance, rather than plays the hand.
    pub const fn is_about_insurance(&self) -> bool {
        matches!(self.chosen, Move::Insure | Move::Decline)
    }

    /// The player's index that the move goes against, given that `best` is the standard's move.
    pub fn missed_index(&self, best: Move) -> Option<Index> {
        self.question.count?.index_between(self.chosen, best)
    }

    /// The index that was missed, or else the first that calls for `best` at some counts.
    pub fn deciding_index(&self, best: Move) -> Option<Index> {
        let count = self.question.count?;
        let calls_for_best = |index: &Index| index.at_or_above == best || index.below == best;
        self.missed_index(best)
            .or_else(|| count.indices().find(calls_for_best))
    }
}

/// How a move compares with the standard's.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The standard's move. Fair estimates of the decks left may give several, and if the player
    /// chose one of them, it is that one.
    pub best: Move,
    /// The EV that the move gave up, in bets. It is 0 for any move worth as much as the standard's.
    pub cost: f64,
    /// Whether the move would be right by basic strategy, whatever the standard.
    pub is_right_by_chart: bool,
    /// Whether the move went against one of the player's indices. That is a mistake even where it
    /// costs nothing.
    pub misses_index: bool,
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        self.cost == 0.0 && !self.misses_index
    }
}
