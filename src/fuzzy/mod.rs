//! Mamdani and Takagi-Sugeno-Kang fuzzy inference. This module knows nothing of cards.
//!
//! [`fis::read`] builds a [`System`] from a file, [`System::infer`] fires its rules for some
//! inputs, and [`Inference::crisp`] turns their conclusions into a number.

mod aggregate;
mod clause;
mod defuzzify;
pub mod fis;
mod inference;
mod membership;
mod operators;
mod system;
#[cfg(test)]
mod tests;

pub use inference::{Crisp, Inference};
pub use membership::MembershipFunction;
pub use operators::Defuzzifier;
pub use system::{Output, System, Variable};
