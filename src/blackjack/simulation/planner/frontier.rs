//! The efficient frontier of ramps: those that no other ramp beats on both EV and risk of ruin.
//!
//! The ramps searched play one box, and never bet less at a higher count. Each is a point, with the
//! mean result of a round and its mean square. The search finds every corner of the convex hull of
//! those points on the side of a high mean and a low mean square, by the weighted sums of Aneja and
//! Nair (1979).
//!
//! The corners are enough. A ramp keeps to a given risk when `mean_square - k × mean - mean²` is at
//! most zero, where `k` comes from that risk and the bankroll. This is concave, so no point between
//! or behind two corners is safer than both.

use super::{EdgeByCount, RoundStats};
use crate::blackjack::counting::{Ramp, Units};
use crate::blackjack::{Boxes, Limits};

/// The bet changes at a count only if this share of the rounds is at that count or above. Rarer
/// counts are measured too roughly to set a bet, and come less than once in 100 hours.
const MIN_STEP_SHARE: f64 = 1e-4;
/// The bets between whole units that players commonly make.
const HALF_UNIT_BETS: [f64; 2] = [1.5, 2.5];

/// A ramp in units of the smallest bet, with the EV and standard deviation of a round in chips.
#[derive(Debug, Clone)]
pub(super) struct EvaluatedRamp {
    pub ramp: Ramp,
    pub stats: RoundStats,
}

/// The ramps that win and that no other beats, from the safest to the one that wins most. They are
/// the same for any bankroll.
pub(super) fn efficient_ramps(
    edges: &EdgeByCount,
    limits: Limits,
    may_sit_out: bool,
) -> Vec<EvaluatedRamp> {
    let search = Search {
        steps: steps(edges),
        bets: allowed_bets(limits),
        may_sit_out,
    };

    // From the highest EV down, a corner is kept only if it is safer than all before it.
    let mut efficient: Vec<EvaluatedRamp> = Vec::new();
    for corner in search.corners().iter().rev() {
        let Some(ramp) = search.ramp(corner) else {
            continue;
        };
        let stats = edges.evaluate_ramp(&ramp, limits.min(), limits);
        let is_safest_so_far = efficient
            .last()
            .is_none_or(|bolder| safety(stats) > safety(bolder.stats));
        if stats.ev > 0.0 && is_safest_so_far {
            efficient.push(EvaluatedRamp { ramp, stats });
        }
    }
    efficient.reverse();
    efficient
}

/// The higher this is, the lower the risk of ruin, whatever the bankroll.
fn safety(stats: RoundStats) -> f64 {
    stats.ev / stats.sd.powi(2)
}

/// A bet that a ramp may make.
#[derive(Debug, Clone, Copy)]
struct AllowedBet {
    units: Units,
    chips: f64,
}

/// The whole multiples of the smallest bet, the half-unit bets that come to whole chips, and the
/// largest bet, in rising order.
fn allowed_bets(limits: Limits) -> Vec<AllowedBet> {
    let unit = limits.min();
    let mut multiples: Vec<f64> = (1..=Units::MAX_PER_BOX).map(f64::from).collect();
    for multiple in HALF_UNIT_BETS {
        if (multiple * unit.as_chips()).fract() == 0.0 {
            multiples.push(multiple);
        }
    }
    multiples.sort_by(f64::total_cmp);

    let mut bets = Vec::new();
    for multiple in multiples {
        let units = Units::nearest(multiple, Boxes::ONE);
        let amount = limits.clamp_bet(units.in_chips(unit)).amount;
        bets.push(AllowedBet {
            units,
            chips: amount.as_chips(),
        });
        if amount == limits.max() {
            break;
        }
    }
    bets
}

/// The counts that share one bet of a ramp. The totals are sums over those counts, weighted by the
/// rounds at each.
#[derive(Debug, Clone, Copy, Default)]
struct Step {
    lowest_count: i32,
    rounds_if_played: f64,
    rounds_if_sat_out: f64,
    /// The result of a bet of one chip.
    won: f64,
    /// The square of that result.
    squares: f64,
}

/// A step for each count. The last step also includes the rare counts above it.
fn steps(edges: &EdgeByCount) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    let mut share_left = 1.0;
    for at in &edges.counts {
        if share_left >= MIN_STEP_SHARE {
            steps.push(Step {
                lowest_count: at.count,
                ..Step::default()
            });
        }
        share_left -= at.share;
        if let Some(step) = steps.last_mut() {
            let rounds = edges.rounds_at(at, Boxes::ONE);
            step.rounds_if_played += rounds;
            step.rounds_if_sat_out += edges.rounds_at(at, Boxes::NONE);
            step.won += rounds * at.edge;
            step.squares += rounds * at.mean_square;
        }
    }
    steps
}

/// A corner of the hull: a bet for each step, with the mean and mean square of a round in chips.
#[derive(Debug, Clone)]
struct Corner {
    bets: Vec<Units>,
    mean: f64,
    mean_square: f64,
}

/// The weights of an objective that rewards a round's mean and penalises its mean square.
#[derive(Debug, Clone, Copy)]
struct Weights {
    mean: f64,
    mean_square: f64,
}

