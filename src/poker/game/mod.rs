//! The game itself: seats, stacks, antes, rake, payouts and the rules of betting.

mod action;
mod betting;
mod chips;
mod format;
mod house;
mod line;
mod payouts;
mod seat;
mod setup;
mod stacks;
mod style;

pub use action::Action;
pub use betting::{Bet, Betting, Player};
pub use chips::Chips;
pub use format::{GAMES, GameFormat, Seating};
pub use house::{Ante, Antes, HouseRules, OpenSize, Rake, RakeCap};
pub use line::{BadLine, Line};
pub use payouts::Payouts;
pub use seat::{BySeat, MAX_SEATS, Players, Seat};
pub use setup::Game;
pub use stacks::{Stack, Stacks};
pub use style::Style;
