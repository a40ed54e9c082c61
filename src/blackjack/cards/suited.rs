//! Cards counted by rank and suit, which side bets and counts by colour depend on.

use std::ops::{Add, Index};

use crate::blackjack::{CardCounts, Decks, Value};
use crate::cards::Card;

const CARDS_IN_A_DECK: usize = 52;

/// How many there are of each of the 52 cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SuitedCounts([u16; CARDS_IN_A_DECK]);

impl SuitedCounts {
    pub const NONE: Self = Self([0; CARDS_IN_A_DECK]);

    /// A full shoe of this many decks.
    pub fn decks(decks: Decks) -> Self {
        Self([decks.get().into(); CARDS_IN_A_DECK])
    }

    pub fn len(&self) -> u16 {
        self.0.iter().sum()
    }

    /// The same cards without their suits.
    pub fn values(&self) -> CardCounts {
        let mut counts = [0; Value::ALL.len()];
        for card in Card::deck() {
            counts[Value::from(card).index()] += self[card];
        }
        CardCounts::from_fn(|value| counts[value.index()])
    }

    /// These cards less one, or `None` if it is not among them.
    pub fn without(mut self, card: Card) -> Option<Self> {
        self.0[card.index()] = self[card].checked_sub(1)?;
        Some(self)
    }
}

/// Gives suits to cards that have none, by sharing each value out evenly over its ranks and suits.
impl From<CardCounts> for SuitedCounts {
    fn from(values: CardCounts) -> Self {
        let mut suited = Self::NONE;
        for value in Value::ALL {
            let cards = Card::deck().filter(|&card| Value::from(card) == value);
            for card in cards.cycle().take(values[value].into()) {
                suited.0[card.index()] += 1;
            }
        }
        suited
    }
}

impl Index<Card> for SuitedCounts {
    type Output = u16;

    fn index(&self, card: Card) -> &u16 {
        &self.0[card.index()]
    }
}

impl Add<Card> for SuitedCounts {
    type Output = Self;

    fn add(mut self, card: Card) -> Self {
        self.0[card.index()] += 1;
        self
    }
}

impl FromIterator<Card> for SuitedCounts {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, Add::add)
    }
}
