//! Hole cards, the 169 classes of starting hand, and the strength of hands at a showdown.

mod evaluator;
mod hand;
pub mod rankings;

pub use evaluator::{CardSet, Strength, deck_without, for_each_combination};
pub use hand::{HandClass, HoleCards};
