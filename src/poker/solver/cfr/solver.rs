//! Runs the iterations of a solve.

use super::past_move::PastMove;
use super::revalue::{revalue_for_own_ranges, revalue_leaves};
use super::schedule::Priority;
use super::traversal::{Mode, Traversal, traverse};
use super::tree::{Decision, Node, NodeKind};
use crate::poker::solver::leaves::{EQUITY_REALISATION, EquityRealisation, Flop, PayoutModel};
use crate::poker::solver::ranges::{OpponentRange, TableRanges};
use crate::poker::solver::results::Strategy;
use crate::poker::tree::TreeNode;
use crate::poker::{BetSizes, Chips, Game, Line, Move, Seat, Spot};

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
#[derive(Debug, Clone)]
pub struct Solver {
    pub(super) game: Game,
    pub(super) root: Node,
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
        let iterations = budget.iterations(root.decision_count);
        Self::with_root(game, root, iterations)
    }

    pub(super) fn with_root(game: &Game, root: Node, total_iterations: u32) -> Self {
        Self {
            game: *game,
            root,
            any_hand: OpponentRange::any_hand(),
            total_iterations,
            iterations_done: 0,
            next_revaluation: 0,
        }
    }

    /// Starts a new solve of the same tree, from its current strategy.
    pub(super) fn restart(&mut self, total_iterations: u32) {
        self.root.for_each_decision(&mut Decision::restart);
        self.total_iterations = total_iterations;
        self.iterations_done = 0;
        self.next_revaluation = 0;
    }

    pub(super) fn clone_without_style(&self) -> Self {
        let mut copy = self.clone();
        copy.root
            .for_each_decision(&mut |decision| decision.styled = None);
        copy
    }

    /// The fraction of the iterations that are done.
    pub fn progress(&self) -> f64 {
        f64::from(self.iterations_done) / f64::from(self.total_iterations)
    }

    /// Runs one iteration, and returns whether any remain.
    pub fn iterate(&mut self, realisation: &EquityRealisation) -> bool {
        if self.is_revaluation_due() {
            self.revalue(realisation);
        }
        self.update_regrets()
    }

    /// The leaves follow the ranges less and less often. For the last third of the solve they stay
    /// fixed, so that the strategies can converge.
    pub(super) const fn is_revaluation_due(&self) -> bool {
        let is_last_third = 3 * self.iterations_done > 2 * self.total_iterations;
        self.iterations_done == self.next_revaluation && !is_last_third
    }

    pub(super) fn revalue(&mut self, realisation: &EquityRealisation) {
        let ranges = TableRanges::new(&self.any_hand);
        revalue_leaves(&mut self.root, &ranges, realisation, Priority::ROOT);
        self.next_revaluation += MIN_REVALUATION_INTERVAL + self.iterations_done / 5;
    }

    /// The same in a tree where no player has the range that the others assume.
    pub(super) fn revalue_with_own_ranges(&mut self, realisation: &EquityRealisation) {
        self.revalue(realisation);
        let ranges = TableRanges::new(&self.any_hand);
        revalue_for_own_ranges(&mut self.root, &ranges, &ranges, realisation);
    }

    /// Ends an iteration, and returns whether any remain.
    pub(super) fn update_regrets(&mut self) -> bool {
        self.iterations_done += 1;
        self.traverse_for_each_player(Mode::UpdateRegrets {
            iteration: self.iterations_done,
        });
        self.iterations_done < self.total_iterations
    }

    pub(super) fn iterate_to_end(&mut self) {
        while self.iterate(&EQUITY_REALISATION) {}
    }

    /// Ends the solve, and returns only the strategy at its first decision.
    pub(super) fn into_first_strategy(mut self) -> Option<Strategy> {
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

    /// Ends the solve, and returns the strategy at every decision that is reported.
    pub(super) fn into_strategies(mut self) -> Vec<Strategy> {
        self.write_reports();
        self.take_reports()
    }

    /// Adopts the average strategy, and reports it at each decision. Returns the sum of the players' EVs.
    pub(super) fn write_reports(&mut self) -> f64 {
        self.adopt_average_strategy();
        self.traverse_for_each_player(Mode::Report)
    }

    /// Keeps the average strategy and its values at each decision, for a style to depart from.
    pub(super) fn prepare_style(&mut self) {
        self.adopt_average_strategy();
        self.traverse_for_each_player(Mode::PrepareStyle);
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

    /// Traverses the tree for each player in turn, and returns the sum of their EVs.
    pub(super) fn traverse_for_each_player(&mut self, mode: Mode) -> f64 {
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

    pub(super) fn take_reports(&mut self) -> Vec<Strategy> {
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
