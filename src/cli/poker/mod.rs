//! The poker commands, and the flags that they share.

pub mod agreement;
pub mod assets;
mod bounty_flags;
pub mod equity;
pub mod fis;
pub mod fuzzy;
mod game_flags;
pub mod histories;
pub mod icm;
pub mod ranges;
pub mod rankings;
mod solving;
mod spot_query;

pub use fuzzy::load_advisor;
pub use game_flags::load_game_format;
