//! One player's traversal of the tree, with everyone else's strategy held fixed.
//!
//! All 169 classes go through the tree at once. The values that come back are EVs given that the
//! node is reached. They become counterfactual values only when the regrets are updated.

use std::cell::OnceCell;

use multiversion::multiversion;
use rayon::prelude::*;

use super::move_values::MoveValues;
use super::past_move::PastMove;
use super::regret::{RegretUpdate, update_regrets};
use super::styled_play::{BalancedMove, StyledDecision};
use super::tree::{Branch, Decision, MIN_PARALLEL_DECISIONS, Node, NodeKind};
use crate::poker::solver::ranges::{OpponentRange, PerClass, RangesBySeat};
use crate::poker::solver::results::{MoveStrategy, Strategy};
use crate::poker::{Move, Seat};

/// The least probability that an opponent's move has in the opponents' reach, so that the reach of
/// the rarest lines does not underflow an `f32`.
const MIN_OPPONENT_MOVE_PROBABILITY: f32 = 1e-3;

/// What the traversing player does at their own decisions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Plays the current strategy and updates the regrets. Iterations are counted from 1.
    UpdateRegrets { iteration: u32 },
    /// Plays the current strategy, and writes each decision's report.
    Report,
    /// Plays a best response, and changes nothing.
    MeasureBestResponse,
    /// Plays the current strategy, and keeps it with its values for a style to depart from.
    PrepareStyle,
}

/// The state of a traversal at one node.
#[derive(Debug, Clone, Copy)]
pub struct Traversal<'a> {
    player: Seat,
    mode: Mode,
    any_hand: &'a OpponentRange,
    ranges: RangesBySeat<'a>,
    /// The probability that the other players' moves lead here, when someone holds each class.
    ///
    /// It is also in proportion to how likely a seat that is still to act is to hold that class.
    /// That is how the blockers of those who have folded are counted.
    opponent_reach: &'a PerClass,
    /// The probability that the player's own moves lead here.
    own_reach: &'a PerClass,
}

impl<'a> Traversal<'a> {
    /// The state at the root.
    pub const fn new(player: Seat, mode: Mode, any_hand: &'a OpponentRange) -> Self {
        Self {
            player,
            mode,
            any_hand,
            ranges: [None; _],
            opponent_reach: &PerClass::ONE,
            own_reach: &PerClass::ONE,
        }
    }
}

