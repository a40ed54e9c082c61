//! Spaced repetition: the items to learn, and when each is due for review.

mod item;
mod item_history;
mod memory;

pub use item::{CurrentGames, Item};
pub use item_history::{IndexSides, ItemHistory, LeakState};
pub use memory::days_between;
