//! The player's form: how their latest unaided answers went, for each thing that a stage tests.

use std::collections::VecDeque;
use std::time::Duration;

use jiff::Timestamp;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::blackjack::Rules;
use crate::blackjack::counting::{CountBy, Tags};
use crate::training::Decision;
use crate::training::blackjack::{CountAnswer, CountMethod, GradedBet, Skill};
use crate::training::coach::Item;
use crate::training::coach::scheduling::days_between;

/// How many days an answer stays fresh. An older one says nothing of today's form.
const FRESH_DAYS: f64 = 60.0;
/// The slowest speed at which the running count is tested, in cards a second.
pub const TABLE_SPEED: f64 = 2.0;
/// How many other players make a full table.
pub const FULL_TABLE: u8 = 4;

/// Something to be answered right nearly every time, under one set of rules or one way of counting.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Trial {
    Chart(Rules),
    Indices(Rules, Tags, CountBy),
    Counting(Skill, CountMethod),
    TableBets(CountMethod),
}

impl Trial {
    /// How many answers must pass, and out of how many of the latest.
    pub const fn target(&self) -> (usize, usize) {
        match self {
            Self::Chart(_) => (97, 100),
            Self::Indices(..) | Self::TableBets(_) => (37, 40),
            Self::Counting(Skill::Countdown, _) => (2, 3),
            Self::Counting(
                Skill::Running | Skill::Pairs | Skill::Glance | Skill::Tray | Skill::TrueCount,
                _,
            ) => (9, 10),
            Self::Counting(Skill::Bet | Skill::Table, _) => (18, 20),
        }
    }

    /// The time within which an answer passes, where it is timed.
    pub const fn time_limit(&self) -> Option<Duration> {
        Some(Duration::from_secs(match self {
            Self::Chart(_) => Item::CELL_SECONDS,
            Self::Indices(..) => Item::INDEX_SECONDS,
            Self::Counting(Skill::Countdown, _) => 30,
            Self::Counting(..) => 8,
            Self::TableBets(_) => return None,
        }))
    }

    /// What a decision is a trial of. One made in easier conditions than a table's is of nothing.
    fn of(decision: &Decision) -> Option<Self> {
        match (decision, Item::of(decision)) {
            (_, Some(Item::Cell(rules, _))) => Some(Self::Chart(rules)),
            (_, Some(Item::Index(rules, tags, by, _))) => Some(Self::Indices(rules, tags, by)),
            (
                Decision::Bet(GradedBet {
                    method,
                    others: Some(others),
                    ..
                }),
                _,
            ) if others.get() >= FULL_TABLE => method.clone().map(Self::TableBets),
            (
                Decision::Count(CountAnswer {
                    skill,
                    method,
                    speed,
                    others,
                    ..
                }),
                _,
            ) => {
                let is_easy = speed.is_some_and(|speed| speed.cards_a_second() < TABLE_SPEED)
                    || others.is_some_and(|others| others.get() < FULL_TABLE);
                Some(Self::Counting(*skill, method.clone().filter(|_| !is_easy)?))
            }
            _ => None,
        }
    }
}

/// The times of each trial's latest answers, and whether they passed. The newest comes first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RecentAnswers(FxHashMap<Trial, VecDeque<(Timestamp, bool)>>);

impl RecentAnswers {
    pub fn add(&mut self, decision: &Decision) {
        let circumstances = decision.circumstances();
        let Some(trial) = Trial::of(decision).filter(|_| !circumstances.aided) else {
            return;
        };
        let is_in_time = trial
            .time_limit()
            .is_none_or(|limit| circumstances.took.is_some_and(|took| took <= limit));
        let (_, most) = trial.target();
        let latest = self.0.entry(trial).or_default();
        latest.truncate(most - 1);
        latest.push_front((circumstances.at, decision.is_as_taught() && is_in_time));
    }

    /// How many of the latest answers passed. Given a time, only those that are still fresh then count.
    pub fn passes(&self, trial: &Trial, as_of: Option<Timestamp>) -> usize {
        let is_fresh =
            |at| as_of.is_none_or(|now| (-1.0..=FRESH_DAYS).contains(&days_between(at, now)));
        self.0
            .get(trial)
            .into_iter()
            .flatten()
            .filter(|&&(at, has_passed)| has_passed && is_fresh(at))
            .count()
    }

    pub fn has_tried(&self, skill: Skill) -> bool {
        self.0
            .keys()
            .any(|trial| matches!(trial, Trial::Counting(tried, _) if *tried == skill))
    }
}
