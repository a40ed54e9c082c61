//! The efficient frontier of ramps: the curve of those that no other ramp beats on both win and risk of ruin.
//!
//! The ramps searched play one box, and never bet less at a higher count. Each is a point, with the mean result of a
//! round and its mean square. The search finds every corner of the convex hull of those points on the side of a high mean
//! and a low mean square, by the weighted sums of Aneja and Nair (1979).
//!
//! The corners are enough. A ramp keeps to a given risk when `square - k × mean - mean²` is at most zero, where `k` comes
//! from that risk and the bankroll. This is concave, so no point between or behind two corners is safer than both.

use super::{EdgeByCount, RoundStats};
use crate::blackjack::counting::{Ramp, Units};
use crate::blackjack::{Boxes, Limits};

/// The bet changes at a count only if this share of the rounds is at that count or above. Rarer counts are measured too
/// roughly to set a bet, and come less than once in 100 hours.
const RAREST_STEP: f64 = 1e-4;
/// The bets between whole units that players commonly make.
const HALF_UNIT_BETS: [f64; 2] = [1.5, 2.5];

/// A ramp in units of the smallest bet, and what a round of it makes in chips.
#[derive(Debug, Clone)]
pub(super) struct PricedRamp {
    pub ramp: Ramp,
    pub outlook: RoundStats,
}

/// The ramps that win and that no other beats, from the safest to the one that wins most. They hold for any bankroll.
pub(super) fn efficient_ramps(
    profile: &EdgeByCount,
    limits: Limits,
    may_sit_out: bool,
) -> Vec<PricedRamp> {
    let search = Search {
        steps: steps(profile),
        bets: allowed_bets(limits),
        may_sit_out,
    };
    let mut efficient: Vec<PricedRamp> = Vec::new();
    for corner in search.corners().iter().rev() {
        let Some(ramp) = search.ramp(corner) else {
            continue;
        };
        let outlook = profile.price_ramp(&ramp, limits.least(), limits);
        let is_safest_so_far = efficient
            .last()
            .is_none_or(|bolder| safety(outlook) > safety(bolder.outlook));
        if outlook.ev > 0.0 && is_safest_so_far {
            efficient.push(PricedRamp { ramp, outlook });
        }
    }
    efficient.reverse();
    efficient
}

/// The higher this is, the lower the risk of ruin, whatever the bankroll.
fn safety(outlook: RoundStats) -> f64 {
    outlook.ev / outlook.sd.powi(2)
}

/// A bet that a ramp may make.
#[derive(Debug, Clone, Copy)]
struct AllowedBet {
    units: Units,
    chips: f64,
}

/// The whole multiples of the smallest bet, the half-unit bets that come to whole chips, and the largest bet, in order.
fn allowed_bets(limits: Limits) -> Vec<AllowedBet> {
    let unit = limits.least();
    let mut multiples: Vec<f64> = (1..=Units::MOST).map(f64::from).collect();
    for multiple in HALF_UNIT_BETS {
        if (multiple * unit.as_chips()).fract() == 0.0 {
            multiples.push(multiple);
        }
    }
    multiples.sort_by(f64::total_cmp);

    let mut bets = Vec::new();
    for multiple in multiples {
        let units = Units::nearest(multiple, Boxes::ONE);
        let amount = limits.fit(units.in_chips(unit)).amount;
        bets.push(AllowedBet {
            units,
            chips: amount.as_chips(),
        });
        if amount == limits.most() {
            break;
        }
    }
    bets
}

/// The counts that share one bet of a ramp. Each figure is a sum over them, weighted by the rounds at each.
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

/// A step for each count, of which the last also takes in the rare counts above it.
fn steps(profile: &EdgeByCount) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    let mut share_left = 1.0;
    for at in &profile.counts {
        if share_left >= RAREST_STEP {
            steps.push(Step {
                lowest_count: at.count,
                ..Step::default()
            });
        }
        share_left -= at.share;
        if let Some(step) = steps.last_mut() {
            let rounds = profile.rounds_at(at, Boxes::ONE);
            step.rounds_if_played += rounds;
            step.rounds_if_sat_out += profile.rounds_at(at, Boxes::NONE);
            step.won += rounds * at.edge;
            step.squares += rounds * at.square;
        }
    }
    steps
}

