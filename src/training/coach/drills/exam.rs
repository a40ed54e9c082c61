//! The cards of a drill that decide whether a lesson is learnt.

use crate::training::Decision;
use crate::training::coach::Flashcard;
use crate::training::course::Lesson;

#[derive(Debug, Clone, PartialEq)]
pub struct Exam {
    pub lesson: Lesson,
    /// Its cards that are still to be answered. Only the first answer to each counts.
    waiting: Vec<Flashcard>,
    pub asked: usize,
    pub right: usize,
}

impl Exam {
    /// The percentage of its cards that must be right, without help.
    pub const PASS_MARK: usize = 80;

    pub const fn new(lesson: Lesson, cards: Vec<Flashcard>) -> Self {
        Self {
            lesson,
            waiting: cards,
            asked: 0,
            right: 0,
        }
    }

    pub(super) fn add(&mut self, card: &Flashcard, decision: &Decision) {
        if let Some(place) = self.waiting.iter().position(|waiting| waiting == card) {
            self.waiting.remove(place);
            self.asked += 1;
            self.right += usize::from(decision.is_right() && !decision.circumstances().aided);
        }
    }

    pub fn is_passed(&self) -> bool {
        self.asked > 0
            && self.waiting.is_empty()
            && 100 * self.right >= Self::PASS_MARK * self.asked
    }
}
