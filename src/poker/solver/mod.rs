//! Pre-flop strategies for a whole table.
//!
//! One tree holds every line of the game over the 169 classes of hand. The players take turns to learn from a pass
//! through it, and now and then a survey prices each pot for the ranges that reach it. `docs/poker.md` has the model.

mod belief;
mod exploit;
mod habits;
mod learning;
mod opponents;
mod orders;
mod outcomes;
mod pass;
mod per_class;
mod play;
mod premiums;
mod reading;
mod showdown;
mod solution;
mod solving;
mod strategy;
mod survey;
#[cfg(test)]
pub mod tests;
mod three_way;
mod tree;

pub use opponents::Opponents;
pub use outcomes::Banker;
pub use per_class::PerClass;
pub use play::{MIXED, Play};
pub use premiums::{PREMIUMS, PlayedPot, Premiums, Side};
pub use solution::{Exploit, Solution};
pub use solving::{Equilibrium, Solving};
pub use strategy::Strategy;
