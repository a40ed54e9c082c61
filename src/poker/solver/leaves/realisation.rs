//! Equity realisation: how the betting after the flop changes each hand's share of the pot.
//!
//! It is held as a *premium*: what a hand wins beyond its showdown equity, in pots. The `postflop`
//! module measures the premiums in some pots by solving them. Any other pot takes an average of
//! its nearest neighbours among those, weighted by inverse distance.
//!
//! Some of those pots were also played by players who are averse to risk, as prizes make
//! them. That changes everyone's premiums, and the change is averaged in the same way.

use std::sync::{Arc, LazyLock};

use super::bend::{Bend, Sample};
use super::flop::Flop;
use super::loose_players::Looseness;
use super::solved_pot::{RISK_AVERSION, SolvedPot};
use crate::poker::solver::ranges::{OpponentRange, PerClass, TINY};

/// The equity realisation of the built-in pots.
pub static EQUITY_REALISATION: LazyLock<EquityRealisation> =
    LazyLock::new(|| EquityRealisation::new(&SolvedPot::built_in()));

/// How many reference pots an estimate is averaged from. It was chosen by judgement.
const NEIGHBOURS: usize = 4;

/// Added to every squared distance, so that an exact match has a finite weight.
const MIN_SQUARED_DISTANCE: f32 = 0.005;

/// The premiums in one pot. A hand's premium is `slope` times its edge, which is its equity less a
/// half, plus both parts of its player's [`PlayerPremium`].
#[derive(Debug, Clone)]
pub struct Premiums {
    pub slope: f32,
    /// From the first to act to the last.
    pub players: Vec<PlayerPremium>,
}

impl Premiums {
    /// The whole premium of each of a player's classes, if chips count at face value.
    pub fn of_player(&self, player: usize, flop: &Flop<'_>) -> PerClass {
        let premium = &self.players[player];
        flop.edge(player)
            .zip_with(&premium.by_class, |edge, deviation| {
                self.slope * edge + premium.mean + deviation
            })
    }

    fn add_bonuses(&mut self, flop: &Flop<'_>, looseness: Looseness) {
        for (index, player) in self.players.iter_mut().enumerate() {
            player.bonus = looseness.callers_bonus(flop, index);
            if flop.raiser == Some(index) {
                player.raisers_bonus = looseness.raisers_bonus(flop, index);
                player.raisers_bonus.add_scaled(-1.0, &player.bonus);
            }
        }
    }
}

/// The part of a player's premium that equity does not explain.
#[derive(Debug, Clone)]
pub struct PlayerPremium {
    /// The mean over their range.
    pub mean: f32,
    /// Each class's deviation from that mean. When a range takes in hands that play better, its
    /// opponents pay for them.
    pub by_class: PerClass,
    /// What the players' risk aversion adds to each class's premium.
    pub risk: PerClass,
    /// What each class wins from the mistakes of loose opponents, as a caller.
    pub bonus: PerClass,
    /// What each class wins on top of that if the player is the last raiser, and otherwise zero.
    pub raisers_bonus: PerClass,
}

/// A solved pot, in the form that other pots take their premiums from.
#[derive(Debug)]
struct ReferencePot {
    depth: f32,
    features: Vec<f32>,
    premiums: Premiums,
    /// Each player's [edges](Flop::edge).
    edges: Vec<PerClass>,
    bend: Bend,
    /// Each player's [`SolvedPlayer::risk_effects`](super::SolvedPlayer::risk_effects).
    risk_effects: Vec<Vec<RiskEffect>>,
}

/// What one kind of risk aversion does to each of a player's classes, and how that depends on their edge.
#[derive(Debug)]
struct RiskEffect {
    by_class: PerClass,
    bend: Bend,
}

