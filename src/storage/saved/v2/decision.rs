//! A saved decision: one line of the journal.

use serde::{Deserialize, Serialize};

use super::bet::{recorded_bet, saved_raise_size};
use super::circumstances::is_usual;
use super::origin::SavedOrigin;
use super::{SavedAttempt, SavedCircumstances, SavedSpot};
use crate::blackjack::counting::{CountBy, DeckEstimate, Ramp, Rounding, Tags};
use crate::blackjack::{Bet, Boxes, Decks, Money, OtherSeats};
use crate::poker::Action;
use crate::storage::saved::Damage;
use crate::storage::saved::common::{SavedEstimate, SavedMark};
use crate::storage::saved::damage::{amount, finite, parse};
use crate::training::Decision;
use crate::training::blackjack::{self, CountAnswer, CountMethod, CountSpeed, GradedBet, Skill};
use crate::training::poker::{self, GradedAttempt, GradedBy, Origin, Question};

/// A decision under the number of its format, so that one journal can hold lines of several.
#[derive(Debug, Serialize, Deserialize)]
pub enum JournalLine {
    V2(SavedDecision),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum SavedDecision {
    Move {
        attempt: SavedAttempt,
        best: String,
        #[serde(default, skip_serializing_if = "is_usual")]
        cost: f64,
        suits_chart: bool,
        #[serde(default, skip_serializing_if = "is_usual")]
        misses_index: bool,
    },
    /// A bet at the table, in hundredths of a chip.
    Wager {
        made: SavedCircumstances,
        true_count: i32,
        chosen: u32,
        advised: u32,
        /// The boxes of those two bets, unless each was on one.
        #[serde(default, skip_serializing_if = "is_usual")]
        boxes: Option<(Boxes, Boxes)>,
        method: Option<SavedMethod>,
        #[serde(default, skip_serializing_if = "is_usual")]
        others: Option<OtherSeats>,
        #[serde(default, skip_serializing_if = "is_usual")]
        estimate: Option<SavedEstimate>,
        /// Whether the bet was right by another fair estimate of the decks.
        #[serde(default, skip_serializing_if = "is_usual")]
        rests_on_estimate: bool,
    },
    /// The answer to a question about the count.
    Figure {
        made: SavedCircumstances,
        skill: Skill,
        given: f64,
        truth: f64,
        method: Option<SavedMethod>,
        #[serde(default, skip_serializing_if = "is_usual")]
        speed: Option<CountSpeed>,
        #[serde(default, skip_serializing_if = "is_usual")]
        others: Option<OtherSeats>,
    },
    Preflop {
        made: SavedCircumstances,
        cards: String,
        spot: SavedSpot,
        chosen: Action,
        /// If that was a raise, its size in big blinds.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        raise_to: Option<f64>,
        mark: SavedMark,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        origin: Option<Box<SavedOrigin>>,
    },
}

/// The parts of a way of counting that bore on an answer.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedMethod {
    /// The system's tags, in halves of a point.
    #[serde(skip_serializing_if = "is_usual")]
    tags: Option<Tags>,
    #[serde(skip_serializing_if = "is_usual")]
    decks: Option<(Decks, DeckEstimate)>,
    #[serde(skip_serializing_if = "is_usual")]
    rounding: Option<Rounding>,
    #[serde(skip_serializing_if = "is_usual")]
    ramp: Option<Ramp>,
    #[serde(skip_serializing_if = "is_usual")]
    by: CountBy,
}

impl From<CountMethod> for SavedMethod {
    fn from(
        CountMethod {
            tags,
            decks,
            rounding,
            ramp,
            by,
        }: CountMethod,
    ) -> Self {
        Self {
            tags,
            decks,
            rounding,
            ramp,
            by,
        }
    }
}

impl From<SavedMethod> for CountMethod {
    fn from(
        SavedMethod {
            tags,
            decks,
            rounding,
            ramp,
            by,
        }: SavedMethod,
    ) -> Self {
        Self {
            tags,
            decks,
            rounding,
            ramp,
            by,
        }
    }
}

