//! The Drills screen's own state. The drill in progress is not part of it: `Practice` holds that.

use std::time::Instant;

use crate::setting::keywords;
use crate::training::coach::ChartPart;
use crate::training::course::Course;

keywords!(Page as "the page" {
    Drills = "Today and drills",
    Blackjack = "Learn blackjack",
    Counting = "Learn counting",
    Poker = "Learn poker",
});

impl Page {
    pub const fn for_course(course: Course) -> Self {
        match course {
            Course::Blackjack => Self::Blackjack,
            Course::Counting => Self::Counting,
            Course::Poker => Self::Poker,
        }
    }

    /// The course that the page lists, or `None` for the menu of drills.
    pub const fn course(self) -> Option<Course> {
        match self {
            Self::Drills => None,
            Self::Blackjack => Some(Course::Blackjack),
            Self::Counting => Some(Course::Counting),
            Self::Poker => Some(Course::Poker),
        }
    }
}

#[derive(Debug)]
pub struct DrillsScreen {
    pub page: Page,
    /// The selected row of the menu.
    pub menu_row: usize,
    /// The selected row of a course. While it is `None`, the player's next lesson is selected.
    pub course_row: Option<usize>,
    /// Which hands the strategy chart drill asks.
    pub chart_hands: ChartPart,
    /// Whether a poker lesson shows its rules of thumb, in place of its range.
    pub shows_rules_of_thumb: bool,
    /// The number that is being typed as the answer to a counting exercise.
    pub typed: String,
    /// When the next cards are due, while a counting exercise is dealt automatically.
    pub next_card_at: Option<Instant>,
}

impl Default for DrillsScreen {
    fn default() -> Self {
        Self {
            page: Page::Drills,
            menu_row: 0,
            course_row: None,
            chart_hands: ChartPart::All,
            shows_rules_of_thumb: false,
            typed: String::new(),
            next_card_at: None,
        }
    }
}
