//! Hand evaluation. This is the only module that uses the `pokers` crate, which does not check its
//! input: callers must not add a card twice, or add more than seven.

use std::ops::Add;

use crate::cards::Card;
use crate::poker::HoleCards;

/// A set of up to seven different cards, in a form that is quick to extend and to evaluate.
#[derive(Debug, Clone, Copy, Default)]
pub struct CardSet(pokers::Hand);

/// The strength of five cards or more at a showdown. The greater strength wins.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u16);

impl Strength {
    /// The category of the hand, from 0 for a high card to 8 for a straight flush.
    pub const fn category(self) -> usize {
        (self.0 >> pokers::HAND_CATEGORY_SHIFT) as usize - 1
    }
}

impl CardSet {
    /// Adds the card with this [`Card::index`].
    #[inline]
    #[must_use]
    pub fn with(self, card: usize) -> Self {
        Self(self.0 + pokers::CARDS[card])
    }

    /// The strength of the best five cards.
    #[inline]
    pub fn strength(self) -> Strength {
        Strength(self.0.evaluate())
    }

    /// The strength if flushes did not count, which depends only on the ranks of the cards.
    #[inline]
    pub fn strength_without_flush(self) -> Strength {
        Strength(self.0.evaluate_without_flush())
    }
}

impl Add<HoleCards> for CardSet {
    type Output = Self;

    #[inline]
    fn add(self, hand: HoleCards) -> Self {
        let [high, low] = hand.cards();
        self.with(high.index()).with(low.index())
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards
            .into_iter()
            .fold(Self::default(), |holding, card| holding.with(card.index()))
    }
}

/// Calls `visit` for every combination of `count` of `cards`. It is given `base` with those cards
/// added, and their bit mask.
pub fn for_each_combination(
    base: CardSet,
    cards: &[Card],
    count: usize,
    visit: &mut impl FnMut(CardSet, u64),
) {
    if count == 0 {
        visit(base, 0);
    } else {
        extend_draw(base, 0, cards, count, visit);
    }
}

/// The recursion of [`for_each_combination`]. `base` already holds the cards of `drawn_mask`, and
/// `count` is at least 1.
fn extend_draw(
    base: CardSet,
    drawn_mask: u64,
    cards: &[Card],
    count: usize,
    visit: &mut impl FnMut(CardSet, u64),
) {
    for (index, card) in cards.iter().enumerate() {
        let extended = base.with(card.index());
        let extended_mask = drawn_mask | card.bit();
        if count == 1 {
            visit(extended, extended_mask);
        } else {
            extend_draw(
                extended,
                extended_mask,
                &cards[index + 1..],
                count - 1,
                visit,
            );
        }
    }
}

/// The deck in order, without the cards whose [`Card::bit`] is in `dead_mask`.
pub fn deck_without(dead_mask: u64) -> Vec<Card> {
    Card::deck()
        .filter(|card| card.bit() & dead_mask == 0)
        .collect()
}
