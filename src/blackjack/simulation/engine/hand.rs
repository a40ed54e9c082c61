//! A player's hand, small enough to stay in registers.

use crate::blackjack::{CardCounts, HandInPlay, Total, Value};

/// The most hands that splitting can make of one box.
pub const MAX_HANDS: usize = 4;
/// The width of each card value's count in `FastHand::packed_counts`.
const BITS_PER_VALUE: usize = 6;

#[derive(Debug, Clone, Copy)]
pub struct FastHand {
    pub first: Value,
    pub second: Value,
    pub total: Total,
    /// The number of cards.
    pub len: u8,
    /// How many cards of each value the hand holds.
    packed_counts: u64,
    /// How many hands the box has, which is more than one after a split.
    pub hands_in_play: u8,
}

impl FastHand {
    #[inline(always)]
    pub fn new(first: Value, second: Value, hands_in_play: u8) -> Self {
        let mut hand = Self {
            first,
            second,
            total: Total::default(),
            len: 0,
            packed_counts: 0,
            hands_in_play,
        };
        hand.add(first);
        hand.add(second);
        hand
    }

    /// A hand of three cards or more, of which only the total is known.
    pub const fn from_total(total: Total, len: u8) -> Self {
        Self {
            first: Value::TEN,
            second: Value::TEN,
            total,
            len,
            packed_counts: 0,
            hands_in_play: 1,
        }
    }

    #[inline(always)]
    pub fn add(&mut self, card: Value) {
        self.total = self.total.plus(card);
        self.len += 1;
        self.packed_counts += 1 << (BITS_PER_VALUE * card.index());
    }

    /// The same hand in the form that the chart and the exact advisor take.
    pub fn to_hand_in_play(self) -> HandInPlay {
        let mask = (1 << BITS_PER_VALUE) - 1;
        let cards = CardCounts::from_fn(|card| {
            (self.packed_counts >> (BITS_PER_VALUE * card.index())) as u16 & mask
        });

        let mut hand = HandInPlay::unsplit(cards);
        hand.hands_in_play = self.hands_in_play;
        if self.hands_in_play > 1 {
            hand.split_from = Some(self.first);
        }
        hand
    }
}

/// Why a hand takes a card.
#[derive(Debug, Clone, Copy)]
pub enum DrawReason {
    Hit,
    Double,
    /// It is a split hand, which has only its first card.
    Split,
}

/// Whether two cards are an ace and a ten. The test has no branch: only 1 and 10 have this sum and
/// this product.
#[inline(always)]
pub const fn is_blackjack(first: Value, second: Value) -> bool {
    (first.points() + second.points() == 11) & (first.points() * second.points() == 10)
}
