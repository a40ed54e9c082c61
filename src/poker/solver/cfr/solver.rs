//! Runs the iterations, and turns the finished tree into a solution or an exploit.

use super::revalue::revalue_leaves;
use super::traversal::{Mode, Traversal, traverse};
use super::tree::{Node, NodeKind, PastMove};
use crate::poker::solver::leaves::{EQUITY_REALISATION, EquityRealisation, Flop, PayoutModel};
use crate::poker::solver::ranges::{OpponentRange, TableRanges};
use crate::poker::solver::results::{Exploit, Solution, Strategy};
use crate::poker::tree::TreeNode;
use crate::poker::{BetSizes, Game, Line, Move, Seat, Style};

/// The iterations times the decisions in the tree, so that a small tree gets more iterations. This
/// and its two limits trade time against exploitability, and were chosen by judgement.
const DECISION_BUDGET: usize = 150_000;
const SUBGAME_DECISION_BUDGET: usize = 15_000;
const MIN_ITERATIONS: usize = 200;
const MAX_ITERATIONS: usize = 3000;

/// The iterations between the first two revaluations of the leaves. Later intervals are longer, by
/// a quarter of the iterations so far.
const MIN_REVALUATION_INTERVAL: u32 = 3;

/// A solve in progress.
#[derive(Debug)]
pub struct Solver {
    game: Game,
    root: Node,
    any_hand: OpponentRange,
    total_iterations: u32,
    iterations_done: u32,
    /// The number of iterations after which the leaves are next revalued.
    next_revaluation: u32,
}

impl Solver {
    pub fn new(game: &Game) -> Self {
        Self::with_sizes(game, &BetSizes::for_tree(game))
    }

    pub fn with_sizes(game: &Game, sizes: &BetSizes) -> Self {
        let root = Node::new(&PayoutModel::new(game), &TreeNode::root(game, sizes));
        Self::with_tree(game, root, DECISION_BUDGET)
    }

    /// A solver for the rest of a hand, after a line whose moves were made with these ranges.
    pub(super) fn for_subgame(game: &Game, past_moves: &[PastMove], line: &Line) -> Self {
        let sizes = BetSizes::for_tree(game);
        let start = TreeNode::new(game, &sizes, line.clone());
        let root = Node::new(&PayoutModel::new(game), &start).after_past_moves(past_moves);
        Self::with_tree(game, root, SUBGAME_DECISION_BUDGET)
    }

    fn with_tree(game: &Game, root: Node, budget: usize) -> Self {
        let affordable = budget / root.decision_count.max(1);
        Self {
            game: *game,
            root,
            any_hand: OpponentRange::any_hand(),
            total_iterations: affordable.clamp(MIN_ITERATIONS, MAX_ITERATIONS) as u32,
            iterations_done: 0,
            next_revaluation: 0,
        }
    }

    /// The fraction of the iterations that are done.
    pub fn progress(&self) -> f64 {
        f64::from(self.iterations_done) / f64::from(self.total_iterations)
    }

    /// Runs one iteration, and returns whether any remain.
    pub fn iterate(&mut self, realisation: &EquityRealisation) -> bool {
        // The leaves follow the ranges less and less often. For the last third of the solve they
        // stay fixed, so that the strategies can converge.
        let is_last_third = 3 * self.iterations_done > 2 * self.total_iterations;
        if self.iterations_done == self.next_revaluation && !is_last_third {
            self.revalue(realisation);
            self.next_revaluation += MIN_REVALUATION_INTERVAL + self.iterations_done / 4;
        }

        self.iterations_done += 1;
        self.traverse_for_each_player(Mode::UpdateRegrets {
            iteration: self.iterations_done,
        });
        self.iterations_done < self.total_iterations
    }

    /// Runs the remaining iterations, and calls `progress` with the fraction that is done.
    pub fn run(mut self, progress: impl Fn(f64)) -> Equilibrium {
        while self.iterate(&EQUITY_REALISATION) {
            progress(self.progress());
        }
        self.finish()
    }

    /// Ends the solve. The solution is the average strategy of the iterations so far.
    pub fn finish(mut self) -> Equilibrium {
        self.adopt_average_strategy();

        let best_response_value = self.traverse_for_each_player(Mode::MeasureBestResponse);
        let strategy_value = self.traverse_for_each_player(Mode::Report);
        let exploitability = (best_response_value - strategy_value).max(0.0);

        Equilibrium {
            solution: Solution::new(self.game, exploitability, self.take_reports()),
            solver: self,
        }
    }

