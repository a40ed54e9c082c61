//! The time, as the trainer is told it.

use jiff::{SignedDuration, Timestamp};

/// The system's clock, or one that was set to another time and runs on from there.
#[derive(Debug, Clone, Copy, Default)]
pub struct Clock(SignedDuration);

impl Clock {
    pub fn set_to(time: Timestamp) -> Self {
        Self(time.duration_since(Timestamp::now()))
    }

    pub fn now(self) -> Timestamp {
        Timestamp::now().checked_add(self.0).unwrap_or(Timestamp::MAX)
    }
}
