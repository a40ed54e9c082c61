//! Monte Carlo simulation of whole shoes under the table's rules: what a strategy earns, and what
//! that means for a bankroll.
//!
//! A [`Simulation`] (`run`) plays a [`Strategy`] in batches of shoes (`batch`), and adds up the
//! [`Results`]. The rounds themselves are played by `engine`, or by `luck` when there are several
//! seats or the variance is to be reduced. `mistakes` and `planner` build on the results.

mod batch;
mod engine;
mod luck;
mod mistakes;
mod perfect;
mod planner;
mod results;
mod run;
mod statistics;
mod strategy;
#[cfg(test)]
mod tests;

pub use mistakes::{
    CellMistakes, MISTAKE_COST_SCALE, MistakeCosts, MistakeKind, MistakeRate, MistakeRates,
};
pub use planner::{
    Bankroll, EdgeByCount, Frontier, Hours, PoorCounts, Proposal, RampTerms, Risk, RoundStats,
    RoundsAnHour, Trip, Wonging,
};
pub use results::Results;
pub use run::{Luck, Precision, RunProgress, Simulation};
pub use statistics::Estimate;
pub use strategy::{Method, Strategy};