impl From<&Decision> for SavedDecision {
    fn from(decision: &Decision) -> Self {
        let made = decision.circumstances().into();
        match decision.clone() {
            Decision::Blackjack(
                ref attempt,
                blackjack::Verdict {
                    best,
                    cost,
                    suits_chart,
                    misses_index,
                },
            ) => Self::Move {
                attempt: attempt.into(),
                best: best.word().into(),
                cost,
                suits_chart,
                misses_index,
            },
            Decision::Bet(GradedBet {
                count: true_count,
                chosen,
                advised,
                estimate,
                rests_on_estimate,
                method,
                others,
                ..
            }) => {
                let boxes = Some((chosen.boxes, advised.boxes))
                    .filter(|&boxes| boxes != (Boxes::ONE, Boxes::ONE));
                let (chosen, advised) = (chosen.amount.0 as u32, advised.amount.0 as u32);
                Self::Wager {
                    made,
                    true_count,
                    chosen,
                    advised,
                    boxes,
                    method: method.map(Into::into),
                    others,
                    estimate: estimate.map(Into::into),
                    rests_on_estimate,
                }
            }
            Decision::Count(CountAnswer {
                skill,
                given,
                truth,
                method,
                speed,
                others,
                ..
            }) => Self::Figure {
                made,
                skill,
                given,
                truth,
                method: method.map(Into::into),
                speed,
                others,
            },
            Decision::Poker(GradedAttempt {
                question: Question { cards, spot },
                chosen,
                verdict: ref mark,
                origin,
                ..
            }) => {
                let mut spot = SavedSpot::from(spot);
                if let GradedBy::Exploit(style) = mark.graded_by {
                    spot.house.opponents = Some(style);
                }
                Self::Preflop {
                    made,
                    cards: cards.to_string(),
                    spot,
                    chosen: chosen.action(),
                    raise_to: saved_raise_size(chosen),
                    mark: mark.into(),
                    origin: origin.map(|origin| Box::new((*origin).into())),
                }
            }
        }
    }
}

impl TryFrom<SavedDecision> for Decision {
    type Error = Damage;

    fn try_from(saved: SavedDecision) -> Result<Self, Damage> {
        Ok(match saved {
            SavedDecision::Move {
                attempt,
                best,
                cost,
                suits_chart,
                misses_index,
            } => Self::Blackjack(
                attempt.try_into()?,
                blackjack::Verdict {
                    best: parse("best", &best)?,
                    cost: amount("cost", cost)?,
                    suits_chart,
                    misses_index,
                },
            ),
            SavedDecision::Wager {
                made,
                true_count,
                chosen,
                advised,
                boxes,
                method,
                others,
                estimate,
                rests_on_estimate,
            } => {
                let (boxes, method) = (
                    boxes.unwrap_or((Boxes::ONE, Boxes::ONE)),
                    method.map(Into::into),
                );
                let [chosen, advised] =
                    [(chosen, boxes.0), (advised, boxes.1)].map(|(amount, boxes)| Bet {
                        amount: Money(amount.into()),
                        boxes,
                    });
                Self::Bet(GradedBet {
                    circumstances: made.into(),
                    count: true_count,
                    chosen,
                    advised,
                    estimate: estimate.map(Into::into),
                    rests_on_estimate,
                    method,
                    others,
                })
            }
            SavedDecision::Figure {
                made,
                skill,
                given,
                truth,
                method,
                speed,
                others,
            } => {
                let (given, truth, method) = (
                    finite("given", given)?,
                    finite("truth", truth)?,
                    method.map(Into::into),
                );
                Self::Count(CountAnswer {
                    circumstances: made.into(),
                    skill,
                    given,
                    truth,
                    method,
                    speed,
                    others,
                })
            }
            SavedDecision::Preflop {
                made,
                cards,
                spot,
                chosen,
                raise_to,
                mark,
                origin,
            } => {
                let mut mark = poker::Verdict::try_from(mark)?;
                if let (GradedBy::Equilibrium, Some(style)) =
                    (&mark.graded_by, spot.house.opponents)
                {
                    mark.graded_by = GradedBy::Exploit(style);
                }
                let spot = spot.try_into()?;
                let chosen = recorded_bet(chosen, raise_to)?;
                let origin = origin
                    .map(|origin| Origin::try_from(*origin).map(Box::new))
                    .transpose()?;
                let question = Question {
                    cards: cards.parse()?,
                    spot,
                };
                Self::Poker(GradedAttempt {
                    circumstances: made.into(),
                    question,
                    chosen,
                    verdict: mark,
                    origin,
                })
            }
        })
    }
}
