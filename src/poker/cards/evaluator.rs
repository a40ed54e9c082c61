//! The one place that knows the `pokers` crate, which does not check what it is given.

use std::ops::Add;

use crate::cards::Card;
use crate::poker::HoleCards;

/// Up to seven different cards.
#[derive(Debug, Clone, Copy, Default)]
pub struct Holding(pokers::Hand);

/// The strength of five cards or more at a showdown, where the greater wins.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u16);

impl Strength {
    /// The kind of hand, from 0 for a high card to 8 for a straight flush.
    pub const fn category(self) -> usize {
        (self.0 >> pokers::HAND_CATEGORY_SHIFT) as usize - 1
    }
}

impl Holding {
    /// Adds the card with this [`Card::index`].
    #[inline]
    #[must_use]
    pub fn with(self, card: usize) -> Self {
        Self(self.0 + pokers::CARDS[card])
    }

    #[inline]
    pub fn strength(self) -> Strength {
        Strength(self.0.evaluate())
    }

    /// The strength by ranks alone, so a card may stand in for another of its rank.
    #[inline]
    pub fn strength_without_flush(self) -> Strength {
        Strength(self.0.evaluate_without_flush())
    }
}

impl Add<HoleCards> for Holding {
    type Output = Self;

    #[inline]
    fn add(self, hand: HoleCards) -> Self {
        let [high, low] = hand.cards();
        self.with(high.index()).with(low.index())
    }
}

impl FromIterator<Card> for Holding {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards
            .into_iter()
            .fold(Self::default(), |holding, card| holding.with(card.index()))
    }
}

/// Visits every way to add `count` of `cards` to a holding, with the bits of those added.
pub fn each_draw(
    holding: Holding,
    cards: &[Card],
    count: usize,
    visit: &mut impl FnMut(Holding, u64),
) {
    fn draw(
        holding: Holding,
        bits: u64,
        cards: &[Card],
        count: usize,
        visit: &mut impl FnMut(Holding, u64),
    ) {
        for (place, card) in cards.iter().enumerate() {
            let (holding, bits) = (holding.with(card.index()), bits | card.bit());
            if count == 1 {
                visit(holding, bits)
            } else {
                draw(holding, bits, &cards[place + 1..], count - 1, visit)
            }
        }
    }
    if count == 0 {
        visit(holding, 0)
    } else {
        draw(holding, 0, cards, count, visit)
    }
}

/// The deck without some cards.
pub fn cards_left(gone: u64) -> Vec<Card> {
    Card::deck().filter(|card| card.bit() & gone == 0).collect()
}
