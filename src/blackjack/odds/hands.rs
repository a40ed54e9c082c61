//! Every hand that is not bust, linked to the hands one card larger.

use std::ops::{Index, IndexMut, Range};
use std::sync::LazyLock;

use crate::blackjack::{CardCounts, Total, Value};

pub static HANDS: LazyLock<Hands> = LazyLock::new(Hands::list);

/// A listed hand's number. They go by rising hard total, so a hand comes before all that it can become.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct HandId(u16);

impl HandId {
    pub const EMPTY: Self = Self(0);
    /// The number that stands for every bust hand, so that a [`PerHand`] can be read without a test for one.
    /// It follows the 3,072 hands of two cards or more, the ten single cards and the empty hand.
    pub const BUST: Self = Self(3083);
}

#[derive(Debug)]
pub struct ListedHand {
    pub cards: CardCounts,
    pub total: Total,
    pub len: u8,
    /// The hand after drawing each value.
    pub next: [HandId; 10],
    /// The hand without its highest card, and that card.
    pub built_from: Option<(HandId, Value)>,
}

impl ListedHand {
    pub fn after(&self, card: Value) -> HandId {
        self.next[card.index()]
    }
}

#[derive(Debug)]
pub struct Hands(Vec<ListedHand>);

impl Hands {
    fn list() -> Self {
        let unlinked = |cards, total, len, built_from| ListedHand {
            cards,
            total,
            len,
            next: [HandId::BUST; 10],
            built_from,
        };
        let mut hands = Vec::with_capacity(HandId::BUST.0.into());
        hands.push(unlinked(CardCounts::default(), Total::default(), 0, None));
        let mut by_total: Vec<Range<u16>> = Vec::from_iter(Some(0..1));

        // Adding cards in rising order makes each multiset exactly once.
        for hard in 1..=21 {
            let first = hands.len() as u16;
            for card in Value::ALL.into_iter().take(hard) {
                for parent in by_total[hard - usize::from(card.points())].clone() {
                    let id = HandId(hands.len() as u16);
                    let from = &mut hands[usize::from(parent)];
                    if from.built_from.is_none_or(|(_, highest)| highest <= card) {
                        from.next[card.index()] = id;
                        let built_from = Some((HandId(parent), card));
                        let hand = unlinked(
                            from.cards + card,
                            from.total.plus(card),
                            from.len + 1,
                            built_from,
                        );
                        hands.push(hand);
                    }
                }
            }
            by_total.push(first..hands.len() as u16);
        }

        // A lower card leads to the same hand as if it had come before the highest one.
        let mut hands = Self(hands);
        for index in 0..hands.0.len() {
            let Some((parent, highest)) = hands.0[index].built_from else {
                continue;
            };
            for card in &Value::ALL[..highest.index()] {
                hands.0[index].next[card.index()] = hands.walk(parent, [*card, highest]);
            }
        }
        hands
    }

    fn walk(&self, from: HandId, cards: impl IntoIterator<Item = Value>) -> HandId {
        cards.into_iter().fold(from, |id, card| {
            if id == HandId::BUST {
                id
            } else {
                self[id].after(card)
            }
        })
    }

    pub fn find(&self, cards: impl IntoIterator<Item = Value>) -> HandId {
        self.walk(HandId::EMPTY, cards)
    }

    /// `first` and every hand numbered after it.
    pub fn starting_at(
        &self,
        first: HandId,
    ) -> impl DoubleEndedIterator<Item = (HandId, &ListedHand)> {
        (first.0..HandId::BUST.0)
            .map(HandId)
            .zip(&self.0[usize::from(first.0)..])
    }
}

impl Index<HandId> for Hands {
    type Output = ListedHand;

    fn index(&self, id: HandId) -> &ListedHand {
        &self.0[usize::from(id.0)]
    }
}

/// A value for each hand, and one for [`HandId::BUST`].
#[derive(Debug, Clone)]
pub struct PerHand<T>(Vec<T>);

impl<T: Clone> PerHand<T> {
    pub fn filled(value: T) -> Self {
        Self(vec![value; usize::from(HandId::BUST.0) + 1])
    }
}

impl<T> Index<HandId> for PerHand<T> {
    type Output = T;

    fn index(&self, id: HandId) -> &T {
        &self.0[usize::from(id.0)]
    }
}

impl<T> IndexMut<HandId> for PerHand<T> {
    fn index_mut(&mut self, id: HandId) -> &mut T {
        &mut self.0[usize::from(id.0)]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_hand_is_listed_once_and_linked_to_the_next() {
        let distinct: HashSet<CardCounts> = HANDS.0.iter().map(|hand| hand.cards).collect();
        assert_eq!((HANDS.0.len(), distinct.len()), (3083, 3083));
        for (id, hand) in HANDS.starting_at(HandId::EMPTY) {
            for card in Value::ALL {
                match hand.after(card) {
                    HandId::BUST => assert!(hand.total.plus(card).is_bust()),
                    next => assert!(next > id && HANDS[next].cards == hand.cards + card),
                }
            }
        }
    }
}
