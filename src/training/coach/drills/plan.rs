//! The cards chosen for a drill, and the exams that some of them make up.

use super::{Flashcard, ReadingPage};
use crate::training::Decision;
use crate::training::coach::Item;
use crate::training::course::Lesson;

/// A drill while it is being put together.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct DrillPlan {
    /// The cards, in the order in which they will be shown.
    pub cards: Vec<Flashcard>,
    pub exams: Vec<Exam>,
    /// The items that have a card.
    pub items: Vec<Item>,
}

impl DrillPlan {
    pub fn add(&mut self, item: Item, card: Flashcard) {
        self.items.push(item);
        self.cards.push(card);
    }

    pub fn has_exam_for(&self, lesson: Lesson) -> bool {
        self.exams.iter().any(|exam| exam.lesson == lesson)
    }

    pub fn has_page_for(&self, lesson: Lesson) -> bool {
        self.cards
            .contains(&Flashcard::Reading(ReadingPage::Lesson(lesson)))
    }

    /// Roughly how long the drill will take.
    pub fn estimated_seconds(&self) -> u32 {
        self.cards.iter().map(Flashcard::estimated_seconds).sum()
    }
}

/// The cards of a drill that decide whether a lesson is learnt. Only the first answer to each card
/// counts.
#[derive(Debug, Clone, PartialEq)]
pub struct Exam {
    pub lesson: Lesson,
    unanswered: Vec<Flashcard>,
    /// How many of the cards have been answered.
    pub answered: usize,
    /// How many were answered correctly and without help.
    pub right: usize,
}

impl Exam {
    /// The percentage of the cards that must be right.
    const PASS_PERCENT: usize = 80;

    pub const fn new(lesson: Lesson, cards: Vec<Flashcard>) -> Self {
        Self {
            lesson,
            unanswered: cards,
            answered: 0,
            right: 0,
        }
    }

    /// Records an answer, if it is the first to one of the exam's cards.
    pub(super) fn record(&mut self, card: &Flashcard, decision: &Decision) {
        let Some(index) = self.unanswered.iter().position(|other| other == card) else {
            return;
        };

        self.unanswered.remove(index);
        self.answered += 1;
        if decision.is_right() && !decision.circumstances().aided {
            self.right += 1;
        }
    }

    pub(super) fn is_waiting_for(&self, card: &Flashcard) -> bool {
        self.unanswered.contains(card)
    }

    pub const fn is_finished(&self) -> bool {
        self.answered > 0 && self.unanswered.is_empty()
    }

    /// How many of the cards must be right.
    pub const fn pass_mark(&self) -> usize {
        let cards = self.answered + self.unanswered.len();
        (Self::PASS_PERCENT * cards).div_ceil(100)
    }

    pub const fn is_passed(&self) -> bool {
        self.is_finished() && self.right >= self.pass_mark()
    }
}
