//! The value of each hand at a leaf of the tree, where the pre-flop betting is over.
//!
//! A hand's share of the pot is its showdown equity plus a premium for the betting after the flop.
//! The payout model turns that share into chips or, by ICM, into prize money.

mod contender;
mod finishing_orders;
mod knockouts;
mod payout_model;
mod realisation;
mod showdown;
mod solved_pot;
mod three_way;

pub use payout_model::{Gains, PayoutModel};
pub use realisation::{EQUITY_REALISATION, EquityRealisation, Flop};
pub use showdown::Showdown;
pub use solved_pot::{SolvedPlayer, SolvedPot};
#[cfg(test)]
pub use three_way::covariance;
