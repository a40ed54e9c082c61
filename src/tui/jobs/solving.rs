//! Solving a poker game, a slice at a time, so that it shows its progress and stops when it is no longer wanted.

use std::sync::{Arc, Mutex, PoisonError};

use super::job::{Kind, Work};
use crate::poker::Game;
use crate::poker::solver::{PREMIUMS, Solution, Solving};
use crate::storage::Shelf;

/// How much of the solve a slice does.
const SLICE: f64 = 0.05;

/// A solve that has been begun.
#[derive(Debug, Clone)]
pub struct Underway {
    solving: Arc<Mutex<Solving>>,
    pub progress: f64,
}

#[derive(Debug, Clone)]
pub enum Solved {
    Partly(Underway),
    Wholly(Arc<Solution>),
}

/// The next slice of a game's solve. All slices of one game are the same job.
#[derive(Debug, Clone)]
pub struct Solve {
    pub game: Game,
    pub shelf: Shelf,
    pub so_far: Option<Underway>,
}

impl PartialEq for Solve {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

impl Work for Solve {
    type Output = Solved;
    const KIND: Kind = Kind::Slow;

    fn run(&self) -> Solved {
        let Some(Underway { solving: shared, progress }) = &self.so_far else {
            let begun =
                || Solved::Partly(Underway { solving: Mutex::new(Solving::new(&self.game)).into(), progress: 0.0 });
            return self.shelf.take(&self.game).map_or_else(begun, |solution| Solved::Wholly(solution.into()));
        };
        let mut solving = shared.lock().unwrap_or_else(PoisonError::into_inner);
        while solving.advance(&PREMIUMS) {
            if solving.progress() >= progress + SLICE {
                return Solved::Partly(Underway { solving: Arc::clone(shared), progress: solving.progress() });
            }
        }
        let (solution, equilibrium) = solving.finish();
        for solution in equilibrium.iter().chain([&solution]) {
            self.shelf.put(solution);
        }
        Solved::Wholly(solution.into())
    }
}
