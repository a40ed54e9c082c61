//! Solving a table's limped pots again, against a believable limper.
//!
//! In most games the equilibrium hardly ever limps first in, and the few hands that do say nothing of a real limper's.
//! Once the table is solved, each such limp gets [a wider range](super::call_ranges), and what follows it
//! is solved again. The limp itself keeps its value, so no hand can profit from that belief.

use super::past_move::PastMove;
use super::solver::Solver;
use super::tree::{Branch, Node, NodeKind};
use crate::poker::solver::results::Strategy;
use crate::poker::{Game, Move};

/// Where the equilibrium limps this share of all hands, as a button may with antes, its own range stands. It
/// was chosen by judgement.
const MIN_BELIEVABLE_SHARE: f32 = 0.05;

/// The solves start from the table's strategies, so they need fewer iterations than it did.
const ITERATIONS: u32 = 60;

/// Replaces the strategies and reports after each open limp, in a tree whose reports are written.
pub fn solve_limped_pots(game: &Game, node: &mut Node) {
    let NodeKind::Decision(decision) = &mut node.kind else {
        return;
    };
    let Some(first_in) = &decision.report else {
        return;
    };
    if !first_in.spot.is_first_in() {
        return;
    }

    for branch in &mut decision.branches {
        match branch.choice {
            Move::Fold => solve_limped_pots(game, &mut branch.child),
            Move::Call if is_rare_limp(branch) => solve_after_limp(game, first_in, branch),
            _ => {}
        }
    }
}

/// Of the calls by a player who is first in, only an open limp has slow play mixed into it.
fn is_rare_limp(call: &Branch) -> bool {
    call.has_slow_play && call.frequency.mean() < MIN_BELIEVABLE_SHARE
}

fn solve_after_limp(game: &Game, first_in: &Strategy, limp: &mut Branch) {
    let believable = PastMove::new(first_in, Move::Call);
    let root = limp
        .child
        .clone()
        .after_past_moves(std::slice::from_ref(&believable));
    let mut solver = Solver::with_root(game, root, ITERATIONS);
    solver.restart(ITERATIONS);
    solver.iterate_to_end();

    // The spots still come up only as often as the equilibrium limps.
    let limp_probability = first_in.probability * f64::from(limp.frequency.mean());
    let rarity = limp_probability / f64::from(believable.frequency.mean());
    solver
        .root
        .for_each_decision(&mut |decision| decision.reach *= rarity);
    solver.write_reports();

    if let NodeKind::Past(_, child) = solver.root.kind {
        limp.child = *child;
        limp.assumed_frequency = Some(Box::new(believable.frequency));
    }
}
