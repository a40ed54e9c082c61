//! A blackjack decision as it was put to the player.

use serde::{Deserialize, Serialize};

use super::CountAdvice;
use crate::blackjack::Position;
use crate::cards::Card;
use crate::setting::keywords;

keywords! {
    /// What a blackjack decision is graded against.
    Standard as "the standard" {
        /// Basic strategy, which never insures.
        Chart = "chart",
        /// The player's own indices for plays, and their ramp for bets.
        Counting = "counting",
        /// The best play for the cards that are left.
        Exact = "exact",
    }
}

/// No hand that is still to be played has more cards than points.
const MAX_HAND_CARDS: usize = 21;

/// The cards of a decision with their ranks and suits: the up-card, and the hand in the order that
/// it was dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealtCards {
    pub up: Card,
    /// The first `len` of these are the hand, and the rest are padding.
    hand: [Card; MAX_HAND_CARDS],
    len: u8,
}

impl DealtCards {
    /// Returns `None` if there are more cards than a hand can hold.
    pub fn new(up: Card, cards: &[Card]) -> Option<Self> {
        let mut hand = [up; MAX_HAND_CARDS];
        hand.get_mut(..cards.len())?.copy_from_slice(cards);
        Some(Self {
            up,
            hand,
            len: cards.len() as u8,
        })
    }

    pub fn hand(&self) -> &[Card] {
        &self.hand[..self.len.into()]
    }
}

/// A blackjack decision, and the standard that it is graded against.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub position: Position,
    pub standard: Standard,
    /// What the player's count says, under the counting standard.
    pub count: Option<CountAdvice>,
    /// The cards as they were dealt. Flash cards, and hands from save format 1, have only their
    /// values.
    pub dealt_cards: Option<DealtCards>,
}

impl Question {
    /// A question with no dealt cards and no count.
    pub const fn new(position: Position, standard: Standard) -> Self {
        Self {
            position,
            standard,
            count: None,
            dealt_cards: None,
        }
    }
}
