//! The states of the second hand of an optimal split, packed into bits because there are so many.
//!
//! A state is the set of cards that both hands have drawn, with the second hand's total and size.

use std::iter;

use super::SplitHand;
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::{CardCounts, Total, Value};

/// The cards drawn since the split, as ten counts packed into one integer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DrawnCards(u64);

impl DrawnCards {
    /// Two hands hold at most 42 cards of one value, which fits in six bits.
    const BITS_PER_COUNT: usize = 6;
    const COUNT_MASK: u16 = (1 << Self::BITS_PER_COUNT) - 1;

    /// The cards that a split hand has drawn to become `id`.
    pub fn from_hand(split: &SplitHand, id: HandId) -> Self {
        let drawn = HANDS[id].cards - split.pair_card;
        drawn.cards().fold(Self(0), Self::plus)
    }

    #[inline]
    pub fn plus(self, card: Value) -> Self {
        Self(self.0 + (1 << Self::shift(card)))
    }

    #[inline]
    pub fn counts(self) -> CardCounts {
        CardCounts::from_fn(|card| (self.0 >> Self::shift(card)) as u16 & Self::COUNT_MASK)
    }

    #[inline]
    fn shift(card: Value) -> usize {
        Self::BITS_PER_COUNT * card.index()
    }
}

/// The number of indices that [`total_index`] uses, which is also the number of bits in a `u32`.
pub const TOTAL_COUNT: usize = 32;
/// What is added to the hard total of a soft hand to give its index.
const SOFT_OFFSET: u8 = 20;

/// The index of a total that is not bust. A hard total is its own index, and soft 12 to soft 21
/// follow at 22 to 31.
#[inline]
pub fn total_index(total: Total) -> usize {
    let index = if total.is_soft() {
        total.hard + SOFT_OFFSET
    } else {
        total.hard
    };
    usize::from(index)
}

/// The inverse of [`total_index`]. It forgets an ace that can no longer count as eleven.
#[inline]
fn total_from_index(index: u8) -> Total {
    let is_soft = index > 21;
    Total {
        hard: if is_soft { index - SOFT_OFFSET } else { index },
        has_ace: is_soft,
    }
}

/// All that matters about the second hand's own cards, once it has two or more.
#[derive(Debug, Clone, Copy)]
pub struct HandState {
    pub total: Total,
    /// How many cards it holds beyond two. It stays at 0 if sizes are not told apart.
    pub extra_cards: usize,
}

impl HandState {
    #[inline]
    pub fn card_count(self) -> u8 {
        2 + self.extra_cards as u8
    }
}

/// The states that can arise with one set of drawn cards, telling `SIZES` sizes of hand apart.
#[derive(Debug, Clone, Copy)]
pub struct ReachableStates<const SIZES: usize> {
    /// Whether the first hand can end with exactly these cards, so that the second starts here.
    pub ends_first_hand: bool,
    /// For each number of extra cards, a bit set of the second hand's totals, by [`total_index`].
    totals: [u32; SIZES],
}

impl<const SIZES: usize> Default for ReachableStates<SIZES> {
    fn default() -> Self {
        Self {
            ends_first_hand: false,
            totals: [0; SIZES],
        }
    }
}

impl<const SIZES: usize> ReachableStates<SIZES> {
    pub fn insert(&mut self, hand: HandState) {
        self.totals[hand.extra_cards] |= 1 << total_index(hand.total);
    }

    /// Inserts every hand of `other`.
    pub fn insert_all(&mut self, other: &Self) {
        for (totals, other_totals) in self.totals.iter_mut().zip(other.totals) {
            *totals |= other_totals;
        }
    }

    pub fn contains(&self, hand: HandState) -> bool {
        self.totals[hand.extra_cards] & (1 << total_index(hand.total)) != 0
    }

    pub fn has_hands(&self) -> bool {
        self.totals != [0; SIZES]
    }

    pub fn hands(self) -> impl Iterator<Item = HandState> {
        let by_size = self.totals.into_iter().enumerate();
        by_size.flat_map(|(extra_cards, totals)| {
            set_bits(totals).map(move |index| HandState {
                total: total_from_index(index),
                extra_cards,
            })
        })
    }
}

/// The indices of the bits that are set, lowest first.
#[inline]
fn set_bits(mut bits: u32) -> impl Iterator<Item = u8> {
    iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let index = bits.trailing_zeros() as u8;
        // This clears the lowest set bit.
        bits &= bits - 1;
        Some(index)
    })
}
