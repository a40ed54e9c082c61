//! Equity realisation: how the betting after the flop changes each hand's share of the pot.
//!
//! It is held as a *premium*: what a hand wins beyond its showdown equity, in pots. The `postflop`
//! module measures the premiums in some pots by solving them. Any other pot takes an average of
//! its nearest neighbours among those, weighted by inverse distance.
//!
//! The constants here set what "nearest" means, and were chosen by judgement.

use std::sync::LazyLock;

use super::solved_pot::SolvedPot;
use crate::poker::solver::ranges::{OpponentRange, PerClass, TINY};

/// The equity realisation of the built-in pots.
pub static EQUITY_REALISATION: LazyLock<EquityRealisation> =
    LazyLock::new(|| EquityRealisation::new(&SolvedPot::built_in()));

/// How many reference pots an estimate is averaged from.
const NEIGHBOURS: usize = 4;

/// The SPR at which the later betting has half of its full effect.
const HALF_EFFECT_SPR: f32 = 4.0;

/// How much each feature of a flop counts in the distance between two flops.
const DEPTH_WEIGHT: f32 = 8.0;
const RAISER_WEIGHT: f32 = 0.5;
const STRENGTH_WEIGHT: f32 = 12.0;
const WIDTH_WEIGHT: f32 = 2.0;

/// Added to every squared distance, so that an exact match has a finite weight.
const MIN_SQUARED_DISTANCE: f32 = 0.005;

static EQUITY_AGAINST_ANY_HAND: LazyLock<PerClass> =
    LazyLock::new(|| OpponentRange::any_hand().equity().clone());

/// A pot as it reaches the flop.
#[derive(Debug)]
pub struct Flop<'a> {
    /// The stack-to-pot ratio (SPR).
    pub spr: f32,
    /// The index in `ranges` of the last raiser.
    pub raiser: Option<usize>,
    /// The players' ranges, from the first to act to the last.
    pub ranges: Vec<&'a OpponentRange>,
}

impl Flop<'_> {
    /// How much room there is to bet, from 0 towards 1. Premiums are taken to scale with it.
    fn depth(&self) -> f32 {
        self.spr / (self.spr + HALF_EFFECT_SPR)
    }

    /// Coordinates that are close when two flops play alike: the depth, and for each player whether
    /// they raised last, and the strength and width of their range.
    fn features(&self) -> Vec<f32> {
        let mut features = Vec::with_capacity(1 + 3 * self.ranges.len());
        features.push(DEPTH_WEIGHT * self.depth());

        for (player, range) in self.ranges.iter().enumerate() {
            let is_raiser = self.raiser == Some(player);
            let strength = range.mean(&EQUITY_AGAINST_ANY_HAND);
            // For a range with no mixed weights, this is its share of all combos.
            let width = 1.0 / range.mean(&range.weights);

            features.push(if is_raiser { RAISER_WEIGHT } else { 0.0 });
            features.push(STRENGTH_WEIGHT * strength);
            features.push(WIDTH_WEIGHT * width.sqrt());
        }
        features
    }

    /// The mean of a player's heads-up equities against each of the others.
    fn mean_heads_up_equity(&self, player: usize) -> PerClass {
        let weight = 1.0 / (self.ranges.len() - 1) as f32;

        let mut equity = PerClass::ZERO;
        for (other, range) in self.ranges.iter().enumerate() {
            if other != player {
                equity.add_scaled(weight, range.equity());
            }
        }
        equity
    }
}

/// The premiums in one pot. A hand's premium is `slope` times its edge, which is its equity less a
/// half, plus both parts of its player's [`PlayerPremium`].
#[derive(Debug, Clone)]
pub struct Premiums {
    pub slope: f32,
    /// From the first to act to the last.
    pub players: Vec<PlayerPremium>,
}

