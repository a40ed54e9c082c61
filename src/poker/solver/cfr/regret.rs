//! The update that one iteration makes to the regrets and the strategy at a decision.
//!
//! It is discounted CFR (Brown and Sandholm, 2019), with part of the latest regret counted twice as
//! a prediction of the next (Farina, Kroer and Sandholm, 2021).
//!
//! The regrets are regularised: a move's value is lowered in proportion to how often the hand makes it. So
//! moves that are worth nearly the same are mixed, where a difference too small to trust would pick one.
//!
//! Trembles are then added: every move is made now and then, as if by mistake. So every move has a
//! range, and even a line that the solution never takes has an answer.
//!
//! The loops run over the unused entries that pad a [`PerClass`] too, and compare with `if` in
//! place of `f32::max` and `f32::min`, so that they compile to plain vector instructions. Where a
//! constant has no stated origin, it was chosen by judgement.

use super::call_ranges::with_slow_play;
use super::tree::Branch;
use crate::poker::Move;
use crate::poker::solver::ranges::{PerClass, TINY};

/// What a negative regret is multiplied by in each iteration. With the usual half, the many hands
/// whose moves are worth nearly the same all swing together, and the exploitability ends up seven
/// times as large.
const NEGATIVE_REGRET_DISCOUNT: f32 = 0.93;

/// The same where a decision is not updated in every iteration, and so must forget more each time.
const RARE_NEGATIVE_REGRET_DISCOUNT: f32 = 0.7;

/// How much of the latest regret is counted again, as the prediction.
const PREDICTION_WEIGHT: f32 = 0.5;

/// Each class's reach in the average strategy is raised by this share of the mean reach. A hand that the
/// solution never brings to a decision still needs a good answer there, in case a player does. Without this,
/// its average would be that of the first iterations, and the move that led there would seem far too costly.
const EXTRA_REACH: f32 = 0.1;

/// Added to every reach too, for a decision that no hand gets to.
const MIN_REACH: f32 = 1e-9;

/// The share of a range that trembles into each move, by [`Move::ALL`]. It is divided by the number
/// of the iteration. Larger trembles settle rare lines sooner, but distort the solution more.
const TREMBLES: [f32; 4] = [1e-3, 0.2, 0.1, 0.02];

/// The most that a tremble adds to one class's frequency. It too is divided by the iteration.
const MAX_TREMBLE: f32 = 6.0;

/// The EV loss, as a share of the pot, that divides a tremble by `e` (about 2.7). So a move that
/// the solution never takes is made by the playable hands that lose least by it, much as it is by
/// real players.
const TREMBLE_LOSS_SCALE: f32 = 0.1;

/// A class trembles in proportion to this less its fold frequency. It is just over 1, so that a
/// class that always folds still trembles a little.
const PLAYABILITY_OFFSET: f32 = 1.003;

/// What a traversal has found at one decision.
#[derive(Debug, Clone, Copy)]
pub struct RegretUpdate<'a> {
    /// Counted from 1.
    pub iteration: u32,
    /// How many iterations this update stands for.
    pub interval: u32,
    pub pot: f32,
    /// What a move's value is lowered by if it is always made, in big blinds. A move that loses more
    /// than this is never mixed in.
    pub regularisation: f32,
    /// The EV of each branch.
    pub branch_values: &'a [PerClass],
    /// The EV of the current strategy.
    pub strategy_value: &'a PerClass,
    /// The EV of the best branch.
    pub best_value: &'a PerClass,
    /// The probability that the other players' moves lead here. An EV times this is a
    /// counterfactual value.
    pub opponent_reach: &'a PerClass,
    /// The probability that the player's own moves lead here.
    pub own_reach: &'a PerClass,
}

/// Updates the regrets and the average strategy, and sets the strategy for the next iteration.
#[inline(always)]
pub fn update_regrets(branches: &mut [Branch], update: RegretUpdate<'_>) {
    let positive_total = accumulate_regrets(branches, update);
    let total = match_regrets_with_trembles(branches, update, &positive_total);

    let scale = total.map(f32::recip);
    for branch in branches {
        branch
            .frequency
            .update_with(&scale, |frequency, scale| frequency * scale);
    }
}

