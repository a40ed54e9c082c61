//! The value of each hand at a leaf of the tree, where the pre-flop betting is over.
//!
//! A hand's share of the pot is its showdown equity plus a premium for the betting after the flop.
//! The payout model turns that share into chips or, by ICM, into prize money.

mod bend;
mod contender;
mod contested_pot;
mod finishing_orders;
mod flop;
mod knockouts;
mod loose_players;
mod multiway;
mod opposition;
mod payout_model;
mod random_hands;
mod realisation;
mod showdown;
mod side_pots;
mod solved_pot;
mod three_way;

pub use flop::Flop;
pub use multiway::MultiwayPot;
pub use payout_model::{Gains, PayoutModel};
pub use random_hands::equity_against_random_hands;
pub use realisation::{EQUITY_REALISATION, EquityRealisation};
pub use showdown::Showdown;
pub use solved_pot::{RISK_AVERSION, SolvedPlayer, SolvedPot};
#[cfg(test)]
pub use three_way::covariance;
