//! What the drills' screen remembers for itself. The drill in progress belongs to the session's practice.

use std::time::Instant;

use crate::setting::keywords;
use crate::training::coach::Hands;
use crate::training::course::Course;

keywords!(Page as "the page" { Drills = "Drills", Blackjack = "Learn blackjack", Counting = "Learn counting", Poker = "Learn poker" });

impl Page {
    pub const fn course(self) -> Option<Course> {
        [
            None,
            Some(Course::Blackjack),
            Some(Course::Counting),
            Some(Course::Poker),
        ][self as usize]
    }
}

#[derive(Debug)]
pub struct DrillsScreen {
    pub page: Page,
    /// The chosen row of the menu.
    pub row: usize,
    /// The chosen row of a course, once the player has moved off their next lesson.
    pub lesson: Option<usize>,
    pub hands: Hands,
    /// The figure that is being typed for a counting exercise.
    pub typed: String,
    /// When the next card of a running count is turned, while they come by themselves.
    pub next_card_at: Option<Instant>,
}

impl Default for DrillsScreen {
    fn default() -> Self {
        Self {
            page: Page::Drills,
            row: 0,
            lesson: None,
            hands: Hands::All,
            typed: String::new(),
            next_card_at: None,
        }
    }
}
