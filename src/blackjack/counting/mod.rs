//! Card counting: systems, true counts, bet ramps, and the counts at which plays change.

mod counter;
mod derivation;
mod estimate;
mod frequency;
mod index;
mod ramp;
mod scale;
mod system;
#[cfg(test)]
pub mod tests;

pub use counter::{CountBy, Counter, DeckEstimate, Rounding, RunningCount};
pub use derivation::{RankedIndex, derive_indices};
pub use estimate::CountEstimate;
pub use index::{ChartEntry, Index, IndexPlays};
pub use ramp::{Ramp, Units};
pub use scale::CountScale;
pub use system::{Correlations, SYSTEMS, System, Tags};
