//! The rules of a blackjack game: its options, their descriptions, the presets, and the payouts.

mod description;
pub mod options;
mod preset;
mod settlement;

pub use preset::{PRESETS, Preset};
pub use settlement::{BET, DealerDuty, DealerFinish, Outcome, PlayerFinish};
