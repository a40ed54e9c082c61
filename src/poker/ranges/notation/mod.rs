//! Reads ranges in the notations of the common poker tools, as loosely as people type them.
//!
//! The text is first split into [`terms`]. The [`reader`] then combines the combos that each term
//! names: a [`pattern`] of cards, one of the [`runs`] of patterns, or a [`top`] percentage of all
//! hands, perhaps with a [`weight`].

mod diagnostics;
mod pattern;
mod reader;
mod runs;
mod terms;
#[cfg(test)]
mod tests;
mod top;
mod weight;

pub use diagnostics::RangeError;
pub use terms::without_comment;
