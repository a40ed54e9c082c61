//! Turns a solved tree into a solution.

use super::past_move::PastMove;
use super::rare_calls::solve_after_rare_calls;
use super::solver::Solver;
use super::tracking::balanced_stats;
use super::traversal::Mode;
use super::tree::NodeKind;
use crate::poker::Game;
use crate::poker::solver::results::Solution;

impl Solver {
    /// Runs the remaining iterations, and ends the solve.
    pub fn run(mut self) -> Equilibrium {
        self.iterate_to_end();
        self.finish()
    }

    /// Ends the solve. The solution is the average strategy of the iterations so far.
    pub fn finish(mut self) -> Equilibrium {
        let strategy_value = self.write_reports();
        let best_response_value = self.traverse_for_each_player(Mode::MeasureBestResponse);
        let exploitability = (best_response_value - strategy_value).max(0.0);

        solve_after_rare_calls(&self.game, &mut self.root);
        let stats = balanced_stats(&mut self.root);
        Equilibrium {
            solution: Solution::new(self.game, exploitability, stats, self.take_reports()),
            solver: self,
        }
    }
}

/// A finished solve. It keeps its tree, from which the response to a style can be worked out.
#[derive(Debug)]
pub struct Equilibrium {
    solution: Solution,
    solver: Solver,
}

impl Equilibrium {
    pub fn into_solution(self) -> Solution {
        self.solution
    }

    /// The moves that led to a subgame, with the ranges that the solve has left them.
    pub(super) fn past_moves(&self) -> Vec<PastMove> {
        let mut moves = Vec::new();
        let mut node = &self.solver.root;
        while let NodeKind::Past(past_move, child) = &node.kind {
            moves.push(past_move.settled());
            node = child;
        }
        moves
    }

    /// The solution, and the solved tree.
    pub(super) fn into_parts(self) -> (Solution, Solver) {
        (self.solution, self.solver)
    }
}

impl Solution {
    pub fn solve(game: &Game) -> Self {
        Solver::new(game).run().into_solution()
    }
}