    /// Calls `inspect` on the flop that some calls and raises lead to under the average strategy.
    /// Every seat that is passed over folds. Returns `None` if they lead to no flop with betting.
    pub fn inspect_flop<T>(
        &self,
        moves: &[(Seat, Move)],
        inspect: impl Fn(&Flop<'_>) -> T,
    ) -> Option<T> {
        let ranges = TableRanges::new(&self.any_hand);
        inspect_flop_below(&self.root, moves, &ranges, &inspect)
    }

    fn revalue(&mut self, realisation: &EquityRealisation) {
        let ranges = TableRanges::new(&self.any_hand);
        revalue_leaves(&mut self.root, &ranges, realisation);
    }

    /// Traverses the tree for each player in turn, and returns the sum of their EVs.
    fn traverse_for_each_player(&mut self, mode: Mode) -> f64 {
        let value_for = |seat| {
            let traversal = Traversal::new(seat, mode, &self.any_hand);
            f64::from(traverse(&mut self.root, &traversal).mean())
        };
        self.game.seats().map(value_for).sum()
    }

    /// Makes the average strategy the current one.
    fn adopt_average_strategy(&mut self) {
        self.root.for_each_decision(&mut |decision| {
            let frequencies = decision.average_strategy();
            for (branch, frequency) in decision.branches.iter_mut().zip(frequencies) {
                branch.frequency = frequency;
            }
        });
    }

    fn take_reports(&mut self) -> Vec<Strategy> {
        let mut strategies = Vec::new();
        self.root.for_each_decision(&mut |decision| {
            if let Some(strategy) = decision.report.take() {
                strategies.push(strategy);
            }
        });
        strategies
    }
}

fn inspect_flop_below<T>(
    node: &Node,
    moves: &[(Seat, Move)],
    ranges: &TableRanges<'_>,
    inspect: &impl Fn(&Flop<'_>) -> T,
) -> Option<T> {
    let decision = match &node.kind {
        NodeKind::Decision(decision) => decision,
        NodeKind::Showdown(showdown) if moves.is_empty() => {
            return Some(inspect(&showdown.flop(ranges)?));
        }
        NodeKind::Past(..) | NodeKind::Showdown(_) | NodeKind::Uncontested => return None,
    };

    let (choice, later_moves) = match moves {
        [(seat, choice), rest @ ..] if *seat == decision.seat => (*choice, rest),
        _ => (Move::Fold, moves),
    };
    let branches = &decision.branches;
    let index = branches.iter().position(|branch| branch.choice == choice)?;
    let frequency = &decision.average_strategy()[index];

    let (_, result) = ranges.with_move(decision.seat, choice, frequency, |ranges| {
        inspect_flop_below(&branches[index].child, later_moves, ranges, inspect)
    });
    result
}

/// A finished solve. It keeps its tree, from which an exploit can be worked out.
#[derive(Debug)]
pub struct Equilibrium {
    solution: Solution,
    solver: Solver,
}

impl Equilibrium {
    pub fn into_solution(self) -> Solution {
        self.solution
    }

    /// Returns the equilibrium's solution, and the exploit of opponents who play by a style.
    ///
    /// It consumes the equilibrium because it overwrites the strategies in the tree.
    pub fn exploit(self, style: Style) -> (Solution, Exploit) {
        let Self {
            solution,
            mut solver,
        } = self;

        solver.traverse_for_each_player(Mode::ApplyStyle(style));
        solver.adopt_average_strategy();
        solver.revalue(&EQUITY_REALISATION);

        solver.traverse_for_each_player(Mode::AdoptBestResponse);
        solver.traverse_for_each_player(Mode::Report);
        let exploit = Exploit {
            style,
            best_response: Solution::new(
                solution.game,
                solution.exploitability,
                solver.take_reports(),
            ),
        };
        (solution, exploit)
    }
}

impl Solution {
    /// Solves a game, and calls `progress` with the fraction that is done.
    pub fn solve(game: &Game, progress: impl Fn(f64)) -> Self {
        Solver::new(game).run(progress).into_solution()
    }
}
