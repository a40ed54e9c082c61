//! A model of a learner, to compare orders of drilling. `cargo test learner -- --nocapture` prints its figures.
//!
//! It forgets by a law of its own, not FSRS's, so the scheduler is not marking its own work.

use std::collections::HashMap;

use super::*;
use crate::random::Stream;
use crate::training::Verdict;

const DAYS: i64 = 30;
const CARDS_A_DAY: usize = 20;
const LEARNERS: u64 = 8;

/// Recall falls off as `exp(-days / strength)`. A cell that is forgotten is played with the second-best move.
struct Learner {
    /// The day of the last sight, and the strength in days.
    memories: HashMap<Subject, (i64, f64)>,
    luck: Stream,
}

/// Each cell, how often a round brings it, and what its second-best move costs.
fn cells() -> Vec<(Subject, f64, f64)> {
    let syllabus = syllabus(Vec::new());
    let cell = |subject| {
        Some((subject, syllabus.stakes(Item::Cell(syllabus.rules, subject)).0, syllabus.cell(subject)?.runner_up.1))
    };
    syllabus.cells().filter_map(cell).collect()
}

impl Learner {
    /// Half the cells, at random, are known for good from the start.
    fn new(seed: u64) -> Self {
        let mut luck = Seed(seed).stream(Purpose::Drill, 0);
        let known = cells().into_iter().filter(|_| luck.unit() < 0.5);
        Self { memories: known.map(|(subject, ..)| (subject, (0, f64::INFINITY))).collect(), luck }
    }

    fn recall(&self, subject: Subject, today: i64) -> f64 {
        self.memories.get(&subject).map_or(0.0, |&(seen, strength)| (-(today - seen) as f64 / strength).exp())
    }

    /// Recall on a later day makes a memory three times as strong, and a correction starts it over.
    fn is_right(&mut self, subject: Subject, today: i64) -> bool {
        let is_right = self.luck.unit() < self.recall(subject, today);
        let (seen, strength) = self.memories.entry(subject).or_insert((today, 0.0));
        *strength = if !is_right {
            4.0
        } else if *seen < today {
            3.0 * *strength
        } else {
            *strength
        };
        *seen = today;
        is_right
    }

    /// In bets per 100 rounds.
    fn loss(&self, today: i64) -> f64 {
        cells().iter().map(|&(subject, chance, cost)| 100.0 * chance * cost * (1.0 - self.recall(subject, today))).sum()
    }
}

fn coached(learner: &mut Learner, record: &mut Record, today: i64) {
    let cards = plan(record, Topic::Today, Vec::new(), day(today));
    for card in cards.iter().filter(|card| !matches!(card, Flashcard::Count(_))).take(CARDS_A_DAY) {
        let (problem, is_hand) = (problem(card), matches!(card, Flashcard::Hand(_)));
        let (row, up) = (Row::of_turn(problem.position.turn, &problem.position.rules), problem.position.up);
        let (best, other, cost) = match CHART.cell(row, up).filter(|_| is_hand) {
            Some(cell) => (Move::Play(cell.play()), Move::Play(cell.runner_up.0), cell.runner_up.1),
            None => (Move::Decline, Move::Insure, 0.0),
        };
        let is_right = !is_hand || learner.is_right(Subject::Hand(row, up), today);
        let attempt = Attempt {
            circumstances: quickly(today),
            problem,
            chosen: if is_right { best } else { other },
            bet: Money::ZERO,
        };
        record.add(&Decision::Blackjack(
            attempt,
            Verdict { best, cost: if is_right { 0.0 } else { cost }, suits_chart: is_right },
        ));
    }
}

fn at_random(learner: &mut Learner, weight: fn(f64) -> f64, today: i64) {
    let cells = cells();
    for _ in 0..CARDS_A_DAY {
        let subject = learner.luck.pick(cells.iter().map(|&(subject, chance, _)| (subject, weight(chance)))).unwrap();
        learner.is_right(subject, today);
    }
}

/// The average loss at the start, and a day after 7, 14 and 30 days of drills.
fn losses(drill: impl Fn(&mut Learner, &mut Record, i64)) -> [f64; 4] {
    let mut by_day = [0.0; DAYS as usize + 1];
    for seed in 0..LEARNERS {
        let (mut learner, mut record) = (Learner::new(seed), Record::default());
        for today in 0..=DAYS {
            by_day[today as usize] += learner.loss(today) / LEARNERS as f64;
            drill(&mut learner, &mut record, today);
        }
    }
    [0, 7, 14, DAYS as usize].map(|day| by_day[day])
}

#[test]
fn the_coachs_order_cuts_a_model_learners_losses_faster_than_chance() {
    let coached = losses(coached);
    let evenly = losses(|learner, _, today| at_random(learner, |_| 1.0, today));
    let as_dealt = losses(|learner, _, today| at_random(learner, |chance| chance, today));
    println!("coached {coached:.1?}\nevenly {evenly:.1?}\nas dealt {as_dealt:.1?}");
    assert!((1..4).all(|stage| coached[stage] < 0.8 * evenly[stage]));
    assert!(coached[3] < 0.9 * as_dealt[3]);
}
