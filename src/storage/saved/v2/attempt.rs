//! A saved blackjack move.

use serde::{Deserialize, Serialize};

use super::circumstances::is_usual;
use super::{SavedCircumstances, SavedRules};
use crate::blackjack::{CardCounts, HandInPlay, Money, Move, Position, Value};
use crate::cards::TypedCards;
use crate::storage::saved::Damage;
use crate::storage::saved::common::SavedCount;
use crate::storage::saved::damage::parse;
use crate::text::joined;
use crate::training::blackjack::{Attempt, DealtCards, Question, Standard};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedAttempt {
    pub made: SavedCircumstances,
    /// The cards as they were dealt, such as `Kh6s`, or their values where no real ones were: `T6`.
    pub hand: String,
    pub up: String,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub split_from: Option<String>,
    /// How many more hands splits have made in this box.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub other_hands: u8,
    pub spare_bets: u8,
    pub unseen: CardCounts,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub rules: SavedRules,
    pub standard: Standard,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub count: Option<SavedCount>,
    /// The bet, in hundredths of a chip.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub bet: u32,
    pub chosen: String,
}

impl From<&Attempt> for SavedAttempt {
    fn from(attempt: &Attempt) -> Self {
        let Question {
            position:
                Position {
                    rules,
                    turn,
                    up,
                    unseen,
                },
            standard,
            count,
            faces,
        } = attempt.question;
        let (hand, up) = match faces {
            Some(faces) => (joined(faces.hand(), ""), faces.up.to_string()),
            None => (joined(turn.cards.cards().rev(), ""), up.to_string()),
        };
        Self {
            made: attempt.circumstances.into(),
            hand,
            up,
            split_from: turn.split_from.map(|card| card.to_string()),
            other_hands: turn.hands_in_play - 1,
            spare_bets: turn.spare_bets,
            unseen,
            rules: SavedRules(rules),
            standard,
            count: count.map(Into::into),
            bet: attempt.bet.0 as u32,
            chosen: attempt.chosen.word().into(),
        }
    }
}

impl TryFrom<SavedAttempt> for Attempt {
    type Error = Damage;

    fn try_from(saved: SavedAttempt) -> Result<Self, Damage> {
        let (hand, SavedRules(rules)) = (parse::<TypedCards>("hand", &saved.hand)?, saved.rules);
        let turn = HandInPlay {
            cards: hand.ranks().collect(),
            split_from: saved
                .split_from
                .map(|card| parse::<Value>("split_from", &card))
                .transpose()?,
            hands_in_play: saved.other_hands.saturating_add(1),
            spare_bets: saved.spare_bets,
        };
        let position = Position::new(rules, turn, parse("up", &saved.up)?, saved.unseen)?;
        let chosen = parse("chosen", &saved.chosen)?;
        if matches!(chosen, Move::Play(action) if !position.allows(action)) {
            return Err(Damage(format!(
                "chosen: {} is not allowed on {}",
                saved.chosen,
                position.label()
            )));
        }
        let real_cards = parse::<TypedCards>("up", &saved.up)?
            .with_suits()
            .ok()
            .zip(hand.with_suits().ok());
        let faces = real_cards.and_then(|(up, hand)| DealtCards::new(*up.first()?, &hand));
        let problem = Question {
            position,
            standard: saved.standard,
            count: saved.count.map(Into::into),
            faces,
        };
        Ok(Self {
            circumstances: saved.made.into(),
            question: problem,
            chosen,
            bet: Money(saved.bet.into()),
        })
    }
}
