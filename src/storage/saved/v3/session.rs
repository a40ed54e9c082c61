//! The saved session, which is everything in the snapshot file.

use serde::{Deserialize, Serialize};

use super::checkout::SavedCheckout;
use super::{SavedAttempt, SavedDecision, SavedQuiz, SavedRules, SavedTable};
use crate::random::Seed;
use crate::storage::saved::Damage;
use crate::storage::saved::common::{SavedLedger, SavedNewShoe, SavedScore, SavedSettings};
use crate::storage::saved::damage::convert_all;
use crate::training::blackjack::BlackjackState;
use crate::training::course::LearntLessons;
use crate::training::poker::PokerState;
use crate::training::{CoachState, OpenQuestion, Screen, Session};

pub const VERSION: u64 = 3;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSession {
    pub version: u64,
    pub seed: u64,
    pub settings: SavedSettings,
    pub table: SavedTable,
    pub new_shoe: Option<SavedNewShoe>,
    pub was_asked_count: bool,
    /// The open questions whose help has been on screen.
    pub aided: Vec<SavedQuestion>,
    #[serde(default)]
    pub drills_begun: u32,
    #[serde(default)]
    pub checkout: Option<SavedCheckout>,
    /// The lessons that have been passed. One about playing hands has the rules that it was for.
    #[serde(default)]
    pub learnt: Vec<(String, Option<SavedRules>)>,
    /// The screen that was left, unless that is the table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub screen: Option<Screen>,
    pub blackjack_score: SavedScore,
    pub ledger: SavedLedger,
    pub quiz: SavedQuiz,
    pub poker_score: SavedScore,
    /// How many decisions the journal held when this was written.
    pub journalled: usize,
    /// The decisions that follow those, which the journal may or may not have received.
    pub latest: Vec<SavedDecision>,
    /// The blackjack moves that were still waiting for a verdict.
    pub ungraded: Vec<SavedAttempt>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum SavedQuestion {
    Move,
    Bet,
    RunningCount,
    Quiz(u64),
    Flashcard(String),
}

impl SavedSession {
    pub fn new(session: &Session, journalled: usize) -> Self {
        let aided = session.aided.questions().iter().cloned();
        Self {
            version: VERSION,
            seed: session.seed.0,
            settings: (&session.settings).into(),
            table: (&session.blackjack.table).into(),
            new_shoe: session.blackjack.new_shoe.map(Into::into),
            was_asked_count: session.blackjack.was_asked_count,
            aided: aided.map(Into::into).collect(),
            drills_begun: session.coach.drills_begun,
            checkout: session.blackjack.checkout.clone().map(Into::into),
            learnt: saved_lessons(&session.coach.learnt),
            screen: Some(session.screen).filter(|&screen| screen != Screen::Table),
            blackjack_score: session.blackjack.score.into(),
            ledger: (&session.blackjack.ledger).into(),
            quiz: (&session.poker.quiz).into(),
            poker_score: session.poker.score.into(),
            journalled,
            latest: session.unrecorded.iter().map(Into::into).collect(),
            ungraded: session.blackjack.ungraded.iter().map(Into::into).collect(),
        }
    }
}

impl TryFrom<SavedSession> for Session {
    type Error = Damage;

    fn try_from(saved: SavedSession) -> Result<Self, Damage> {
        let settings = saved.settings.try_into()?;
        let blackjack = BlackjackState {
            table: saved.table.try_into()?,
            new_shoe: saved.new_shoe.map(Into::into),
            was_asked_count: saved.was_asked_count,
            checkout: saved.checkout.map(TryInto::try_into).transpose()?,
            score: saved.blackjack_score.try_into()?,
            ledger: saved.ledger.try_into()?,
            ungraded: convert_all(saved.ungraded)?.into(),
        };
        let poker = PokerState {
            quiz: saved.quiz.try_into()?,
            score: saved.poker_score.try_into()?,
        };
        let coach = CoachState {
            drills_begun: saved.drills_begun,
            learnt: restore_lessons(saved.learnt)?,
        };

        Ok(Self {
            seed: Seed(saved.seed),
            settings,
            blackjack,
            poker,
            coach,
            screen: saved.screen.unwrap_or(Screen::Table),
            aided: saved.aided.into_iter().map(Into::into).collect(),
            unrecorded: convert_all(saved.latest)?,
        })
    }
}

fn saved_lessons(learnt: &LearntLessons) -> Vec<(String, Option<SavedRules>)> {
    learnt
        .0
        .iter()
        .map(|&(lesson, rules)| (lesson.word().into(), rules.map(SavedRules)))
        .collect()
}

fn restore_lessons(saved: Vec<(String, Option<SavedRules>)>) -> Result<LearntLessons, Damage> {
    let mut lessons = Vec::new();
    for (name, rules) in saved {
        lessons.push((name.parse()?, rules.map(|SavedRules(rules)| rules)));
    }
    Ok(LearntLessons(lessons))
}

impl From<OpenQuestion> for SavedQuestion {
    fn from(question: OpenQuestion) -> Self {
        match question {
            OpenQuestion::Move => Self::Move,
            OpenQuestion::Bet => Self::Bet,
            OpenQuestion::RunningCount => Self::RunningCount,
            OpenQuestion::Quiz(number) => Self::Quiz(number),
            OpenQuestion::Flashcard(label) => Self::Flashcard(label),
        }
    }
}

impl From<SavedQuestion> for OpenQuestion {
    fn from(question: SavedQuestion) -> Self {
        match question {
            SavedQuestion::Move => Self::Move,
            SavedQuestion::Bet => Self::Bet,
            SavedQuestion::RunningCount => Self::RunningCount,
            SavedQuestion::Quiz(number) => Self::Quiz(number),
            SavedQuestion::Flashcard(label) => Self::Flashcard(label),
        }
    }
}
