//! Adds up the luck of each card as it is dealt.

use std::{array, mem};

use crate::blackjack::{CardCounts, Value};

/// The number of `f32`s in a vector register.
const LANES: usize = 4;
/// The ten card values, padded to whole vector registers.
const PADDED_LEN: usize = 3 * LANES;

/// A number for each card value.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(16))]
pub struct ByCard([f32; PADDED_LEN]);

impl ByCard {
    pub fn from_fn(mut number: impl FnMut(Value) -> f32) -> Self {
        let mut numbers = [0.0; PADDED_LEN];
        for card in Value::ALL {
            numbers[card.index()] = number(card);
        }
        Self(numbers)
    }

    /// The dot product. With the chance of each card as `other`, this is the average.
    pub fn dot(&self, other: &Self) -> f32 {
        self.0.iter().zip(other.0).map(|(a, b)| a * b).sum()
    }

    #[inline(always)]
    pub const fn get(&self, card: Value) -> f32 {
        self.0[card.index() % PADDED_LEN]
    }
}

#[derive(Debug)]
pub struct LuckMeter {
    /// The cards that could come next, which are all that have not been dealt.
    undealt: ByCard,
    undealt_total: f32,
    /// For each value, a row that holds just one such card. Subtracting a whole row, and not one
    /// element, lets `undealt` stay in vector registers.
    single_cards: [ByCard; 10],
    /// The sum of the EVs after the cards that came.
    actual: f32,
    /// The sum of the EVs after the cards that could have come, each times its chance.
    expected: ByCard,
}

impl LuckMeter {
    pub fn new(shoe: CardCounts) -> Self {
        let single_card = |value| ByCard::from_fn(|card| if card == value { 1.0 } else { 0.0 });
        let mut meter = Self {
            undealt: ByCard::default(),
            undealt_total: 0.0,
            single_cards: Value::ALL.map(single_card),
            actual: 0.0,
            expected: ByCard::default(),
        };
        meter.refill(shoe);
        meter
    }

    /// Sets the cards that could come next.
    pub fn refill(&mut self, undealt: CardCounts) {
        self.undealt = ByCard::from_fn(|card| undealt[card].into());
        self.undealt_total = undealt.len().into();
    }

    /// Records a card's luck for a number of bets, given the EV of one bet after each possible
    /// card. Call it before [`Self::remove`].
    #[inline(always)]
    pub fn record(&mut self, card: Value, evs: &ByCard, bets: f32) {
        let bets_per_card = bets / self.undealt_total;
        self.actual += bets * evs.get(card);
        self.expected.0 = array::from_fn(|index| {
            self.expected.0[index] + bets_per_card * self.undealt.0[index] * evs.0[index]
        });
    }

    /// Removes a card from those that could come next.
    #[inline(always)]
    pub fn remove(&mut self, card: Value) {
        let single = &self.single_cards[card.index()];
        self.undealt.0 = array::from_fn(|index| self.undealt.0[index] - single.0[index]);
        self.undealt_total -= 1.0;
    }

    /// Returns the luck since the last call, in bets.
    #[inline(always)]
    pub fn take_luck(&mut self) -> f32 {
        let ByCard(by_card) = mem::take(&mut self.expected);
        let actual = mem::take(&mut self.actual);

        // The sum is written in the order that vector instructions add it.
        let lanes: [f32; LANES] = array::from_fn(|lane| {
            by_card[lane] + by_card[lane + LANES] + by_card[lane + 2 * LANES]
        });
        let expected = (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
        actual - expected
    }
}
