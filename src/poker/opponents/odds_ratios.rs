//! How far a style departs from the equilibrium at each kind of turn.

use serde::{Deserialize, Serialize};

use super::TrackedTurn;

/// Opponents have a habit if their odds differ from the equilibrium's by this factor.
pub const MIN_HABIT_RATIO: f64 = 1.15;

/// What a style multiplies the equilibrium's odds by.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct OddsRatios {
    /// Of calling or raising rather than folding.
    pub play: f64,
    /// Of making the first raise.
    pub raise: f64,
    pub reraise: f64,
    /// Of playing on when their open is re-raised.
    pub defend: f64,
}

impl OddsRatios {
    pub const BALANCED: Self = Self {
        play: 1.0,
        raise: 1.0,
        reraise: 1.0,
        defend: 1.0,
    };

    pub fn seldom_reraises(self) -> bool {
        self.reraise <= 1.0 / MIN_HABIT_RATIO
    }

    pub fn often_reraises(self) -> bool {
        self.reraise >= MIN_HABIT_RATIO
    }

    /// The ratios of playing on and of raising, at one turn.
    pub fn at(self, turn: &TrackedTurn) -> [f64; 2] {
        let has_called = !turn.is_first && !turn.has_raised;
        let play = if turn.faces_three_bet() {
            self.defend
        } else if turn.has_raised {
            // A player who seldom re-raises is slow to give up a hand that was good enough for it.
            self.play.max(1.0 / self.reraise)
        } else if has_called {
            // The habit that made a player call once is stronger when they have chips in the pot. A tight
            // player has chosen the hand with care, and folds it no more than they should.
            (self.play * self.play).max(1.0)
        } else {
            self.play
        };
        let raise = if turn.raises == 0 {
            self.raise
        } else if has_called {
            // A passive player who has called re-raises only their very best hands.
            self.reraise * self.reraise.min(1.0).powi(2)
        } else {
            self.reraise
        };

        [play, raise].map(|ratio| libm::pow(ratio, turn.habit_weight()))
    }
}
