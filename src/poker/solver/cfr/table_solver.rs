//! The solve of a whole table, a step at a time: first its equilibrium, and then the response to any
//! opponents with a style.

use super::mixture::Mixture;
use super::response::ResponseSolver;
use super::solver::Solver;
use super::tracking::fit_style;
use crate::poker::opponents::Stat;
use crate::poker::solver::leaves::EQUITY_REALISATION;
use crate::poker::solver::results::{Exploit, FittedStyle, Solution, SolvedTable};
use crate::poker::{Game, OpponentModel};

/// The share of the work that the equilibrium takes, when a response follows it.
const EQUILIBRIUM_SHARE_OF_WORK: f64 = 0.55;

#[derive(Debug)]
pub struct TableSolver(Phase);

#[derive(Debug)]
enum Phase {
    Equilibrium(Box<Solver>, Option<OpponentModel>),
    Response(Box<ResponseSolver>, Box<Solution>, FittedStyle),
}

#[derive(Debug)]
pub enum SolveStep {
    InProgress(TableSolver),
    Finished(Box<SolvedTable>),
}

impl TableSolver {
    pub fn new(game: &Game, opponents: Option<OpponentModel>) -> Self {
        Self(Phase::Equilibrium(Box::new(Solver::new(game)), opponents))
    }

    /// The fraction of the work that is done.
    pub fn progress(&self) -> f64 {
        match &self.0 {
            Phase::Equilibrium(solver, None) => solver.progress(),
            Phase::Equilibrium(solver, Some(_)) => EQUILIBRIUM_SHARE_OF_WORK * solver.progress(),
            Phase::Response(solver, ..) => {
                EQUILIBRIUM_SHARE_OF_WORK + (1.0 - EQUILIBRIUM_SHARE_OF_WORK) * solver.progress()
            }
        }
    }

    /// Runs one iteration.
    pub fn step(mut self) -> SolveStep {
        let has_more = match &mut self.0 {
            Phase::Equilibrium(solver, _) => solver.iterate(&EQUITY_REALISATION),
            Phase::Response(solver, ..) => solver.iterate(),
        };
        if has_more {
            return SolveStep::InProgress(self);
        }

        match self.0 {
            Phase::Equilibrium(solver, None) => finished(solver.finish().into_solution(), None),
            Phase::Equilibrium(solver, Some(model)) => {
                SolveStep::InProgress(Self::start_response(*solver, model))
            }
            Phase::Response(solver, equilibrium, style) => {
                let stats = solver.stats.clone();
                let exploit = Exploit::new(style, stats, solver.finish(), &equilibrium);
                finished(*equilibrium, Some(exploit))
            }
        }
    }

    /// Runs the whole solve, and calls `progress` with the fraction that is done.
    pub fn run(mut self, progress: impl Fn(f64)) -> SolvedTable {
        loop {
            match self.step() {
                SolveStep::InProgress(solver) => self = solver,
                SolveStep::Finished(table) => return *table,
            }
            progress(self.progress());
        }
    }

    fn start_response(solver: Solver, model: OpponentModel) -> Self {
        let (equilibrium, mut solved) = solver.finish().into_parts();
        solved.prepare_style();
        let style = FittedStyle {
            ratios: fit_style(&mut solved.root, &model, &equilibrium.stats),
            looseness: model.odds_ratio(Stat::Vpip, &equilibrium.stats),
            model,
        };
        let solver = ResponseSolver::new(solved, &style, Mixture::before_any_move(&style));
        Self(Phase::Response(
            Box::new(solver),
            Box::new(equilibrium),
            style,
        ))
    }
}

fn finished(equilibrium: Solution, exploit: Option<Exploit>) -> SolveStep {
    SolveStep::Finished(Box::new(SolvedTable {
        equilibrium: equilibrium.into(),
        exploit,
    }))
}
