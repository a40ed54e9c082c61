//! A saved decision: one line of the journal.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::quiz::{SavedMark, SavedSpot};
use super::{Damage, amount, parse};
use crate::blackjack::counting::Leanings;
use crate::blackjack::{Counts, Money, Move, Position, Rules, Turn, Value};
use crate::cards::TypedCards;
use crate::poker;
use crate::text::joined;
use crate::training::{Attempt, Circumstances, Decision, Question, QuizAnswer, Standard, Verdict, Wager};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum SavedDecision {
    Blackjack {
        attempt: SavedAttempt,
        best: String,
        cost: f64,
    },
    /// In hundredths of a chip.
    Bet {
        at: Timestamp,
        hinted: bool,
        true_count: i32,
        chosen: u32,
        advised: u32,
    },
    Poker {
        at: Timestamp,
        hinted: bool,
        cards: String,
        spot: SavedSpot,
        chosen: poker::Action,
        mark: SavedMark,
    },
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedAttempt {
    at: Timestamp,
    hinted: bool,
    hand: String,
    up: String,
    split_from: Option<String>,
    hands_in_play: u8,
    spare_bets: u8,
    unseen: Counts,
    rules: Rules,
    standard: Standard,
    /// Whether the player's indices said to surrender, split, double and stand, and to insure.
    leanings: Option<([Option<bool>; 4], bool)>,
    chosen: String,
}

impl From<&Decision> for SavedDecision {
    fn from(decision: &Decision) -> Self {
        match decision {
            Decision::Blackjack(attempt, verdict) => {
                Self::Blackjack { attempt: attempt.into(), best: verdict.best.word().into(), cost: verdict.cost }
            }
            &Decision::Bet(Wager { circumstances: Circumstances { at, hinted }, true_count, chosen, advised }) => {
                Self::Bet { at, hinted, true_count, chosen: chosen.0 as u32, advised: advised.0 as u32 }
            }
            Decision::Poker(answer) => Self::Poker {
                at: answer.circumstances.at,
                hinted: answer.circumstances.hinted,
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
            SavedDecision::Blackjack { attempt, best, cost } => Self::Blackjack(
                attempt.try_into()?,
                Verdict { best: parse("best", &best)?, cost: amount("cost", cost)? },
            ),
            SavedDecision::Bet { at, hinted, true_count, chosen, advised } => {
                let (chosen, advised) = (Money(chosen.into()), Money(advised.into()));
                Self::Bet(Wager { circumstances: Circumstances { at, hinted }, true_count, chosen, advised })
            }
            SavedDecision::Poker { at, hinted, cards, spot, chosen, mark } => {
                let (spot, stack) = spot.try_into()?;
                let question = Question { cards: cards.parse()?, spot, stack };
                Self::Poker(QuizAnswer {
                    circumstances: Circumstances { at, hinted },
                    question,
                    chosen,
                    mark: mark.try_into()?,
                })
            }
        })
    }
}

impl From<&Attempt> for SavedAttempt {
    fn from(attempt: &Attempt) -> Self {
        let Position { rules, turn, up, unseen } = attempt.position;
        Self {
            at: attempt.circumstances.at,
            hinted: attempt.circumstances.hinted,
            hand: joined(turn.cards.cards().rev(), ""),
            up: up.to_string(),
            split_from: turn.split_from.map(|card| card.to_string()),
            hands_in_play: turn.hands_in_play,
            spare_bets: turn.spare_bets,
            unseen,
            rules,
            standard: attempt.standard,
            leanings: (attempt.standard == Standard::Counting)
                .then_some((attempt.leanings.answers, attempt.leanings.insures)),
            chosen: attempt.chosen.word().into(),
        }
    }
}

impl TryFrom<SavedAttempt> for Attempt {
    type Error = Damage;

    fn try_from(saved: SavedAttempt) -> Result<Self, Damage> {
        let turn = Turn {
            cards: parse::<TypedCards>("hand", &saved.hand)?.ranks().collect(),
            split_from: saved.split_from.map(|card| parse::<Value>("split_from", &card)).transpose()?,
            hands_in_play: saved.hands_in_play,
            spare_bets: saved.spare_bets,
        };
        let position = Position::new(saved.rules, turn, parse("up", &saved.up)?, saved.unseen)?;
        let chosen = parse("chosen", &saved.chosen)?;
        if matches!(chosen, Move::Play(action) if !turn.allows(action, &saved.rules)) {
            return Err(Damage(format!("chosen: {} is not allowed on {}", saved.chosen, position.label())));
        }
        Ok(Self {
            circumstances: Circumstances { at: saved.at, hinted: saved.hinted },
            position,
            chosen,
            standard: saved.standard,
            leanings: saved.leanings.map(|(answers, insures)| Leanings { answers, insures }).unwrap_or_default(),
        })
    }
}
