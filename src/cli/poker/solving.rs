//! Running the solver for a command, and saying how far its solution can be trusted.

use crate::cli::progress::Progress;
use crate::poker::solver::{Equilibrium, Exploit, Solution, Solver};
use crate::poker::{Game, Style};
use crate::storage::SolutionCache;

/// A game's solution, from the cache that the trainer uses. If it is not there, it is solved and
/// stored.
pub fn solution(game: &Game) -> Solution {
    let cache = SolutionCache::in_platform_folder();
    if let Some(solution) = cache.get(game) {
        return solution;
    }

    let solution = solve(game).into_solution();
    cache.put(&solution);
    solution
}

/// As [`solution`], with the best response to a style of opponent.
pub fn solution_and_exploit(game: &Game, style: Style) -> (Solution, Exploit) {
    let cache = SolutionCache::in_platform_folder();
    if let Some(exploit) = cache.get_exploit(game, style)
        && let Some(solution) = cache.get(game)
    {
        return (solution, exploit);
    }

    let (solution, exploit) = solve(game).exploit(style);
    cache.put_exploit(&exploit);
    cache.put(&solution);
    (solution, exploit)
}

/// Solves a game, with a progress bar.
fn solve(game: &Game) -> Equilibrium {
    let progress = Progress::new("Solving");
    Solver::new(game).run(|share| progress.set_fraction(share))
}

/// Says whether a solution is exact or a model's estimate, and how near it is to equilibrium.
pub fn accuracy_note(solution: &Solution) -> String {
    let kind = if solution.game.is_exact() {
        "The exact equilibrium"
    } else if solution.game.house.push_fold {
        "A model's estimate: the equities of three or more hands are approximate"
    } else {
        "A model's estimate: play after the flop is that of a reduced game"
    };
    format!(
        "{kind}. Best-response gap: {:.6} bb a hand.",
        solution.exploitability
    )
}
