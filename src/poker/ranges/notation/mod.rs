//! Reads ranges in the notations of the common poker tools, as loosely as people type them.
//!
//! A text is cut into [`terms`]. The [`reader`] joins up what they name: a [`pattern`] of cards or a [`top`] share of
//! the hands, perhaps with a [`weight`].

mod fault;
mod pattern;
mod reader;
mod runs;
mod terms;
#[cfg(test)]
mod tests;
mod top;
mod weight;

pub use fault::BadRange;
pub use terms::without_comment;