impl ReferencePot {
    fn new(pot: &SolvedPot) -> Self {
        let ranges: Vec<OpponentRange> = pot
            .players
            .iter()
            .map(|player| OpponentRange::new(&player.range))
            .collect();
        let flop = Flop {
            spr: pot.spr,
            raiser: pot.raiser,
            ranges: ranges.iter().collect(),
            risk_aversion: Vec::new(),
        };

        let edges = flop.edges();
        let premiums = fit_premiums(pot, &flop, &edges);
        let sample = |player: usize, residual| Sample {
            range: &ranges[player],
            edge: &edges[player],
            residual,
        };

        let mut samples = Vec::new();
        let mut risk_effects = Vec::new();
        for (index, player) in pot.players.iter().enumerate() {
            samples.push(sample(index, &premiums.players[index].by_class));
            let effects = player.risk_effects.iter().map(|effect| RiskEffect {
                by_class: effect.clone(),
                bend: Bend::fit([sample(index, effect)]),
            });
            risk_effects.push(effects.collect());
        }

        Self {
            depth: flop.depth(),
            features: flop.features(),
            bend: Bend::fit(samples),
            premiums,
            edges,
            risk_effects,
        }
    }

    fn squared_distance(&self, features: &[f32]) -> f32 {
        let pairs = self.features.iter().zip(features);
        pairs.map(|(a, b)| (a - b) * (a - b)).sum()
    }
}

/// Regresses the measured premiums on the hands' edges by least squares, with one slope for all
/// players, and keeps the residuals.
fn fit_premiums(pot: &SolvedPot, flop: &Flop<'_>, edges: &[PerClass]) -> Premiums {
    let mut covariance = 0.0;
    let mut variance = TINY;
    for (index, range) in flop.ranges.iter().enumerate() {
        let deviations = range.deviations(&edges[index]);
        covariance += range.mean(&deviations.times(&pot.players[index].premium));
        variance += range.mean(&deviations.times(&deviations));
    }
    let slope = covariance / variance;

    let mut players = Vec::new();
    for (index, range) in flop.ranges.iter().enumerate() {
        let measured = &pot.players[index].premium;
        let residuals = measured.zip_with(&edges[index], |premium, edge| premium - slope * edge);
        players.push(PlayerPremium {
            mean: range.mean(&residuals),
            by_class: range.deviations(&residuals),
            risk: PerClass::ZERO,
            bonus: PerClass::ZERO,
            raisers_bonus: PerClass::ZERO,
        });
    }
    Premiums { slope, players }
}

/// Estimates the premiums in any pot. The default has no reference pots, and every premium is zero.
#[derive(Debug, Default)]
pub struct EquityRealisation {
    pots: Arc<[ReferencePot]>,
    /// It is present if the opponents are loose.
    looseness: Option<Looseness>,
}

impl EquityRealisation {
    pub fn new(pots: &[SolvedPot]) -> Self {
        Self {
            pots: pots.iter().map(ReferencePot::new).collect(),
            looseness: None,
        }
    }

    /// The same against players whose odds of entering a pot are some ratio of the equilibrium's. Loose
    /// players also call down after the flop, so strong hands earn more against them and bluffs less.
    pub fn against_looseness(&self, odds_ratio: f64) -> Self {
        Self {
            pots: Arc::clone(&self.pots),
            looseness: Looseness::from_odds_ratio(odds_ratio),
        }
    }

    /// The weighted average of the nearest reference pots' premiums, scaled to this flop's depth.
    pub fn premiums(&self, flop: &Flop<'_>) -> Premiums {
        let no_premium = PlayerPremium {
            mean: 0.0,
            by_class: PerClass::ZERO,
            risk: PerClass::ZERO,
            bonus: PerClass::ZERO,
            raisers_bonus: PerClass::ZERO,
        };
        let mut premiums = Premiums {
            slope: 0.0,
            players: vec![no_premium; flop.ranges.len()],
        };

        let edges = flop.edges();
        for (pot, weight) in self.nearest(flop, |_| true) {
            premiums.slope += weight * pot.premiums.slope;
            for (index, player) in premiums.players.iter_mut().enumerate() {
                let reference = &pot.premiums.players[index];
                player.mean += weight * reference.mean;
                player.by_class.add_scaled(weight, &reference.by_class);

                // The bend only moves value between a player's own hands.
                let change = pot
                    .bend
                    .change_beyond_line(&pot.edges[index], &edges[index]);
                let change = flop.ranges[index].deviations(&change);
                player.by_class.add_scaled(weight, &change);
            }
        }
        if let Some(looseness) = self.looseness {
            premiums.add_bonuses(flop, looseness);
        }
        if flop.risk_aversion.iter().any(|&aversion| aversion > 0.0) {
            self.add_risk_effects(&mut premiums, flop, &edges);
        }
        premiums
    }