/// Traverses a subtree, and returns the player's EV in it with each class.
#[multiversion(targets("x86_64+avx2"))]
pub fn traverse(node: &mut Node, traversal: &Traversal<'_>) -> PerClass {
    let player = traversal.player;
    if node.has_folded[player.index()] {
        return PerClass::splat(node.gains[player.index()]);
    }

    let in_parallel = node.decision_count >= MIN_PARALLEL_DECISIONS;
    match &mut node.kind {
        NodeKind::Uncontested => PerClass::splat(node.gains[player.index()]),
        NodeKind::Showdown(showdown) => {
            showdown.values(player, &traversal.ranges, traversal.any_hand)
        }
        NodeKind::Multiway(pot) => pot.values(player),
        NodeKind::Past(past, child) => traverse_past_move(past, child, traversal),
        NodeKind::Decision(decision) => {
            if let Mode::UpdateRegrets { iteration } = traversal.mode
                && let Some(values) = decision.schedule.reusable_values(player, iteration)
            {
                return values.clone();
            }

            let values = if decision.seat == player {
                traverse_own_decision(decision, in_parallel, traversal)
            } else {
                traverse_opponent_decision(decision, in_parallel, traversal)
            };
            decision.schedule.remember(player, &values);
            values
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn traverse_own_decision(
    decision: &mut Decision,
    in_parallel: bool,
    traversal: &Traversal<'_>,
) -> PerClass {
    let visit = |branch: &mut Branch| {
        let next = Traversal {
            own_reach: &traversal.own_reach.times(&branch.frequency),
            ..*traversal
        };
        traverse(&mut branch.child, &next)
    };
    // A fixed array saves an allocation at every decision.
    let mut buffer = [PerClass::ZERO; Move::ALL.len()];
    let mut count = 0;
    visit_branches(&mut decision.branches, in_parallel, visit, |values| {
        buffer[count] = values;
        count += 1;
    });

    let menu = decision.branches.iter().map(|branch| branch.choice);
    let mut values = MoveValues::new(menu, &mut buffer[..count]);
    decision
        .penalties
        .apply(&mut values, decision.styled.as_deref());
    let branch_values = &buffer[..count];

    let mut strategy_value = PerClass::ZERO;
    let mut best_value = PerClass::splat(f32::MIN);
    for (branch, values) in decision.branches.iter().zip(branch_values) {
        strategy_value.add_product(&branch.frequency, values);
        best_value.update_with(values, |best, new| if new > best { new } else { best });
    }

    match traversal.mode {
        Mode::UpdateRegrets { .. } | Mode::Report if decision.settled.is_some() => strategy_value,
        Mode::UpdateRegrets { iteration } => {
            let update = RegretUpdate {
                iteration,
                interval: decision.schedule.interval,
                pot: decision.pot as f32,
                regularisation: decision.regularisation,
                branch_values,
                strategy_value: &strategy_value,
                best_value: &best_value,
                opponent_reach: traversal.opponent_reach,
                own_reach: traversal.own_reach,
            };
            update_regrets(&mut decision.branches, update);
            strategy_value
        }
        Mode::Report => {
            decision.report = report(decision, branch_values, traversal);
            strategy_value
        }
        Mode::MeasureBestResponse => best_value,
        Mode::PrepareStyle => {
            let branches = decision.branches.iter().zip(branch_values);
            let moves = branches.map(|(branch, values)| BalancedMove {
                choice: branch.choice,
                frequency: branch.frequency.clone(),
                frequency_as_seen: branch.frequency_as_seen().clone(),
                values: values.clone(),
            });
            let styled = StyledDecision::new(decision.turn, moves.collect());
            decision.styled = Some(Box::new(styled));
            strategy_value
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn traverse_opponent_decision(
    decision: &mut Decision,
    in_parallel: bool,
    traversal: &Traversal<'_>,
) -> PerClass {
    let opponent = decision.seat.index();
    let first_range = OnceCell::new();
    let before = match traversal.ranges[opponent] {
        Some(range) => range,
        None => first_range.get_or_init(|| OpponentRange::normalise(traversal.opponent_reach).0),
    };

    let visit = |branch: &mut Branch| {
        let (after, probability) = before.after_move(branch.frequency_as_seen());
        // How many times likelier the move is when we hold each class, because of our blockers.
        let blocker_effect = after.unblocked.divided_by(&before.unblocked);

        let opponent_reach = traversal
            .opponent_reach
            .zip_with(&blocker_effect, |reach, effect| {
                reach * effect * probability.max(MIN_OPPONENT_MOVE_PROBABILITY)
            });
        let mut ranges = traversal.ranges;
        ranges[opponent] = Some(&after);
        let next = Traversal {
            ranges,
            opponent_reach: &opponent_reach,
            ..*traversal
        };

        let values = traverse(&mut branch.child, &next);
        values.zip_with(&blocker_effect, |value, effect| {
            value * effect * probability
        })
    };

    let mut total = PerClass::ZERO;
    visit_branches(&mut decision.branches, in_parallel, visit, |values| {
        total.add_scaled(1.0, &values);
    });
    total
}

/// Narrows a range by a move that was made before the subgame.
fn traverse_past_move(
    past: &mut PastMove,
    child: &mut Node,
    traversal: &Traversal<'_>,
) -> PerClass {
    if past.seat == traversal.player {
        let own_reach = &traversal.own_reach.times(&past.frequency);
        let values = traverse(
            child,
            &Traversal {
                own_reach,
                ..*traversal
            },
        );
        if let Mode::UpdateRegrets { iteration } = traversal.mode {
            past.adapt(&values, iteration);
        }
        return values;
    }

    let opponent = past.seat.index();
    let before = match traversal.ranges[opponent] {
        Some(range) => range,
        None => &OpponentRange::normalise(traversal.opponent_reach).0,
    };
    let (after, _) = before.after_move(&past.frequency);
    let blocker_effect = after.unblocked.divided_by(&before.unblocked);
    let opponent_reach = &traversal.opponent_reach.times(&blocker_effect);
    let mut ranges = traversal.ranges;
    ranges[opponent] = Some(&after);
    traverse(
        child,
        &Traversal {
            ranges,
            opponent_reach,
            ..*traversal
        },
    )
}

/// Calls `visit` on each branch, and passes the results to `collect`. They always come in the order
/// of the branches, so that sums do not depend on the threads.
#[inline(always)]
fn visit_branches<T: Send>(
    branches: &mut [Branch],
    in_parallel: bool,
    visit: impl Fn(&mut Branch) -> T + Sync,
    mut collect: impl FnMut(T),
) {
    if in_parallel {
        let tasks = branches.par_iter_mut().with_max_len(1);
        let results: Vec<T> = tasks.map(&visit).collect();
        for result in results {
            collect(result);
        }
    } else {
        for branch in branches {
            collect(visit(branch));
        }
    }
}

/// Returns the finished strategy at a decision, or `None` if it is too rough to report. A plain spot is
/// reported however seldom it was traversed, since a chart must have them all.
fn report(
    decision: &Decision,
    branch_values: &[PerClass],
    traversal: &Traversal<'_>,
) -> Option<Strategy> {
    let spot = *decision.spot.as_deref()?;
    if decision.schedule.interval > 1 && !spot.sequence().is_plain() {
        return None;
    }

    let opponent_range = spot
        .main_opponent()
        .and_then(|seat| traversal.ranges[seat.index()])
        .unwrap_or(traversal.any_hand);

    let mut moves = Vec::with_capacity(branch_values.len());
    for (index, (branch, values)) in decision.branches.iter().zip(branch_values).enumerate() {
        let styled = decision.styled.as_ref();
        moves.push(MoveStrategy::new(
            branch.choice,
            &branch.frequency,
            styled.map(|styled| &styled.frequencies[index]),
            values,
            branch.child.all_fold_probability,
        ));
    }

    let probability = match &decision.styled {
        Some(styled) => styled.others_reach * f64::from(traversal.own_reach.mean()),
        None => decision.reach,
    };
    Some(Strategy::new(
        spot,
        probability,
        decision.pot,
        decision.margin,
        traversal.own_reach,
        opponent_range,
        moves,
    ))
}
