//! Solves the pre-flop game for a whole table, by counterfactual regret minimisation (CFR).
//!
//! One tree holds the likely lines of the game, over the 169 classes of hand. In each iteration the
//! players take turns to traverse it and update their regrets. Every few iterations its leaves are
//! valued again, for the ranges that now reach them. `docs/poker-model.md` describes the model.
//!
//! - `ranges` has the vectors over classes that everything else computes with.
//! - `leaves` says what each hand is worth when the pre-flop betting is over.
//! - `cfr` has the tree and the iterations.
//! - `results` has what a finished solve gives to the rest of the program.

mod cfr;
mod leaves;
mod ranges;
mod results;
#[cfg(test)]
pub mod tests;

pub use cfr::{BetValuation, Precision, RealSpotSolver, SolveStep, Solver, Subgames, TableSolver};
pub use leaves::{EquityRealisation, Flop, PayoutModel, RISK_AVERSION, SolvedPlayer, SolvedPot};
#[cfg(test)]
pub use ranges::OpponentRange;
pub use ranges::PerClass;
pub use results::{
    Adjustment, Exploit, Grade, HandStrategy, MIN_MIXED_FREQUENCY, Opponents, Solution,
    SolvedTable, Strategy,
};
