//! Ranges as the solver holds them: one weight for each of the 169 classes of hand.

mod opponent_range;
mod per_class;
mod table_ranges;

pub use opponent_range::OpponentRange;
pub use per_class::{CLASS_PROBABILITIES, PerClass, TINY};
pub use table_ranges::{RangesBySeat, TableRanges};
