//! How firmly one item is remembered, by FSRS-6 (the Free Spaced Repetition Scheduler, after Ye, Su
//! and Cao, 2022) with its default weights.
//!
//! FSRS describes a memory by its *stability* and its *difficulty*. From the stability and the time
//! since the last review it gives the *retrievability*, which is the chance of recall.

use std::sync::LazyLock;

use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, MemoryState, current_retrievability};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

const SECONDS_PER_DAY: f64 = 86_400.0;

/// The longest gap between reviews that counts. A longer one is as likely to come from a wrong
/// clock, and must not earn an item an interval of years.
const MAX_ELAPSED_DAYS: f64 = 365.0;

/// The longest interval until an item is due.
const MAX_INTERVAL_DAYS: f64 = 180.0;

/// How long an item still counts as known after it has fallen due.
const GRACE_DAYS: f64 = 14.0;

/// How far in the future a review may be dated before the clock is taken to have been wrong.
const MAX_CLOCK_SKEW: SignedDuration = SignedDuration::from_hours(24);

/// The retrievability at which an item falls due. At this value the interval equals the stability.
const DESIRED_RETENTION: f32 = 0.9;

static MODEL: LazyLock<FSRS> = LazyLock::new(FSRS::default);

/// How well a review went, on the four-point scale of FSRS.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rating {
    /// The answer was wrong: a lapse.
    Again,
    /// The answer was right, but slow, untimed or not the one that is taught.
    Hard,
    Good,
    /// The answer came at once, to an item that has never lapsed.
    Easy,
}

/// The state of one item's memory after its last review.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// The days that retrievability takes to fall to 90%.
    stability: f32,
    difficulty: f32,
    reviewed_at: Timestamp,
    pub last_rating: Rating,
}

/// The days from one time to another, rounded to the nearest whole day. An evening and the next
/// morning are then a day apart, as a player would count them, with no calendar or time zone.
pub fn days_between(earlier: Timestamp, later: Timestamp) -> f64 {
    (exact_days_between(earlier, later) + 0.5).floor()
}

fn exact_days_between(earlier: Timestamp, later: Timestamp) -> f64 {
    later.duration_since(earlier).as_secs_f64() / SECONDS_PER_DAY
}

impl Memory {
    /// The memory after a review. It is `None` only if FSRS's result is not a number.
    pub fn after_review(before: Option<Self>, rating: Rating, now: Timestamp) -> Option<Self> {
        let elapsed_days = match before {
            Some(before) => days_between(before.reviewed_at, now).clamp(0.0, MAX_ELAPSED_DAYS),
            None => 0.0,
        };
        let state_before = before.map(|before| before.state());
        let next_states = MODEL
            .next_states(state_before, DESIRED_RETENTION, elapsed_days as u32)
            .ok()?;

        let state = match rating {
            Rating::Again => next_states.again.memory,
            Rating::Hard => next_states.hard.memory,
            Rating::Good => next_states.good.memory,
            Rating::Easy => next_states.easy.memory,
        };
        Some(Self {
            stability: state.stability,
            difficulty: state.difficulty,
            reviewed_at: now,
            last_rating: rating,
        })
    }

    const fn state(&self) -> MemoryState {
        MemoryState {
            stability: self.stability,
            difficulty: self.difficulty,
        }
    }

    /// Whether the last review is dated in the future. If so, a clock was wrong, and the review's
    /// age is unknown.
    fn is_dated_in_future(&self, now: Timestamp) -> bool {
        self.reviewed_at.duration_since(now) > MAX_CLOCK_SKEW
    }

    /// The days from the last review until the item is due.
    fn interval_days(&self) -> f64 {
        f64::from(self.stability)
            .round()
            .clamp(1.0, MAX_INTERVAL_DAYS)
    }

    /// The days since the item fell due, which are negative if it is not yet due.
    fn days_overdue(&self, now: Timestamp) -> f64 {
        days_between(self.reviewed_at, now) - self.interval_days()
    }

    /// The days until the item is due, or 0 if it is due now.
    pub fn days_until_due(&self, now: Timestamp) -> u32 {
        if self.last_rating == Rating::Again || self.is_dated_in_future(now) {
            return 0;
        }
        (-self.days_overdue(now)).max(0.0) as u32
    }

    /// Whether the last review is too old, or too doubtfully dated, to show that the item is known.
    pub fn has_faded(&self, now: Timestamp) -> bool {
        self.is_dated_in_future(now) || self.days_overdue(now) > GRACE_DAYS
    }

    /// The chance of recall now. After a lapse it is taken to be 0 until the next review.
    pub fn retrievability(&self, now: Timestamp) -> f64 {
        if self.last_rating == Rating::Again {
            return 0.0;
        }

        let elapsed_days = if self.is_dated_in_future(now) {
            // A review of unknown age is treated as just due.
            self.stability
        } else {
            exact_days_between(self.reviewed_at, now).max(0.0) as f32
        };
        current_retrievability(self.state(), elapsed_days, FSRS6_DEFAULT_DECAY).into()
    }
}