/// Adds this iteration to each branch's regret and strategy sum. Then replaces its frequency by the
/// positive part of its predicted regret, and returns the total of those over the branches.
#[inline(always)]
fn accumulate_regrets(branches: &mut [Branch], update: RegretUpdate<'_>) -> PerClass {
    // In the terms of discounted CFR, alpha is 1.25 and gamma is 4. So later iterations count for
    // much more.
    let t = update.iteration as f32;
    let t_to_alpha = t * t.sqrt().sqrt();
    let t_to_gamma = (t * t) * (t * t);
    let interval = update.interval as f32;
    let positive_discount = 1.0 - 1.0 / (t_to_alpha + 1.0);
    let negative_discount = if update.interval > 1 {
        RARE_NEGATIVE_REGRET_DISCOUNT
    } else {
        NEGATIVE_REGRET_DISCOUNT
    };
    let extra_reach = EXTRA_REACH * update.own_reach.mean() + MIN_REACH;
    let weights = update
        .own_reach
        .map(|reach| interval * t_to_gamma * (reach + extra_reach));

    let strategy_value = regularised_strategy_value(branches, update);

    let mut total = PerClass::splat(TINY);
    for (branch, values) in branches.iter_mut().zip(update.branch_values) {
        for class in 0..PerClass::PADDED_LEN {
            let value = values.0[class] - update.regularisation * branch.frequency.0[class];
            let advantage = value - strategy_value.0[class];
            let latest_regret = update.opponent_reach.0[class] * advantage;

            let undiscounted = branch.regret.0[class] + latest_regret;
            let discount = if undiscounted > 0.0 {
                positive_discount
            } else {
                negative_discount
            };
            let regret = undiscounted * discount;
            let predicted = regret + PREDICTION_WEIGHT * latest_regret;

            branch.strategy_sum.0[class] += weights.0[class] * branch.frequency.0[class];
            branch.regret.0[class] = regret;
            branch.frequency.0[class] = if predicted > 0.0 { predicted } else { 0.0 };
            total.0[class] += branch.frequency.0[class];
        }
    }
    total
}

/// The EV of the current strategy, when each move's value is lowered by the regularisation.
#[inline(always)]
fn regularised_strategy_value(branches: &[Branch], update: RegretUpdate<'_>) -> PerClass {
    let mut value = update.strategy_value.clone();
    for branch in branches {
        let squared_frequency = branch.frequency.times(&branch.frequency);
        value.add_scaled(-update.regularisation, &squared_frequency);
    }
    value
}

/// Divides the positive regrets that [`accumulate_regrets`] left in the frequencies by their total,
/// which is regret matching, and adds the trembles. Returns the new total over the branches.
#[inline(always)]
fn match_regrets_with_trembles(
    branches: &mut [Branch],
    update: RegretUpdate<'_>,
    positive_total: &PerClass,
) -> PerClass {
    let scale = positive_total.map(f32::recip);
    let playability = match branches.first() {
        Some(first) if first.choice == Move::Fold => first
            .frequency
            .zip_with(&scale, |regret, scale| PLAYABILITY_OFFSET - regret * scale),
        _ => PerClass::ONE,
    };

    let t = update.iteration as f32;
    let decay_rate = 1.0 / (TREMBLE_LOSS_SCALE * update.pot);
    let range_share = update.own_reach.mean() + TINY;
    let max_tremble = MAX_TREMBLE / t;

    let mut total = PerClass::ZERO;
    for (branch, values) in branches.iter_mut().zip(update.branch_values) {
        let decay = update.best_value.zip_with(values, |best, value| {
            approximate_decay((best - value) * decay_rate)
        });
        let weights = decay.times(&playability);

        // Scale the weights so that the intended share of the range trembles.
        let intended = TREMBLES[branch.choice as usize] / t * range_share;
        let tremble_scale = intended / (weights.times(update.own_reach).mean() + TINY);

        for class in 0..PerClass::PADDED_LEN {
            let tremble = tremble_scale * weights.0[class];
            let capped = if tremble < max_tremble {
                tremble
            } else {
                max_tremble
            };
            branch.frequency.0[class] = branch.frequency.0[class] * scale.0[class] + capped;
        }
        if branch.has_slow_play {
            branch.frequency = with_slow_play(&branch.frequency);
        }
        total.add_scaled(1.0, &branch.frequency);
    }
    total
}

/// Approximates `e^-x` by `(1 + x/8)^-8`, and never returns zero. The library's `exp` would differ
/// in its last bit from one system to another.
#[inline(always)]
fn approximate_decay(x: f32) -> f32 {
    const FLOOR: f32 = 1e-20;

    let root = 1.0 / (1.0 + x / 8.0);
    let square = root * root;
    (square * square) * (square * square) + FLOOR
}
