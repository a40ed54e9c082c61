//! The poker part of a session.

use super::Quiz;
use crate::training::Score;

/// All that a session saves about poker, apart from the settings.
#[derive(Debug, Clone, PartialEq)]
pub struct PokerState {
    pub quiz: Quiz,
    pub score: Score,
}
