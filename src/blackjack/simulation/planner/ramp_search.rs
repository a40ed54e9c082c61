//! The search for the ramps that no other beats on both EV and risk of ruin.
//!
//! The ramps searched never bet less in all, or on fewer boxes, at a higher count. Each is a point, with the
//! mean result of a round and its mean square. The search finds every corner of the convex hull of
//! those points on the side of a high mean and a low mean square, by the weighted sums of Aneja and
//! Nair (1979).
//!
//! The corners are enough. A ramp keeps to a given risk when `mean_square - k × mean - mean²` is at
//! most zero, where `k` comes from that risk and the bankroll. This is concave, so no point between
//! or behind two corners is safer than both.

use super::EdgeByCount;
use super::edge_by_count::CountStats;
use crate::blackjack::counting::{Ramp, Units};
use crate::blackjack::{Boxes, Limits};
use crate::setting::{Choice, keywords};
use crate::sorting::SharedSort;

/// The search for one corner settles in a few passes. This many are never needed.
const MAX_PASSES: usize = 20;

/// The bet changes at a count only if this share of the rounds is at that count or above. Rarer
/// counts are measured too roughly to set a bet, and come less than once in 100 hours.
const MIN_STEP_SHARE: f64 = 1e-4;
/// The bets between whole units that players commonly make.
const HALF_UNIT_BETS: [f64; 2] = [1.5, 2.5];

keywords! {
    /// What a player may do when the count is against them.
    PoorCounts as "the poor counts" {
        Play = "play them",
        /// They keep their seat, and bet again as soon as it pays.
        SitOut = "sit out",
        /// See [`Wonging`](super::Wonging).
        Leave = "leave",
    }
}

/// What a proposed ramp must keep to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RampTerms {
    pub limits: Limits,
    pub max_boxes: Boxes,
    pub poor_counts: PoorCounts,
}

/// The ramps at the corners of the hull, in units of the smallest bet.
pub(super) fn corner_ramps(edges: &EdgeByCount, terms: RampTerms) -> Vec<Ramp> {
    let search = Search {
        steps: steps(edges),
        bets: allowed_bets(terms),
        idle_rounds: edges.idle_rounds(),
    };
    let corners = search.corners();
    corners
        .iter()
        .filter_map(|corner| search.ramp(corner))
        .collect()
}

/// A bet that a ramp may make.
#[derive(Debug, Clone, Copy)]
struct AllowedBet {
    units: Units,
    /// The chips on each box.
    chips: f64,
    /// The indices of the bets that a higher count may step up to: the next on as many boxes, and the
    /// least on one more box that comes to no less in all.
    steps_up: [Option<usize>; 2],
}

impl AllowedBet {
    fn total(&self) -> f64 {
        self.chips * f64::from(self.units.boxes().get())
    }
}

/// Every bet that the terms allow, by its boxes and then by its size.
fn allowed_bets(terms: RampTerms) -> Vec<AllowedBet> {
    let limits = terms.limits;
    let mut bets = Vec::new();
    let mut add = |units: Units| {
        let amount = limits.clamp_bet(units.in_chips(limits.min())).amount;
        bets.push(AllowedBet {
            units,
            chips: amount.as_chips(),
            steps_up: [None; 2],
        });
        amount
    };

    if terms.poor_counts == PoorCounts::SitOut {
        add(Units::SIT_OUT);
    }
    for boxes in Boxes::all().filter(|boxes| (Boxes::ONE..=terms.max_boxes).contains(boxes)) {
        for multiple in usual_multiples(limits.min().as_chips()) {
            if add(Units::nearest(multiple, boxes)) == limits.max() {
                break;
            }
        }
    }

    for index in 0..bets.len() {
        let bet = bets[index];
        let boxes_of = |other: usize| bets[other].units.boxes().cmp(&bet.units.boxes());
        let mut later = index + 1..bets.len();
        let larger = later.clone().find(|&other| boxes_of(other).is_eq());
        let wider =
            later.find(|&other| boxes_of(other).is_gt() && bets[other].total() >= bet.total());
        bets[index].steps_up = [larger, wider];
    }
    bets
}

/// The whole multiples of the smallest bet, and the half-unit bets that come to whole chips, in rising order.
fn usual_multiples(unit: f64) -> Vec<f64> {
    let mut multiples: Vec<f64> = (1..=Units::MAX_PER_BOX).map(f64::from).collect();
    for multiple in HALF_UNIT_BETS {
        if (multiple * unit).fract() == 0.0 {
            multiples.push(multiple);
        }
    }
    multiples.order_by(f64::total_cmp);
    multiples
}

/// Sums over some rounds, for a bet of one chip on each box.
#[derive(Debug, Clone, Copy, Default)]
struct Sums {
    rounds: f64,
    won: f64,
    squares: f64,
}

/// The counts that share one bet of a ramp.
#[derive(Debug, Clone, Copy, Default)]
struct Step {
    lowest_count: i32,
    /// The sums over those counts, by the number of boxes that are played.
    by_boxes: [Sums; 3],
}

