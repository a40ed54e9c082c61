//! A saved blackjack move.

use serde::{Deserialize, Serialize};

use super::decision::SavedCircumstances;
use super::{Damage, parse};
use crate::blackjack::counting::{Index, Leanings, Tags};
use crate::blackjack::{Counts, Money, Move, Position, Rules, Turn, Value};
use crate::cards::TypedCards;
use crate::text::joined;
use crate::training::{Attempt, Count, Problem, Standard};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedAttempt {
    made: SavedCircumstances,
    hand: String,
    up: String,
    split_from: Option<String>,
    hands_in_play: u8,
    spare_bets: u8,
    unseen: Counts,
    rules: Rules,
    standard: Standard,
    count: Option<SavedCount>,
    /// In hundredths of a chip.
    bet: u32,
    chosen: String,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCount {
    /// In halves of a point.
    tags: Tags,
    true_count: i32,
    /// Whether the player's indices said to surrender, split, double and stand.
    leanings: [Option<bool>; 4],
    insures: bool,
    index: Option<Index>,
}

impl From<&Attempt> for SavedAttempt {
    fn from(attempt: &Attempt) -> Self {
        let Problem { position: Position { rules, turn, up, unseen }, standard, count } = attempt.problem;
        Self {
            made: attempt.circumstances.into(),
            hand: joined(turn.cards.cards().rev(), ""),
            up: up.to_string(),
            split_from: turn.split_from.map(|card| card.to_string()),
            hands_in_play: turn.hands_in_play,
            spare_bets: turn.spare_bets,
            unseen,
            rules,
            standard,
            count: count.map(|Count { tags, true_count, leanings: Leanings { answers, insures }, index }| SavedCount {
                tags,
                true_count,
                leanings: answers,
                insures,
                index,
            }),
            bet: attempt.bet.0 as u32,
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
        let count = saved.count.map(|SavedCount { tags, true_count, leanings, insures, index }| Count {
            tags,
            true_count,
            leanings: Leanings { answers: leanings, insures },
            index,
        });
        let problem = Problem { position, standard: saved.standard, count };
        Ok(Self { circumstances: saved.made.into(), problem, chosen, bet: Money(saved.bet.into()) })
    }
}
