//! A saved blackjack move.

use serde::{Deserialize, Serialize};

use super::{SavedCircumstances, SavedRules};
use crate::blackjack::{CardCounts, HandInPlay, Money, Move, Position, Value};
use crate::cards::TypedCards;
use crate::setting::is_default;
use crate::storage::saved::Damage;
use crate::storage::saved::common::SavedCount;
use crate::storage::saved::damage::parse;
use crate::text::joined;
use crate::training::blackjack::{Attempt, DealtCards, Question, Standard};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedAttempt {
    pub made: SavedCircumstances,
    /// The cards as they were dealt, such as `Kh6s`, or only their values, such as `T6`, if the
    /// question had no real cards.
    pub hand: String,
    /// The dealer's up-card, written in the same way.
    pub up: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub split_from: Option<String>,
    /// How many more hands splits have made in this box.
    #[serde(default, skip_serializing_if = "is_default")]
    pub other_hands: u8,
    pub spare_bets: u8,
    /// Under BB+1, how many of those are still to be played, if every earlier one has bust.
    #[serde(default, skip_serializing_if = "is_default")]
    pub waiting: Option<u8>,
    pub unseen: CardCounts,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: SavedRules,
    pub standard: Standard,
    #[serde(default, skip_serializing_if = "is_default")]
    pub count: Option<SavedCount>,
    /// The bet, in hundredths of a chip.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bet: u32,
    pub chosen: String,
}

impl From<&Attempt> for SavedAttempt {
    fn from(attempt: &Attempt) -> Self {
        let Question {
            position,
            standard,
            count,
            dealt_cards,
        } = attempt.question;
        let Position {
            rules,
            hand,
            up,
            unseen,
        } = position;

        let (cards, up_card) = match dealt_cards {
            Some(dealt) => (joined(dealt.hand(), ""), dealt.up.to_string()),
            None => (joined(hand.cards.cards().rev(), ""), up.to_string()),
        };
        Self {
            made: attempt.circumstances.into(),
            hand: cards,
            up: up_card,
            split_from: hand.split_from.map(|card| card.to_string()),
            other_hands: hand.hands_in_play - 1,
            spare_bets: hand.spare_bets,
            waiting: hand.waiting_after_busts,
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
        let cards: TypedCards = parse("hand", &saved.hand)?;
        let split_from = match &saved.split_from {
            Some(card) => Some(parse::<Value>("split_from", card)?),
            None => None,
        };
        let hand = HandInPlay {
            cards: cards.ranks().collect(),
            split_from,
            hands_in_play: saved.other_hands.saturating_add(1),
            spare_bets: saved.spare_bets,
            waiting_after_busts: saved.waiting,
        };
        let SavedRules(rules) = saved.rules;
        let position = Position::new(rules, hand, parse("up", &saved.up)?, saved.unseen)?;

        let chosen = parse("chosen", &saved.chosen)?;
        if let Move::Play(action) = chosen
            && !position.allows(action)
        {
            return Err(Damage(format!(
                "chosen: {} is not allowed on {}",
                saved.chosen,
                position.label()
            )));
        }

        let up_card: TypedCards = parse("up", &saved.up)?;
        let question = Question {
            position,
            standard: saved.standard,
            count: saved.count.map(Into::into),
            dealt_cards: dealt_cards(up_card, cards),
        };
        Ok(Self {
            circumstances: saved.made.into(),
            question,
            chosen,
            bet: Money(saved.bet.into()),
        })
    }
}

/// The cards as they were dealt, if they were saved with their suits.
fn dealt_cards(up_card: TypedCards, hand: TypedCards) -> Option<DealtCards> {
    let up_card = *up_card.with_suits().ok()?.first()?;
    let hand = hand.with_suits().ok()?;
    DealtCards::new(up_card, &hand)
}
