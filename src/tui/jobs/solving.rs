//! The jobs that solve poker. A whole game is solved in slices, so that the screen can show its
//! progress, and so that it stops when it is no longer wanted.

use std::sync::{Arc, Mutex, PoisonError};

use super::{JobKind, Work};
use crate::poker::solver::{
    RealSpotSolver, SolveStep, SolvedTable, Strategy, Subgames, TableSolver,
};
use crate::poker::{Game, OpponentModel, Spot};
use crate::storage::SolutionCache;

/// The fraction of a solve that one slice does.
const SLICE_FRACTION: f64 = 0.05;

/// A solve that is in progress.
#[derive(Debug, Clone)]
pub struct PartialSolve {
    pub game: Game,
    pub opponents: Option<OpponentModel>,
    /// The slice that finishes the solve takes the solver out, so that it cannot be finished twice.
    solver: Arc<Mutex<Option<TableSolver>>>,
    /// The fraction of the solve that is done.
    pub progress: f64,
}

/// The result of one slice of a solve.
#[derive(Debug, Clone)]
pub enum SolveState {
    InProgress(Box<PartialSolve>),
    Complete(Arc<SolvedTable>),
}

/// The next slice of a game's solve. All the slices for one game and one style of opponents count
/// as the same job.
#[derive(Debug, Clone)]
pub struct Solve {
    pub game: Game,
    pub opponents: Option<OpponentModel>,
    pub cache: SolutionCache,
    pub resume_from: Option<PartialSolve>,
}

impl PartialEq for Solve {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.opponents == other.opponents
    }
}

impl Work for Solve {
    type Output = SolveState;
    const KIND: JobKind = JobKind::Slow;

    fn run(&self) -> SolveState {
        match &self.resume_from {
            Some(partial) => self.resume(partial),
            None => self.start(),
        }
    }
}

impl Solve {
    /// Reads the table from the cache, or else sets up a solver.
    fn start(&self) -> SolveState {
        if let Some(table) = self.cache.get_table(&self.game, self.opponents.as_ref()) {
            return SolveState::Complete(Arc::new(table));
        }

        let solver = TableSolver::new(&self.game, self.opponents.clone());
        SolveState::InProgress(Box::new(PartialSolve {
            game: self.game,
            opponents: self.opponents.clone(),
            solver: Arc::new(Mutex::new(Some(solver))),
            progress: 0.0,
        }))
    }

    fn resume(&self, partial: &PartialSolve) -> SolveState {
        let mut slot = partial
            .solver
            .lock()
            .unwrap_or_else(PoisonError::into_inner);

        // The slot is empty if the final slice has run, but its result was dropped as unwanted.
        let Some(mut solver) = slot.take() else {
            return self.start();
        };

        while solver.progress() < partial.progress + SLICE_FRACTION {
            match solver.step() {
                SolveStep::InProgress(next) => solver = next,
                SolveStep::Finished(table) => {
                    self.cache.put_table(&table);
                    return SolveState::Complete(table.into());
                }
            }
        }
        let progress = solver.progress();
        *slot = Some(solver);
        SolveState::InProgress(Box::new(PartialSolve {
            progress,
            ..partial.clone()
        }))
    }
}

/// Solves a spot that its table's tree lacks, or a spot at a real table, which has no tree.
#[derive(Debug, Clone)]
pub struct SolveSpot {
    pub spot: Spot,
    pub table: Option<Arc<SolvedTable>>,
}

impl SolveSpot {
    pub fn opponents(&self) -> Option<&OpponentModel> {
        self.table.as_ref()?.model()
    }
}

impl PartialEq for SolveSpot {
    fn eq(&self, other: &Self) -> bool {
        self.spot == other.spot && self.opponents() == other.opponents()
    }
}

impl Work for SolveSpot {
    type Output = Option<Strategy>;
    const KIND: JobKind = JobKind::Slow;

    fn run(&self) -> Option<Strategy> {
        match &self.table {
            Some(table) => {
                Subgames::new(&table.equilibrium).advice(self.spot, table.exploit.as_ref())
            }
            None => RealSpotSolver::default().strategy(self.spot),
        }
    }
}
