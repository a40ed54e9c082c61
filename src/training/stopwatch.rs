//! Timing an answer by the clock's readings.

use std::time::Duration;

use jiff::Timestamp;

/// Past this, the player was away rather than thinking.
const LONGEST: Duration = Duration::from_secs(300);

#[derive(Debug, Clone, Copy, Default)]
pub struct Stopwatch(Option<Timestamp>);

impl Stopwatch {
    /// Does nothing if it is running.
    pub fn start(&mut self, now: Timestamp) {
        self.0.get_or_insert(now);
    }

    /// To the millisecond. A clock that was set back gives no time.
    pub fn stop(&mut self, now: Timestamp) -> Option<Duration> {
        let milliseconds = u64::try_from(now.duration_since(self.0.take()?).as_millis()).ok()?;
        Some(Duration::from_millis(milliseconds)).filter(|&took| took <= LONGEST)
    }
}
