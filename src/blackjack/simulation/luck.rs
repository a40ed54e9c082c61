//! Measuring the luck of each card as it falls.
//!
//! A card's luck is what the round is worth after it, less the average of that over all the cards that could have come.
//! Its mean is exactly zero however roughly the worth is judged, so taking it out of a result leaves no bias.

use std::array;

use crate::blackjack::{CardCounts, Value};

/// A figure for each value of card, padded to whole vector registers.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(16))]
pub struct ByCard([f32; 12]);

impl ByCard {
    pub fn new(mut figure: impl FnMut(Value) -> f32) -> Self {
        Self(array::from_fn(|card| {
            Value::ALL.get(card).map_or(0.0, |&card| figure(card))
        }))
    }

    pub fn times(&self, other: &Self) -> f32 {
        self.0.iter().zip(other.0).map(|(a, b)| a * b).sum()
    }

    #[inline(always)]
    pub const fn of(&self, card: Value) -> f32 {
        self.0[card.index() % 12]
    }
}

#[derive(Debug)]
pub struct Meter {
    /// The cards that could come next, which are all that have not been dealt, and their number.
    left: ByCard,
    cards: f32,
    /// One card of each value. Taking a whole row keeps `left` in its registers.
    singles: [ByCard; 10],
    /// The worth of the cards that came, and by value that of those that could have.
    actual: f32,
    expected: ByCard,
}

impl Meter {
    pub fn new(shoe: CardCounts) -> Self {
        let singles = Value::ALL.map(|single| ByCard::new(|card| f32::from(card == single)));
        let mut meter = Self {
            left: ByCard::default(),
            cards: 0.0,
            singles,
            actual: 0.0,
            expected: ByCard::default(),
        };
        meter.refill(shoe);
        meter
    }

    pub fn refill(&mut self, left: CardCounts) {
        (self.left, self.cards) = (ByCard::new(|card| left[card].into()), left.len().into());
    }

    /// Notes the luck of a card that has yet to be taken, for so many bets whose `worth` turns on it.
    #[inline(always)]
    pub fn weigh(&mut self, card: Value, worth: &ByCard, bets: f32) {
        let share = bets / self.cards;
        self.actual += bets * worth.of(card);
        self.expected.0 = array::from_fn(|card| {
            self.expected.0[card] + share * self.left.0[card] * worth.0[card]
        });
    }

    #[inline(always)]
    pub fn take(&mut self, card: Value) {
        let single = &self.singles[card.index()];
        self.left.0 = array::from_fn(|card| self.left.0[card] - single.0[card]);
        self.cards -= 1.0;
    }

    /// The luck since this was last asked, in bets.
    #[inline(always)]
    pub fn read(&mut self) -> f32 {
        let ByCard(expected) = std::mem::take(&mut self.expected);
        let lanes: [f32; 4] =
            array::from_fn(|lane| expected[lane] + expected[lane + 4] + expected[lane + 8]);
        std::mem::take(&mut self.actual) - ((lanes[0] + lanes[1]) + (lanes[2] + lanes[3]))
    }
}
