//! The things to be learnt.

use std::fmt;
use std::time::Duration;

use crate::blackjack::chart::{Chart, Row};
use crate::blackjack::counting::{ChartEntry, CountBy, Index, Tags};
use crate::blackjack::lessons::ChartSection;
use crate::blackjack::{Move, Rules};
use crate::poker::{HandClass, Spot};
use crate::training::blackjack::{Attempt, Question, Verdict};
use crate::training::course::{CountLesson, Lesson, PokerLesson};
use crate::training::poker::GradedAttempt;
use crate::training::{Decision, GameKind, Settings};

/// One thing to learn by heart, in the game that it was learnt under. The rules are [`Rules::for_strategy`].
#[expect(
    clippy::large_enum_variant,
    reason = "items are copied freely, which a box would prevent"
)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Item {
    Cell(Rules, ChartEntry),
    Index(Rules, Tags, CountBy, ChartEntry),
    Preflop(Spot, HandClass),
}

impl Item {
    /// The seconds that a table leaves for a chart play, and for an index play.
    pub const CELL_SECONDS: u64 = 5;
    pub const INDEX_SECONDS: u64 = 7;

    /// What a decision tests, if it is anything that can be learnt by heart.
    pub fn of(decision: &Decision) -> Option<Self> {
        match decision {
            Decision::Blackjack(attempt, verdict) => Self::of_move(attempt, verdict),
            Decision::Poker(GradedAttempt {
                question,
                verdict: mark,
                ..
            }) => {
                let item = Self::Preflop(question.spot, question.cards.class());
                mark.graded_by.is_drilled().then_some(item)
            }
            Decision::Bet(_) | Decision::Count(_) => None,
        }
    }

    fn of_move(attempt: &Attempt, verdict: &Verdict) -> Option<Self> {
        let Question {
            position, count, ..
        } = attempt.question;
        let rules = position.rules.for_strategy();
        if let Some(count) = count {
            let is_followed = |index: &Index| {
                attempt.chosen == verdict.best
                    && [index.at_or_above, index.below].contains(&attempt.chosen)
            };
            let tested = attempt
                .missed_index(verdict.best)
                .or(count.index.filter(is_followed));
            if let Some(index) = tested {
                return Some(Self::Index(rules, count.tags, count.by, index.subject));
            }
        }
        let subject = match attempt.chosen {
            Move::Play(_) => ChartEntry::Hand(Row::of_turn(position.turn, &rules), position.up),
            Move::Insure | Move::Decline => ChartEntry::Insurance,
        };
        // A play that turns on the cards seen says nothing about the chart.
        (verdict.is_right() == verdict.suits_chart).then_some(Self::Cell(rules, subject))
    }

    /// The lesson that teaches it, given the chart for its rules.
    pub fn lesson(self, chart: &Chart) -> Lesson {
        match self {
            Self::Cell(_, ChartEntry::Hand(row, up)) => {
                Lesson::Hands(ChartSection::of_cell(row, up, chart))
            }
            Self::Cell(_, ChartEntry::Insurance) => Lesson::Insurance,
            Self::Index(..) => Lesson::Counting(CountLesson::Indices),
            Self::Preflop(spot, ..) => Lesson::Poker(PokerLesson::of(spot)),
        }
    }

    pub const fn game_kind(&self) -> GameKind {
        if matches!(self, Self::Preflop(..)) {
            GameKind::Poker
        } else {
            GameKind::Blackjack
        }
    }

    /// The longest that recalling the item takes. A right answer that takes longer was worked out, not known.
    pub const fn time_to_recall(&self) -> Duration {
        Duration::from_secs(match self {
            Self::Cell(..) => Self::CELL_SECONDS,
            Self::Index(..) => Self::INDEX_SECONDS,
            Self::Preflop(..) => 10,
        })
    }
}

/// The games that the player is playing now.
#[derive(Debug, Clone)]
pub struct CurrentGames<'a> {
    pub rules: Rules,
    pub settings: &'a Settings,
    /// The player's indices, or none until they are computed.
    pub indices: Option<Vec<Index>>,
}

impl CurrentGames<'_> {
    pub(super) fn include(&self, item: Item) -> bool {
        let Settings { counting, quiz, .. } = self.settings;
        match item {
            Item::Cell(rules, _) => rules == self.rules.for_strategy(),
            Item::Index(rules, tags, by, subject) => {
                rules == self.rules.for_strategy()
                    && tags == counting.counter.system.tags()
                    && by == counting.counter.by
                    && self
                        .indices
                        .as_ref()
                        .is_none_or(|indices| indices.iter().any(|index| index.subject == subject))
            }
            Item::Preflop(spot, _) => quiz.format.include(&spot.game()),
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Cell(_, subject) => subject.to_string(),
            Self::Index(.., subject) => format!("{subject}, index"),
            Self::Preflop(spot, hand) => format!("{hand}, {spot}"),
        })
    }
}
