//! Solving the play after a rare limp or cold call again, against a believable range.
//!
//! In most games the equilibrium hardly ever limps first in, or cold-calls an open from an early seat. The few
//! hands that do say nothing of a real player's. Once the table is solved, each such call gets
//! [a wider range](super::call_ranges), and what follows it is solved again. The call itself keeps its value,
//! so no hand can profit from that belief.

use super::past_move::PastMove;
use super::solver::Solver;
use super::tree::{Branch, Node, NodeKind};
use crate::poker::solver::results::Strategy;
use crate::poker::{Game, Move};

/// Where the equilibrium calls with this share of all hands, as a button may, its own range stands. It was
/// chosen by judgement.
const MIN_BELIEVABLE_SHARE: f32 = 0.05;

/// The solves start from the table's strategies, so they need fewer iterations than it did.
const ITERATIONS: u32 = 60;

/// Replaces the strategies and reports after each rare call, in a tree whose reports are written.
pub fn solve_after_rare_calls(game: &Game, root: &mut Node) {
    visit(game, root, &[]);
}

/// Follows the lines that have at most an open and its callers. `earlier` has those moves.
fn visit(game: &Game, node: &mut Node, earlier: &[PastMove]) {
    let NodeKind::Decision(decision) = &mut node.kind else {
        return;
    };
    let Some(strategy) = &decision.report else {
        return;
    };
    if strategy.spot.is_facing_all_in() {
        return;
    }

    let is_first_in = strategy.spot.is_first_in();
    for branch in &mut decision.branches {
        if branch.choice == Move::Fold {
            visit(game, &mut branch.child, earlier);
            continue;
        }

        let moves = [earlier, &[PastMove::new(strategy, branch.choice)]].concat();
        if is_rare_call(branch, is_first_in) {
            solve_after_call(game, strategy, branch, &moves);
        }
        let is_open = is_first_in && branch.choice == Move::Raise;
        let calls_open = !is_first_in && branch.choice == Move::Call;
        if is_open || calls_open {
            visit(game, &mut branch.child, &moves);
        }
    }
}

/// Whether a branch is a limp or a cold call that few hands make. `has_slow_play` marks all such calls
/// except the small blind's limp.
fn is_rare_call(branch: &Branch, is_first_in: bool) -> bool {
    let is_open_limp = is_first_in && branch.choice == Move::Call;
    let is_limp_or_cold_call = branch.has_slow_play || is_open_limp;
    is_limp_or_cold_call && branch.frequency.mean() < MIN_BELIEVABLE_SHARE
}

/// `moves` are all those that lead to the branch, and end with its call.
fn solve_after_call(game: &Game, caller: &Strategy, call: &mut Branch, moves: &[PastMove]) {
    let root = call.child.clone().after_past_moves(moves);
    let mut solver = Solver::with_root(game, root, ITERATIONS);
    solver.restart(ITERATIONS);
    solver.iterate_to_end();

    // The spots still come up only as often as the equilibrium calls.
    let real_probability = caller.probability * f64::from(call.frequency.mean());
    let assumed_probability: f32 = moves.iter().map(|past| past.frequency.mean()).product();
    let rarity = real_probability / f64::from(assumed_probability);
    solver
        .root
        .for_each_decision(&mut |decision| decision.reach *= rarity);
    solver.write_reports();

    let mut node = solver.root;
    while let NodeKind::Past(past, child) = node.kind {
        call.assumed_frequency = Some(Box::new(past.frequency));
        node = *child;
    }
    call.child = node;
}
