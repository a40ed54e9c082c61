//! Reading the hand histories that poker sites write, up to the flop.
//!
//! `reader` splits a file into hands. `text` and `ohh` (the Open Hand History format) each parse a
//! hand into a `HandRecord`. `replay` checks the record against the rules of betting, and turns it
//! into a [`PlayedHand`].
//!
//! To support a new site, add a row to `sites`, and any wording of its own to `phrases`.

mod amount;
mod error;
mod hand_id;
mod heading;
mod nearest_game;
mod ohh;
mod phrases;
mod played;
mod reader;
mod record;
mod replay;
mod sample;
mod sites;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub use error::{MAX_LINE_BYTES, SkipReason, SkippedHand};
pub use hand_id::HandId;
pub use nearest_game::IcmGames;
pub use played::PlayedHand;
pub use reader::{HandResult, Reader};
pub use sample::sample;
