//! The Pmax/Nmax study of Reis, Esteves and Castro (2020): draw while the total is below Pmax and
//! the hand has fewer than Nmax cards.

mod exact;
mod game;
mod scores;
mod simulation;
mod tally;
#[cfg(test)]
mod tests;

pub use exact::{ExactCell, Study};
pub use game::{Game, Model, Nmax, Pmax};
pub use scores::{Band, ScoreCounts};
pub use simulation::{Simulator, simulate_plainly};
pub use tally::{Ending, Measure, Shares, Tally};
