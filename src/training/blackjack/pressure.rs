//! The ways in which the table can be as unhelpful as a real one.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::setting::bounded;

bounded! {
    /// The seconds that the player has for each decision, or 0 for no limit.
    #[derive(Default)]
    TimeLimit as "the time limit" in 0..=30
}

impl TimeLimit {
    pub fn duration(self) -> Option<Duration> {
        (self.get() > 0).then(|| Duration::from_secs(self.get().into()))
    }
}

/// The time limit in a checkout, in seconds. It was chosen by judgement, as about when a dealer would prompt.
const CHECKOUT_SECONDS: u8 = 8;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pressure {
    pub hides_totals: bool,
    /// When the time is up, the hand stands or the insurance is declined.
    pub time_limit: TimeLimit,
    /// Whether the dealer takes the cards away soon after paying, and does not wait for the next bet.
    pub sweeps: bool,
}

impl Pressure {
    /// All three kinds. The player's own time limit is kept if it is the shorter.
    #[must_use]
    pub fn for_checkout(self) -> Self {
        let usual = TimeLimit::clamped(CHECKOUT_SECONDS);
        let has_limit = self.time_limit.duration().is_some();
        Self {
            hides_totals: true,
            time_limit: if has_limit {
                self.time_limit.min(usual)
            } else {
                usual
            },
            sweeps: true,
        }
    }
}
