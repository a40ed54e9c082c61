//! What stays fixed while one hand is played out.

use super::{DealerOdds, Unplayable};
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::rules::Surrender;
use crate::blackjack::{Counts, Rules, Value};

#[derive(Debug, Clone, Copy)]
pub struct Spot {
    pub rules: Rules,
    pub up: Value,
    /// The unseen cards together with the hand's own, so that it does not change as the hand grows.
    pub pool: Counts,
}

impl Spot {
    pub fn unseen(&self, hand: HandId) -> Counts {
        self.pool - HANDS[hand].cards
    }

    #[must_use]
    pub fn without(self, card: Value) -> Self {
        Self { pool: self.pool - card, ..self }
    }

    pub(super) fn dealer_odds(&self, hands: impl Iterator<Item = HandId>) -> Result<Vec<DealerOdds>, Unplayable> {
        let shoes: Vec<Counts> = hands.map(|hand| self.unseen(hand)).collect();
        DealerOdds::for_shoes(self.rules.soft17, self.up, &shoes)
    }

    pub fn dealer_blackjack(&self, unseen: Counts) -> f64 {
        self.up.blackjack_partner().map_or(0.0, |card| unseen.chance(card))
    }

    /// What a stake added after the peek gets back. The engine lets a dealer blackjack take every
    /// stake, but a peek would have ended the round before this one was put up.
    pub fn refund(&self, unseen: Counts) -> f64 {
        if self.rules.peeks() { self.dealer_blackjack(unseen) } else { 0.0 }
    }

    pub fn surrender(&self, unseen: Counts) -> f64 {
        match self.rules.surrender {
            Surrender::Early => -0.5,
            Surrender::Late | Surrender::None => -0.5 - 0.5 * self.dealer_blackjack(unseen),
        }
    }

    /// The value of the player's own blackjack.
    pub fn blackjack(&self, unseen: Counts) -> f64 {
        self.rules.payout.bets() * (1.0 - self.dealer_blackjack(unseen))
    }

    /// Each two-card hand that the pool can deal, with its chance.
    pub fn openings(&self) -> impl Iterator<Item = (HandId, f64)> {
        let pool = self.pool;
        let pairs = pool.values().flat_map(move |low| (pool - low).values().map(move |high| (low, high)));
        pairs.filter(|(low, high)| low <= high).map(move |(low, high)| {
            let orders = if low == high { 1.0 } else { 2.0 };
            (HANDS.find([low, high]), orders * pool.chance(low) * (pool - low).chance(high))
        })
    }
}

/// Turns the engine's figures into those of a player who may know that there is no blackjack.
#[derive(Debug, Clone, Copy)]
pub struct Basis {
    ruled_out: f64,
}

impl Basis {
    pub const BEFORE_PEEK: Self = Self { ruled_out: 0.0 };

    pub fn without_blackjack(chance: f64) -> Result<Self, Unplayable> {
        if chance > 1.0 - 1e-12 { Err(Unplayable::CertainBlackjack) } else { Ok(Self { ruled_out: chance }) }
    }

    /// For a hand that loses one bet to a dealer blackjack.
    pub fn value(self, value: f64) -> f64 {
        self.chance(value + self.ruled_out)
    }

    /// For an event that a dealer blackjack excludes.
    pub fn chance(self, chance: f64) -> f64 {
        chance / (1.0 - self.ruled_out)
    }
}
