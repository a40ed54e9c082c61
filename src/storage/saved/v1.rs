//! Save format 1, which is frozen. It is only read, and each type converts to its successor in
//! format 3, where the fields are explained.

use jiff::Timestamp;
use serde::Deserialize;

use super::common::{
    SavedCount, SavedLedger, SavedMark, SavedNewShoe, SavedScore, SavedSettings, SavedShoe,
};
use super::damage::convert_all;
use super::{Damage, v3};
use crate::blackjack::{Boxes, CardCounts, OtherSeats, Rules};
use crate::poker::{Action, ActionSequence, BetSizes, Facing, Game, Players, Seat, Stack};
use crate::training::blackjack::{self, Skill};
use crate::training::{Activity, poker};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Session {
    #[serde(rename = "version")]
    _version: u64,
    seed: u64,
    settings: SavedSettings,
    table: Table,
    new_shoe: Option<SavedNewShoe>,
    was_asked_count: bool,
    blackjack_score: SavedScore,
    ledger: SavedLedger,
    quiz: Quiz,
    poker_score: SavedScore,
    journalled: usize,
    latest: Vec<Decision>,
    ungraded: Vec<Attempt>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    rules: Rules,
    bankroll: i64,
    bought_in: i64,
    next_bet: i64,
    other_seats: OtherSeats,
    shoe: SavedShoe,
    round: Option<Round>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    bet: i64,
    other_seats: OtherSeats,
    moves: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quiz {
    number: u64,
    spot: Spot,
    judge: poker::Standard,
    cards: Option<String>,
    answer: Option<(Action, Option<SavedMark>)>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spot {
    players: Players,
    stack: Stack,
    seat: String,
    /// Who raised last, and which raise it was.
    raise: Option<(String, Facing)>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Decision {
    Blackjack {
        attempt: Attempt,
        best: String,
        cost: f64,
        suits_chart: bool,
    },
    Bet {
        made: Circumstances,
        true_count: i32,
        chosen: u32,
        advised: u32,
    },
    Count {
        made: Circumstances,
        skill: Skill,
        given: f64,
        truth: f64,
    },
    Poker {
        made: Circumstances,
        cards: String,
        spot: Spot,
        chosen: Action,
        mark: SavedMark,
    },
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    made: Circumstances,
    hand: String,
    up: String,
    split_from: Option<String>,
    hands_in_play: u8,
    spare_bets: u8,
    unseen: CardCounts,
    rules: Rules,
    standard: blackjack::Standard,
    count: Option<SavedCount>,
    bet: u32,
    chosen: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circumstances {
    at: Timestamp,
    hinted: bool,
    milliseconds: Option<u32>,
    drill: bool,
}

impl TryFrom<Session> for v3::SavedSession {
    type Error = Damage;

    fn try_from(old: Session) -> Result<Self, Damage> {
        Ok(Self {
            version: v3::VERSION,
            seed: old.seed,
            settings: old.settings,
            table: old.table.into(),
            new_shoe: old.new_shoe,
            was_asked_count: old.was_asked_count,
            aided: Vec::new(),
            drills_begun: 0,
            screen: None,
            checkout: None,
            learnt: Vec::new(),
            blackjack_score: old.blackjack_score,
            ledger: old.ledger,
            quiz: old.quiz.try_into()?,
            poker_score: old.poker_score,
            journalled: old.journalled,
            latest: convert_all(old.latest)?,
            ungraded: old.ungraded.into_iter().map(Into::into).collect(),
        })
    }
}

impl From<Table> for v3::SavedTable {
    fn from(old: Table) -> Self {
        Self {
            rules: old.rules,
            bankroll: old.bankroll,
            bought_in: old.bought_in,
            next_bet: old.next_bet,
            next_boxes: Boxes::ONE,
            other_seats: old.other_seats,
            setup: Default::default(),
            shoe: old.shoe,
            round: old.round.map(Into::into),
        }
    }
}

impl From<Round> for v3::SavedRound {
    fn from(old: Round) -> Self {
        Self {
            bets: vec![old.bet],
            other_seats: old.other_seats,
            setup: Default::default(),
            moves: old.moves,
        }
    }
}

impl TryFrom<Quiz> for v3::SavedQuiz {
    type Error = Damage;

    fn try_from(old: Quiz) -> Result<Self, Damage> {
        Ok(Self {
            number: old.number,
            spot: old.spot.try_into()?,
            judge: old.judge,
            cards: old.cards,
            answer: old.answer,
            raise_to: None,
            hand: None,
        })
    }
}

/// Format 1 had only cash games with equal stacks, and its raises were of the standard sizes.
impl TryFrom<Spot> for v3::SavedSpot {
    type Error = Damage;

    fn try_from(old: Spot) -> Result<Self, Damage> {
        let seat = Seat::read(&old.seat, old.players)?;
        let sequence = match old.raise {
            Some((raiser, facing)) => {
                let raiser = Seat::read(&raiser, old.players)?;
                ActionSequence::against(seat, raiser, Some(facing))?
            }
            None => ActionSequence::first_in(seat)?,
        };

        let game = Game::cash(old.players, old.stack);
        let spot = crate::poker::Spot::from_sequence(&game, sequence, &BetSizes::standard(&game))?;
        Ok(spot.into())
    }
}

impl TryFrom<Decision> for v3::SavedDecision {
    type Error = Damage;

    fn try_from(old: Decision) -> Result<Self, Damage> {
        Ok(match old {
            Decision::Blackjack {
                attempt,
                best,
                cost,
                suits_chart,
            } => Self::Move {
                attempt: attempt.into(),
                best,
                cost,
                suits_chart,
                misses_index: false,
            },
            Decision::Bet {
                made,
                true_count,
                chosen,
                advised,
            } => Self::Wager {
                made: made.into(),
                true_count,
                chosen,
                advised,
                boxes: None,
                method: None,
                others: None,
                estimate: None,
                rests_on_estimate: false,
            },
            Decision::Count {
                made,
                skill,
                given,
                truth,
            } => Self::Figure {
                made: made.into(),
                skill,
                given,
                truth,
                method: None,
                speed: None,
                others: None,
            },
            Decision::Poker {
                made,
                cards,
                spot,
                chosen,
                mark,
            } => Self::Preflop {
                made: made.into(),
                cards,
                spot: spot.try_into()?,
                chosen,
                raise_to: None,
                mark,
                origin: None,
            },
        })
    }
}

impl From<Attempt> for v3::SavedAttempt {
    fn from(old: Attempt) -> Self {
        Self {
            made: old.made.into(),
            hand: old.hand,
            up: old.up,
            split_from: old.split_from,
            other_hands: old.hands_in_play.saturating_sub(1),
            spare_bets: old.spare_bets,
            waiting: None,
            unseen: old.unseen,
            rules: v3::SavedRules(old.rules),
            standard: old.standard,
            count: old.count,
            bet: old.bet,
            chosen: old.chosen,
        }
    }
}

impl From<Circumstances> for v3::SavedCircumstances {
    fn from(old: Circumstances) -> Self {
        let activity = if old.drill {
            Activity::Drill
        } else {
            Activity::Play
        };
        Self {
            at: old.at,
            ms: old.milliseconds,
            aided: old.hinted,
            venue: activity,
        }
    }
}
