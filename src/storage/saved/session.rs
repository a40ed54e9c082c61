//! The saved session: the whole of the snapshot.

use serde::{Deserialize, Serialize};

use super::attempt::SavedAttempt;
use super::counting::SavedCounting;
use super::quiz::{SavedQuiz, SavedQuizSettings};
use super::table::SavedTable;
use super::{Damage, SavedDecision, VERSION, amount, finite};
use crate::blackjack::threshold::{Game, Model, Nmax, Pmax};
use crate::blackjack::{Counts, Money, Rules};
use crate::random::Seed;
use crate::training::{Glyphs, Hints, Ledger, NewShoe, Pace, Score, Session, Settings, Stake, Standard, Theme};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSession {
    version: u64,
    seed: u64,
    settings: SavedSettings,
    table: SavedTable,
    new_shoe: Option<SavedNewShoe>,
    was_asked_count: bool,
    blackjack_score: SavedScore,
    ledger: SavedLedger,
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
    pace: Pace,
    quiz: SavedQuizSettings,
    theme: Theme,
    characters: Glyphs,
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

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedLedger {
    /// In chips.
    expected: f64,
    mistakes: f64,
    /// Each bet is in hundredths of a chip.
    unvalued: Vec<(Rules, Counts, u32)>,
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
            was_asked_count: session.was_asked_count,
            blackjack_score: session.blackjack_score.into(),
            ledger: (&session.ledger).into(),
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
            was_asked_count: saved.was_asked_count,
            blackjack_score: saved.blackjack_score.try_into()?,
            ledger: saved.ledger.try_into()?,
            ungraded: saved.ungraded.into_iter().map(TryInto::try_into).collect::<Result<_, _>>()?,
            quiz: saved.quiz.try_into()?,
            poker_score: saved.poker_score.try_into()?,
            unrecorded: saved.latest.into_iter().map(TryInto::try_into).collect::<Result<_, _>>()?,
        })
    }
}

impl From<&Settings> for SavedSettings {
    fn from(settings: &Settings) -> Self {
        let Settings {
            hints,
            standard,
            simulated: Game { model, pmax, nmax },
            ref counting,
            pace,
            ref quiz,
            theme,
            glyphs,
        } = *settings;
        Self {
            hints,
            standard,
            model,
            pmax,
            nmax,
            counting: counting.clone().into(),
            pace,
            quiz: quiz.into(),
            theme,
            characters: glyphs,
        }
    }
}

impl TryFrom<SavedSettings> for Settings {
    type Error = Damage;

    fn try_from(
        SavedSettings { hints, standard, model, pmax, nmax, counting, pace, quiz, theme, characters }: SavedSettings,
    ) -> Result<Self, Damage> {
        Ok(Self {
            hints,
            standard,
            simulated: Game { model, pmax, nmax },
            counting: counting.try_into()?,
            pace,
            quiz: quiz.try_into()?,
            theme,
            glyphs: characters,
        })
    }
}

impl From<&Ledger> for SavedLedger {
    fn from(&Ledger { expected, mistakes, ref unvalued }: &Ledger) -> Self {
        let unvalued = unvalued.iter().map(|stake| (stake.rules, stake.shoe, stake.bet.0 as u32)).collect();
        Self { expected, mistakes, unvalued }
    }
}

impl TryFrom<SavedLedger> for Ledger {
    type Error = Damage;

    fn try_from(SavedLedger { expected, mistakes, unvalued }: SavedLedger) -> Result<Self, Damage> {
        let unvalued =
            unvalued.into_iter().map(|(rules, shoe, bet)| Stake { rules, shoe, bet: Money(bet.into()) }).collect();
        Ok(Self { expected: finite("expected", expected)?, mistakes: amount("mistakes", mistakes)?, unvalued })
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
