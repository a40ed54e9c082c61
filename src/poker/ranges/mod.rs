//! Ranges, their notations, and files and folders of ranges.

mod audit;
mod label;
mod notation;
mod pack;
mod playbook;
mod range;

pub use audit::{Loss, audit};
pub use notation::BadRange;
pub use pack::Pack;
pub use playbook::Playbook;
pub use range::Range;
