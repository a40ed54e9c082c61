//! Cards as blackjack sees them: their values, a hand's total, and cards counted by value.

mod counts;
mod suited;
mod total;
mod value;

#[cfg(test)]
pub use counts::counts;
pub use counts::{CardCounts, Decks, MissingCards};
pub use suited::SuitedCounts;
pub use total::Total;
pub use value::Value;