impl Weights {
    fn sum(self, mean: f64, mean_square: f64) -> f64 {
        self.mean * mean - self.mean_square * mean_square
    }
}

/// The best choice of bets from one step upwards, given the least that may be bet at that step.
#[derive(Debug, Clone, Copy, Default)]
struct Continuation {
    /// The weighted sum over this step and all those above it.
    sum: f64,
    /// The bet at this step, as an index into the allowed bets.
    bet_index: usize,
}

/// The search for the corners of the hull, for one game and one table.
struct Search {
    steps: Vec<Step>,
    bets: Vec<AllowedBet>,
    may_sit_out: bool,
}

impl Search {
    /// The corners of the hull, from the least mean square to the greatest mean.
    fn corners(&self) -> Vec<Corner> {
        let least_mean_square = self.best_corner(Weights {
            mean: 0.0,
            mean_square: 1.0,
        });
        let greatest_mean = self.best_corner(Weights {
            mean: 1.0,
            mean_square: 0.0,
        });

        // `ahead` is a stack of the corners that are known but not yet reached, the nearest on top.
        let mut corners = vec![least_mean_square];
        let mut ahead = vec![greatest_mean];
        while let Some(next) = ahead.pop() {
            match self.corner_between(&corners[corners.len() - 1], &next) {
                Some(between) => ahead.extend([next, between]),
                None => corners.push(next),
            }
        }
        corners
    }

    /// The ramp that lies furthest beyond the line through two corners, if any lies beyond it.
    fn corner_between(&self, low: &Corner, high: &Corner) -> Option<Corner> {
        let weights = Weights {
            mean: high.mean_square - low.mean_square,
            mean_square: high.mean - low.mean,
        };
        let best = self.best_corner(weights);

        let is_between = low.mean < best.mean && best.mean < high.mean;
        let is_beyond = weights.sum(best.mean - low.mean, best.mean_square - low.mean_square) > 0.0;
        if is_between && is_beyond {
            Some(best)
        } else {
            None
        }
    }

    /// The ramp with the greatest weighted sum.
    fn best_corner(&self, weights: Weights) -> Corner {
        let continuations = self.continuations(weights);
        let first_played = if self.may_sit_out {
            self.best_first_step(&continuations)
        } else {
            0
        };
        let rounds = self.rounds(first_played);

        let mut corner = Corner {
            bets: vec![Units::SIT_OUT; first_played],
            mean: 0.0,
            mean_square: 0.0,
        };
        let mut bet_index = 0;
        for (step, from_here) in self.steps.iter().zip(&continuations).skip(first_played) {
            bet_index = from_here[bet_index].bet_index;
            let AllowedBet { units, chips } = self.bets[bet_index];
            corner.bets.push(units);
            corner.mean += step.won * chips / rounds;
            corner.mean_square += step.squares * chips * chips / rounds;
        }
        corner
    }

    /// The best continuation for each step and each least bet, by dynamic programming from the
    /// highest count down.
    fn continuations(&self, weights: Weights) -> Vec<Vec<Continuation>> {
        let mut table = vec![vec![Continuation::default(); self.bets.len()]; self.steps.len() + 1];
        for (index, step) in self.steps.iter().enumerate().rev() {
            let mut best = Continuation {
                sum: f64::NEG_INFINITY,
                bet_index: 0,
            };
            for (bet_index, &AllowedBet { chips, .. }) in self.bets.iter().enumerate().rev() {
                let this_step = weights.sum(step.won * chips, step.squares * chips * chips);
                let sum = this_step + table[index + 1][bet_index].sum;
                if sum >= best.sum {
                    best = Continuation { sum, bet_index };
                }
                table[index][bet_index] = best;
            }
        }
        table
    }

    /// The step at which a player who may sit out does best to start betting.
    fn best_first_step(&self, continuations: &[Vec<Continuation>]) -> usize {
        let mut best_step = 0;
        let mut best_sum = f64::NEG_INFINITY;
        for (step, from_here) in continuations.iter().enumerate().take(self.steps.len()) {
            let sum = from_here[0].sum / self.rounds(step);
            if sum > best_sum {
                best_step = step;
                best_sum = sum;
            }
        }
        best_step
    }

    /// The rounds dealt to a player who sits out below a step.
    fn rounds(&self, first_played: usize) -> f64 {
        let (sat_out, played) = self.steps.split_at(first_played);
        let sat_out: f64 = sat_out.iter().map(|step| step.rounds_if_sat_out).sum();
        let played: f64 = played.iter().map(|step| step.rounds_if_played).sum();
        sat_out + played
    }

    /// A corner's bets as a ramp. A count that never came has the bet of the one below it.
    fn ramp(&self, corner: &Corner) -> Option<Ramp> {
        let lowest_count = self.steps.first()?.lowest_count;
        let mut bets = Vec::new();
        let mut bet_below = Units::SIT_OUT;
        for (step, &bet) in self.steps.iter().zip(&corner.bets) {
            bets.resize((step.lowest_count - lowest_count) as usize, bet_below);
            bets.push(bet);
            bet_below = bet;
        }
        Ramp::trimmed(lowest_count, &bets)
    }
}
