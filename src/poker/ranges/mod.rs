//! Ranges, their notations, and files and folders of ranges.

mod audit;
mod label;
mod notation;
mod pack;
mod playbook;
mod range;

pub use audit::{Loss, audit};
pub use notation::BadRange;
pub use pack::RangePack;
pub use playbook::RangeChart;
pub use range::Range;
