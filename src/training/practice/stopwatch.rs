//! Timing an answer from readings of the clock.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

/// The longest time that is recorded for an answer. Beyond it, the player is taken to have been
/// away rather than thinking.
const MAX_ANSWER_TIME: Duration = Duration::from_secs(300);

/// The time that a question has been on screen, which may be spread over several visits.
#[derive(Debug, Clone, Copy, Default)]
pub struct Stopwatch {
    running_since: Option<Timestamp>,
    /// The time that it ran before `running_since`.
    accumulated: SignedDuration,
}

impl Stopwatch {
    /// Starts it, pauses it, or leaves it as it is.
    pub fn set_running(&mut self, is_running: bool, now: Timestamp) {
        self.accumulated = self.total(now);
        self.running_since = if is_running { Some(now) } else { None };
    }

    /// The time that it has run, to the millisecond. It is `None` if that is too long to be
    /// thinking time, or is negative because the clock was set back.
    pub fn elapsed(&self, now: Timestamp) -> Option<Duration> {
        let milliseconds = u64::try_from(self.total(now).as_millis()).ok()?;
        let elapsed = Duration::from_millis(milliseconds);
        if elapsed > MAX_ANSWER_TIME {
            return None;
        }
        Some(elapsed)
    }

    /// How much of `limit` it has not yet used.
    pub fn time_left(&self, limit: Duration, now: Timestamp) -> Duration {
        let used = Duration::try_from(self.total(now)).unwrap_or_default();
        limit.saturating_sub(used)
    }

    fn total(&self, now: Timestamp) -> SignedDuration {
        match self.running_since {
            Some(since) => self.accumulated.saturating_add(now.duration_since(since)),
            None => self.accumulated,
        }
    }
}
