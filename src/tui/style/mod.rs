//! Colours, themes, and adapting a frame to what the terminal can show.

mod appearance;
mod palette;
pub mod theme;

pub use appearance::TerminalLimits;
