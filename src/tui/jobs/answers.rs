//! The answers that have come back.

use super::{Answer, Job};
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::{Counter, Ramp, RankedIndex};
use crate::blackjack::exact::{DealerTable, RuleChange, Unplayable};
use crate::blackjack::threshold::{Model, Study};
use crate::blackjack::{Counts, Position, Rules, Value};
use crate::poker::rankings::Ranking;
use crate::poker::solver::{Solution, Strategy};
use crate::poker::{self, Seat};
use crate::training::{Hint, Quiz};

/// The latest answers, by their questions.
#[derive(Debug, Default)]
pub struct Answers(Vec<(Job, Answer)>);

macro_rules! lookup {
    ($name:ident($($part:ident: $kind:ty),*) = $variant:ident -> $answer:ty) => {
        pub fn $name(&self, $($part: $kind),*) -> Option<&$answer> {
            match self.get(&Job::$variant($($part),*))? {
                Answer::$variant(answer) => Some(answer),
                _ => None,
            }
        }
    };
}

impl Answers {
    /// More than all the screens want at once.
    const MOST: usize = 32;

    pub fn get(&self, job: &Job) -> Option<&Answer> {
        self.0.iter().find(|(asked, _)| asked == job).map(|(_, answer)| answer)
    }

    /// Makes room by dropping the oldest answer that is not `in_use`.
    pub fn keep(&mut self, job: Job, answer: Answer, in_use: &[Job]) {
        if let Some(spare) =
            self.0.iter().position(|(asked, _)| !in_use.contains(asked)).filter(|_| self.0.len() >= Self::MOST)
        {
            self.0.remove(spare);
        }
        self.0.push((job, answer));
    }

    pub fn strategy(&self, quiz: &Quiz) -> Option<&Strategy> {
        self.solution(quiz.game(), quiz.spot.opener())?.at(quiz.spot)
    }

    lookup!(indices(rules: Rules, counter: Counter, ramp: Ramp) = Indices -> Result<Vec<RankedIndex>, Unplayable>);
    lookup!(hint(position: Position) = Hint -> Result<Hint, Unplayable>);
    lookup!(edge(rules: Rules, shoe: Counts) = Edge -> Result<f64, Unplayable>);
    lookup!(chart(rules: Rules, shoe: Counts) = Chart -> Result<Chart, Unplayable>);
    lookup!(dealer(rules: Rules, shoe: Counts) = Dealer -> Result<DealerTable, Unplayable>);
    lookup!(rule_changes(rules: Rules) = RuleChanges -> Result<Vec<RuleChange>, Unplayable>);
    lookup!(solution(game: poker::Game, opener: Seat) = Solve -> Solution);
    lookup!(rankings() = Rankings -> Vec<Ranking>);
    lookup!(removal(rules: Rules) = Removal -> Result<Vec<(Value, f64)>, Unplayable>);
    lookup!(study(model: Model) = Study -> Study);
}
