//! What a finished solve gives to the rest of the program.

mod adjustment;
mod exploit;
mod grade;
mod hand_strategy;
mod opponents;
mod prudent_fold;
mod solution;
mod strategy;

pub use adjustment::{Adjustment, AdjustmentTotal};
pub use exploit::{Exploit, FittedStyle, SolvedTable};
pub use grade::Grade;
pub use hand_strategy::{HandStrategy, MIN_MIXED_FREQUENCY, margin};
pub use opponents::Opponents;
pub use solution::Solution;
pub use strategy::{MoveStrategy, Strategy};
