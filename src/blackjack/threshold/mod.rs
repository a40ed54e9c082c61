//! The Pmax/Nmax study of Reis, Esteves and Castro (2020). The player draws while the total is
//! below Pmax and the hand has fewer than Nmax cards.
//!
//! Each round uses one fresh deck, with no bonus, double or split. The game is both simulated, as
//! in the paper, and solved exactly.

mod exact;
mod rules;
mod scores;
mod simulation;
mod tally;
#[cfg(test)]
mod tests;

pub use exact::{ExactResults, Study};
pub use rules::{Model, Nmax, Pmax, Thresholds};
pub use scores::{Band, ScoreCounts};
pub use simulation::{Simulator, simulate_naively};
pub use tally::{Ending, Measure, Shares, Tally};