/// The part of a player's premium that equity does not explain.
#[derive(Debug, Clone)]
pub struct PlayerPremium {
    /// The mean over their range.
    pub mean: f32,
    /// Each class's deviation from that mean. When a range takes in hands that play better, its
    /// opponents pay for them.
    pub by_class: PerClass,
}

/// A solved pot, in the form that other pots take their premiums from.
#[derive(Debug)]
struct ReferencePot {
    depth: f32,
    features: Vec<f32>,
    premiums: Premiums,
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
        };

        Self {
            depth: flop.depth(),
            features: flop.features(),
            premiums: fit_premiums(pot, &flop),
        }
    }

    fn squared_distance(&self, features: &[f32]) -> f32 {
        let pairs = self.features.iter().zip(features);
        pairs.map(|(a, b)| (a - b) * (a - b)).sum()
    }
}

/// Regresses the measured premiums on the hands' edges by least squares, with one slope for all
/// players, and keeps the residuals.
fn fit_premiums(pot: &SolvedPot, flop: &Flop<'_>) -> Premiums {
    let edges: Vec<PerClass> = (0..pot.players.len())
        .map(|player| equity_edge(pot, flop, player))
        .collect();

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
        });
    }
    Premiums { slope, players }
}

/// The equity of each of a player's classes, less a half.
fn equity_edge(pot: &SolvedPot, flop: &Flop<'_>, player: usize) -> PerClass {
    // The measured equities ignore the players' blockers, as the measured premiums do. So a slope
    // that is fitted to them makes up for that too, once it is applied to exact equities.
    let equity = if pot.players.len() == 2 {
        &pot.players[player].equity
    } else {
        &flop.mean_heads_up_equity(player)
    };
    equity.map(|equity| equity - 0.5)
}

/// Estimates the premiums in any pot. The default has no reference pots, and every premium is zero.
#[derive(Debug, Default)]
pub struct EquityRealisation(Vec<ReferencePot>);

struct Neighbour<'a> {
    pot: &'a ReferencePot,
    squared_distance: f32,
}

impl Neighbour<'_> {
    fn weight(&self) -> f32 {
        1.0 / (self.squared_distance * self.squared_distance)
    }
}

impl EquityRealisation {
    pub fn new(pots: &[SolvedPot]) -> Self {
        Self(pots.iter().map(ReferencePot::new).collect())
    }

    /// The weighted average of the nearest reference pots' premiums, scaled to this flop's depth.
    pub fn premiums(&self, flop: &Flop<'_>) -> Premiums {
        let neighbours = self.nearest(flop);
        let total_weight = neighbours.iter().map(Neighbour::weight).sum::<f32>() + TINY;

        let no_premium = PlayerPremium {
            mean: 0.0,
            by_class: PerClass::ZERO,
        };
        let mut premiums = Premiums {
            slope: 0.0,
            players: vec![no_premium; flop.ranges.len()],
        };
        for neighbour in neighbours {
            let weight = neighbour.weight() / total_weight * flop.depth() / neighbour.pot.depth;
            let reference = &neighbour.pot.premiums;

            premiums.slope += weight * reference.slope;
            for (player, reference) in premiums.players.iter_mut().zip(&reference.players) {
                player.mean += weight * reference.mean;
                player.by_class.add_scaled(weight, &reference.by_class);
            }
        }
        premiums
    }

    /// The nearest reference pots among those with the same number of players.
    fn nearest(&self, flop: &Flop<'_>) -> Vec<Neighbour<'_>> {
        let features = flop.features();
        let mut neighbours: Vec<Neighbour<'_>> = self
            .0
            .iter()
            .filter(|pot| pot.premiums.players.len() == flop.ranges.len())
            .map(|pot| Neighbour {
                pot,
                squared_distance: pot.squared_distance(&features) + MIN_SQUARED_DISTANCE,
            })
            .collect();

        neighbours.sort_by(|a, b| a.squared_distance.total_cmp(&b.squared_distance));
        neighbours.truncate(NEIGHBOURS);
        neighbours
    }
}
