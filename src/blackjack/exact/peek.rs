//! Conditioning on a peek that has found no dealer blackjack.

use super::UnplayableError;

/// A chance this close to 1 is a certainty that has been blurred by rounding.
const CERTAINTY_TOLERANCE: f64 = 1e-12;

/// Converts the engine's results, which are from before any peek, to what the player now knows.
#[derive(Debug, Clone, Copy)]
pub struct PeekCondition {
    /// The chance of the dealer blackjack that the peek has ruled out.
    ruled_out: f64,
}

impl PeekCondition {
    /// Nothing is ruled out, so results are left as they are.
    pub const BEFORE_PEEK: Self = Self { ruled_out: 0.0 };

    /// Rules out a dealer blackjack that had this chance. Fails if it was certain.
    pub fn after_peek(blackjack_chance: f64) -> Result<Self, UnplayableError> {
        if blackjack_chance > 1.0 - CERTAINTY_TOLERANCE {
            return Err(UnplayableError::CertainBlackjack);
        }
        Ok(Self {
            ruled_out: blackjack_chance,
        })
    }

    /// The conditional EV of a hand that loses exactly one bet to a dealer blackjack.
    ///
    /// This solves `ev_before_peek = (1 - ruled_out) * ev - ruled_out` for `ev`.
    pub fn ev(self, ev_before_peek: f64) -> f64 {
        (ev_before_peek + self.ruled_out) / (1.0 - self.ruled_out)
    }

    /// The conditional chance of an event that cannot happen together with a dealer blackjack.
    pub fn chance(self, chance_before_peek: f64) -> f64 {
        chance_before_peek / (1.0 - self.ruled_out)
    }
}
