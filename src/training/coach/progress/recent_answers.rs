//! How the player's latest unaided answers went, for each skill that a stage tests.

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

/// How many days an answer stays fresh. An older one says nothing about the player today.
const MAX_AGE_DAYS: f64 = 60.0;

/// How far in the future an answer may be dated, by a clock that is a little wrong, and still
/// count.
const MAX_FUTURE_DAYS: f64 = 1.0;

/// The slowest speed at which the running count is tested, in cards a second.
pub const TABLE_SPEED: f64 = 2.0;

/// How many other players make a full table.
pub const FULL_TABLE_OTHERS: u8 = 4;

/// The time allowed for counting down a deck.
const COUNTDOWN_TIME_LIMIT: Duration = Duration::from_secs(30);

/// The time allowed for any other question about the count.
const COUNT_TIME_LIMIT: Duration = Duration::from_secs(8);

/// A kind of question that must be answered correctly nearly every time, under one set of rules or
/// one way of counting.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SkillTest {
    /// Basic strategy plays.
    Chart(Rules),
    /// Index plays.
    Indices(Rules, Tags, CountBy),
    /// Questions about the count, in a drill or at the table.
    Counting(Skill, CountMethod),
    /// Bets placed at a full table.
    TableBets(CountMethod),
}

/// A test is passed when `needed` of the latest `out_of` answers pass.
#[derive(Debug, Clone, Copy)]
pub struct PassMark {
    pub needed: usize,
    pub out_of: usize,
}

impl PassMark {
    const fn new(needed: usize, out_of: usize) -> Self {
        Self { needed, out_of }
    }
}

impl SkillTest {
    /// The marks were chosen by judgement. A longer test is more reliable, but takes longer to
    /// pass.
    pub const fn pass_mark(&self) -> PassMark {
        match self {
            Self::Chart(_) => PassMark::new(97, 100),
            Self::Indices(..) | Self::TableBets(_) => PassMark::new(37, 40),
            Self::Counting(skill, _) => match skill {
                Skill::Countdown => PassMark::new(2, 3),
                Skill::Running
                | Skill::Aces
                | Skill::Pairs
                | Skill::Glance
                | Skill::Tray
                | Skill::TrueCount => PassMark::new(9, 10),
                Skill::Bet | Skill::Table => PassMark::new(18, 20),
            },
        }
    }

    /// The time within which an answer must come, or `None` if the test is not timed.
    pub const fn time_limit(&self) -> Option<Duration> {
        match self {
            Self::Chart(_) => Some(Item::CELL_TIME_LIMIT),
            Self::Indices(..) => Some(Item::INDEX_TIME_LIMIT),
            Self::Counting(Skill::Countdown, _) => Some(COUNTDOWN_TIME_LIMIT),
            Self::Counting(..) => Some(COUNT_TIME_LIMIT),
            Self::TableBets(_) => None,
        }
    }

    /// The test that a decision counts towards. One made in easier conditions than a real table's
    /// counts towards none.
    fn from_decision(decision: &Decision) -> Option<Self> {
        match decision {
            Decision::Blackjack(..) => match Item::from_decision(decision)? {
                Item::Cell(rules, _) => Some(Self::Chart(rules)),
                Item::Index(rules, tags, count_by, _) => Some(Self::Indices(rules, tags, count_by)),
                Item::Preflop(..) => None,
            },
            Decision::Bet(bet) => Self::from_bet(bet),
            Decision::Count(answer) => Self::from_count_answer(answer),
            Decision::Poker(_) => None,
        }
    }

    fn from_bet(bet: &GradedBet) -> Option<Self> {
        if bet.other_seats?.get() < FULL_TABLE_OTHERS {
            return None;
        }
        bet.method.clone().map(Self::TableBets)
    }

    fn from_count_answer(answer: &CountAnswer) -> Option<Self> {
        let is_too_slow = answer
            .speed
            .is_some_and(|speed| speed.cards_per_second() < TABLE_SPEED);
        let has_too_few_players = answer
            .other_seats
            .is_some_and(|others| others.get() < FULL_TABLE_OTHERS);
        if is_too_slow || has_too_few_players {
            return None;
        }

        let method = answer.method.clone()?;
        Some(Self::Counting(answer.skill, method))
    }
}

/// One answer to a test. It passes if it is as taught and in time.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct TestAnswer {
    at: Timestamp,
    passed: bool,
}

impl TestAnswer {
    fn is_fresh(&self, now: Timestamp) -> bool {
        let age = days_between(self.at, now);
        (-MAX_FUTURE_DAYS..=MAX_AGE_DAYS).contains(&age)
    }
}

/// The latest answers to each test, newest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RecentAnswers {
    by_test: FxHashMap<SkillTest, VecDeque<TestAnswer>>,
}

impl RecentAnswers {
    pub fn add(&mut self, decision: &Decision) {
        let circumstances = decision.circumstances();
        if circumstances.aided {
            return;
        }
        let Some(test) = SkillTest::from_decision(decision) else {
            return;
        };

        let is_in_time = match test.time_limit() {
            Some(limit) => circumstances.took.is_some_and(|took| took <= limit),
            None => true,
        };
        let max_answers = test.pass_mark().out_of;

        let answers = self.by_test.entry(test).or_default();
        answers.truncate(max_answers - 1);
        answers.push_front(TestAnswer {
            at: circumstances.at,
            passed: decision.is_as_taught() && is_in_time,
        });
    }

    /// How many of the latest answers passed. If `as_of` is given, only those that are still fresh
    /// at that time count.
    pub fn count_passes(&self, test: &SkillTest, as_of: Option<Timestamp>) -> usize {
        let Some(answers) = self.by_test.get(test) else {
            return 0;
        };
        answers
            .iter()
            .filter(|answer| answer.passed && as_of.is_none_or(|now| answer.is_fresh(now)))
            .count()
    }

    /// Whether any answer has counted towards a counting skill, by any way of counting.
    pub fn has_tried(&self, skill: Skill) -> bool {
        self.by_test
            .keys()
            .any(|test| matches!(test, SkillTest::Counting(tried, _) if *tried == skill))
    }
}
