//! The saved pre-flop quiz.

use serde::{Deserialize, Serialize};

use super::SavedSpot;
use crate::poker::Action;
use crate::storage::saved::Damage;
use crate::storage::saved::common::SavedMark;
use crate::training::{Judge, Mark, Quiz};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedQuiz {
    pub number: u64,
    pub spot: SavedSpot,
    pub judge: Judge,
    pub cards: Option<String>,
    pub answer: Option<(Action, Option<SavedMark>)>,
}

impl From<&Quiz> for SavedQuiz {
    fn from(quiz: &Quiz) -> Self {
        Self {
            number: quiz.number,
            spot: SavedSpot::new(quiz.spot, &quiz.game),
            judge: quiz.judge,
            cards: quiz.cards.map(|cards| cards.to_string()),
            answer: quiz.answer.as_ref().map(|(chosen, mark)| (*chosen, mark.as_ref().map(Into::into))),
        }
    }
}

impl TryFrom<SavedQuiz> for Quiz {
    type Error = Damage;

    fn try_from(SavedQuiz { number, spot, judge, cards, answer }: SavedQuiz) -> Result<Self, Damage> {
        let (spot, game) = spot.try_into()?;
        let answer =
            answer.map(|(chosen, mark)| mark.map(Mark::try_from).transpose().map(|mark| (chosen, mark))).transpose()?;
        Ok(Self { number, spot, game, judge, cards: cards.map(|cards| cards.parse()).transpose()?, answer })
    }
}
