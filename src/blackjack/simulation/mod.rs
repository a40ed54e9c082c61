//! Whole shoes under the table's rules, to see what a strategy earns, and what follows from that for a bankroll.

mod approximate_values;
mod dealer;
mod frontier;
mod full_round;
mod lookup;
mod luck;
mod outlook;
mod payoffs;
mod player;
mod profile;
mod proposal;
mod results;
mod round;
mod run;
mod shoe;
mod shortcut;
mod slip_costs;
mod slipping;
mod slips;
#[cfg(test)]
mod tests;
mod winnings;

pub use outlook::{Bankroll, Forecast, Hours, Outlook, Risk, RoundsAnHour, Trip};
pub use player::{Method, Strategy};
pub use profile::Profile;
pub use proposal::Wish;
pub use results::{Estimate, Results};
pub use run::{Luck, Precision, Simulation, Standings};
pub use slip_costs::SlipCosts;
pub use slipping::TEMPTATION;
pub use slips::{CellSlips, Rate, Slip, Slips};
