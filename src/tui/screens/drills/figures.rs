//! The slow figures that lessons show.

use crate::blackjack::Rules;
use crate::blackjack::counting::{Counter, Ramp};
use crate::blackjack::exact::Unplayable;
use crate::blackjack::lessons::ChartSection;
use crate::training::course::{CountFigures, CountLesson, Course, GameWorth, Lesson};
use crate::tui::context::Context;
use crate::tui::jobs::{DealerOddsFor, Job, OrderLessons, work};

work!(Slow ValueGame(rules: Rules, known: Vec<ChartSection>) -> Result<GameWorth, Unplayable> { GameWorth::new(&rules, &known) });

work!(Slow StudyCount(rules: Rules, counter: Counter, ramp: Ramp) -> Result<CountFigures, Unplayable> {
    CountFigures::new(&rules, &counter, &ramp)
});

fn valuing(cx: &Context) -> ValueGame {
    let rules = cx.session().blackjack.chosen_rules();
    ValueGame(rules, cx.session().coach.learnt.ideas(rules))
}

pub fn studying(cx: &Context) -> StudyCount {
    let counting = &cx.session().settings.counting;
    StudyCount(
        cx.session().blackjack.chosen_rules(),
        counting.counter.clone(),
        counting.ramp.clone(),
    )
}

pub fn dealer(cx: &Context) -> DealerOddsFor {
    DealerOddsFor(
        cx.session().blackjack.chosen_rules(),
        cx.session().blackjack.chosen_rules().full_shoe(),
    )
}

pub fn worth(cx: &Context) -> Option<&GameWorth> {
    cx.results.get(&valuing(cx))?.as_ref().ok()
}

/// The jobs for a course's list, and for what the player's game is worth.
pub fn course_jobs(course: Course, cx: &Context) -> Vec<Job> {
    match course {
        Course::Blackjack => vec![
            OrderLessons(cx.session().blackjack.chosen_rules()).into(),
            valuing(cx).into(),
        ],
        Course::Counting => Vec::new(),
        Course::Poker => vec![
            cx.results
                .solve_equilibrium(crate::training::coach::Topic::Today.game(cx.session())),
        ],
    }
}

/// The jobs for a lesson's page.
pub fn lesson_jobs(lesson: Lesson, cx: &Context) -> Vec<Job> {
    let own = match lesson {
        Lesson::Hands(_) => vec![dealer(cx).into()],
        Lesson::Counting(CountLesson::Indices) => {
            vec![
                studying(cx).into(),
                cx.indices_job(cx.session().blackjack.chosen_rules()),
            ]
        }
        Lesson::Counting(_) => vec![studying(cx).into()],
        Lesson::Insurance | Lesson::Poker(_) => Vec::new(),
    };
    [own, course_jobs(lesson.course(), cx)].concat()
}
