//! How firmly one item is remembered, by FSRS-6 (after Ye, Su and Cao, 2022) with its default weights.

use std::sync::LazyLock;

use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, MemoryState, current_retrievability};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

const DAY: f64 = 86_400.0;
/// The part of a day that rounds up to a whole one.
/// Evening to the next morning counts as a day, so no calendar or time zone is needed.
const SLACK_DAYS: f64 = 0.5;
/// The longest gap between tests that counts.
/// A longer one is as likely to be a wrong clock, and must not earn an item years of rest.
const LONGEST_GAP_DAYS: f64 = 365.0;
const LONGEST_REST_DAYS: f64 = 180.0;
/// How long an answer still vouches for an item after that has fallen due.
const GRACE_DAYS: f64 = 14.0;
/// The chance of recall at which an item falls due. FSRS's stability is the days until then.
const RETENTION: f32 = 0.9;

static MODEL: LazyLock<FSRS> = LazyLock::new(FSRS::default);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Recall {
    Failed,
    Shaky,
    Sure,
    /// The answer came at once, to an item that has never been missed.
    Fluent,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    stability: f32,
    difficulty: f32,
    tested_at: Timestamp,
    pub recall: Recall,
}

/// The whole days from one time to another, as a player would count them.
pub fn days_between(earlier: Timestamp, later: Timestamp) -> f64 {
    (later.duration_since(earlier).as_secs_f64() / DAY + SLACK_DAYS).floor()
}

impl Memory {
    /// The memory that a test leaves. The model gives none only for a state that is not a number.
    pub fn after(before: Option<Self>, recall: Recall, now: Timestamp) -> Option<Self> {
        let days = before.map_or(0.0, |before| {
            days_between(before.tested_at, now).clamp(0.0, LONGEST_GAP_DAYS)
        });
        let next = MODEL
            .next_states(before.map(|before| before.state()), RETENTION, days as u32)
            .ok()?;
        let MemoryState {
            stability,
            difficulty,
        } = match recall {
            Recall::Failed => next.again.memory,
            Recall::Shaky => next.hard.memory,
            Recall::Sure => next.good.memory,
            Recall::Fluent => next.easy.memory,
        };
        Some(Self {
            stability,
            difficulty,
            tested_at: now,
            recall,
        })
    }

    const fn state(&self) -> MemoryState {
        MemoryState {
            stability: self.stability,
            difficulty: self.difficulty,
        }
    }

    /// Whether it was tested in the future. Then a clock was wrong, and its age is unknown.
    fn is_from_the_future(&self, now: Timestamp) -> bool {
        self.tested_at.duration_since(now) > SignedDuration::from_hours(24)
    }

    /// The days by which it is past due, which are negative before then.
    fn days_overdue(&self, now: Timestamp) -> f64 {
        days_between(self.tested_at, now)
            - f64::from(self.stability)
                .round()
                .clamp(1.0, LONGEST_REST_DAYS)
    }

    /// The days until it is due, or 0 if it is.
    pub fn days_until_due(&self, now: Timestamp) -> u32 {
        if self.recall == Recall::Failed || self.is_from_the_future(now) {
            return 0;
        }
        (-self.days_overdue(now)).max(0.0) as u32
    }

    pub fn has_faded(&self, now: Timestamp) -> bool {
        self.is_from_the_future(now) || self.days_overdue(now) > GRACE_DAYS
    }

    pub fn chance_forgotten(&self, now: Timestamp) -> f64 {
        let days = match now.duration_since(self.tested_at).as_secs_f64() / DAY {
            _ if self.recall == Recall::Failed => return 1.0,
            _ if self.is_from_the_future(now) => self.stability,
            days => days.max(0.0) as f32,
        };
        1.0 - f64::from(current_retrievability(
            self.state(),
            days,
            FSRS6_DEFAULT_DECAY,
        ))
    }
}
