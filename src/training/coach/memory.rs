//! How firmly one item is remembered, by FSRS (Ye, Su and Cao, 2022) with its default weights.

use std::sync::LazyLock;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use rs_fsrs::{Card, FSRS, Parameters, Rating, State};

const DAY: f64 = 86_400.0;
/// Evening to the next morning counts as a day, so no calendar or time zone is needed.
const SLACK_DAYS: f64 = 0.5;
/// A longer gap is as likely to be a wrong clock, and must not earn an item years of rest.
const LONGEST_GAP_DAYS: f64 = 365.0;

static PARAMETERS: LazyLock<Parameters> =
    LazyLock::new(|| Parameters { maximum_interval: 180, ..Parameters::default() });

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Recall {
    Failed,
    Shaky,
    Sure,
    /// At once, of an item that has never been missed.
    Fluent,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Memory {
    /// The days until the chance of recall falls to 90%.
    stability: f64,
    difficulty: f64,
    state: State,
    tested_at: Timestamp,
    recall: Recall,
}

/// Whole days, as a player would count them.
pub fn days_between(earlier: Timestamp, later: Timestamp) -> f64 {
    (later.duration_since(earlier).as_secs_f64() / DAY + SLACK_DAYS).floor()
}

impl Memory {
    pub fn after(before: Option<Self>, recall: Recall, now: Timestamp) -> Self {
        let days = before.map_or(0.0, |before| days_between(before.tested_at, now).clamp(0.0, LONGEST_GAP_DAYS));
        let card = before.map_or_else(Card::default, |Self { stability, difficulty, state, .. }| {
            // The steps of learning are minutes long, so a day later they are over.
            Card { stability, difficulty, state: if days > 0.0 { State::Review } else { state }, ..Card::default() }
        });
        let rating = match recall {
            Recall::Failed => Rating::Again,
            Recall::Shaky => Rating::Hard,
            Recall::Sure => Rating::Good,
            Recall::Fluent => Rating::Easy,
        };
        let then = card.last_review + Duration::from_secs_f64(days * DAY);
        let Card { stability, difficulty, state, .. } = FSRS::new(PARAMETERS.clone()).next(card, then, rating).card;
        Self { stability: stability.clamp(0.1, 36_500.0), difficulty, state, tested_at: now, recall }
    }

    pub fn has_failed(&self) -> bool {
        self.recall == Recall::Failed
    }

    /// A test in the future means that a clock was wrong, so the item's age is unknown.
    fn is_from_the_future(&self, now: Timestamp) -> bool {
        self.tested_at.duration_since(now) > SignedDuration::from_hours(24)
    }

    /// 0 if it is due.
    pub fn days_until_due(&self, now: Timestamp) -> u32 {
        if self.has_failed() || self.is_from_the_future(now) {
            return 0;
        }
        (PARAMETERS.next_interval(self.stability, 0) - days_between(self.tested_at, now)).max(0.0) as u32
    }

    pub fn chance_forgotten(&self, now: Timestamp) -> f64 {
        let days = match now.duration_since(self.tested_at).as_secs_f64() / DAY {
            _ if self.has_failed() => return 1.0,
            _ if self.is_from_the_future(now) => self.stability,
            days => days.max(0.0),
        };
        1.0 - Parameters::forgetting_curve(days, self.stability)
    }
}
