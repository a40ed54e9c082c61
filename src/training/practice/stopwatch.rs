//! Timing an answer by the clock's readings.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

/// The longest that an answer is timed for. Past it, the player was away rather than thinking.
const LONGEST: Duration = Duration::from_secs(300);

#[derive(Debug, Clone, Copy, Default)]
pub struct Stopwatch {
    running_since: Option<Timestamp>,
    earlier: SignedDuration,
}

impl Stopwatch {
    /// Starts, stops or lets it run on.
    pub fn set_running(&mut self, is_running: bool, now: Timestamp) {
        let lap = self
            .running_since
            .map(|since| now.duration_since(since))
            .unwrap_or_default();
        self.earlier = self.earlier.saturating_add(lap);
        self.running_since = is_running.then_some(now);
    }

    /// The time that it has run, to the millisecond. A clock that was set back gives none.
    pub fn stop(mut self, now: Timestamp) -> Option<Duration> {
        self.set_running(false, now);
        let milliseconds = u64::try_from(self.earlier.as_millis()).ok()?;
        Some(Duration::from_millis(milliseconds)).filter(|&took| took <= LONGEST)
    }
}
