//! When, where and how an answer was given.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::setting::keywords;

keywords! {
    /// Where a question was asked.
    Activity as "the venue" {
        /// The table or the quiz, whose answers make the session's scores.
        Play = "play",
        Drill = "drill",
        /// A real table, from its hand history.
        History = "history",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circumstances {
    pub at: Timestamp,
    /// Whether help for the question had been on screen.
    pub aided: bool,
    /// How long the answer took, unless it was not timed or the player was away.
    pub took: Option<Duration>,
    pub activity: Activity,
}