/// A corner of the hull: a bet for each step, with the mean and the mean square of a round in chips.
#[derive(Debug, Clone)]
struct Corner {
    bets: Vec<Units>,
    mean: f64,
    square: f64,
}

/// What a weighted sum gives for a round's mean, and takes away for its mean square.
#[derive(Debug, Clone, Copy)]
struct Weights {
    mean: f64,
    square: f64,
}

impl Weights {
    fn sum(self, mean: f64, square: f64) -> f64 {
        self.mean * mean - self.square * square
    }
}

/// The best way on from some step, for a ramp that must bet at least some amount there.
#[derive(Debug, Clone, Copy, Default)]
struct Continuation {
    /// The weighted sum over this step and all those above it.
    sum: f64,
    /// The bet at this step, as an index into the allowed bets.
    bet: usize,
}

struct Search {
    steps: Vec<Step>,
    bets: Vec<AllowedBet>,
    may_sit_out: bool,
}

impl Search {
    /// The corners of the hull, from the least mean square to the greatest mean.
    fn corners(&self) -> Vec<Corner> {
        let mut corners = vec![self.best(Weights {
            mean: 0.0,
            square: 1.0,
        })];
        let mut ahead = vec![self.best(Weights {
            mean: 1.0,
            square: 0.0,
        })];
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
            mean: high.square - low.square,
            square: high.mean - low.mean,
        };
        let best = self.best(weights);
        let is_between = low.mean < best.mean && best.mean < high.mean;
        let is_beyond = weights.sum(best.mean - low.mean, best.square - low.square) > 0.0;
        (is_between && is_beyond).then_some(best)
    }

    /// The ramp with the greatest weighted sum.
    fn best(&self, weights: Weights) -> Corner {
        let continuations = self.continuations(weights);
        let first_played = if self.may_sit_out {
            self.best_first_step(&continuations)
        } else {
            0
        };
        let rounds = self.rounds(first_played);

        let mut corner = Corner {
            bets: vec![Units::OUT; first_played],
            mean: 0.0,
            square: 0.0,
        };
        let mut bet = 0;
        for (step, from_here) in self.steps.iter().zip(&continuations).skip(first_played) {
            bet = from_here[bet].bet;
            let AllowedBet { units, chips } = self.bets[bet];
            corner.bets.push(units);
            corner.mean += step.won * chips / rounds;
            corner.square += step.squares * chips * chips / rounds;
        }
        corner
    }

    /// The best continuation for each step and each least bet, by dynamic programming from the highest count down.
    fn continuations(&self, weights: Weights) -> Vec<Vec<Continuation>> {
        let mut table = vec![vec![Continuation::default(); self.bets.len()]; self.steps.len() + 1];
        for (index, step) in self.steps.iter().enumerate().rev() {
            let mut best = Continuation {
                sum: f64::NEG_INFINITY,
                bet: 0,
            };
            for (bet, &AllowedBet { chips, .. }) in self.bets.iter().enumerate().rev() {
                let sum = weights.sum(step.won * chips, step.squares * chips * chips)
                    + table[index + 1][bet].sum;
                if sum >= best.sum {
                    best = Continuation { sum, bet };
                }
                table[index][bet] = best;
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
        let from = self.steps.first()?.lowest_count;
        let mut bets = Vec::new();
        let mut bet_below = Units::OUT;
        for (step, &bet) in self.steps.iter().zip(&corner.bets) {
            bets.resize((step.lowest_count - from) as usize, bet_below);
            bets.push(bet);
            bet_below = bet;
        }
        Ramp::trimmed(from, &bets)
    }
}
