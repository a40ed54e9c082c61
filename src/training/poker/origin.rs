//! Where an imported decision comes from.

use serde::{Deserialize, Serialize};

use crate::poker::Spot;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// The site and the hand's number there.
    pub hand: String,
    /// How many of the player's turns in the hand came before.
    pub turn: u8,
    /// The spot at the real table. The question has the nearest in a solved game.
    pub real: Spot,
    /// How often the solver folds, calls and raises with these cards.
    pub usual: [f32; 3],
}
