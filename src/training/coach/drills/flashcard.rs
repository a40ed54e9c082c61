//! One card of a drill: a question made from an item or from a past decision, or a page to read.

use super::questions::{chart_question, index_question, preflop_question};
use super::{Exercise, Prompt, Syllabus};
use crate::blackjack::Move;
use crate::blackjack::counting::{ChartEntry, Counter};
use crate::random::Stream;
use crate::training::blackjack::{self, Skill};
use crate::training::coach::{Item, ItemHistory};
use crate::training::course::Lesson;
use crate::training::{Decision, GameKind, Help, poker};

/// One card of a drill.
#[derive(Debug, Clone, PartialEq)]
pub enum Flashcard {
    /// How to play a blackjack hand.
    Hand(blackjack::Question),
    /// Whether to insure a blackjack hand.
    Insurance(blackjack::Question),
    Preflop(poker::Question),
    Count(Exercise),
    /// A page to read, which asks nothing.
    Reading(ReadingPage),
}

/// A page of text in a drill.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReadingPage {
    HowToPlay(GameKind),
    Lesson(Lesson),
}

impl Flashcard {
    /// A card for an item, or `None` if the item can no longer be asked, such as an index that the
    /// player has dropped.
    pub fn for_item(
        item: Item,
        history: &ItemHistory,
        syllabus: &Syllabus<'_>,
        counter: &Counter,
        stream: &mut Stream,
    ) -> Option<Self> {
        match item {
            Item::Cell(_, entry) => {
                let question = chart_question(entry, history, syllabus, stream)?;
                Some(Self::for_chart_entry(entry, question))
            }
            Item::Index(.., entry) => {
                let question = index_question(entry, history, syllabus, counter, stream)?;
                Some(Self::for_chart_entry(entry, question))
            }
            Item::Preflop(spot, hand) => preflop_question(spot, hand, stream).map(Self::Preflop),
        }
    }

    const fn for_chart_entry(entry: ChartEntry, question: blackjack::Question) -> Self {
        match entry {
            ChartEntry::Hand(..) => Self::Hand(question),
            ChartEntry::Insurance => Self::Insurance(question),
        }
    }

    /// A card that asks a past decision again, with the cards that had been seen by then. Bets and
    /// counts have none.
    pub fn from_decision(decision: &Decision) -> Option<Self> {
        match decision {
            Decision::Blackjack(attempt, _) => {
                let mut question = attempt.question;
                // The card gives the count, so there are no decks to judge.
                if let Some(advice) = &mut question.count {
                    advice.estimate = None;
                }
                match attempt.chosen {
                    Move::Play(_) => Some(Self::Hand(question)),
                    Move::Insure | Move::Decline => Some(Self::Insurance(question)),
                }
            }
            Decision::Poker(attempt) => Some(Self::Preflop(attempt.question)),
            Decision::Bet(_) | Decision::Count(_) => None,
        }
    }

    /// The card in a few words: `hard 16 v 10`, `AJo, bb vs btn`.
    pub fn label(&self) -> String {
        match self {
            Self::Hand(question) => question.position.label(),
            Self::Insurance(_) => ChartEntry::Insurance.to_string(),
            Self::Preflop(question) => question.label(),
            Self::Count(exercise) => exercise.skill.to_string(),
            Self::Reading(ReadingPage::HowToPlay(game)) => format!("How to play {game}"),
            Self::Reading(ReadingPage::Lesson(lesson)) => lesson.to_string(),
        }
    }

    /// Roughly how long the card takes, with its verdict. The times were chosen by judgement.
    pub const fn estimated_seconds(&self) -> u32 {
        match self {
            Self::Hand(_) | Self::Insurance(_) => 6,
            Self::Preflop(_) => 12,
            Self::Count(exercise) => match exercise.prompt {
                Prompt::Cards(_) => 25,
                Prompt::Tray { .. } | Prompt::Count { .. } => 12,
            },
            Self::Reading(_) => 45,
        }
    }

    /// Whether the card asks something, rather than being a page to read.
    pub(super) const fn is_question(&self) -> bool {
        !matches!(self, Self::Reading(_))
    }

    /// Whether the card's answer depends on the player's way of counting.
    pub const fn uses_count(&self) -> bool {
        match self {
            Self::Hand(question) | Self::Insurance(question) => question.count.is_some(),
            Self::Count(_) => true,
            Self::Preflop(_) | Self::Reading(_) => false,
        }
    }

    /// Whether a blackjack move is a legal answer to the card.
    pub fn allows(&self, answer: Move) -> bool {
        match (self, answer) {
            (Self::Hand(question), Move::Play(action)) => question.position.allows(action),
            (Self::Insurance(_), Move::Insure | Move::Decline) => true,
            _ => false,
        }
    }

    /// Whether the card's answer could be read from this help.
    pub fn is_given_away_by(&self, help: Help) -> bool {
        match self {
            Self::Hand(question) => help.gives_away_move(&question.position),
            Self::Insurance(_) => help.gives_away_insurance(),
            Self::Preflop(question) => help.gives_away_action(*question),
            Self::Count(exercise) => exercise.skill == Skill::Bet && help == Help::Ramp,
            Self::Reading(_) => false,
        }
    }
}
