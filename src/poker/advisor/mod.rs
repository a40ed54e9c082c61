//! The fuzzy advisor of Queiroz (2018): a fuzzy system, fed a hand and its situation, whose score picks an action.

mod agreement;
mod fault;
mod feature;
mod opinion;
mod qualities;
mod scale;
mod situation;
#[cfg(test)]
mod tests;

pub use agreement::{Acceptance, Agreement};
pub use opinion::{Advisor, BuiltIn, Grid, Opinion};
pub use situation::Situation;
