//! A hand's total as a small index, called its state, and the dealer's play as a table by state.

use std::array;

use crate::blackjack::rules::Soft17;
use crate::blackjack::{Total, Value};

pub const STATES: usize = 64;
/// The bit of a state that is set if the hand holds an ace. The bits below it are the hard total,
/// which always fits: a hand that may still draw is at most 20, so no hard total passes 30.
pub const ACE_BIT: usize = 32;
/// The ten card values, padded to a power of two.
const CARD_COLUMNS: usize = 16;

#[inline(always)]
pub fn state_of(total: Total) -> usize {
    (usize::from(total.hard) + ACE_BIT * usize::from(total.has_ace)) % STATES
}

pub const fn total_of(state: usize) -> Total {
    Total {
        hard: (state % ACE_BIT) as u8,
        has_ace: state >= ACE_BIT,
    }
}

/// The state of a hand of two cards.
#[inline(always)]
pub fn two_card_state(first: Value, second: Value) -> usize {
    state_of(Total::default().plus(first).plus(second))
}

/// The dealer's play as a state machine, so that drawing needs no unpredictable branch.
#[derive(Debug, Clone)]
pub struct DealerTable {
    next: [[u8; CARD_COLUMNS]; STATES],
    draws: [bool; STATES],
    scores: [u8; STATES],
}

impl DealerTable {
    pub fn new(soft17: Soft17) -> Self {
        let mut table = Self {
            next: array::from_fn(|state| [state as u8; CARD_COLUMNS]),
            draws: [false; STATES],
            scores: [0; STATES],
        };

        for state in 0..STATES {
            let total = total_of(state);
            if !total.is_bust() {
                table.scores[state] = total.best();
            }
            if soft17.dealer_draws(total) {
                table.draws[state] = true;
                for card in Value::ALL {
                    table.next[state][card.index()] = state_of(total.plus(card)) as u8;
                }
            }
        }
        table
    }

    /// The state after a card is offered. A hand that stands stays as it is.
    #[inline(always)]
    pub const fn after(&self, state: usize, card: Value) -> usize {
        self.next[state % STATES][card.index() % CARD_COLUMNS] as usize
    }

    #[inline(always)]
    pub const fn draws(&self, state: usize) -> bool {
        self.draws[state % STATES]
    }

    /// The hand's best total, or 0 after a bust.
    #[inline(always)]
    pub const fn score(&self, state: usize) -> u8 {
        self.scores[state % STATES]
    }
}
