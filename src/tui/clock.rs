//! The time, as the trainer is told it.

use std::time::Instant;

use jiff::{SignedDuration, Timestamp};

/// One reading of both clocks.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    /// The date and time, which go into the record.
    pub date: Timestamp,
    /// The reading that deadlines go by, since a date can be set back.
    pub instant: Instant,
}

/// The system's clock, or one that was set to another time and runs on from there.
#[derive(Debug, Clone, Copy, Default)]
pub struct Clock(SignedDuration);

impl Clock {
    pub fn set_to(time: Timestamp) -> Self {
        Self(time.duration_since(Timestamp::now()))
    }

    /// Reads both clocks. The date is to the millisecond, which is all that a journal line needs.
    pub fn now(self) -> Moment {
        let date = Timestamp::now()
            .checked_add(self.0)
            .unwrap_or(Timestamp::MAX);
        Moment {
            date: Timestamp::from_millisecond(date.as_millisecond()).unwrap_or(date),
            instant: Instant::now(),
        }
    }
}
