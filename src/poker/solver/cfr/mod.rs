//! The game tree, and the iterations of CFR that solve it.

mod call_ranges;
mod exploit;
mod past_move;
mod real_spot;
mod regret;
mod revalue;
mod schedule;
mod solver;
mod subgame;
mod traversal;
mod tree;

pub use real_spot::{BetValuation, RealSpotSolver};
pub use solver::{Equilibrium, Precision, Solver};
pub use subgame::Subgames;
