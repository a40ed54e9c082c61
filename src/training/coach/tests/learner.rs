//! A model of a learner, to compare orders of drilling. `cargo test learner -- --nocapture`
//! prints its results.
//!
//! Its forgetting curve is not that of FSRS, so the scheduler is not judged by its own assumptions.

use std::collections::HashMap;

use super::*;
use crate::blackjack::lessons::{LessonRanker, RuleOfThumb};
use crate::random::Stream;
use crate::training::blackjack::{GradedAttempt, Verdict};

const DAYS: [usize; 5] = [0, 3, 7, 14, 21];
const LEARNERS: u64 = 4;

/// Ten minutes' worth of cards.
const CARDS_A_DAY: usize = 100;

static RULES_OF_THUMB: LazyLock<Vec<RuleOfThumb>> = LazyLock::new(|| {
    LessonRanker::new(&Rules::default(), Rules::default().full_shoe())
        .unwrap()
        .ranked_rules()
        .unwrap()
});

#[derive(Debug, Clone, Copy, PartialEq)]
enum Kind {
    /// Knows no cell, and plays like the dealer wherever they have forgotten.
    Beginner,
    /// Knows a random half of the cells for good, and makes the second-best move wherever they have
    /// forgotten.
    Patchy,
}

/// Retrievability falls off as `exp(-days / stability)`.
struct Learner {
    kind: Kind,
    /// The day of the last review, and the stability in days.
    memories: HashMap<ChartEntry, (i64, f64)>,
    stream: Stream,
}

/// Each cell, and how often a round brings it.
static CELLS: LazyLock<Vec<(ChartEntry, f64)>> = LazyLock::new(|| {
    let syllabus = syllabus(Vec::new());
    let hands = syllabus
        .cells()
        .filter(|&subject| subject != ChartEntry::Insurance);
    hands
        .map(|subject| {
            let importance = syllabus.importance(Item::Cell(syllabus.rules, subject), 0.0);
            (subject, importance.frequency)
        })
        .collect()
});

impl Learner {
    fn new(kind: Kind, seed: u64) -> Self {
        let mut stream = Seed(seed).stream(Purpose::Drill, 0);
        let mut memories = HashMap::new();
        for &(subject, _) in CELLS.iter() {
            if kind == Kind::Patchy && stream.fraction() < 0.5 {
                memories.insert(subject, (0, f64::INFINITY));
            }
        }
        Self {
            kind,
            memories,
            stream,
        }
    }

    /// The move in a cell that is forgotten, and what it costs.
    fn guess(&self, subject: ChartEntry) -> (Move, f64) {
        let ChartEntry::Hand(row, up) = subject else {
            return (Move::Decline, 0.0);
        };
        let cell = CHART.cell(row, up).unwrap();
        let value = |wanted| {
            cell.two_card_evs
                .iter()
                .chain(&cell.more_card_evs)
                .find(|(action, _)| *action == wanted)
                .unwrap()
                .1
        };
        let like_the_dealer = (
            row.dealers_play(),
            (value(cell.play()) - value(row.dealers_play())).max(0.0),
        );
        let (action, cost) = if self.kind == Kind::Beginner {
            like_the_dealer
        } else {
            cell.runner_up
        };
        (Move::Play(action), cost)
    }

    fn retrievability(&self, subject: ChartEntry, today: i64) -> f64 {
        self.memories
            .get(&subject)
            .map_or(0.0, |&(seen, stability)| {
                (-(today - seen) as f64 / stability).exp()
            })
    }

    /// Reviews a cell, and returns whether the answer was right.
    ///
    /// Recall on a later day makes a memory three times as stable, and a lapse starts it over.
    fn review(&mut self, subject: ChartEntry, today: i64) -> bool {
        let is_right = self.stream.fraction() < self.retrievability(subject, today)
            || self.guess(subject).1 == 0.0;
        let (seen, stability) = self.memories.entry(subject).or_insert((today, 0.0));
        *stability = if !is_right {
            4.0
        } else if *seen < today {
            3.0 * *stability
        } else {
            *stability
        };
        *seen = today;
        is_right
    }

    /// In bets per 100 rounds.
    fn loss(&self, today: i64) -> f64 {
        let lost = |&(subject, chance): &(ChartEntry, f64)| {
            chance * self.guess(subject).1 * (1.0 - self.retrievability(subject, today))
        };
        100.0 * CELLS.iter().map(lost).sum::<f64>()
    }
}

