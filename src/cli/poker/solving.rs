//! Running the solver for a command, and saying how far its solution can be trusted.

use std::sync::Arc;

use crate::cli::progress::Progress;
use crate::poker::solver::{Solution, SolvedTable, TableSolver};
use crate::poker::{Game, OpponentModel};
use crate::storage::SolutionCache;

/// A game as it is solved against some opponents, from the cache that the trainer uses. If it is not
/// there, it is solved with a progress bar, and stored.
pub fn solved_table(game: &Game, opponents: Option<&OpponentModel>) -> SolvedTable {
    let cache = SolutionCache::in_platform_folder();
    if let Some(table) = cache.get_table(game, opponents) {
        return table;
    }

    let progress = Progress::new("Solving");
    let table =
        TableSolver::new(game, opponents.cloned()).run(|share| progress.set_fraction(share));
    cache.put_table(&table);
    table
}

/// A game's equilibrium.
pub fn solution(game: &Game) -> Arc<Solution> {
    solved_table(game, None).equilibrium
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
