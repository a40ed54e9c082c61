//! Texas Hold'em before the flop: starting hands, seats, betting, equity, and the advisors that judge them.

mod action;
pub mod advisor;
mod betting;
mod chips;
pub mod equity;
mod evaluator;
mod fork;
mod game;
mod hand;
mod house;
mod label;
mod line;
mod menu;
mod nearest;
mod notation;
mod payouts;
mod playbook;
pub mod postflop;
mod range;
pub mod rankings;
mod seat;
pub mod solver;
mod spot;
mod stacks;
mod tables;
#[cfg(test)]
mod tests;
mod turn;

pub use action::Action;
pub use betting::{Bet, Betting};
pub use chips::Chips;
pub use game::Game;
pub use hand::{HandClass, HoleCards};
pub use house::{Ante, Antes, House, OpenSize, Rake, RakeCap};
pub use line::{BadLine, Line};
pub use menu::Move;
pub use nearest::nearest;
pub use notation::BadRange;
pub use payouts::Payouts;
pub use playbook::Playbook;
pub use range::Range;
pub use seat::{Players, Seat};
pub use spot::{Facing, Spot};
pub use stacks::{Stack, Stacks};
pub use tables::{GAMES, Seating, Tables};
pub use turn::Turn;
