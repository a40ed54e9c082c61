//! The mathematics of a bankroll: the risk of ruin, the spread of a trip's results, and the choice
//! of a betting ramp.

mod edge_by_count;
mod forecast;
mod frontier;
mod kelly;
mod ramp_search;
mod winnings;
mod wonging;

pub use edge_by_count::EdgeByCount;
pub use forecast::{Bankroll, Hours, Risk, RoundStats, RoundsAnHour, Trip};
pub use frontier::{Frontier, Proposal};
pub use ramp_search::{PoorCounts, RampTerms};
pub use wonging::Wonging;
