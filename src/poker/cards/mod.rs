//! Hole cards, the 169 classes of starting hand, and the strength and equity of hands.

mod evaluator;
mod hand;
pub mod rankings;

pub use evaluator::{Holding, Strength, cards_left, each_draw};
pub use hand::{HandClass, HoleCards};
