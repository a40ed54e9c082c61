//! Work too slow for the drawing thread.
//!
//! Nothing is queued. The state says which jobs it wants, a result is kept with its job, and a screen asks for it by
//! that job, so a stale result can never be shown. Long work comes in slices, and stops when the next slice is no
//! longer wanted. Jobs that several screens use are here, and the others are with their screens.

mod engines;
mod files;
mod job;
mod results;
mod sampling;
mod solving;
mod workers;

pub use engines::{
    Advise, ComputeStudy, DealerOddsFor, DeriveIndices, Edge, OrderLessons, SolveChart,
};
pub use files::{ExportHistory, PlanImport, ReadHistory, typed_path};
pub(super) use job::work;
pub use job::{Finished, Job, Kind, Work};
pub use results::Results;
pub use sampling::{Sampling, Slice};
#[cfg(test)]
pub use solving::{Solve, Solved};
pub use workers::Workers;
