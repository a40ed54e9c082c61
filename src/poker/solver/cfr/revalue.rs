//! Values the tree's leaves for the ranges that reach them under the average strategy.
//!
//! A traversal follows one player. This walk follows every range at once.

use rayon::prelude::*;

use super::schedule::Priority;
use super::tree::{Branch, Decision, MIN_PARALLEL_DECISIONS, Node, NodeKind};
use crate::poker::Move;
use crate::poker::solver::leaves::{EquityRealisation, Gains};
use crate::poker::solver::ranges::{PerClass, TableRanges};

/// What the walk found down one branch.
struct Outcome {
    /// The probability that the branch is taken.
    probability: f64,
    gains: Gains,
}

/// Values the leaves of a subtree, and returns each seat's EV in it.
///
/// On the way it updates each decision's reach and schedule, and each node's gains and probability that all
/// fold.
pub fn revalue_leaves(
    node: &mut Node,
    ranges: &TableRanges<'_>,
    realisation: &EquityRealisation,
    priority: Priority,
) -> Gains {
    match &mut node.kind {
        NodeKind::Uncontested => {}
        NodeKind::Showdown(showdown) => node.gains = showdown.revalue(ranges, realisation),
        NodeKind::Multiway(pot) => node.gains = pot.revalue(ranges, realisation),
        NodeKind::Past(past, child) => {
            let (_, gains) = ranges.with_move(past.seat, past.choice, &past.frequency, |ranges| {
                revalue_leaves(child, ranges, realisation, priority)
            });
            node.gains = gains;
        }
        NodeKind::Decision(decision) => {
            decision.reach = ranges.reach;
            decision.schedule.update(priority);

            let in_parallel = node.decision_count >= MIN_PARALLEL_DECISIONS;
            let outcomes = revalue_branches(decision, in_parallel, ranges, realisation, priority);
            node.all_fold_probability = all_fold_probability(&decision.branches, &outcomes);
            node.gains = mean_gains(&outcomes);
        }
    }
    node.gains
}

fn revalue_branches(
    decision: &mut Decision,
    in_parallel: bool,
    ranges: &TableRanges<'_>,
    realisation: &EquityRealisation,
    priority: Priority,
) -> Vec<Outcome> {
    let seat = decision.seat;
    let visit = |(branch, frequency): (&mut Branch, &PerClass)| {
        let frequency = branch.assumed_frequency.as_deref().unwrap_or(frequency);
        let (probability, gains) = ranges.with_move(seat, branch.choice, frequency, |after| {
            let priority = priority.after_move(after.reach / ranges.reach);
            revalue_leaves(&mut branch.child, after, realisation, priority)
        });
        Outcome { probability, gains }
    };

    let frequencies = decision.average_strategy();
    let branches_per_task = if in_parallel { 1 } else { frequencies.len() };
    decision
        .branches
        .par_iter_mut()
        .zip(&frequencies)
        .with_min_len(branches_per_task)
        .with_max_len(branches_per_task)
        .map(visit)
        .collect()
}

/// The probability that the player to act folds, and then everyone after them.
fn all_fold_probability(branches: &[Branch], outcomes: &[Outcome]) -> f32 {
    for (branch, outcome) in branches.iter().zip(outcomes) {
        if branch.choice == Move::Fold {
            return branch.child.all_fold_probability * outcome.probability as f32;
        }
    }
    0.0
}

fn mean_gains(outcomes: &[Outcome]) -> Gains {
    let total_probability: f64 = outcomes.iter().map(|outcome| outcome.probability).sum();
    std::array::from_fn(|seat| {
        let weighted_gain: f64 = outcomes
            .iter()
            .map(|outcome| outcome.probability * f64::from(outcome.gains[seat]))
            .sum();
        (weighted_gain / total_probability) as f32
    })
}

/// Values each player's flops for the range that they really hold, against the ranges that they assume.
/// The leaves must already have been [valued](revalue_leaves) for the assumed ranges alone.
pub fn revalue_for_own_ranges(
    node: &mut Node,
    assumed: &TableRanges<'_>,
    own: &TableRanges<'_>,
    realisation: &EquityRealisation,
) {
    let after_move = |child: &mut Node, seat, choice, [as_seen, as_played]: [&PerClass; 2]| {
        assumed.with_move(seat, choice, as_seen, |assumed| {
            own.with_move(seat, choice, as_played, |own| {
                revalue_for_own_ranges(child, assumed, own, realisation);
            });
        });
    };

    match &mut node.kind {
        NodeKind::Showdown(showdown) => showdown.revalue_for_own_ranges(assumed, own, realisation),
        NodeKind::Past(past, child) => {
            after_move(child, past.seat, past.choice, [&past.frequency; 2]);
        }
        NodeKind::Decision(decision) => {
            let seat = decision.seat;
            let frequencies = decision.average_strategy();
            let branches = decision.branches.par_iter_mut().zip(&frequencies);
            branches.for_each(|(branch, as_played)| {
                let as_seen = branch.assumed_frequency.as_deref().unwrap_or(as_played);
                after_move(&mut branch.child, seat, branch.choice, [as_seen, as_played]);
            });
        }
        // A pot of four or more is valued too roughly for one player's range to matter.
        NodeKind::Multiway(_) | NodeKind::Uncontested => {}
    }
}
