//! The saved pre-flop quiz.

use serde::{Deserialize, Serialize};

use super::{Damage, amount};
use crate::poker::{Action, Facing, Game, Playbook, Players, Seat, Spot, Stack};
use crate::training::{Judge, Mark, Quiz, QuizSettings, Seats, Spots};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSpot {
    players: Players,
    stack: Stack,
    seat: String,
    /// Who raised last, and which raise it was.
    raise: Option<(String, Facing)>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedMark {
    standard: String,
    best: Action,
    right: bool,
    cost: Option<f64>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedQuiz {
    number: u64,
    spot: SavedSpot,
    judge: Judge,
    cards: Option<String>,
    answer: Option<(Action, Option<SavedMark>)>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedQuizSettings {
    players: Option<Players>,
    stack: Stack,
    seats: Seats,
    spots: Spots,
    judge: Judge,
    system: String,
    own_system: Option<String>,
    own_ranges: String,
}

impl SavedSpot {
    pub fn new(spot: Spot, stack: Stack) -> Self {
        let raise = spot.versus().map(|versus| versus.name().into()).zip(spot.facing());
        Self { players: spot.seat().players(), stack, seat: spot.seat().name().into(), raise }
    }
}

impl TryFrom<SavedSpot> for (Spot, Stack) {
    type Error = Damage;

    fn try_from(SavedSpot { players, stack, seat, raise }: SavedSpot) -> Result<Self, Damage> {
        let seat = Seat::read(&seat, players)?;
        let spot = match raise {
            Some((versus, facing)) => Spot::against(seat, Seat::read(&versus, players)?, Some(facing))?,
            None => Spot::first_in(seat)?,
        };
        Ok((spot.within(&Game::cash(players, stack))?, stack))
    }
}

impl From<&Mark> for SavedMark {
    fn from(mark: &Mark) -> Self {
        Self { standard: mark.standard.clone(), best: mark.best, right: mark.is_right, cost: mark.cost }
    }
}

impl TryFrom<SavedMark> for Mark {
    type Error = Damage;

    fn try_from(SavedMark { standard, best, right, cost }: SavedMark) -> Result<Self, Damage> {
        let cost = cost.map(|cost| amount("cost", cost)).transpose()?;
        Ok(Self { standard: crate::text::printable(&standard), best, is_right: right, cost })
    }
}

impl From<&Quiz> for SavedQuiz {
    fn from(quiz: &Quiz) -> Self {
        Self {
            number: quiz.number,
            spot: SavedSpot::new(quiz.spot, quiz.stack),
            judge: quiz.judge,
            cards: quiz.cards.map(|cards| cards.to_string()),
            answer: quiz.answer.as_ref().map(|(chosen, mark)| (*chosen, mark.as_ref().map(Into::into))),
        }
    }
}

impl TryFrom<SavedQuiz> for Quiz {
    type Error = Damage;

    fn try_from(SavedQuiz { number, spot, judge, cards, answer }: SavedQuiz) -> Result<Self, Damage> {
        let (spot, stack) = spot.try_into()?;
        let answer =
            answer.map(|(chosen, mark)| mark.map(Mark::try_from).transpose().map(|mark| (chosen, mark))).transpose()?;
        Ok(Self { number, spot, stack, judge, cards: cards.map(|cards| cards.parse()).transpose()?, answer })
    }
}

impl From<&QuizSettings> for SavedQuizSettings {
    fn from(settings: &QuizSettings) -> Self {
        let QuizSettings { players, stack, seats, spots, judge, ref system, ref own_system, ref own_ranges } =
            *settings;
        let own_system = own_system.as_ref().map(|path| path.display().to_string());
        Self {
            players,
            stack,
            seats,
            spots,
            judge,
            system: system.to_string(),
            own_system,
            own_ranges: own_ranges.to_string(),
        }
    }
}

impl TryFrom<SavedQuizSettings> for QuizSettings {
    type Error = Damage;

    fn try_from(saved: SavedQuizSettings) -> Result<Self, Damage> {
        let SavedQuizSettings { players, stack, seats, spots, judge, system, own_system, own_ranges } = saved;
        let own_ranges = Playbook::read(&own_ranges).map_err(|problem| Damage(format!("own_ranges, {problem}")))?;
        Ok(Self {
            players,
            stack,
            seats,
            spots,
            judge,
            system: system.as_str().into(),
            own_system: own_system.map(Into::into),
            own_ranges,
        })
    }
}
