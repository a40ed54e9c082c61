//! The dealer's play as a table, so that drawing needs no branch that the processor must guess.

use std::array;

use crate::blackjack::rules::options::Soft17;
use crate::blackjack::{Total, Value};

pub const STATES: usize = 64;

/// A total's place in a table. A hand that may still draw is at most 20, so no hard total passes 30.
#[inline(always)]
pub fn slot(total: Total) -> usize {
    (usize::from(total.hard) + 32 * usize::from(total.has_ace)) % STATES
}

pub const fn total_at(slot: usize) -> Total {
    Total {
        hard: slot as u8 % 32,
        has_ace: slot >= 32,
    }
}

#[derive(Debug, Clone)]
pub struct Dealer {
    /// The state after each card. A hand that stands stays as it is.
    next: [[u8; 16]; STATES],
    draws: [u8; STATES],
    /// The total to beat, which is 0 after a bust.
    score: [u8; STATES],
}

impl Dealer {
    pub fn new(soft17: Soft17) -> Self {
        let draws = |state: usize| soft17.dealer_draws(total_at(state));
        let after = |state: usize, card: usize| {
            Value::ALL
                .get(card)
                .filter(|_| draws(state))
                .map_or(state, |&card| slot(total_at(state).plus(card)))
        };
        Self {
            next: array::from_fn(|state| array::from_fn(|card| after(state, card) as u8)),
            draws: array::from_fn(|state| draws(state).into()),
            score: array::from_fn(|state| {
                if total_at(state).is_bust() {
                    0
                } else {
                    total_at(state).best()
                }
            }),
        }
    }

    #[inline(always)]
    pub const fn after(&self, state: usize, card: Value) -> usize {
        self.next[state % STATES][card.index() % 16] as usize
    }

    /// Whether the dealer draws, as 1 or 0.
    #[inline(always)]
    pub const fn draws(&self, state: usize) -> u8 {
        self.draws[state % STATES]
    }

    #[inline(always)]
    pub const fn score(&self, state: usize) -> u8 {
        self.score[state % STATES]
    }
}
