//! Blackjack: its rules, a playable table, and the engines that value it.

mod action;
mod bet;
mod cards;
pub mod chart;
pub mod counting;
pub mod exact;
pub mod lessons;
mod money;
mod odds;
mod position;
pub mod rules;
pub mod simulation;
mod table;
pub mod threshold;

pub use action::{Action, Move};
pub use bet::{Bet, Boxes, Limits};
#[cfg(test)]
pub use cards::counts;
pub use cards::{Counts, Decks, Shortfall, Total, Value};
pub use money::Money;
pub use position::{BadPosition, Position, Turn};
pub use rules::options::Rules;
pub use rules::{DealerFinish, Outcome, PRESETS, PlayerFinish, Preset};
pub use table::{
    BadShoe, BettingBox, Company, Event, Felt, Glimpse, Hand, HandPlace, OtherSeats, Phase, Place,
    Round, SeatNumber, Setup, Shoe, ShoeState, Table, TableState, View,
};
