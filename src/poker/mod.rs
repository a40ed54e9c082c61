//! Texas Hold'em before the flop: starting hands, seats, and the advisors that judge them.

pub mod advisor;
mod hand;
mod seat;

pub use hand::{HandClass, HoleCards};
pub use seat::{Players, Seat};

use crate::setting::keywords;

keywords! {
    /// From the most timid to the boldest.
    Action as "a poker action" { Fold = "fold", Play = "play", Raise = "raise" }
}
