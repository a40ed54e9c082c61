//! The background jobs whose results the drills, courses and lessons need.

use crate::blackjack::Rules;
use crate::blackjack::counting::{Counter, Ramp};
use crate::blackjack::exact::UnplayableError;
use crate::blackjack::lessons::ChartSection;
use crate::setting::Choice;
use crate::training::coach::{Drill, Flashcard, ReadingPage, Topic};
use crate::training::course::{CountEffects, CountLesson, Course, KnowledgeEv, Lesson};
use crate::tui::context::Context;
use crate::tui::jobs::{Advise, DealerOddsFor, Job, OrderLessons, work};

/// For how many flashcards the answers are computed in advance, so that the player need not wait.
const LOOK_AHEAD: usize = 3;

work!(
    /// Computes the EV of a round for a player who knows only some sections of the chart.
    Slow ValueGame(rules: Rules, known: Vec<ChartSection>) -> Result<KnowledgeEv, UnplayableError> {
        KnowledgeEv::new(&rules, &known)
    }
);

work!(
    /// Computes the effects of removal and the edge at each count, for the counting lessons.
    Slow StudyCount(rules: Rules, counter: Counter, ramp: Ramp)
        -> Result<CountEffects, UnplayableError>
    {
        CountEffects::new(&rules, &counter, &ramp)
    }
);

fn chosen_rules(cx: &Context) -> Rules {
    cx.session().blackjack.chosen_rules()
}

fn value_game(cx: &Context) -> ValueGame {
    let rules = chosen_rules(cx);
    let known = cx.session().coach.learnt.chart_sections(rules);
    ValueGame(rules, known)
}

/// The job that studies the player's own counting system and bet ramp.
pub fn study_count(cx: &Context) -> StudyCount {
    let counting = &cx.session().settings.counting;
    StudyCount(
        chosen_rules(cx),
        counting.counter.clone(),
        counting.ramp.clone(),
    )
}

/// The job that computes the dealer's odds from a full shoe.
pub fn dealer_odds(cx: &Context) -> DealerOddsFor {
    let rules = chosen_rules(cx);
    DealerOddsFor(rules, rules.full_shoe())
}

/// The EV of a round with what the player has learnt, or `None` if its job is unfinished or failed.
pub fn knowledge_ev(cx: &Context) -> Option<&KnowledgeEv> {
    cx.results.get(&value_game(cx))?.as_ref().ok()
}

/// The jobs that compute a flashcard's answer.
fn for_flashcard(card: &Flashcard, cx: &Context) -> Vec<Job> {
    match card {
        Flashcard::Hand(question) => vec![Advise(question.position).into()],
        Flashcard::Preflop(question) => cx.poker_strategy_jobs(question.spot),
        Flashcard::Insurance(_) | Flashcard::Count(_) | Flashcard::Reading(_) => Vec::new(),
    }
}

/// Whether a flashcard's answer is known. The card is not shown until it is.
pub fn can_grade(card: &Flashcard, cx: &Context) -> bool {
    for_flashcard(card, cx)
        .iter()
        .all(|job| cx.results.has(job))
}

/// The jobs for a drill in progress: its next flashcards, its next lesson and its summary.
pub fn for_drill(drill: &Drill, cx: &Context) -> Vec<Job> {
    let upcoming = drill.cards().iter().take(LOOK_AHEAD);
    let mut jobs: Vec<Job> = upcoming.flat_map(|card| for_flashcard(card, cx)).collect();

    if let Some(lesson) = next_lesson(drill) {
        jobs.extend(for_lesson(lesson, cx));
    }
    for course in examined_courses(drill) {
        jobs.extend(for_course(course, cx));
    }
    jobs.extend(cx.coaching_job());
    jobs
}

/// The first lesson whose page is among a drill's remaining cards.
fn next_lesson(drill: &Drill) -> Option<Lesson> {
    drill.cards().iter().find_map(|card| match card {
        Flashcard::Reading(ReadingPage::Lesson(lesson)) => Some(*lesson),
        _ => None,
    })
}

/// The courses from which a drill examines at least one lesson. Its summary reports on these.
pub fn examined_courses(drill: &Drill) -> impl Iterator<Item = Course> {
    let exams = drill.exams();
    Course::all().filter(|&course| exams.iter().any(|exam| exam.lesson.course() == course))
}

/// The jobs that must finish before a drill's cards can be chosen, apart from the strategy chart.
pub fn for_planning(topic: Topic, cx: &Context) -> Vec<Job> {
    let Some(record) = cx.practice.player_record() else {
        return Vec::new();
    };
    let needs = topic.prerequisites(record, cx.session());

    let mut jobs = Vec::new();
    if needs.indices {
        jobs.push(cx.indices_job(chosen_rules(cx)));
    }
    if needs.rules_of_thumb {
        jobs.push(OrderLessons(chosen_rules(cx)).into());
    }
    if needs.solution {
        jobs.push(cx.solve_job(topic.poker_game(cx.session())));
    }
    jobs
}

/// The jobs for a course's list of lessons, and for the EV that the blackjack course reports.
pub fn for_course(course: Course, cx: &Context) -> Vec<Job> {
    match course {
        Course::Blackjack => vec![OrderLessons(chosen_rules(cx)).into(), value_game(cx).into()],
        Course::Counting => Vec::new(),
        Course::Poker => {
            let game = Topic::Today.poker_game(cx.session());
            vec![cx.solve_job(game)]
        }
    }
}

/// The jobs for a lesson's page.
pub fn for_lesson(lesson: Lesson, cx: &Context) -> Vec<Job> {
    let mut jobs = match lesson {
        Lesson::Hands(_) => vec![dealer_odds(cx).into()],
        Lesson::Counting(CountLesson::Indices) => {
            vec![study_count(cx).into(), cx.indices_job(chosen_rules(cx))]
        }
        Lesson::Counting(_) => vec![study_count(cx).into()],
        Lesson::Insurance | Lesson::Poker(_) => Vec::new(),
    };
    jobs.extend(for_course(lesson.course(), cx));
    jobs
}
