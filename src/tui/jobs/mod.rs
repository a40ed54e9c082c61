//! Background jobs, for work that is too slow for the drawing thread.
//!
//! There is no queue. After each event, the app lists the jobs that it wants. A job is a value that
//! holds all its inputs, and its result is stored and looked up by that value, so a stale result
//! can never be shown. Long work runs in slices, and stops when its next slice is no longer wanted.
//!
//! The jobs that several screens use are here. The others are with their screens.

mod engines;
mod files;
mod importing;
mod job;
mod results;
mod sampling;
mod solving;
mod workers;

pub use engines::{
    Advise, ComputeStudy, DealerOddsFor, DeriveIndices, Edge, OrderLessons, SolveChart,
};
pub use files::{
    ExportHistory, Exported, FilterRealHands, LoadedRecord, ReadHistory, ReadPool, ShownPool,
    parse_typed_path,
};
pub use importing::{GradeBatch, ImportStep, Imports};
pub(super) use job::work;
pub use job::{FinishedJob, Job, JobKind, Work};
pub use results::JobResults;
pub use sampling::{Slice, SlicedSimulation};
#[cfg(test)]
pub use solving::{Solve, SolveState};
pub use workers::Workers;
