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

pub use outlook::{Bankroll, Forecast, Hours, Risk, RoundStats, RoundsAnHour, Trip};
pub use player::{Method, Strategy};
pub use profile::EdgeByCount;
pub use proposal::RampConstraints;
pub use results::{Estimate, Results};
pub use run::{Luck, Precision, Simulation, Standings};
pub use slip_costs::MistakeCosts;
pub use slipping::TEMPTATION;
pub use slips::{CellSlips, MistakeKind, MistakeRates, Rate};