/// Goes through Today for ten minutes. Reading a lesson takes time, and is taken to teach nothing.
fn by_today(
    learner: &mut Learner,
    (record, learnt): &mut (PlayerRecord, LearntLessons),
    today: i64,
) {
    let syllabus = Syllabus {
        rules_of_thumb: &RULES_OF_THUMB,
        ..syllabus(Vec::new())
    };
    let planner = DrillPlanner {
        record,
        syllabus,
        settings: &Settings::default(),
        limits: Limits::DEFAULT,
        learnt,
        now: day(today),
    };
    let mut drill = planner.plan_drill(Topic::Today, &mut learner.stream);
    let mut seconds = 0;
    while seconds < 600
        && let Some(card) = drill.cards().front()
    {
        seconds += card.estimated_seconds();
        if let Flashcard::Hand(_) | Flashcard::Insurance(_) = card {
            let grade = answer(learner, card, today);
            record.add(&drill.record(GradedCard::Hand(grade.into())));
            if !drill.is_paused() {
                continue;
            }
        }
        drill.advance();
    }
    for exam in drill.exams() {
        if exam.is_passed() {
            learnt.add(exam.lesson, Rules::default());
        }
    }
}

fn answer(learner: &mut Learner, card: &Flashcard, today: i64) -> GradedAttempt {
    let question = question_on(card);
    let is_hand = matches!(card, Flashcard::Hand(_));
    let row = Row::from_hand(question.position.hand, &question.position.rules);
    let up = question.position.up;
    let subject = if is_hand {
        ChartEntry::Hand(row, up)
    } else {
        ChartEntry::Insurance
    };
    let best = match CHART.cell(row, up) {
        Some(cell) if is_hand => Move::Play(cell.play()),
        _ => Move::Decline,
    };
    let (other, cost) = learner.guess(subject);
    let is_right = learner.review(subject, today);
    let attempt = Attempt {
        circumstances: quickly(today),
        question,
        chosen: if is_right { best } else { other },
        bet: Money::ZERO,
    };
    let verdict = Verdict {
        best,
        cost: if is_right { 0.0 } else { cost },
        is_right_by_chart: is_right,
        misses_index: false,
    };
    GradedAttempt {
        attempt,
        verdict,
        hint: None,
        ev_adjustment: 0.0,
    }
}

fn through_the_chart(learner: &mut Learner, today: i64) {
    for &(subject, _) in CELLS
        .iter()
        .cycle()
        .skip(today as usize * CARDS_A_DAY)
        .take(CARDS_A_DAY)
    {
        learner.review(subject, today);
    }
}

fn at_random(learner: &mut Learner, weight: fn(f64) -> f64, today: i64) {
    for _ in 0..CARDS_A_DAY {
        let subject = learner
            .stream
            .pick(
                CELLS
                    .iter()
                    .map(|&(subject, chance)| (subject, weight(chance))),
            )
            .unwrap();
        learner.review(subject, today);
    }
}

/// The average loss on the morning of each of [`DAYS`].
fn losses(
    kind: Kind,
    drill: impl Fn(&mut Learner, &mut (PlayerRecord, LearntLessons), i64),
) -> [f64; DAYS.len()] {
    let mut by_day = [0.0; DAYS[DAYS.len() - 1] + 1];
    for seed in 0..LEARNERS {
        let mut learner = Learner::new(kind, seed);
        let mut coach = Default::default();
        for (today, loss) in (0..).zip(&mut by_day) {
            *loss += learner.loss(today) / LEARNERS as f64;
            drill(&mut learner, &mut coach, today);
        }
    }
    DAYS.map(|day| by_day[day])
}

#[test]
fn today_cuts_a_model_learners_losses_sooner_than_chance_or_the_chart() {
    // Today asks nothing before its lesson, which at first holds back a player who knows half the chart.
    for (kind, ahead_from_day) in [(Kind::Beginner, 3), (Kind::Patchy, 14)] {
        let today = losses(kind, by_today);
        let others = [
            (
                "as dealt",
                losses(kind, |learner, _, today| {
                    at_random(learner, |chance| chance, today)
                }),
            ),
            (
                "evenly",
                losses(kind, |learner, _, today| at_random(learner, |_| 1.0, today)),
            ),
            (
                "through the chart",
                losses(kind, |learner, _, today| through_the_chart(learner, today)),
            ),
        ];
        println!("{kind:?}, days {DAYS:?}\nToday {today:.2?}\n{others:.2?}");
        for (index, day) in DAYS.into_iter().enumerate() {
            let is_ahead = others.iter().all(|(_, other)| today[index] < other[index]);
            assert!(is_ahead || day < ahead_from_day, "{kind:?}, day {day}");
        }
    }
}
