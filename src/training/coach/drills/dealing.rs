//! The drill for each topic.

use super::plan::DrillPlan;
use crate::random::Stream;
use crate::training::blackjack::Skill;
use crate::training::coach::{Drill, DrillPlanner, Topic};

const CARDS: usize = 20;

/// How many cards a leak's drill has.
/// The leak is asked first, and then its neighbours, so that the answer cannot be known before the card is read.
const CARDS_FOR_A_LEAK: usize = 6;

impl DrillPlanner<'_> {
    pub fn deal(&self, topic: Topic, stream: &mut Stream) -> Drill {
        let mut plan = DrillPlan::default();
        let mut ask = |items, most| self.add_cards(&mut plan, items, most, stream);
        match topic {
            Topic::Chart(hands) => ask(self.gaps_first(self.cells(hands)), CARDS),
            Topic::Indices | Topic::IndicesByTray => ask(self.gaps_first(self.indices()), CARDS),
            Topic::Preflop => ask(self.ranked(self.spots()), CARDS),
            Topic::Spot(spot) => ask(
                self.ranked(self.syllabus.spots(|other| other == spot)),
                CARDS,
            ),
            Topic::Leak(item) => ask(
                [vec![item], self.ranked(self.neighbours(item))].concat(),
                CARDS_FOR_A_LEAK,
            ),
            Topic::Counting(Skill::Countdown) => {
                plan.cards = self.exercises(Skill::Countdown, 1, stream)
            }
            Topic::Counting(skill @ (Skill::Running | Skill::Pairs)) => {
                plan.cards = self.exercises(skill, 5, stream)
            }
            Topic::Counting(skill) => plan.cards = self.exercises(skill, 10, stream),
            Topic::Lesson(lesson) => {
                // One who comes from a mistake at the table wants the lesson itself.
                if !self.record.plays(lesson.course().discipline()) {
                    self.add_introduction(&mut plan, lesson);
                }
                self.add_lesson(&mut plan, lesson, stream);
            }
            Topic::Mistakes(lesson) => self.add_mistakes(&mut plan, lesson, stream),
            Topic::TestOut(course) => self.add_test(&mut plan, course, stream),
            Topic::Today => self.add_today(&mut plan, stream),
        }
        Drill::new(topic, plan, self.record)
    }
}
