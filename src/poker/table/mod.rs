//! A hand as it is dealt and played out at a table.

mod deal;
mod ending;

pub use deal::{Deal, legal_bet};
pub use ending::{Ending, ShowdownValue, break_even_equity};
