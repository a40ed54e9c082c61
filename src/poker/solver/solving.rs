//! A solve in progress.

use super::leaf_values::revalue_leaves;
use super::opponent_range::OpponentRange;
use super::pass::{Pass, PassKind, values};
use super::realisation::Flop;
use super::table_ranges::TableRanges;
use super::tree::{Next, Node};
use super::{
    EQUITY_REALISATION, EquityRealisation, Exploit, PayoutModel, PerClass, Solution, Strategy,
};
use crate::poker::tree::TreeNode;
use crate::poker::{BetSizes, Game, Move, Seat, Style};

/// How many decisions a solve visits in all, which a small tree spends on more rounds.
const EFFORT: usize = 150_000;
const FEWEST_ROUNDS: usize = 200;
const MOST_ROUNDS: usize = 3000;

#[derive(Debug)]
pub struct Solver {
    game: Game,
    root: Node,
    any_hand: OpponentRange,
    rounds: u32,
    rounds_done: u32,
    next_survey: u32,
}

/// A finished solve. It still has its tree, from which a style's play and the best response to it are worked out.
#[derive(Debug)]
pub struct Equilibrium {
    solution: Solution,
    tree: Solver,
}

impl Equilibrium {
    pub fn into_solution(self) -> Solution {
        self.solution
    }

    /// Returns the equilibrium, and the exploit of opponents who play by a style. That overwrites the tree.
    pub fn exploit(self, style: Style) -> (Solution, Exploit) {
        let Self { solution, mut tree } = self;
        tree.each_pass(PassKind::ApplyStyle(style));
        tree.play_averages();
        revalue_leaves(
            &mut tree.root,
            &TableRanges::new(&tree.any_hand),
            &EQUITY_REALISATION,
        );
        tree.each_pass(PassKind::Exploit);
        tree.each_pass(PassKind::Report);
        let best_response = Solution::new(solution.game, solution.gap, tree.reports());
        (
            solution,
            Exploit {
                style,
                best_response,
            },
        )
    }
}

impl Solution {
    /// Solves a game, telling `progress` the share that is done.
    pub fn solve(game: &Game, progress: impl Fn(f64)) -> Self {
        Solver::new(game).run(progress).into_solution()
    }
}

impl Solver {
    pub fn new(game: &Game) -> Self {
        let sizes = BetSizes::for_tree(game);
        let root = Node::new(&PayoutModel::new(game), &TreeNode::root(game, &sizes));
        let rounds = (EFFORT / root.size).clamp(FEWEST_ROUNDS, MOST_ROUNDS) as u32;
        Self {
            game: *game,
            root,
            any_hand: OpponentRange::new(&PerClass::ONE).0,
            rounds,
            rounds_done: 0,
            next_survey: 0,
        }
    }

    pub fn progress(&self) -> f64 {
        f64::from(self.rounds_done) / f64::from(self.rounds)
    }

    /// Has each player learn once, and says whether there is more to learn.
    pub fn advance(&mut self, premiums: &EquityRealisation) -> bool {
        // The pots' prices follow the ranges less and less often, and then stand still so that the play can settle.
        if self.rounds_done == self.next_survey && 3 * self.rounds_done <= 2 * self.rounds {
            revalue_leaves(&mut self.root, &TableRanges::new(&self.any_hand), premiums);
            self.next_survey += 3 + self.rounds_done / 4;
        }
        self.rounds_done += 1;
        self.each_pass(PassKind::Learn(self.rounds_done));
        self.rounds_done < self.rounds
    }

    /// Takes each player through the tree, and gives what they make in all.
    fn each_pass(&mut self, aim: PassKind) -> f64 {
        let result =
            |seat| f64::from(values(&mut self.root, &Pass::new(seat, aim, &self.any_hand)).mean());
        self.game.seats().map(result).sum()
    }

    /// Solves to the end, telling `progress` the share that is done.
    pub fn run(mut self, progress: impl Fn(f64)) -> Equilibrium {
        while self.advance(&EQUITY_REALISATION) {
            progress(self.progress());
        }
        self.finish()
    }

    /// Ends the solve with the average of all its rounds, which is what converges.
    pub fn finish(mut self) -> Equilibrium {
        self.play_averages();
        let gap =
            (self.each_pass(PassKind::BestResponse) - self.each_pass(PassKind::Report)).max(0.0);
        let solution = Solution::new(self.game, gap, self.reports());
        Equilibrium {
            solution,
            tree: self,
        }
    }

    fn play_averages(&mut self) {
        self.root.each_decision(&mut |decision| {
            let averages = decision.averages();
            decision
                .branches
                .iter_mut()
                .zip(averages)
                .for_each(|(branch, average)| branch.frequency = average);
        });
    }

    fn reports(&mut self) -> Vec<Strategy> {
        let mut strategies = Vec::new();
        self.root
            .each_decision(&mut |decision| strategies.extend(decision.report.take()));
        strategies
    }

    /// Looks at the flop that some calls and raises lead to, if they lead to one.
    pub fn flop_after<T>(
        &self,
        moves: &[(Seat, Move)],
        look: impl Fn(&Flop<'_>) -> T,
    ) -> Option<T> {
        fn find<T>(
            node: &Node,
            moves: &[(Seat, Move)],
            reading: &TableRanges<'_>,
            look: &impl Fn(&Flop<'_>) -> T,
        ) -> Option<T> {
            match &node.next {
                Next::Nothing => None,
                Next::Showdown(showdown) => showdown
                    .flop(reading)
                    .filter(|_| moves.is_empty())
                    .as_ref()
                    .map(look),
                Next::Decision(decision) => {
                    let (choice, rest) = match moves {
                        [(seat, choice), rest @ ..] if *seat == decision.seat => (*choice, rest),
                        _ => (Move::Fold, moves),
                    };
                    let (branch, frequency) = decision
                        .branches
                        .iter()
                        .zip(decision.averages())
                        .find(|(branch, _)| branch.choice == choice)?;
                    reading
                        .after(decision.seat, choice, &frequency, |reading| {
                            find(&branch.node, rest, reading, look)
                        })
                        .1
                }
            }
        }
        find(&self.root, moves, &TableRanges::new(&self.any_hand), &look)
    }
}
