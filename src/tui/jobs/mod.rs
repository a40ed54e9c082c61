//! Work too slow for the drawing thread.
//!
//! Nothing is queued. The state says which jobs it wants, an answer is kept with its question, and a
//! screen asks for it by that question, so a stale answer can never be shown. Long work comes in
//! slices, and stops when the next slice is no longer wanted.

mod answers;
mod sampling;
mod workers;

use std::path::PathBuf;
use std::time::Duration;

use rayon::prelude::*;

pub use self::answers::Answers;
pub use self::sampling::Sampling;
use self::sampling::Slice;
pub use self::workers::Workers;
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::{Counter, Ramp, RankedIndex, derive};
use crate::blackjack::exact::{DealerTable, RuleChange, Unplayable, edge, removal_effects, rule_changes};
use crate::blackjack::simulation::{Method, Simulation, Standings, Strategy};
use crate::blackjack::threshold::{Game, Model, Simulator, Study, Tally};
use crate::blackjack::{Counts, Position, Rules, Value};
use crate::poker::rankings::{Ranking, rankings};
use crate::poker::solver::Solution;
use crate::poker::{self, Seat};
use crate::random::Seed;
use crate::storage::export::Format;
use crate::storage::{History, Library, SessionName};
use crate::training::coach::Record;
use crate::training::{Attempt, Grade, Hint};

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
    Export(Library, SessionName, Format),
    /// Nothing but a wait, while this many cards have been turned.
    Tick(Duration, usize),
    /// A wait before a failed save is tried again.
    AwaitDisk,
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
    Exported(Result<PathBuf, String>),
    Waited,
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
            Self::Export(library, name, format) => {
                Answer::Exported(library.export(&name, format).map_err(|problem| problem.to_string()))
            }
            Self::Tick(..) | Self::AwaitDisk => Answer::Waited,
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
            Self::AwaitDisk => Duration::from_secs(1),
            _ => Duration::ZERO,
        }
    }
}
