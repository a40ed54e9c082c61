//! Going on with all that can be read of a damaged session.

mod mend;
mod salvage;
mod snapshot_recovery;

pub use mend::{Repair, repair};
pub use salvage::{Findings, salvage};
