//! When, where and how an answer was given.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::setting::keywords;

keywords! {
    /// Where a question was asked.
    Activity as "the venue" {
        /// The blackjack table or the poker quiz. Only these answers count in the session's scores.
        Play = "play",
        Drill = "drill",
        /// A real table, whose hand history was imported.
        History = "history",
    }
}

/// What is recorded about every answer, whatever its game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circumstances {
    pub at: Timestamp,
    /// Whether help for the question had been on screen.
    pub aided: bool,
    /// How long the answer took, unless it was not timed or the player was away.
    pub took: Option<Duration>,
    pub activity: Activity,
}
