//! A playable blackjack table: the shoe, the player's bankroll and the round in play.

mod felt;
mod frame;
mod other_players;
mod round;
mod seated;
mod setup;
mod shoe;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use felt::{BettingBox, Event, Felt, Hand, HandIndex};
pub use frame::TableFrame;
pub use round::{Phase, Round};
pub use seated::{ShoePosition, Table};
pub use setup::{MAX_BOXES, OtherPlayers, OtherSeats, SeatNumber, Setup};
pub use shoe::{Shoe, ShoeError, ShoeState};
pub use state::TableState;
pub use view::View;
