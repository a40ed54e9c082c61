//! What the player knows of a dealer blackjack, which every figure is conditioned on.

use super::Unplayable;

/// The chance of a dealer blackjack that a peek has ruled out. It turns the engine's figures into the player's.
#[derive(Debug, Clone, Copy)]
pub struct PeekCondition {
    ruled_out: f64,
}

impl PeekCondition {
    pub const BEFORE_PEEK: Self = Self { ruled_out: 0.0 };

    pub fn without_blackjack(chance: f64) -> Result<Self, Unplayable> {
        if chance > 1.0 - 1e-12 {
            Err(Unplayable::CertainBlackjack)
        } else {
            Ok(Self { ruled_out: chance })
        }
    }

    /// The value of a hand that loses one bet to a dealer blackjack.
    pub fn value(self, value: f64) -> f64 {
        self.chance(value + self.ruled_out)
    }

    /// The chance of an event that a dealer blackjack excludes.
    pub fn chance(self, chance: f64) -> f64 {
        chance / (1.0 - self.ruled_out)
    }
}
