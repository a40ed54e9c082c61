//! What a saved verdict rests on: the mark of a poker answer, and what the count said of a blackjack hand.

use serde::{Deserialize, Serialize};

use crate::blackjack::counting::{CountBy, CountEstimate, Index, IndexPlays, RunningCount, Tags};
use crate::poker::Action;
use crate::storage::saved::Damage;
use crate::storage::saved::damage::amount;
use crate::training::blackjack::CountAdvice;
use crate::training::poker::Verdict;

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
    /// The other indices that bore on the hand.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later_indices: Vec<Index>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    estimate: Option<SavedEstimate>,
}

/// How a true count was reached.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedEstimate {
    /// The running count, in halves of a point.
    running: i32,
    imbalance: i32,
    cards_left: u16,
    /// The lowest and the highest true count that a fair estimate of the decks gave.
    fair: (i32, i32),
}

impl From<CountEstimate> for SavedEstimate {
    fn from(
        CountEstimate {
            running,
            imbalance,
            cards_left,
            lowest_fair,
            highest_fair,
        }: CountEstimate,
    ) -> Self {
        Self {
            running: running.0,
            imbalance,
            cards_left,
            fair: (lowest_fair, highest_fair),
        }
    }
}

impl From<SavedEstimate> for CountEstimate {
    fn from(
        SavedEstimate {
            running,
            imbalance,
            cards_left,
            fair,
        }: SavedEstimate,
    ) -> Self {
        let (lowest_fair, highest_fair) = fair;
        Self {
            running: RunningCount(running),
            imbalance,
            cards_left,
            lowest_fair,
            highest_fair,
        }
    }
}

impl From<&Verdict> for SavedMark {
    fn from(mark: &Verdict) -> Self {
        Self {
            standard: mark.standard.clone(),
            best: mark.best,
            right: mark.is_right,
            cost: mark.cost,
        }
    }
}

impl TryFrom<SavedMark> for Verdict {
    type Error = Damage;

    fn try_from(
        SavedMark {
            standard,
            best,
            right,
            cost,
        }: SavedMark,
    ) -> Result<Self, Damage> {
        let cost = cost.map(|cost| amount("cost", cost)).transpose()?;
        Ok(Self {
            standard: crate::text::printable(&standard),
            best,
            is_right: right,
            cost,
            exploited: None,
        })
    }
}

impl From<CountAdvice> for SavedCount {
    fn from(count: CountAdvice) -> Self {
        Self {
            tags: count.tags,
            true_count: count.count,
            leanings: count.leanings.answers,
            insures: count.leanings.insures,
            index: count.index,
            running: count.by == CountBy::Running,
            later_indices: count.later_indices.into_iter().flatten().collect(),
            estimate: count.estimate.map(Into::into),
        }
    }
}

impl From<SavedCount> for CountAdvice {
    fn from(saved: SavedCount) -> Self {
        Self {
            tags: saved.tags,
            count: saved.true_count,
            by: if saved.running {
                CountBy::Running
            } else {
                CountBy::True
            },
            leanings: IndexPlays {
                answers: saved.leanings,
                insures: saved.insures,
            },
            index: saved.index,
            later_indices: std::array::from_fn(|position| {
                saved.later_indices.get(position).copied()
            }),
            estimate: saved.estimate.map(Into::into),
        }
    }
}
