//! What a finished solve gives to the rest of the program.

mod grade;
mod hand_strategy;
mod opponents;
mod player_stats;
mod solution;
mod strategy;

pub use grade::Grade;
pub use hand_strategy::{HandStrategy, MIN_MIXED_FREQUENCY, margin};
pub use opponents::Opponents;
pub use solution::{Exploit, Solution};
pub use strategy::{MoveStrategy, Strategy};
