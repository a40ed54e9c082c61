//! The parts of a save that are the same in every format.

mod counting;
mod game_format;
mod house;
mod settings;
mod shoe;
mod tallies;
mod verdicts;

pub use house::SavedHouse;
pub use settings::SavedSettings;
pub use shoe::{SavedNewShoe, SavedShoe};
pub use tallies::{SavedLedger, SavedScore};
pub use verdicts::{SavedCount, SavedEstimate, SavedMark};
