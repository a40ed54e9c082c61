//! The saved pre-flop quiz.

use serde::{Deserialize, Serialize};

use super::SavedSpot;
use super::bet::{recorded_bet, saved_raise_size};
use super::hand::SavedHand;
use crate::poker::{Action, Spot};
use crate::storage::saved::Damage;
use crate::storage::saved::common::SavedMark;
use crate::training::poker::{Quiz, Standard, Verdict};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedQuiz {
    pub number: u64,
    pub spot: SavedSpot,
    /// What the answer is graded against.
    pub judge: Standard,
    pub cards: Option<String>,
    /// The player's answer, and the verdict on it if there is one.
    pub answer: Option<(Action, Option<SavedMark>)>,
    /// If the answer was a raise, its size in big blinds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub raise_to: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand: Option<SavedHand>,
}

impl From<&Quiz> for SavedQuiz {
    fn from(quiz: &Quiz) -> Self {
        let mut answer = None;
        let mut raise_to = None;
        if let Some((chosen, verdict)) = &quiz.answer {
            answer = Some((chosen.action(), verdict.as_ref().map(SavedMark::from)));
            raise_to = saved_raise_size(*chosen);
        }
        let game = quiz.game();
        Self {
            number: quiz.number,
            spot: quiz.spot().into(),
            judge: quiz.standard,
            cards: quiz.cards.map(|cards| cards.to_string()),
            answer,
            raise_to,
            hand: quiz.hand.as_ref().map(|hand| SavedHand::new(hand, &game)),
        }
    }
}

impl TryFrom<SavedQuiz> for Quiz {
    type Error = Damage;

    fn try_from(saved: SavedQuiz) -> Result<Self, Damage> {
        let mut spot = Spot::try_from(saved.spot)?;
        let mut standard = saved.judge;
        let game = spot.game();
        let cards = saved.cards.map(|cards| cards.parse()).transpose()?;
        let hand = saved.hand.map(|hand| hand.restore(&game)).transpose()?;

        if let Some(hand) = &hand {
            if Some(hand.deal.held_by(hand.player)) != cards {
                let damage = "hand: it does not give the player the question's cards";
                return Err(Damage(damage.into()));
            }
            // Version 0.1 saved the nearest spot in its tree, and the real one only with the hand.
            let real_spot = Spot::new(&game, &hand.line_before_answer, hand.player)
                .map_err(|error| Damage(format!("hand: {error}")))?;
            if real_spot != spot && standard == Standard::Own {
                standard = Standard::Solver;
            }
            spot = real_spot;
        }

        let mut quiz = Self::in_spot(saved.number, spot, standard);
        quiz.cards = cards;
        quiz.hand = hand;
        if let Some((action, verdict)) = saved.answer {
            let chosen = recorded_bet(action, saved.raise_to)?;
            let verdict = verdict.map(Verdict::try_from).transpose()?;
            quiz.answer = Some((chosen, verdict));
        }
        Ok(quiz)
    }
}
