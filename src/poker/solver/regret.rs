//! How a decision learns from its regrets: discounted counterfactual regret minimisation (Brown and Sandholm, 2019),
//! with a share of the latest regret counted twice as a forecast (Farina, Kroer and Sandholm, 2021).

use super::PerClass;
use super::per_class::TINY;
use super::tree::Branch;
use crate::poker::Move;

/// How much of a move's bad record is kept each round. With the usual half, the many hands whose moves are worth
/// nearly the same all swing together, and the gap ends up seven times as wide.
const LOSSES_KEPT: f32 = 0.93;
const FORECAST: f32 = 0.5;
/// The share of a range that slips into each move in round 1, by [`Move::ALL`]; it falls as the rounds go by. So every
/// move has a range, and every line an answer.
const TREMBLES: [f32; 4] = [1e-3, 0.3, 0.05, 6e-3];
/// The most that one hand slips into a move in round 1.
const MOST_SLIPS: f32 = 6.0;
/// The cost, as a share of the pot, that makes a slip e times rarer. So a move that the solution never takes is made
/// with the playable hands that lose least by it, much as it is by real players.
const SLIP_COST: f32 = 0.1;

/// What a player has found at one decision, in one round.
#[derive(Debug, Clone, Copy)]
pub struct RegretUpdate<'a> {
    /// The round, from 1.
    pub round: u32,
    pub pot: f32,
    /// The value of each branch, of the present mix of them, and of the best.
    pub options: &'a [PerClass],
    pub achieved: &'a PerClass,
    pub best: &'a PerClass,
    /// How often the others lead here, and how often the player does.
    pub chance: &'a PerClass,
    pub reach: &'a PerClass,
}

#[inline(always)]
pub fn update_regrets(
    branches: &mut [Branch],
    RegretUpdate {
        round,
        pot,
        options,
        achieved,
        best,
        chance,
        reach,
    }: RegretUpdate<'_>,
) {
    let round = round as f32;
    let gains_kept = 1.0 - 1.0 / (round * round.sqrt().sqrt() + 1.0);
    // Later rounds count for much more. A hand that never gets here still needs an answer, in case a player brings it.
    let weight = reach.map(|reach| (round * round) * (round * round) * (reach + 1e-9));
    let mut whole = PerClass::all(TINY);
    for (branch, option) in branches.iter_mut().zip(options) {
        for class in 0..PerClass::PADDED {
            let latest = chance.0[class] * (option.0[class] - achieved.0[class]);
            let regret = branch.regret.0[class] + latest;
            let regret = regret
                * if regret > 0.0 {
                    gains_kept
                } else {
                    LOSSES_KEPT
                };
            let hoped = regret + FORECAST * latest;
            branch.history.0[class] += weight.0[class] * branch.frequency.0[class];
            (branch.regret.0[class], branch.frequency.0[class]) =
                (regret, if hoped > 0.0 { hoped } else { 0.0 });
            whole.0[class] += branch.frequency.0[class];
        }
    }
    let (scale, mut whole) = (whole.map(f32::recip), PerClass::ZERO);
    let folds = branches
        .first()
        .filter(|branch| branch.choice == Move::Fold);
    let plays = folds.map_or(PerClass::ONE, |fold| {
        fold.frequency
            .zip(&scale, |often, scale| 1.003 - often * scale)
    });
    let (per_cost, range, most) = (
        1.0 / (SLIP_COST * pot),
        reach.mean() + TINY,
        MOST_SLIPS / round,
    );
    for (branch, option) in branches.iter_mut().zip(options) {
        let temptation = best
            .zip(option, |best, value| fading((best - value) * per_cost))
            .times(&plays);
        let slips = TREMBLES[branch.choice as usize] / round * range
            / (temptation.times(reach).mean() + TINY);
        for class in 0..PerClass::PADDED {
            let slip = slips * temptation.0[class];
            branch.frequency.0[class] =
                branch.frequency.0[class] * scale.0[class] + if slip < most { slip } else { most };
            whole.0[class] += branch.frequency.0[class];
        }
    }
    let scale = whole.map(f32::recip);
    for branch in branches {
        branch
            .frequency
            .update(&scale, |frequency, scale| frequency * scale);
    }
}

/// About `e^-x`, and never nothing. The library's `exp` would differ in its last bit from one system to another.
#[inline(always)]
fn fading(x: f32) -> f32 {
    let root = 1.0 / (1.0 + x / 8.0);
    let square = root * root;
    (square * square) * (square * square) + 1e-20
}
