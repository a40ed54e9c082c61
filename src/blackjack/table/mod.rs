//! A seat at a table: the shoe, the bankroll and the round in play.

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

pub use felt::{BettingBox, Event, Felt, Hand, HandPlace};
pub use frame::Glimpse;
pub use round::{Phase, Round};
pub use seated::{Place, Table};
pub use setup::{Company, MOST_BOXES, OtherSeats, SeatNumber, Setup};
pub use shoe::{BadShoe, Shoe, ShoeState};
pub use state::TableState;
pub use view::View;