impl Step {
    fn add(&mut self, at: &CountStats, edges: &EdgeByCount) {
        for (boxes, sums) in Boxes::all().zip(&mut self.by_boxes) {
            let rounds = edges.rounds_at(at, boxes);
            let (mean, mean_square) = edges.moments(at, boxes);
            sums.rounds += rounds;
            sums.won += rounds * mean;
            sums.squares += rounds * mean_square;
        }
    }

    /// The sums in chips, if this bet is made.
    fn with_bet(&self, bet: &AllowedBet) -> Sums {
        let sums = self.by_boxes[usize::from(bet.units.boxes().get())];
        Sums {
            rounds: sums.rounds,
            won: sums.won * bet.chips,
            squares: sums.squares * bet.chips * bet.chips,
        }
    }
}

/// A step for each count. The last step also includes the rare counts above it.
fn steps(edges: &EdgeByCount) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    let mut share_left: f64 = edges.counts.iter().map(|at| at.share).sum();
    for at in &edges.counts {
        if share_left >= MIN_STEP_SHARE {
            steps.push(Step {
                lowest_count: at.count,
                ..Step::default()
            });
        }
        share_left -= at.share;
        if let Some(step) = steps.last_mut() {
            step.add(at, edges);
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

/// The search for the corners of the hull, for one game and one table.
struct Search {
    steps: Vec<Step>,
    bets: Vec<AllowedBet>,
    idle_rounds: f64,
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

    /// The ramp that lies furthest beyond the line through two corners, if any lies beyond it. Ramps
    /// that lose are not looked for.
    fn corner_between(&self, low: &Corner, high: &Corner) -> Option<Corner> {
        if high.mean <= 0.0 {
            return None;
        }
        let weights = Weights {
            mean: high.mean_square - low.mean_square,
            mean_square: high.mean - low.mean,
        };
        let best = self.improve(low.clone(), weights);

        let is_between = low.mean < best.mean && best.mean < high.mean;
        let is_beyond = weights.sum(best.mean - low.mean, best.mean_square - low.mean_square) > 0.0;
        if is_between && is_beyond {
            Some(best)
        } else {
            None
        }
    }

    /// The ramp with the greatest weighted sum for each round.
    fn best_corner(&self, weights: Weights) -> Corner {
        self.improve(self.best_after_charge(weights, 0.0), weights)
    }

    /// Improves a ramp until it has the greatest weighted sum for each round.
    ///
    /// The number of rounds depends on the boxes that are played, so this is a ratio. By Dinkelbach's
    /// method, each round is charged the best ratio so far, until no ramp can pay more.
    fn improve(&self, mut best: Corner, weights: Weights) -> Corner {
        let ratio = |corner: &Corner| weights.sum(corner.mean, corner.mean_square);

        for _ in 0..MAX_PASSES {
            let next = self.best_after_charge(weights, ratio(&best));
            if ratio(&next) <= ratio(&best) {
                break;
            }
            best = next;
        }
        best
    }

    /// The ramp with the greatest weighted sum over all rounds, less a charge for each of them.
    fn best_after_charge(&self, weights: Weights, charge: f64) -> Corner {
        let choices = self.choices(weights, charge);

        let mut bets = Vec::new();
        let mut total = Sums {
            rounds: self.idle_rounds,
            ..Sums::default()
        };
        let mut bet_index = 0;
        for (step, choices) in self.steps.iter().zip(choices.chunks(self.bets.len())) {
            bet_index = choices[bet_index];
            let bet = &self.bets[bet_index];
            let sums = step.with_bet(bet);
            bets.push(bet.units);
            total.rounds += sums.rounds;
            total.won += sums.won;
            total.squares += sums.squares;
        }
        Corner {
            bets,
            mean: total.won / total.rounds,
            mean_square: total.squares / total.rounds,
        }
    }

    /// The best bet for each step and, within it, for each least bet that the steps below may force.
    /// They are found by dynamic programming, from the highest count down.
    fn choices(&self, weights: Weights, charge: f64) -> Vec<usize> {
        let mut choices = vec![0; self.steps.len() * self.bets.len()];
        // For each least bet, the best weighted sum over the steps that have been gone through.
        let mut best_sums = vec![0.0; self.bets.len()];

        let rows = choices.chunks_mut(self.bets.len());
        for (step, choices) in self.steps.iter().zip(rows).rev() {
            for (bet_index, bet) in self.bets.iter().enumerate().rev() {
                let sums = step.with_bet(bet);
                let this_step = weights.sum(sums.won, sums.squares) - charge * sums.rounds;

                let mut best_sum = this_step + best_sums[bet_index];
                let mut choice = bet_index;
                for larger in bet.steps_up.into_iter().flatten() {
                    if best_sums[larger] > best_sum {
                        best_sum = best_sums[larger];
                        choice = choices[larger];
                    }
                }
                best_sums[bet_index] = best_sum;
                choices[bet_index] = choice;
            }
        }
        choices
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
