//! The lessons whose drills the player has passed.

use super::Lesson;
use crate::blackjack::Rules;
use crate::blackjack::lessons::ChartSection;
use crate::setting::Choice;

/// Each lesson, and for one about hands the rules that it was learnt under, since other rules have another chart.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Learnt(pub Vec<(Lesson, Option<Rules>)>);

fn entry(lesson: Lesson, rules: Rules) -> (Lesson, Option<Rules>) {
    (
        lesson,
        matches!(lesson, Lesson::Hands(_)).then(|| rules.for_strategy()),
    )
}

impl Learnt {
    pub fn has(&self, lesson: Lesson, rules: Rules) -> bool {
        self.0.contains(&entry(lesson, rules))
    }

    pub fn add(&mut self, lesson: Lesson, rules: Rules) {
        if !self.has(lesson, rules) {
            self.0.push(entry(lesson, rules));
        }
    }

    pub fn ideas(&self, rules: Rules) -> Vec<ChartSection> {
        ChartSection::all()
            .filter(|&idea| self.has(Lesson::Hands(idea), rules))
            .collect()
    }
}
