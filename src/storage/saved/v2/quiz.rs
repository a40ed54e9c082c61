//! The saved pre-flop quiz.

use serde::{Deserialize, Serialize};

use super::SavedSpot;
use super::hand::SavedHand;
use crate::poker::Action;
use crate::storage::saved::Damage;
use crate::storage::saved::common::SavedMark;
use crate::training::poker::{Quiz, Standard, Verdict};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedQuiz {
    pub number: u64,
    pub spot: SavedSpot,
    pub judge: Standard,
    pub cards: Option<String>,
    pub answer: Option<(Action, Option<SavedMark>)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand: Option<SavedHand>,
}

impl From<&Quiz> for SavedQuiz {
    fn from(quiz: &Quiz) -> Self {
        Self {
            number: quiz.number,
            spot: SavedSpot::new(quiz.spot, &quiz.game),
            judge: quiz.standard,
            hand: quiz
                .hand
                .as_ref()
                .map(|hand| SavedHand::new(hand, &quiz.game)),
            cards: quiz.cards.map(|cards| cards.to_string()),
            answer: quiz
                .answer
                .as_ref()
                .map(|(chosen, mark)| (*chosen, mark.as_ref().map(Into::into))),
        }
    }
}

impl TryFrom<SavedQuiz> for Quiz {
    type Error = Damage;

    fn try_from(
        SavedQuiz {
            number,
            spot,
            judge,
            cards,
            answer,
            hand,
        }: SavedQuiz,
    ) -> Result<Self, Damage> {
        let (spot, game) = spot.try_into()?;
        let answer = answer
            .map(|(chosen, mark)| {
                mark.map(Verdict::try_from)
                    .transpose()
                    .map(|mark| (chosen, mark))
            })
            .transpose()?;
        let (cards, hand) = (
            cards.map(|cards| cards.parse()).transpose()?,
            hand.map(|hand| hand.in_game(&game)).transpose()?,
        );
        if hand
            .as_ref()
            .is_some_and(|hand| Some(hand.deal.held_by(hand.player)) != cards)
        {
            return Err(Damage(
                "hand: it does not give the player the question's cards".into(),
            ));
        }
        Ok(Self {
            number,
            spot,
            game,
            standard: judge,
            cards,
            answer,
            hand,
        })
    }
}
