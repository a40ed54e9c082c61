//! Solving a poker game, a slice at a time, so that it shows its progress and stops when it is no longer wanted.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Kind, Work};
use crate::poker::solver::{EQUITY_REALISATION, Exploit, Solution, Solver};
use crate::poker::{Game, Style};
use crate::storage::SolutionCache;

/// How much of the solve a slice does.
const SLICE: f64 = 0.05;

/// A solve that has been begun.
#[derive(Debug, Clone)]
pub struct Underway {
    /// The slice that finishes the solve takes it out, so that it cannot be finished again.
    solving: Arc<Mutex<Option<Solver>>>,
    pub progress: f64,
}

#[derive(Debug, Clone)]
pub enum Solved {
    Partly(Underway),
    Wholly {
        equilibrium: Arc<Solution>,
        exploit: Option<Arc<Exploit>>,
    },
}

/// The next slice of a game's solve. All slices for one game and one style of opponents are the same job.
#[derive(Debug, Clone)]
pub struct Solve {
    pub game: Game,
    pub opponents: Option<Style>,
    pub shelf: SolutionCache,
    pub so_far: Option<Underway>,
}

impl PartialEq for Solve {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.opponents == other.opponents
    }
}

impl Work for Solve {
    type Output = Solved;
    const KIND: Kind = Kind::Slow;

    fn run(&self) -> Solved {
        let Some(underway) = &self.so_far else {
            return self.begin();
        };
        let mut slot = underway
            .solving
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        // The slot is empty if the last slice ended when its result was no longer wanted.
        let Some(mut solving) = slot.take() else {
            return self.begin();
        };
        while solving.advance(&EQUITY_REALISATION) {
            let progress = solving.progress();
            if progress >= underway.progress + SLICE {
                *slot = Some(solving);
                return Solved::Partly(Underway {
                    solving: Arc::clone(&underway.solving),
                    progress,
                });
            }
        }
        self.finish(solving)
    }
}

impl Solve {
    fn begin(&self) -> Solved {
        if let Some(solved) = self.cached() {
            return solved;
        }
        let solving = Mutex::new(Some(Solver::new(&self.game)));
        Solved::Partly(Underway {
            solving: solving.into(),
            progress: 0.0,
        })
    }

    fn cached(&self) -> Option<Solved> {
        let exploit = match self.opponents {
            Some(style) => Some(self.shelf.take_exploit(&self.game, style)?.into()),
            None => None,
        };
        Some(Solved::Wholly {
            equilibrium: self.shelf.take(&self.game)?.into(),
            exploit,
        })
    }

    fn finish(&self, solving: Solver) -> Solved {
        let finished = solving.finish();
        let (equilibrium, exploit) = match self.opponents {
            Some(style) => {
                let (equilibrium, exploit) = finished.exploit(style);
                self.shelf.put_exploit(&exploit);
                (equilibrium, Some(exploit.into()))
            }
            None => (finished.into_solution(), None),
        };
        self.shelf.put(&equilibrium);
        Solved::Wholly {
            equilibrium: equilibrium.into(),
            exploit,
        }
    }
}
