//! Pre-flop strategies for a whole table.
//!
//! One tree holds every line of the game over the 169 classes of hand. The players take turns to learn from a pass
//! through it, and now and then a survey prices each pot for the ranges that reach it. `docs/poker.md` has the model.

mod exploit;
mod finishing_orders;
mod hand_strategy;
mod leaf_values;
mod opponent_range;
mod opponents;
mod pass;
mod payout_model;
mod per_class;
mod player_stats;
mod realisation;
mod regret;
mod showdown;
mod solution;
mod solving;
mod strategy;
mod table_ranges;
#[cfg(test)]
pub mod tests;
mod three_way;
mod tree;

pub use hand_strategy::{HandStrategy, MIXED};
pub use opponents::Opponents;
pub use payout_model::PayoutModel;
pub use per_class::PerClass;
pub use realisation::{EQUITY_REALISATION, EquityRealisation, PlayedPot, Side};
pub use solution::{Exploit, Solution};
pub use solving::{Equilibrium, Solver};
pub use strategy::Strategy;
