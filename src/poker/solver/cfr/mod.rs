//! The game tree, and the iterations of CFR that solve it.

mod call_penalty;
mod call_ranges;
mod equilibrium;
mod mixture;
mod move_values;
mod past_move;
mod penalty;
mod premium_hands;
mod raise_penalty;
mod rare_calls;
mod real_spot;
mod regret;
mod response;
mod revalue;
mod schedule;
mod solver;
mod styled_play;
mod subgame;
mod table_solver;
mod tracking;
mod traversal;
mod tree;

pub use real_spot::{BetValuation, RealSpotSolver};
pub use solver::{Precision, Solver};
pub use subgame::Subgames;
pub use table_solver::{SolveStep, TableSolver};
