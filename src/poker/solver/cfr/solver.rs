//! Runs the iterations, and turns the finished tree into a solution or an exploit.

use super::past_move::PastMove;
use super::revalue::revalue_leaves;
use super::schedule::Priority;
use super::traversal::{Mode, Traversal, traverse};
use super::tree::{Node, NodeKind};
use crate::poker::solver::leaves::{EQUITY_REALISATION, EquityRealisation, Flop, PayoutModel};
use crate::poker::solver::ranges::{OpponentRange, TableRanges};
use crate::poker::solver::results::{Exploit, Solution, Strategy};
use crate::poker::tree::TreeNode;
use crate::poker::{BetSizes, Chips, Game, Line, Move, Seat, Spot, Style};

/// How carefully a spot of a real hand is solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Precision {
    /// With rounded amounts and a small tree, which is enough to see that most plays are right.
    Rough,
    /// With the real amounts, but for stacks so deep that they hardly matter.
    Full,
}

/// How much work a solve may do. Budgets trade time against exploitability, and were chosen by judgement.
#[derive(Debug, Clone, Copy)]
struct Budget {
    max_decisions: usize,
    min_iterations: usize,
    /// The iterations times the decisions, so that a small tree gets more iterations than the least.
    updates: usize,
}

impl Budget {
    const MAX_ITERATIONS: usize = 3000;

    const SUBGAME: Self = Self {
        max_decisions: 200,
        min_iterations: 120,
        updates: 10_000,
    };

    const fn for_lone_spot(precision: Precision) -> Self {
        match precision {
            Precision::Rough => Self {
                max_decisions: 30,
                min_iterations: 40,
                updates: 1000,
            },
            Precision::Full => Self {
                max_decisions: 250,
                min_iterations: 90,
                updates: 4000,
            },
        }
    }

    /// The budget for a whole table, which grows with each seat after the sixth.
    fn for_table(game: &Game) -> Self {
        let extra_seats = usize::from(game.players().get().saturating_sub(6));
        Self {
            max_decisions: 2400 + 1400 * extra_seats,
            min_iterations: 200,
            updates: 100_000,
        }
    }

    fn iterations(self, decision_count: usize) -> u32 {
        let affordable = self.updates / decision_count.max(1);
        affordable.clamp(self.min_iterations, Self::MAX_ITERATIONS) as u32
    }
}

/// The iterations between the first two revaluations of the leaves. Later intervals are longer, by
/// a fifth of the iterations so far.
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
        Self::after_line(game, &Line::new(game), &[], Budget::for_table(game))
    }

    /// A solver for the rest of a hand, from a spot that these moves led to.
    pub(super) fn for_subgame(start: Spot, past_moves: &[PastMove]) -> Self {
        Self::after_line(&start.game(), &start.line(), past_moves, Budget::SUBGAME)
    }

    /// A solver for the moves in one spot. Its ordinary raise is to `raise_to`, if that is given.
    pub(super) fn for_lone_spot(
        spot: Spot,
        past_moves: &[PastMove],
        raise_to: Option<Chips>,
        precision: Precision,
    ) -> Self {
        let game = spot.game();
        let sizes = BetSizes::for_tree(&game);
        let budget = Budget::for_lone_spot(precision);
        let start =
            TreeNode::lone_spot(&game, &sizes, &spot.line(), raise_to, budget.max_decisions);
        Self::for_tree(&game, &start, past_moves, budget)
    }

    fn after_line(game: &Game, line: &Line, past_moves: &[PastMove], budget: Budget) -> Self {
        let sizes = BetSizes::for_tree(game);
        let start = TreeNode::root(game, &sizes, line, budget.max_decisions);
        Self::for_tree(game, &start, past_moves, budget)
    }

    fn for_tree(
        game: &Game,
        start: &TreeNode<'_>,
        past_moves: &[PastMove],
        budget: Budget,
    ) -> Self {
        let root = Node::new(&PayoutModel::new(game), start).after_past_moves(past_moves);
        Self {
            game: *game,
            total_iterations: budget.iterations(root.decision_count),
            root,
            any_hand: OpponentRange::any_hand(),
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
            self.next_revaluation += MIN_REVALUATION_INTERVAL + self.iterations_done / 5;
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

    /// Runs the solve, and returns only the strategy at its first decision.
    pub(super) fn first_strategy(mut self) -> Option<Strategy> {
        while self.iterate(&EQUITY_REALISATION) {}
        self.adopt_average_strategy();

        let mut first_seat = None;
        self.root.for_each_decision(&mut |decision| {
            if first_seat.is_none() {
                first_seat = Some(decision.seat);
            } else {
                // Without a spot, a decision is not reported.
                decision.spot = None;
            }
        });
        let traversal = Traversal::new(first_seat?, Mode::Report, &self.any_hand);
        traverse(&mut self.root, &traversal);
        self.take_reports().pop()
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
        revalue_leaves(&mut self.root, &ranges, realisation, Priority::ROOT);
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
        _ => return None,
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
