//! Timing an answer by the clock's readings.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

/// Past this, the player was away rather than thinking.
const LONGEST: Duration = Duration::from_secs(300);

/// Where the player is, while a question waits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    OnIt,
    /// Somewhere that has the answer. That time counts, so that an answer which was looked up is not recall.
    LookingUp,
    Elsewhere,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Stopwatch {
    running_since: Option<Timestamp>,
    /// None until the question has been seen.
    earlier: Option<SignedDuration>,
}

impl Stopwatch {
    pub fn follow(&mut self, attention: Attention, now: Timestamp) {
        if self.earlier.is_some() || attention == Attention::OnIt {
            let lap = self.running_since.map(|since| now.duration_since(since)).unwrap_or_default();
            self.earlier = Some(self.earlier.unwrap_or_default().saturating_add(lap));
            self.running_since = (attention != Attention::Elsewhere).then_some(now);
        }
    }

    /// To the millisecond. A clock that was set back gives no time.
    pub fn stop(&mut self, now: Timestamp) -> Option<Duration> {
        self.follow(Attention::Elsewhere, now);
        let milliseconds = u64::try_from(self.earlier.take()?.as_millis()).ok()?;
        Some(Duration::from_millis(milliseconds)).filter(|&took| took <= LONGEST)
    }
}
