//! A saved decision: one line of the journal.

use serde::{Deserialize, Serialize};

use super::bet::{recorded_bet, saved_raise_size};
use super::origin::SavedOrigin;
use super::{SavedAttempt, SavedCircumstances, SavedSpot};
use crate::blackjack::counting::{CountBy, DeckEstimate, Ramp, Rounding, Tags};
use crate::blackjack::{Bet, Boxes, Decks, Money, OtherSeats};
use crate::poker::Action;
use crate::setting::is_default;
use crate::storage::saved::Damage;
use crate::storage::saved::common::{SavedEstimate, SavedMark};
use crate::storage::saved::damage::{finite, non_negative, parse};
use crate::training::Decision;
use crate::training::blackjack::{self, CountAnswer, CountMethod, CountSpeed, GradedBet, Skill};
use crate::training::poker::{self, GradedAttempt, GradedBy, Origin, Question};

/// A decision tagged with its version, so that one journal can hold lines of several formats.
#[derive(Debug, Serialize, Deserialize)]
pub enum JournalLine {
    V2(SavedDecision),
    V3(SavedDecision),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum SavedDecision {
    /// A blackjack move.
    Move {
        attempt: SavedAttempt,
        best: String,
        #[serde(default, skip_serializing_if = "is_default")]
        cost: f64,
        suits_chart: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        misses_index: bool,
    },
    /// A bet at the table, in hundredths of a chip.
    Wager {
        made: SavedCircumstances,
        true_count: i32,
        chosen: u32,
        advised: u32,
        /// The boxes of those two bets, unless each was on one.
        #[serde(default, skip_serializing_if = "is_default")]
        boxes: Option<(Boxes, Boxes)>,
        method: Option<SavedMethod>,
        #[serde(default, skip_serializing_if = "is_default")]
        others: Option<OtherSeats>,
        #[serde(default, skip_serializing_if = "is_default")]
        estimate: Option<SavedEstimate>,
        /// Whether the bet was right by another fair estimate of the decks.
        #[serde(default, skip_serializing_if = "is_default")]
        rests_on_estimate: bool,
    },
    /// The answer to a question about the count.
    Figure {
        made: SavedCircumstances,
        skill: Skill,
        given: f64,
        truth: f64,
        method: Option<SavedMethod>,
        #[serde(default, skip_serializing_if = "is_default")]
        speed: Option<CountSpeed>,
        #[serde(default, skip_serializing_if = "is_default")]
        others: Option<OtherSeats>,
    },
    /// A poker answer.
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

/// The parts of a way of counting that an answer depended on.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedMethod {
    /// The system's tags, in halves of a point.
    #[serde(skip_serializing_if = "is_default")]
    tags: Option<Tags>,
    #[serde(skip_serializing_if = "is_default")]
    decks: Option<(Decks, DeckEstimate)>,
    #[serde(skip_serializing_if = "is_default")]
    rounding: Option<Rounding>,
    #[serde(skip_serializing_if = "is_default")]
    ramp: Option<Ramp>,
    #[serde(skip_serializing_if = "is_default")]
    by: CountBy,
    #[serde(skip_serializing_if = "is_default")]
    counts_aces: bool,
}

impl From<CountMethod> for SavedMethod {
    fn from(method: CountMethod) -> Self {
        let CountMethod {
            tags,
            decks,
            rounding,
            ramp,
            by,
            counts_aces,
        } = method;
        Self {
            tags,
            decks,
            rounding,
            ramp,
            by,
            counts_aces,
        }
    }
}

impl From<SavedMethod> for CountMethod {
    fn from(saved: SavedMethod) -> Self {
        Self {
            tags: saved.tags,
            decks: saved.decks,
            rounding: saved.rounding,
            ramp: saved.ramp,
            by: saved.by,
            counts_aces: saved.counts_aces,
        }
    }
}

/// The boxes of a chosen and an advised bet in a line that names none.
const ONE_BOX_EACH: (Boxes, Boxes) = (Boxes::ONE, Boxes::ONE);

impl From<&Decision> for SavedDecision {
    fn from(decision: &Decision) -> Self {
        match decision.clone() {
            Decision::Blackjack(attempt, verdict) => Self::from_move(&attempt, verdict),
            Decision::Bet(bet) => Self::from_bet(bet),
            Decision::Count(answer) => Self::from_count_answer(answer),
            Decision::Poker(attempt) => Self::from_poker_attempt(attempt),
        }
    }
}

impl SavedDecision {
    fn from_move(attempt: &blackjack::Attempt, verdict: blackjack::Verdict) -> Self {
        let blackjack::Verdict {
            best,
            cost,
            is_right_by_chart,
            misses_index,
        } = verdict;
        Self::Move {
            attempt: attempt.into(),
            best: best.word().into(),
            cost,
            suits_chart: is_right_by_chart,
            misses_index,
        }
    }

