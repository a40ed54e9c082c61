//! Hole cards, the 169 classes of starting hand, and the strength of hands at a showdown.

mod evaluator;
mod hand;
pub mod rankings;

pub use evaluator::{Holding, Strength, cards_left, each_draw};
pub use hand::{HandClass, HoleCards};
