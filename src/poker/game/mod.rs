//! The game itself: seats, stacks, antes, rake, payouts and the rules of betting.

mod action;
mod amounts;
mod bet_sizes;
mod betting;
mod bounties;
mod chips;
mod field;
mod finishing_times;
mod format;
mod house;
mod icm;
mod line;
mod payouts;
mod seat;
mod sequence;
mod setup;
mod spot;
mod stacks;
mod style;

pub use action::{Action, Move};
pub use bet_sizes::BetSizes;
pub use betting::{Bet, Betting, Player};
pub use bounties::{Bounties, BountyAmount};
pub use chips::Chips;
pub use field::Field;
pub use format::{GAMES, GameFormat, Seating};
pub use house::{Ante, Antes, HouseRules, Limps, OpenSize, Rake, RakeCap, Straddle};
pub use icm::Icm;
pub use line::{Line, LineError};
pub use payouts::Payouts;
pub use seat::{BySeat, MAX_SEATS, Players, Seat};
pub use sequence::{ActionSequence, Facing, SequenceError};
pub use setup::Game;
pub use spot::Spot;
pub use stacks::{Stack, Stacks};
pub use style::Style;
