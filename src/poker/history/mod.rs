//! Reading the hand histories that poker sites write, up to the flop.
//!
//! `reader` splits a file into hands, and `text` or `ohh` (the Open Hand History format) parses each into a
//! `HandRecord`. `document` does both for the formats that are read whole. `replay` checks the record
//! against the rules of betting, and turns it into a [`PlayedHand`]. `real_game` sets that up for the
//! solver.
//!
//! To support a new site, add a row to `sites`, and any wording of its own to `phrases`. To support a new
//! language, add a table to `languages`.

mod amount;
mod cards;
mod date;
mod document;
mod error;
mod hand_id;
mod heading;
mod ipoker;
mod languages;
mod ohh;
mod phh;
mod phrases;
mod played;
mod player_id;
mod pokernow;
mod reader;
mod real_game;
mod record;
mod replay;
mod sample;
mod sites;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub use document::DocumentFormat;
pub use error::{MAX_LINE_BYTES, SkipReason, SkippedHand};
pub use hand_id::HandId;
pub use played::PlayedHand;
pub use player_id::PlayerId;
pub use reader::{HandResult, Reader};
pub use real_game::{Prizes, Ungradable};
pub use sample::sample;
