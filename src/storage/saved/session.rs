//! The saved session: the whole of the snapshot.

use serde::{Deserialize, Serialize};

use super::counting::SavedCounting;
use super::decision::SavedAttempt;
use super::quiz::{SavedQuiz, SavedQuizSettings};
use super::table::SavedTable;
use super::{Damage, SavedDecision, VERSION, amount};
use crate::blackjack::threshold::{Game, Model, Nmax, Pmax};
use crate::blackjack::{Counts, Rules};
use crate::random::Seed;
use crate::training::{Hints, NewShoe, Score, Session, Settings, Standard};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSession {
    version: u64,
    seed: u64,
    settings: SavedSettings,
    table: SavedTable,
    new_shoe: Option<SavedNewShoe>,
    blackjack_score: SavedScore,
    quiz: SavedQuiz,
    poker_score: SavedScore,
    /// How many decisions the journal held when this was written.
    pub journalled: usize,
    /// The decisions that follow those, which the journal may or may not have received.
    latest: Vec<SavedDecision>,
    ungraded: Vec<SavedAttempt>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSettings {
    hints: Hints,
    standard: Standard,
    model: Model,
    pmax: Pmax,
    nmax: Nmax,
    counting: SavedCounting,
    quiz: SavedQuizSettings,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedNewShoe {
    rules: Rules,
    seen: Counts,
    seed: Option<u64>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedScore {
    decisions: u32,
    right: u32,
    streak: u32,
    best_streak: u32,
    lost: f64,
}

impl SavedSession {
    pub fn new(session: &Session, journalled: usize) -> Self {
        Self {
            version: VERSION,
            seed: session.seed.0,
            settings: (&session.settings).into(),
            table: (&session.table).into(),
            new_shoe: session.new_shoe.map(|NewShoe { rules, seen, seed }| SavedNewShoe {
                rules,
                seen,
                seed: seed.map(|seed| seed.0),
            }),
            blackjack_score: session.blackjack_score.into(),
            quiz: (&session.quiz).into(),
            poker_score: session.poker_score.into(),
            journalled,
            latest: session.unrecorded.iter().map(Into::into).collect(),
            ungraded: session.ungraded.iter().map(Into::into).collect(),
        }
    }
}

impl TryFrom<SavedSession> for Session {
    type Error = Damage;

    fn try_from(saved: SavedSession) -> Result<Self, Damage> {
        Ok(Self {
            seed: Seed(saved.seed),
            settings: saved.settings.try_into()?,
            table: saved.table.try_into()?,
            new_shoe: saved.new_shoe.map(|SavedNewShoe { rules, seen, seed }| NewShoe {
                rules,
                seen,
                seed: seed.map(Seed),
            }),
            blackjack_score: saved.blackjack_score.try_into()?,
            ungraded: saved.ungraded.into_iter().map(TryInto::try_into).collect::<Result<_, _>>()?,
            quiz: saved.quiz.try_into()?,
            poker_score: saved.poker_score.try_into()?,
            unrecorded: saved.latest.into_iter().map(TryInto::try_into).collect::<Result<_, _>>()?,
        })
    }
}

impl From<&Settings> for SavedSettings {
    fn from(settings: &Settings) -> Self {
        let Settings { hints, standard, simulated: Game { model, pmax, nmax }, ref counting, ref quiz } = *settings;
        Self { hints, standard, model, pmax, nmax, counting: counting.clone().into(), quiz: quiz.into() }
    }
}

impl TryFrom<SavedSettings> for Settings {
    type Error = Damage;

    fn try_from(
        SavedSettings { hints, standard, model, pmax, nmax, counting, quiz }: SavedSettings,
    ) -> Result<Self, Damage> {
        Ok(Self {
            hints,
            standard,
            simulated: Game { model, pmax, nmax },
            counting: counting.try_into()?,
            quiz: quiz.try_into()?,
        })
    }
}

impl From<Score> for SavedScore {
    fn from(Score { decisions, right, streak, best_streak, lost }: Score) -> Self {
        Self { decisions, right, streak, best_streak, lost }
    }
}

impl TryFrom<SavedScore> for Score {
    type Error = Damage;

    fn try_from(SavedScore { decisions, right, streak, best_streak, lost }: SavedScore) -> Result<Self, Damage> {
        if ![streak, best_streak, right, decisions].is_sorted() {
            return Err(Damage(
                "a score's streak, best_streak, right and decisions must not fall, in that order".into(),
            ));
        }
        Ok(Self { decisions, right, streak, best_streak, lost: amount("lost", lost)? })
    }
}
