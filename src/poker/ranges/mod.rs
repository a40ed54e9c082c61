//! Ranges, their notations, and files and folders of ranges.

mod audit;
mod chart;
mod label;
mod layouts;
mod monker;
mod notation;
mod pack;
mod range;
mod spot_name;

pub use audit::{Loss, audit};
pub use chart::RangeChart;
pub use notation::RangeError;
pub use pack::RangePack;
pub use range::Range;
