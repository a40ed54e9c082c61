//! Variance reduction by a control variate: the luck of the cards.
//!
//! A card's luck is the round's EV after it, less the average of that EV over all the cards that
//! could have come. Its mean is exactly zero however roughly the EV is estimated, so subtracting it
//! from a result adds no bias.

mod approximate_values;
mod full_round;
mod meter;

pub use approximate_values::ApproximateValues;
pub use full_round::{FullRound, RoundResult};
pub use meter::LuckMeter;
