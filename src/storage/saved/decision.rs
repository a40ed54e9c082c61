//! A saved decision: one line of the journal.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::attempt::SavedAttempt;
use super::quiz::{SavedMark, SavedSpot};
use super::{Damage, amount, finite, parse};
use crate::blackjack::Money;
use crate::poker;
use crate::training::coach::{CountAnswer, Skill};
use crate::training::{Circumstances, Decision, Question, QuizAnswer, Verdict, Wager};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum SavedDecision {
    Blackjack {
        attempt: SavedAttempt,
        best: String,
        cost: f64,
        suits_chart: bool,
    },
    /// In hundredths of a chip.
    Bet {
        made: SavedCircumstances,
        true_count: i32,
        chosen: u32,
        advised: u32,
    },
    Count {
        made: SavedCircumstances,
        skill: Skill,
        given: f64,
        truth: f64,
    },
    Poker {
        made: SavedCircumstances,
        cards: String,
        spot: SavedSpot,
        chosen: poker::Action,
        mark: SavedMark,
    },
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCircumstances {
    at: Timestamp,
    hinted: bool,
    milliseconds: Option<u32>,
    drill: bool,
}

impl From<Circumstances> for SavedCircumstances {
    fn from(Circumstances { at, hinted, took, drilled }: Circumstances) -> Self {
        Self { at, hinted, milliseconds: took.and_then(|took| took.as_millis().try_into().ok()), drill: drilled }
    }
}

impl From<SavedCircumstances> for Circumstances {
    fn from(SavedCircumstances { at, hinted, milliseconds, drill }: SavedCircumstances) -> Self {
        Self { at, hinted, took: milliseconds.map(|took| Duration::from_millis(took.into())), drilled: drill }
    }
}

impl From<&Decision> for SavedDecision {
    fn from(decision: &Decision) -> Self {
        let made = decision.circumstances().into();
        match decision {
            &Decision::Blackjack(ref attempt, Verdict { best, cost, suits_chart }) => {
                Self::Blackjack { attempt: attempt.into(), best: best.word().into(), cost, suits_chart }
            }
            &Decision::Bet(Wager { true_count, chosen, advised, .. }) => {
                Self::Bet { made, true_count, chosen: chosen.0 as u32, advised: advised.0 as u32 }
            }
            &Decision::Count(CountAnswer { skill, given, truth, .. }) => Self::Count { made, skill, given, truth },
            Decision::Poker(answer) => Self::Poker {
                made,
                cards: answer.question.cards.to_string(),
                spot: SavedSpot::new(answer.question.spot, answer.question.stack),
                chosen: answer.chosen,
                mark: (&answer.mark).into(),
            },
        }
    }
}

impl TryFrom<SavedDecision> for Decision {
    type Error = Damage;

    fn try_from(saved: SavedDecision) -> Result<Self, Damage> {
        Ok(match saved {
            SavedDecision::Blackjack { attempt, best, cost, suits_chart } => Self::Blackjack(
                attempt.try_into()?,
                Verdict { best: parse("best", &best)?, cost: amount("cost", cost)?, suits_chart },
            ),
            SavedDecision::Bet { made, true_count, chosen, advised } => {
                let (chosen, advised) = (Money(chosen.into()), Money(advised.into()));
                Self::Bet(Wager { circumstances: made.into(), true_count, chosen, advised })
            }
            SavedDecision::Count { made, skill, given, truth } => {
                let (given, truth) = (finite("given", given)?, finite("truth", truth)?);
                Self::Count(CountAnswer { circumstances: made.into(), skill, given, truth })
            }
            SavedDecision::Poker { made, cards, spot, chosen, mark } => {
                let (spot, stack) = spot.try_into()?;
                let question = Question { cards: cards.parse()?, spot, stack };
                Self::Poker(QuizAnswer { circumstances: made.into(), question, chosen, mark: mark.try_into()? })
            }
        })
    }
}
