//! What a saved verdict rests on: the mark of a poker answer, and what the count said of a blackjack hand.

use serde::{Deserialize, Serialize};

use crate::blackjack::counting::{CountBy, Index, Leanings, Tags};
use crate::poker::Action;
use crate::storage::saved::damage::{Damage, amount};
use crate::training::{Count, Mark};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedMark {
    standard: String,
    best: Action,
    right: bool,
    cost: Option<f64>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCount {
    /// The system's tags, in halves of a point.
    tags: Tags,
    true_count: i32,
    /// Whether the player's indices said to surrender, split, double and stand.
    leanings: [Option<bool>; 4],
    insures: bool,
    index: Option<Index>,
    /// Whether that count is a running one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    running: bool,
}

impl From<&Mark> for SavedMark {
    fn from(mark: &Mark) -> Self {
        Self { standard: mark.standard.clone(), best: mark.best, right: mark.is_right, cost: mark.cost }
    }
}

impl TryFrom<SavedMark> for Mark {
    type Error = Damage;

    fn try_from(SavedMark { standard, best, right, cost }: SavedMark) -> Result<Self, Damage> {
        let cost = cost.map(|cost| amount("cost", cost)).transpose()?;
        Ok(Self { standard: crate::text::printable(&standard), best, is_right: right, cost, exploited: None })
    }
}

impl From<Count> for SavedCount {
    fn from(Count { tags, count: true_count, leanings: Leanings { answers, insures }, index, by }: Count) -> Self {
        Self { tags, true_count, leanings: answers, insures, index, running: by == CountBy::Running }
    }
}

impl From<SavedCount> for Count {
    fn from(SavedCount { tags, true_count, leanings, insures, index, running }: SavedCount) -> Self {
        let by = if running { CountBy::Running } else { CountBy::True };
        Self { tags, count: true_count, leanings: Leanings { answers: leanings, insures }, index, by }
    }
}
