//! Fuzzy inference, Mamdani and Takagi-Sugeno-Kang. It knows nothing of cards.

pub mod fis;
mod inference;
mod operators;
mod outline;
mod shape;
mod system;
#[cfg(test)]
mod tests;

pub use inference::{Crisp, Inference};
pub use operators::Defuzzifier;
pub use shape::Shape;
pub use system::{Output, System, Variable};

/// Numbers in a system and its inputs stay within this, so that no sum or product can overflow.
pub const LARGEST_NUMBER: f64 = 1e15;
