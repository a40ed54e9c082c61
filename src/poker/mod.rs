//! Texas Hold'em before the flop: starting hands, betting, ranges, equity, the solver, the fuzzy
//! advisor and hand histories.

pub mod advisor;
mod cards;
pub mod equity;
mod game;
pub mod history;
pub mod opponents;
pub mod postflop;
mod ranges;
pub mod solver;
mod table;
#[cfg(test)]
mod tests;
mod tree;

pub use cards::rankings::{Odds, Ranking, rankings};
pub use cards::{HandClass, HoleCards};
pub use game::{
    Action, ActionSequence, Ante, Antes, Bet, BetSizes, Betting, Bounties, BountyAmount, Chips,
    Facing, Field, GAMES, Game, GameFormat, HouseRules, Limps, Line, LineError, Move, OpenSize,
    Payouts, Players, Posts, Rake, RakeCap, Seat, Seating, Spot, Stack, Stacks, Straddle, Style,
};
pub use opponents::OpponentModel;
pub use ranges::{Loss, Range, RangeChart, RangePack, audit};
pub use table::{Deal, Ending, ShowdownValue, break_even_equity, legal_bet};
pub use tree::{DecisionPoint, with_limps_for, with_nearest_sizes};
