//! Texas Hold'em before the flop: starting hands, seats, equity, and the advisors that judge them.

pub mod advisor;
pub mod equity;
mod evaluator;
mod game;
mod hand;
mod playbook;
mod range;
pub mod rankings;
mod seat;
pub mod solver;
mod spot;

pub use game::{Ante, Game, Rake, RakeCap, Stack};
pub use hand::{HandClass, HoleCards};
pub use playbook::Playbook;
pub use range::{BadRange, Range};
pub use seat::{Players, Seat};
pub use spot::{Facing, Spot};

use crate::setting::{Choice, keywords};

keywords! {
    /// From the most timid to the boldest. To play is to call whatever has been bet.
    Action as "a poker action" { Fold = "fold", Play = "play", Raise = "raise" }
}

impl Action {
    /// The most frequent of folding, calling and raising; of equals, the bolder.
    pub fn usual(frequencies: [f64; 3]) -> Self {
        Self::all().zip(frequencies).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Self::Fold, |(action, _)| action)
    }

    /// The paper's "play" is a call to everyone else.
    pub const fn table_word(self) -> &'static str {
        if matches!(self, Self::Play) { "call" } else { self.word() }
    }
}
