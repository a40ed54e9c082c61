//! What a finished solve gives to the rest of the program.

mod adjustment;
mod exploit;
mod grade;
mod grading;
mod hand_strategy;
mod margin;
mod opponents;
mod prudent_fold;
mod solution;
mod strategy;

pub use adjustment::{Adjustment, AdjustmentTotal};
pub use exploit::{Exploit, FittedStyle, SolvedTable};
pub use grade::Grade;
pub use grading::MIN_MIXED_FREQUENCY;
pub use hand_strategy::HandStrategy;
pub use margin::margin;
pub use opponents::Opponents;
pub use solution::Solution;
pub use strategy::{MoveStrategy, Strategy};