    fn add_risk_effects(&self, premiums: &mut Premiums, flop: &Flop<'_>, edges: &[PerClass]) {
        // Players who are all averse to risk bet less, so what they have in common counts apart.
        let common = flop.risk_aversion.iter().copied().fold(f32::MAX, f32::min);
        let mut aversions: Vec<f32> = flop.risk_aversion.iter().map(|own| own - common).collect();
        aversions.push(common);

        let was_played_with_prizes = |pot: &ReferencePot| !pot.risk_effects[0].is_empty();
        for (pot, weight) in self.nearest(flop, was_played_with_prizes) {
            for (index, player) in premiums.players.iter_mut().enumerate() {
                for (aversion, effect) in aversions.iter().zip(&pot.risk_effects[index]) {
                    let change = effect.bend.change(&pot.edges[index], &edges[index]);
                    player.risk.add_scaled(weight * aversion, &effect.by_class);
                    player.risk.add_scaled(weight * aversion, &change);
                }
            }
        }

        for (player, &aversion) in flop.risk_aversion.iter().enumerate() {
            let equity = flop.equity(player);
            let mut shares = premiums.of_player(player, flop);
            shares.add_scaled(1.0, &equity);

            let risk = &mut premiums.players[player].risk;
            if aversion > RISK_AVERSION {
                let steps = aversion / RISK_AVERSION;
                risk.update_with(&shares, |effect, share| compounded(effect, share, steps));
            }
            risk.update_with(&shares.zip_with(&equity, worst_risk_effect), f32::max);
        }
    }

    /// The nearest of the usable reference pots that have the same number of players. Each comes with
    /// its weight, which includes the scaling to this flop's depth.
    fn nearest(
        &self,
        flop: &Flop<'_>,
        is_usable: impl Fn(&ReferencePot) -> bool,
    ) -> Vec<(&ReferencePot, f32)> {
        let features = flop.features();
        let mut neighbours = Vec::with_capacity(self.pots.len());
        for pot in self.pots.iter() {
            if pot.premiums.players.len() == flop.ranges.len() && is_usable(pot) {
                let squared_distance = pot.squared_distance(&features) + MIN_SQUARED_DISTANCE;
                neighbours.push((pot, 1.0 / (squared_distance * squared_distance)));
            }
        }
        neighbours.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        neighbours.truncate(NEIGHBOURS);

        let total_weight: f32 = neighbours.iter().map(|(_, weight)| weight).sum();
        for (pot, weight) in &mut neighbours {
            *weight *= flop.depth() / pot.depth / total_weight;
        }
        neighbours
    }
}

/// The most that risk aversion can take from a hand that would otherwise win `share` of the pot.
///
/// However cautious a player must be, they can go on only when the flop leaves them well ahead. That is taken
/// to win the square of their equity, which is a judgement.
fn worst_risk_effect(share: f32, equity: f32) -> f32 {
    (equity * equity - share).min(0.0)
}

/// Limits the `effect` of a strong aversion to risk on a hand that would otherwise win `share` of the pot.
///
/// The effect was extrapolated in a straight line, over several `steps` of the aversion that was measured.
/// A hand can always give up, so it cannot lose more than its share. Each step therefore takes the same
/// part of what the steps before it have left.
fn compounded(effect: f32, share: f32, steps: f32) -> f32 {
    if effect >= 0.0 {
        return effect;
    }
    let share = share.max(TINY);
    let kept_in_one_step = (1.0 + effect / steps / share).max(0.0);
    share * (libm::powf(kept_in_one_step, steps) - 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aversion_to_risk_never_costs_a_hand_more_than_its_share() {
        assert_eq!(compounded(-0.25, 0.5, 1.0), -0.25);
        assert_eq!(compounded(-0.5, 0.5, 2.0), -0.375);
        assert_eq!(compounded(-2.0, 0.5, 2.0), -0.5);
    }
}
