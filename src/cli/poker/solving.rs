//! Running the solver for a command, and saying how far its solution can be trusted.

use crate::cli::progress::Progress;
use crate::poker::Game;
use crate::poker::solver::{Equilibrium, Solution, Solver};

/// Solves a game, with a progress bar.
pub fn solve(game: &Game) -> Equilibrium {
    let progress = Progress::new("Solving");
    Solver::new(game).run(|share| progress.set_fraction(share))
}

/// Says whether a solution is exact or a model's estimate, and how near it is to equilibrium.
pub fn accuracy_note(solution: &Solution) -> String {
    let kind = if solution.game.is_exact() {
        "The exact equilibrium"
    } else if solution.game.house.push_fold {
        "A model's estimate, with at most three players all-in"
    } else {
        "A model's estimate: play after the flop is that of a reduced game"
    };
    format!(
        "{kind}. Best-response gap: {:.6} bb a hand.",
        solution.exploitability
    )
}
