//! Work too slow for the drawing thread, and the answers that have come back.
//!
//! Nothing is queued. The state says which jobs it wants, an answer is kept with its question, and a
//! screen asks for it by that question, so a stale answer can never be shown. Long work comes in
//! slices, and stops when the next slice is no longer wanted.

use std::time::Duration;

use rayon::prelude::*;

use crate::blackjack::chart::Chart;
use crate::blackjack::counting::{Counter, Ramp, RankedIndex, derive};
use crate::blackjack::exact::{DealerTable, RuleChange, Unplayable, edge, removal_effects, rule_changes};
use crate::blackjack::simulation::{Method, Simulation, Standings, Strategy};
use crate::blackjack::threshold::{Game, Model, Simulator, Study, Tally};
use crate::blackjack::{Counts, Position, Rules, Value};
use crate::poker::rankings::{Ranking, rankings};
use crate::poker::solver::{self, Solution};
use crate::poker::{self, Seat};
use crate::random::Seed;
use crate::storage::History;
use crate::training::coach::Record;
use crate::training::{Attempt, Grade, Hint, Quiz};

#[derive(Debug, Clone, PartialEq)]
pub enum Job {
    Hint(Position),
    Grade(Attempt),
    Edge(Rules, Counts),
    Chart(Rules, Counts),
    Dealer(Rules, Counts),
    RuleChanges(Rules),
    Study(Model),
    Simulate(Game, Slice),
    Sweep(Model, Slice),
    /// The spots that follow from one seat's turn to open.
    Solve(poker::Game, Seat),
    Rankings(),
    Removal(Rules),
    Indices(Rules, Counter, Ramp),
    /// The next slice of a run that has got this far.
    Trial(Box<(Trial, Standings)>),
    Recall(History),
    /// Nothing but a wait, while this many cards have been turned.
    Tick(Duration, usize),
}

/// A comparison of ways to play.
#[derive(Debug, Clone, PartialEq)]
pub struct Trial {
    pub rules: Rules,
    pub methods: Vec<Method>,
    pub strategy: Strategy,
    pub seed: Seed,
    pub rounds: u64,
}

impl Trial {
    /// Setting up takes a while, so a slice is several steps.
    const STEPS: usize = 2;

    fn go_on(self, mut standings: Standings) -> Result<Standings, Unplayable> {
        let simulation = Simulation::new(self.rules, self.methods, self.strategy, self.seed)?;
        (0..Self::STEPS).for_each(|_| simulation.advance(&mut standings, self.rounds));
        Ok(standings)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slice {
    pub seed: Seed,
    pub number: u64,
    pub rounds: u64,
}

#[derive(Debug, Clone)]
pub enum Answer {
    Hint(Result<Hint, Unplayable>),
    Grade(Result<Grade, Unplayable>),
    Edge(Result<f64, Unplayable>),
    Chart(Result<Chart, Unplayable>),
    Dealer(Result<DealerTable, Unplayable>),
    RuleChanges(Result<Vec<RuleChange>, Unplayable>),
    Study(Study),
    Solve(Solution),
    Rankings(Vec<Ranking>),
    Removal(Result<Vec<(Value, f64)>, Unplayable>),
    Indices(Result<Vec<RankedIndex>, Unplayable>),
    Trial(Result<Standings, Unplayable>),
    /// One for each strategy simulated.
    Tallies(Vec<Tally>),
    /// With what was wrong, if part of the history could not be read.
    Record(Box<Record>, Option<String>),
    Tick,
}

impl Job {
    pub fn run(self) -> Answer {
        let simulate = |game, slice: Slice| Simulator::new(game, slice.seed).batch(slice.number, slice.rounds);
        match self {
            Self::Hint(position) => Answer::Hint(Hint::new(position)),
            Self::Grade(attempt) => Answer::Grade(attempt.grade()),
            Self::Edge(rules, shoe) => Answer::Edge(edge(&rules, shoe)),
            Self::Chart(rules, shoe) => Answer::Chart(Chart::solve(&rules, shoe)),
            Self::Dealer(rules, shoe) => Answer::Dealer(DealerTable::new(&rules, shoe)),
            Self::RuleChanges(rules) => Answer::RuleChanges(rule_changes(&rules)),
            Self::Study(model) => Answer::Study(Study::compute(model)),
            Self::Solve(game, opener) => Answer::Solve(Solution::solve(&game, opener)),
            Self::Removal(rules) => Answer::Removal(removal_effects(&rules, rules.full_shoe())),
            Self::Indices(rules, counter, ramp) => Answer::Indices(derive(&rules, &counter, &ramp, |_| ())),
            Self::Trial(run) => Answer::Trial(run.0.go_on(run.1)),
            Self::Recall(history) => {
                let mut record = Box::<Record>::default();
                let problem = history.read(|decision| record.add(&decision)).err();
                Answer::Record(record, problem.as_ref().map(ToString::to_string))
            }
            Self::Tick(..) => Answer::Tick,
            Self::Rankings() => Answer::Rankings(rankings()),
            Self::Simulate(game, slice) => Answer::Tallies(vec![simulate(game, slice)]),
            Self::Sweep(model, slice) => {
                let games: Vec<Game> = Game::sweep(model).collect();
                Answer::Tallies(games.into_par_iter().map(|game| simulate(game, slice)).collect())
            }
        }
    }

    /// Whether the answer comes soon enough for a frame to wait for it.
    pub const fn is_quick(&self) -> bool {
        matches!(
            self,
            Self::Hint(_) | Self::Grade(_) | Self::Edge(..) | Self::Chart(..) | Self::Dealer(..) | Self::Study(_)
        )
    }

    /// Simulations are held back, or they would converge faster than anyone could watch.
    pub const fn pause(&self) -> Duration {
        match self {
            Self::Simulate(..) | Self::Sweep(..) | Self::Trial(_) => Duration::from_millis(60),
            Self::Tick(wait, _) => *wait,
            _ => Duration::ZERO,
        }
    }
}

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

    pub fn strategy(&self, quiz: &Quiz) -> Option<&solver::Strategy> {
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

/// A simulation in progress, of whatever `subject` names.
#[derive(Debug, Clone)]
pub struct Sampling<T> {
    subject: Option<T>,
    slices: u64,
    tallies: Vec<Tally>,
}

impl<T> Default for Sampling<T> {
    fn default() -> Self {
        Self { subject: None, slices: 0, tallies: Vec::new() }
    }
}

impl<T: Copy + PartialEq> Sampling<T> {
    /// Empty until the first slice of this subject is in.
    pub fn tallies(&self, subject: T) -> &[Tally] {
        if self.subject == Some(subject) { &self.tallies } else { &[] }
    }

    /// Slices grow with the total, so that the figures move at an even pace to the end.
    pub fn next_slice(&self, subject: T, seed: Seed, most_rounds: u64) -> Slice {
        let (number, so_far) = self.tallies(subject).first().map_or((0, 0), |tally| (self.slices, tally.rounds()));
        Slice { seed, number, rounds: (so_far / 5).clamp(200, most_rounds) }
    }

    pub fn add(&mut self, subject: T, more: Vec<Tally>) {
        if self.subject == Some(subject) {
            self.tallies.iter_mut().zip(more).for_each(|(tally, more)| *tally = *tally + more);
            self.slices += 1;
        } else {
            *self = Self { subject: Some(subject), slices: 1, tallies: more };
        }
    }
}
