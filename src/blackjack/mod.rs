//! Blackjack: its rules, a playable table, and the engines that value it.

mod action;
mod bet;
pub mod chart;
mod company;
pub mod counting;
mod counts;
mod description;
pub mod exact;
mod felt;
pub mod lessons;
mod money;
mod odds;
mod position;
mod preset;
mod round;
pub mod rules;
mod settlement;
mod setup;
mod shoe;
pub mod simulation;
mod table;
pub mod threshold;
mod total;
mod value;

pub use action::{Action, Move};
pub use bet::{Bet, Boxes, Limits};
#[cfg(test)]
pub use counts::counts;
pub use counts::{Counts, Shortfall};
pub use felt::{BettingBox, Event, Felt, Hand, HandPlace};
pub use money::Money;
pub use position::{BadPosition, Position, Turn};
pub use preset::{PRESETS, Preset};
pub use round::{Phase, Round};
pub use rules::Rules;
pub use settlement::{DealerFinish, Outcome, PlayerFinish};
pub use setup::{Company, OtherSeats, SeatNumber, Setup};
pub use shoe::{BadShoe, Shoe, ShoeState};
pub use table::{Glimpse, Place, Table, TableState, View};
pub use total::Total;
pub use value::Value;
