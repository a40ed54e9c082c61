//! Every hand that is not bust, linked to the hands that are one card larger.

use std::ops::{Index, IndexMut, Range};
use std::sync::LazyLock;

use crate::blackjack::{CardCounts, Total, Value};

/// The list of all hands, built on first use.
pub static HANDS: LazyLock<Hands> = LazyLock::new(Hands::build);

/// The 3,072 hands of two cards or more, the ten single cards and the empty hand.
const HAND_COUNT: u16 = 3083;

/// The index of a hand in [`HANDS`].
///
/// Hands are sorted by hard total, so a hand comes before every hand that it can become. One pass
/// forwards can therefore count the ways to reach each hand, and one pass backwards can value them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct HandId(u16);

impl HandId {
    pub const EMPTY: Self = Self(0);
    /// Stands for every bust hand. It has no entry in [`HANDS`], but it has one in each
    /// [`PerHand`], which can thus be read without testing for a bust.
    pub const BUST: Self = Self(HAND_COUNT);
}

/// A multiset of cards with a hard total of 21 or less.
#[derive(Debug)]
pub struct ListedHand {
    pub cards: CardCounts,
    pub total: Total,
    /// The number of cards.
    pub len: u8,
    /// The hand after drawing a card of each value, from ace to ten.
    pub next: [HandId; 10],
    /// The hand without its highest card, and that card. The empty hand has none.
    pub built_from: Option<(HandId, Value)>,
}

impl ListedHand {
    /// The hand after drawing `card`, which may be [`HandId::BUST`].
    pub fn after(&self, card: Value) -> HandId {
        self.next[card.index()]
    }

    fn empty() -> Self {
        Self {
            cards: CardCounts::default(),
            total: Total::default(),
            len: 0,
            next: [HandId::BUST; 10],
            built_from: None,
        }
    }

    fn has_card_above(&self, card: Value) -> bool {
        self.built_from.is_some_and(|(_, highest)| highest > card)
    }
}

/// All the hands, indexed by [`HandId`].
#[derive(Debug)]
pub struct Hands(Vec<ListedHand>);

impl Hands {
    fn build() -> Self {
        let mut hands = Self(Vec::with_capacity(HAND_COUNT.into()));
        hands.list_by_hard_total();
        hands.link_lower_cards();
        hands
    }

    /// Lists each multiset exactly once, by adding its cards in rising order.
    fn list_by_hard_total(&mut self) {
        let mut ids_by_total: Vec<Range<u16>> = Vec::new();
        self.0.push(ListedHand::empty());
        ids_by_total.push(0..1);

        for hard_total in 1..=21 {
            let first_id = self.0.len() as u16;
            // The values rise from the ace, so these are the cards that do not exceed the total.
            for card in Value::ALL.into_iter().take(hard_total) {
                let parent_total = hard_total - usize::from(card.points());
                for parent in ids_by_total[parent_total].clone().map(HandId) {
                    if !self[parent].has_card_above(card) {
                        self.push_child(parent, card);
                    }
                }
            }
            ids_by_total.push(first_id..self.0.len() as u16);
        }
    }

    /// Lists the hand that `parent_id` becomes with `card`, and links the parent to it.
    fn push_child(&mut self, parent_id: HandId, card: Value) {
        let child_id = HandId(self.0.len() as u16);
        let parent = &mut self.0[usize::from(parent_id.0)];
        parent.next[card.index()] = child_id;

        let child = ListedHand {
            cards: parent.cards + card,
            total: parent.total.plus(card),
            len: parent.len + 1,
            next: [HandId::BUST; 10],
            built_from: Some((parent_id, card)),
        };
        self.0.push(child);
    }

    /// Adds the links that listing left out: those for a card below a hand's highest. Such a card
    /// leads to the same hand as if it had been drawn before the highest one.
    fn link_lower_cards(&mut self) {
        for index in 0..self.0.len() {
            let Some((parent, highest)) = self.0[index].built_from else {
                continue;
            };
            for &card in &Value::ALL[..highest.index()] {
                self.0[index].next[card.index()] = self.after_cards(parent, [card, highest]);
            }
        }
    }

    fn after_cards(&self, start: HandId, cards: impl IntoIterator<Item = Value>) -> HandId {
        let mut id = start;
        for card in cards {
            if id != HandId::BUST {
                id = self[id].after(card);
            }
        }
        id
    }

    /// The hand that holds `cards`, or [`HandId::BUST`].
    pub fn find(&self, cards: impl IntoIterator<Item = Value>) -> HandId {
        self.after_cards(HandId::EMPTY, cards)
    }

    /// `first` and every hand listed after it, which include all that it can become.
    pub fn starting_at(
        &self,
        first: HandId,
    ) -> impl DoubleEndedIterator<Item = (HandId, &ListedHand)> {
        let ids = (first.0..HAND_COUNT).map(HandId);
        ids.zip(&self.0[usize::from(first.0)..])
    }
}

impl Index<HandId> for Hands {
    type Output = ListedHand;

    fn index(&self, id: HandId) -> &ListedHand {
        &self.0[usize::from(id.0)]
    }
}

/// A table with an entry for each hand, and one for [`HandId::BUST`].
#[derive(Debug, Clone)]
pub struct PerHand<T>(Vec<T>);

impl<T: Clone> PerHand<T> {
    pub fn filled(value: T) -> Self {
        Self(vec![value; usize::from(HAND_COUNT) + 1])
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
