//! The jobs that solve poker. A whole game is solved in slices, so that the screen can show its
//! progress, and so that it stops when it is no longer wanted.

use std::sync::{Arc, Mutex, PoisonError};

use super::{JobKind, Work};
use crate::poker::solver::{
    EQUITY_REALISATION, Exploit, RealSpotSolver, Solution, Solver, Strategy, Subgames,
};
use crate::poker::{Game, Spot, Style};
use crate::storage::SolutionCache;

/// The fraction of a solve that one slice does.
const SLICE_FRACTION: f64 = 0.05;

/// A solve that is in progress.
#[derive(Debug, Clone)]
pub struct PartialSolve {
    pub game: Game,
    /// The slice that finishes the solve takes the solver out, so that it cannot be finished twice.
    solver: Arc<Mutex<Option<Solver>>>,
    /// The fraction of the solve that is done.
    pub progress: f64,
}

/// The result of one slice of a solve.
#[derive(Debug, Clone)]
pub enum SolveState {
    InProgress(PartialSolve),
    Complete {
        equilibrium: Arc<Solution>,
        /// It is present if the opponents have a style.
        exploit: Option<Arc<Exploit>>,
    },
}

/// The next slice of a game's solve. All the slices for one game and one style of opponents count
/// as the same job.
#[derive(Debug, Clone)]
pub struct Solve {
    pub game: Game,
    pub opponents: Option<Style>,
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
    /// Reads the solution from the cache, or else sets up a solver.
    fn start(&self) -> SolveState {
        if let Some(solved) = self.read_cache() {
            return solved;
        }

        let solver = Solver::new(&self.game);
        SolveState::InProgress(PartialSolve {
            game: self.game,
            solver: Arc::new(Mutex::new(Some(solver))),
            progress: 0.0,
        })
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

        while solver.iterate(&EQUITY_REALISATION) {
            let progress = solver.progress();
            if progress >= partial.progress + SLICE_FRACTION {
                *slot = Some(solver);
                return SolveState::InProgress(PartialSolve {
                    progress,
                    ..partial.clone()
                });
            }
        }
        self.finish(solver)
    }

    /// Returns `None` unless the cache has both the equilibrium and any exploit that is needed.
    fn read_cache(&self) -> Option<SolveState> {
        let exploit = match self.opponents {
            Some(style) => Some(self.cache.get_exploit(&self.game, style)?),
            None => None,
        };
        let equilibrium = self.cache.get(&self.game)?;

        Some(SolveState::Complete {
            equilibrium: Arc::new(equilibrium),
            exploit: exploit.map(Arc::new),
        })
    }

    /// Finishes the solve, computes any exploit, and writes both to the cache.
    fn finish(&self, solver: Solver) -> SolveState {
        let finished = solver.finish();
        let (equilibrium, exploit) = match self.opponents {
            Some(style) => {
                let (equilibrium, exploit) = finished.exploit(style);
                self.cache.put_exploit(&exploit);
                (equilibrium, Some(exploit))
            }
            None => (finished.into_solution(), None),
        };
        self.cache.put(&equilibrium);

        SolveState::Complete {
            equilibrium: Arc::new(equilibrium),
            exploit: exploit.map(Arc::new),
        }
    }
}

/// Solves a spot that its game's solution lacks, or a spot at a real table, which has no solution.
#[derive(Debug, Clone)]
pub struct SolveSpot {
    pub spot: Spot,
    pub table: Option<Arc<Solution>>,
}

impl PartialEq for SolveSpot {
    fn eq(&self, other: &Self) -> bool {
        self.spot == other.spot
    }
}

impl Work for SolveSpot {
    type Output = Option<Strategy>;
    const KIND: JobKind = JobKind::Slow;

    fn run(&self) -> Option<Strategy> {
        match &self.table {
            Some(table) => Subgames::new(table).strategy(self.spot),
            None => RealSpotSolver::default().strategy(self.spot),
        }
    }
}
