//! Opponents who do not play the equilibrium: the statistics that trackers describe them by, and the
//! styles that those statistics define.

mod classifier;
mod model;
mod odds_ratios;
mod stats;
mod turn;

pub use classifier::Classifier;
pub use model::{OpponentModel, odds, with_odds_times};
pub use odds_ratios::{MIN_HABIT_RATIO, OddsRatios};
pub use stats::{Position, Stat, Tally, TrackerStats};
pub use turn::TrackedTurn;
