//! A pre-flop question.

use serde::{Deserialize, Serialize};

use crate::poker::{Game, HoleCards, Spot, Stack};

/// The player's cards, and the real spot that they hold them in.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub cards: HoleCards,
    pub spot: Spot,
}

impl Question {
    /// The question in few words: `AJo, bb vs btn`.
    pub fn label(&self) -> String {
        format!("{}, {}", self.cards.class(), self.spot)
    }

    pub const fn game(&self) -> Game {
        self.spot.game()
    }

    /// The most that the player can lose.
    pub fn stack(&self) -> Stack {
        self.game().stacks.effective(self.spot.seat())
    }
}
