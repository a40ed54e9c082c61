//! The items that spaced repetition schedules, and the games that they belong to.

use std::fmt;
use std::time::Duration;

use crate::blackjack::chart::{Chart, Row};
use crate::blackjack::counting::{ChartEntry, CountBy, Index, Tags};
use crate::blackjack::lessons::ChartSection;
use crate::blackjack::{Move, Rules};
use crate::poker::{HandClass, Spot};
use crate::training::blackjack::{Attempt, CountAdvice, Verdict};
use crate::training::course::{CountLesson, Lesson, PokerLesson};
use crate::training::{Decision, GameKind, Settings};

/// One thing to learn by heart, together with the game in which it holds. The rules are those given
/// by [`Rules::for_strategy`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Item {
    /// A cell of the basic strategy chart, or insurance.
    Cell(Rules, ChartEntry),
    /// An index play, for one counting system and one kind of count.
    Index(Rules, Tags, CountBy, ChartEntry),
    /// A class of poker hand in one spot.
    Preflop(Spot, HandClass),
}

impl Item {
    /// About how long a real table leaves for a chart play.
    pub const CELL_TIME_LIMIT: Duration = Duration::from_secs(5);
    /// The same for an index play.
    pub const INDEX_TIME_LIMIT: Duration = Duration::from_secs(7);
    /// The same for a pre-flop decision.
    const PREFLOP_TIME_LIMIT: Duration = Duration::from_secs(10);

    /// The item that a decision tests, or `None` if it tests nothing that is learnt by heart.
    pub fn from_decision(decision: &Decision) -> Option<Self> {
        match decision {
            Decision::Blackjack(attempt, verdict) => Self::from_blackjack_move(attempt, verdict),
            Decision::Poker(attempt) if attempt.verdict.graded_by.is_drilled() => {
                let question = attempt.question;
                Some(Self::Preflop(question.spot, question.cards.class()))
            }
            Decision::Poker(_) | Decision::Bet(_) | Decision::Count(_) => None,
        }
    }

    fn from_blackjack_move(attempt: &Attempt, verdict: &Verdict) -> Option<Self> {
        let position = attempt.question.position;
        let rules = position.rules.for_strategy();

        if let Some(advice) = attempt.question.count
            && let Some(index) = tested_index(attempt, verdict, &advice)
        {
            return Some(Self::Index(rules, advice.tags, advice.by, index.subject));
        }

        // A verdict that depends on the cards seen says nothing about knowledge of the chart.
        if verdict.is_right() != verdict.is_right_by_chart {
            return None;
        }

        let entry = match attempt.chosen {
            Move::Play(_) => ChartEntry::Hand(Row::from_hand(position.hand, &rules), position.up),
            Move::Insure | Move::Decline => ChartEntry::Insurance,
        };
        Some(Self::Cell(rules, entry))
    }

    /// The lesson that teaches the item, given the chart for its rules.
    pub fn lesson(self, chart: &Chart) -> Lesson {
        match self {
            Self::Cell(_, ChartEntry::Hand(row, up)) => {
                Lesson::Hands(ChartSection::from_cell(row, up, chart))
            }
            Self::Cell(_, ChartEntry::Insurance) => Lesson::Insurance,
            Self::Index(..) => Lesson::Counting(CountLesson::Indices),
            Self::Preflop(spot, _) => Lesson::Poker(PokerLesson::for_spot(spot)),
        }
    }

    pub const fn game_kind(&self) -> GameKind {
        match self {
            Self::Cell(..) | Self::Index(..) => GameKind::Blackjack,
            Self::Preflop(..) => GameKind::Poker,
        }
    }

    /// The longest that recalling the item should take. A right answer that takes longer was worked
    /// out rather than remembered.
    pub const fn time_limit(&self) -> Duration {
        match self {
            Self::Cell(..) => Self::CELL_TIME_LIMIT,
            Self::Index(..) => Self::INDEX_TIME_LIMIT,
            Self::Preflop(..) => Self::PREFLOP_TIME_LIMIT,
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Cell(_, entry) => entry.to_string(),
            Self::Index(.., entry) => format!("{entry}, index"),
            Self::Preflop(spot, hand) => format!("{hand}, {spot}"),
        };
        f.pad(&text)
    }
}

/// The index that a move either missed or rightly followed.
fn tested_index(attempt: &Attempt, verdict: &Verdict, advice: &CountAdvice) -> Option<Index> {
    if let Some(missed) = attempt.missed_index(verdict.best) {
        return Some(missed);
    }

    let index = advice.index?;
    let is_index_move = attempt.chosen == index.at_or_above || attempt.chosen == index.below;
    if is_index_move && attempt.chosen == verdict.best {
        Some(index)
    } else {
        None
    }
}

/// The games that the player is playing now. Items from other games are not brought up.
#[derive(Debug, Clone)]
pub struct CurrentGames<'a> {
    pub rules: Rules,
    pub settings: &'a Settings,
    /// The player's indices, or `None` until they are computed.
    pub indices: Option<Vec<Index>>,
}

impl CurrentGames<'_> {
    pub(super) fn contains(&self, item: Item) -> bool {
        let counter = &self.settings.counting.counter;
        match item {
            Item::Cell(rules, _) => rules == self.rules.for_strategy(),
            Item::Index(rules, tags, count_by, entry) => {
                rules == self.rules.for_strategy()
                    && tags == counter.system.tags()
                    && count_by == counter.by
                    && self.may_have_index_for(entry)
            }
            Item::Preflop(spot, _) => self
                .settings
                .quiz
                .format
                .includes_against_anyone(&spot.game()),
        }
    }

    /// Whether the player has an index for a cell. Until the indices are computed, any cell may.
    fn may_have_index_for(&self, entry: ChartEntry) -> bool {
        match &self.indices {
            Some(indices) => indices.iter().any(|index| index.subject == entry),
            None => true,
        }
    }
}
