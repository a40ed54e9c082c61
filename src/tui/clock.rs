//! The trainer's source of time.

use std::time::Instant;

use jiff::{SignedDuration, Timestamp};

/// The wall clock and the monotonic clock, read together.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    /// The date and time, which are saved with each decision.
    pub date: Timestamp,
    /// The monotonic time. Deadlines use it, because the wall clock can be set back.
    pub instant: Instant,
}

/// The system's clock, optionally shifted to another date.
#[derive(Debug, Clone, Copy, Default)]
pub struct Clock {
    offset: SignedDuration,
}

impl Clock {
    /// Returns a clock that reads `time` now, and runs on from there.
    pub fn starting_at(time: Timestamp) -> Self {
        Self {
            offset: time.duration_since(Timestamp::now()),
        }
    }

    /// Reads both clocks. The date is cut to the millisecond, which is all that the journal needs.
    pub fn now(self) -> Moment {
        let date = Timestamp::now()
            .checked_add(self.offset)
            .unwrap_or(Timestamp::MAX);

        Moment {
            date: Timestamp::from_millisecond(date.as_millisecond()).unwrap_or(date),
            instant: Instant::now(),
        }
    }
}