    fn from_bet(bet: GradedBet) -> Self {
        let boxes = (bet.chosen.boxes, bet.advised.boxes);
        Self::Wager {
            made: bet.circumstances.into(),
            true_count: bet.count,
            chosen: bet.chosen.amount.0 as u32,
            advised: bet.advised.amount.0 as u32,
            boxes: if boxes == ONE_BOX_EACH {
                None
            } else {
                Some(boxes)
            },
            method: bet.method.map(Into::into),
            others: bet.other_seats,
            estimate: bet.estimate.map(Into::into),
            rests_on_estimate: bet.rests_on_estimate,
        }
    }

    fn from_count_answer(answer: CountAnswer) -> Self {
        Self::Figure {
            made: answer.circumstances.into(),
            skill: answer.skill,
            given: answer.given,
            truth: answer.correct,
            method: answer.method.map(Into::into),
            speed: answer.speed,
            others: answer.other_seats,
        }
    }

    fn from_poker_attempt(attempt: GradedAttempt) -> Self {
        let Question { cards, spot } = attempt.question;
        let mut spot = SavedSpot::from(spot);
        // The format keeps the style of an exploit with the spot, and not with the verdict.
        if let GradedBy::Exploit(style) = attempt.verdict.graded_by {
            spot.house.opponents = Some(style);
        }

        Self::Preflop {
            made: attempt.circumstances.into(),
            cards: cards.to_string(),
            spot,
            chosen: attempt.chosen.action(),
            raise_to: saved_raise_size(attempt.chosen),
            mark: SavedMark::from(&attempt.verdict),
            origin: attempt
                .origin
                .map(|origin| Box::new(SavedOrigin::from(*origin))),
        }
    }
}

impl TryFrom<SavedDecision> for Decision {
    type Error = Damage;

    fn try_from(saved: SavedDecision) -> Result<Self, Damage> {
        match saved {
            SavedDecision::Move {
                attempt,
                best,
                cost,
                suits_chart,
                misses_index,
            } => {
                let attempt = attempt.try_into()?;
                let verdict = blackjack::Verdict {
                    best: parse("best", &best)?,
                    cost: non_negative("cost", cost)?,
                    is_right_by_chart: suits_chart,
                    misses_index,
                };
                Ok(Self::Blackjack(attempt, verdict))
            }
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
                let (chosen_boxes, advised_boxes) = boxes.unwrap_or(ONE_BOX_EACH);
                Ok(Self::Bet(GradedBet {
                    circumstances: made.into(),
                    count: true_count,
                    chosen: restore_bet(chosen, chosen_boxes),
                    advised: restore_bet(advised, advised_boxes),
                    estimate: estimate.map(Into::into),
                    rests_on_estimate,
                    method: method.map(Into::into),
                    other_seats: others,
                }))
            }
            SavedDecision::Figure {
                made,
                skill,
                given,
                truth,
                method,
                speed,
                others,
            } => Ok(Self::Count(CountAnswer {
                circumstances: made.into(),
                skill,
                given: finite("given", given)?,
                correct: finite("truth", truth)?,
                method: method.map(Into::into),
                speed,
                other_seats: others,
            })),
            SavedDecision::Preflop {
                made,
                cards,
                spot,
                chosen,
                raise_to,
                mark,
                origin,
            } => {
                let verdict = restore_poker_verdict(mark, &spot)?;
                let spot = spot.try_into()?;
                let chosen = recorded_bet(chosen, raise_to)?;
                let origin = match origin {
                    Some(origin) => Some(Box::new(Origin::try_from(*origin)?)),
                    None => None,
                };
                let cards = cards.parse()?;

                Ok(Self::Poker(GradedAttempt {
                    circumstances: made.into(),
                    question: Question { cards, spot },
                    chosen,
                    verdict,
                    origin,
                }))
            }
        }
    }
}

fn restore_bet(hundredths: u32, boxes: Boxes) -> Bet {
    Bet {
        amount: Money(hundredths.into()),
        boxes,
    }
}

/// A solver's verdict was given by an exploit if its spot names a style of opponents.
fn restore_poker_verdict(saved: SavedMark, spot: &SavedSpot) -> Result<poker::Verdict, Damage> {
    let mut verdict = poker::Verdict::try_from(saved)?;
    if verdict.graded_by == GradedBy::Equilibrium
        && let Some(style) = spot.house.opponents
    {
        verdict.graded_by = GradedBy::Exploit(style);
    }
    Ok(verdict)
}
