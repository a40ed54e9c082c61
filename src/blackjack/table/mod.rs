//! A seat at a table: the shoe, the bankroll and the round in play.

mod glimpse;
mod seated;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use glimpse::Glimpse;
pub use seated::{Place, Table};
pub use state::TableState;
pub use view::View;
