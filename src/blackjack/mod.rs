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
pub mod side_bets;
pub mod simulation;
mod table;
pub mod threshold;

pub use action::{Action, Move};
pub use bet::{Bet, Boxes, Limits};
#[cfg(test)]
pub use cards::counts;
pub use cards::{CardCounts, Decks, MissingCards, SuitedCounts, Total, Value};
pub use money::Money;
pub use position::{HandInPlay, Position, PositionError};
pub use rules::{DealerFinish, Outcome, PRESETS, PlayerFinish, Preset, Rules};
pub use table::{
    BettingBox, Event, Felt, Hand, HandIndex, OtherPlayers, OtherSeats, Phase, Round, SeatNumber,
    Setup, Shoe, ShoeError, ShoePosition, ShoeState, Table, TableFrame, TableState, View,
};
