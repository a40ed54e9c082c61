//! The rules of a blackjack game: the options, their descriptions, the presets, and how hands are paid.

mod description;
pub mod options;
mod preset;
mod settlement;

pub use preset::{PRESETS, Preset};
pub use settlement::{BET, DealerDuty, DealerFinish, Outcome, PlayerFinish};
