//! The cards chosen for a drill, in order.

use crate::training::coach::{Exam, Flashcard, Item};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct DrillPlan {
    pub cards: Vec<Flashcard>,
    pub exams: Vec<Exam>,
    /// The items that have a card.
    pub items: Vec<Item>,
}

impl DrillPlan {
    /// Roughly how long it takes, in seconds.
    pub fn seconds(&self) -> u32 {
        self.cards.iter().map(Flashcard::seconds).sum()
    }

    /// Adds a card, unless there is none, and says whether it did.
    pub fn add(&mut self, item: Item, card: Option<Flashcard>) -> bool {
        let is_added = card.is_some();
        self.items.extend(is_added.then_some(item));
        self.cards.extend(card);
        is_added
    }
}
