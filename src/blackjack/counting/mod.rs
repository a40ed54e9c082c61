//! Card counting: systems, true counts, bet ramps, and the counts at which plays change.

mod arithmetic;
mod counter;
mod derivation;
mod estimate;
mod formula;
mod frequency;
mod index;
mod index_format;
mod index_list;
mod ramp;
mod scale;
mod side_count;
mod system;
#[cfg(test)]
pub mod tests;

pub use arithmetic::{CountBy, DeckEstimate, Rounding, RunningCount};
pub use counter::Counter;
pub use derivation::{RankedIndex, derive_indices};
pub use estimate::CountEstimate;
pub use formula::CountFormula;
pub use frequency::mean_true_count;
pub use index::{ChartEntry, Index, IndexPlays, ZeroIndex};
pub use index_list::{index_from_cells, index_from_line};
pub use ramp::{Ramp, Units};
pub use scale::CountScale;
pub use side_count::{CARDS_PER_ACE, SideCount};
pub use system::{Correlations, SYSTEMS, System, Tags};
