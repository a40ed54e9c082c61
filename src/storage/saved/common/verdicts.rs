//! The saved verdict on a poker answer, and the saved advice of the count on a blackjack hand.

use serde::{Deserialize, Serialize};

use crate::blackjack::counting::{CountBy, CountEstimate, Index, IndexPlays, RunningCount, Tags};
use crate::poker::solver::Grade;
use crate::poker::{Action, Move, Style};
use crate::storage::saved::Damage;
use crate::storage::saved::damage::non_negative;
use crate::text::printable;
use crate::training::blackjack::CountAdvice;
use crate::training::poker::{GradedBy, GradedMoves, Verdict};

/// A saved poker [`Verdict`].
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedMark {
    /// The name of what gave the verdict.
    standard: String,
    best: Action,
    right: bool,
    /// Only the solver gives a cost.
    cost: Option<f64>,
    /// Set for a fuzzy system that is named "own ranges", to tell it from the player's ranges.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    fuzzy: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    /// The move that was graded and the best one, if sizes were graded. `Shove` is any all-in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<(Move, Move)>,
    /// The style of the opponents, if the solver graded by its response to them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    against: Option<Style>,
}

/// A saved [`CountAdvice`].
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
    /// Whether `true_count` really holds a running count.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    running: bool,
    /// The other indices that applied to the hand.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later_indices: Vec<Index>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    estimate: Option<SavedEstimate>,
}

/// How a true count was reached.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedEstimate {
    /// Which count the player goes by, unless it is the true count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    by: Option<CountBy>,
    /// The running count, in halves of a point.
    running: i32,
    /// What the side count added for a bet, in halves of a point.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    for_aces: Option<i32>,
    /// The count on which a shoe ends, unless that is the imbalance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pivot: Option<i32>,
    imbalance: i32,
    cards_left: u16,
    /// The lowest and the highest true count that a fair estimate of the decks gave.
    fair: (i32, i32),
}

impl From<CountEstimate> for SavedEstimate {
    fn from(estimate: CountEstimate) -> Self {
        let CountEstimate {
            by,
            running,
            for_aces,
            pivot,
            imbalance,
            cards_left,
            lowest_fair,
            highest_fair,
        } = estimate;
        Self {
            by: (by != CountBy::True).then_some(by),
            running: running.0,
            for_aces: (for_aces.0 != 0).then_some(for_aces.0),
            pivot: (pivot != imbalance).then_some(pivot),
            imbalance,
            cards_left,
            fair: (lowest_fair, highest_fair),
        }
    }
}

impl From<SavedEstimate> for CountEstimate {
    fn from(saved: SavedEstimate) -> Self {
        let (lowest_fair, highest_fair) = saved.fair;
        Self {
            by: saved.by.unwrap_or_default(),
            running: RunningCount(saved.running),
            for_aces: RunningCount(saved.for_aces.unwrap_or(0)),
            pivot: saved.pivot.unwrap_or(saved.imbalance),
            imbalance: saved.imbalance,
            cards_left: saved.cards_left,
            lowest_fair,
            highest_fair,
        }
    }
}

impl From<&Verdict> for SavedMark {
    fn from(verdict: &Verdict) -> Self {
        let name = verdict.graded_by.name();
        let is_fuzzy = matches!(verdict.graded_by, GradedBy::Fuzzy(_));
        Self {
            standard: name.to_owned(),
            best: verdict.best,
            right: verdict.is_right,
            cost: verdict.cost,
            fuzzy: is_fuzzy && name == GradedBy::OwnRanges.name(),
            grade: verdict.grade,
            moves: verdict.moves.map(|moves| (moves.chosen, moves.best)),
            against: verdict.graded_by.opponents(),
        }
    }
}

impl TryFrom<SavedMark> for Verdict {
    type Error = Damage;

    fn try_from(saved: SavedMark) -> Result<Self, Damage> {
        let cost = saved
            .cost
            .map(|cost| non_negative("cost", cost))
            .transpose()?;
        let graded_by = if cost.is_some() {
            GradedBy::solver(saved.against)
        } else if saved.standard == GradedBy::OwnRanges.name() && !saved.fuzzy {
            GradedBy::OwnRanges
        } else {
            GradedBy::Fuzzy(printable(&saved.standard))
        };
        if saved
            .grade
            .is_some_and(|grade| (grade == Grade::Right) != saved.right)
        {
            return Err(Damage("grade: it contradicts `right`".into()));
        }
        if saved
            .moves
            .is_some_and(|(_, best)| best.action() != saved.best)
        {
            return Err(Damage("moves: they contradict `best`".into()));
        }

        Ok(Self {
            graded_by,
            best: saved.best,
            is_right: saved.right,
            cost,
            grade: saved.grade,
            moves: saved
                .moves
                .map(|(chosen, best)| GradedMoves { chosen, best }),
        })
    }
}

impl From<CountAdvice> for SavedCount {
    fn from(count: CountAdvice) -> Self {
        Self {
            tags: count.tags,
            true_count: count.count,
            leanings: count.index_plays.answers,
            insures: count.index_plays.insures,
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
            index_plays: IndexPlays {
                answers: saved.leanings,
                insures: saved.insures,
            },
            index: saved.index,
            later_indices: std::array::from_fn(|index| saved.later_indices.get(index).copied()),
            estimate: saved.estimate.map(Into::into),
        }
    }
}
