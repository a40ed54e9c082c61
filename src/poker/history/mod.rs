//! The hand histories that poker sites write, up to the flop.
//!
//! `reader` cuts a file into hands. `text` and `ohh` each make a `Record` of what one says, and `replay` checks that
//! against the rules of betting. A new site is a row in `sites`, and any words of its own in `phrases`.

mod amount;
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
#[cfg(test)]
mod tests;
mod text;

pub use nearest_game::PrizeGames;
pub use played::{HandId, LONGEST_LINE, PlayedHand, Skipped, Unusable};
pub use reader::{Read, Reader};
pub use sample::sample;
