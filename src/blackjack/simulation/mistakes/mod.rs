//! A counter's mistakes: how often they happen, a player who makes them, and what they cost.

mod costs;
mod player;
mod rates;

pub use costs::MistakeCosts;
pub use player::{FalliblePlayer, MISTAKE_COST_SCALE, Misplays};
pub use rates::{CellMistakes, MistakeKind, MistakeRate, MistakeRates};
