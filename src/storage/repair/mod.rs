//! Repairing a damaged session, keeping everything in it that can still be read.

mod rewrite;
mod salvage;
mod snapshot_recovery;

pub use rewrite::{RepairReport, repair};
pub use salvage::{DamageReport, salvage};
