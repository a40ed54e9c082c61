//! The rules of a blackjack game: its options, their descriptions, the presets, and the payouts.

mod description;
mod options;
mod preset;
mod settlement;

pub use options::{
    Burn, Charlie, DoubleOn, HoleCard, MaxHands, Payout, Penetration, Rules, Shuffle, Soft17,
    Surrender,
};
pub use preset::{PRESETS, Preset};
pub use settlement::{BET, DealerDuty, DealerFinish, Outcome, PlayerFinish};
