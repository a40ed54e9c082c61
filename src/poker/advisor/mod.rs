//! The fuzzy advisor of Queiroz (2018): a fuzzy system scores a hand in its situation, and the
//! score picks an action.

mod agreement;
mod error;
mod feature;
mod hand_scores;
mod opinion;
mod reasons;
mod relative_strength;
mod risk_premium;
mod rules_of_thumb;
mod scale;
mod situation;
#[cfg(test)]
mod tests;

pub use agreement::{Acceptance, Agreement};
pub use opinion::{Advisor, BuiltIn, Gauge, Grid, Opinion};
pub use situation::Situation;
