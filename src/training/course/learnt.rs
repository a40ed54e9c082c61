//! The lessons whose exams the player has passed.

use super::Lesson;
use crate::blackjack::Rules;
use crate::blackjack::lessons::ChartSection;
use crate::setting::Choice;

/// The lessons that are learnt. A lesson on a section of the chart is stored with the rules under
/// which it was learnt, since other rules have another chart.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LearntLessons(pub Vec<(Lesson, Option<Rules>)>);

impl LearntLessons {
    /// Whether a lesson counts as learnt for a player who now has these rules.
    pub fn contains(&self, lesson: Lesson, rules: Rules) -> bool {
        self.0.contains(&entry(lesson, rules))
    }

    pub fn add(&mut self, lesson: Lesson, rules: Rules) {
        if !self.contains(lesson, rules) {
            self.0.push(entry(lesson, rules));
        }
    }

    /// The sections of the chart that are learnt under these rules.
    pub fn chart_sections(&self, rules: Rules) -> Vec<ChartSection> {
        ChartSection::all()
            .filter(|&section| self.contains(Lesson::Hands(section), rules))
            .collect()
    }
}

/// A lesson as [`LearntLessons`] stores it.
fn entry(lesson: Lesson, rules: Rules) -> (Lesson, Option<Rules>) {
    match lesson {
        Lesson::Hands(_) => (lesson, Some(rules.for_strategy())),
        Lesson::Insurance | Lesson::Counting(_) | Lesson::Poker(_) => (lesson, None),
    }
}
