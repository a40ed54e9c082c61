//! A pot as it reaches the flop, and the features by which two such pots are compared.
//!
//! The constants here were chosen by judgement.

use std::sync::LazyLock;

use super::contested_pot::ContestedPot;
use super::random_hands::{equity_against_random_hands, equivalent_random_hands};
use crate::poker::solver::ranges::{OpponentRange, PerClass, TableRanges};
use crate::poker::{Betting, Seat};

/// The SPR at which the later betting has half of its full effect.
const HALF_EFFECT_SPR: f32 = 4.0;

/// How much each feature of a flop counts in the distance between two flops.
const DEPTH_WEIGHT: f32 = 8.0;
const RAISER_WEIGHT: f32 = 0.5;
const STRENGTH_WEIGHT: f32 = 12.0;
const WIDTH_WEIGHT: f32 = 2.0;

static EQUITY_AGAINST_ANY_HAND: LazyLock<PerClass> =
    LazyLock::new(|| OpponentRange::any_hand().equity().clone());

#[derive(Debug)]
pub struct Flop<'a> {
    /// The stack-to-pot ratio (SPR).
    pub spr: f32,
    /// The index in `ranges` of the last raiser.
    pub raiser: Option<usize>,
    /// The players' ranges, from the first to act to the last.
    pub ranges: Vec<&'a OpponentRange>,
    /// Each player's [risk aversion](ContestedPot::risk_aversion), in the same order.
    pub risk_aversion: Vec<f32>,
}

impl<'a> Flop<'a> {
    /// The players who have chips left, in the order in which they act after the flop.
    pub fn bettors(betting: &Betting) -> Vec<Seat> {
        let mut seats: Vec<Seat> = betting
            .live()
            .filter(|&seat| !betting.player(seat).is_all_in())
            .collect();
        seats.sort_by_key(|seat| seat.number());
        seats
    }

    /// The flop as some of its [bettors](Self::bettors) see it, or `None` if there are not two.
    pub fn between(
        seats: &[Seat],
        betting: &Betting,
        pot: &ContestedPot,
        ranges: &TableRanges<'a>,
    ) -> Option<Self> {
        // The effective stack is the second largest.
        let mut stacks: Vec<_> = seats
            .iter()
            .map(|&seat| betting.player(seat).behind)
            .collect();
        stacks.sort_unstable();
        let effective_stack = stacks.iter().nth_back(1)?.big_blinds();

        Some(Self {
            spr: (effective_stack / betting.contested_pot().big_blinds()) as f32,
            raiser: seats.iter().position(|&seat| Some(seat) == betting.raiser),
            ranges: seats.iter().map(|&seat| ranges.range(seat)).collect(),
            risk_aversion: seats
                .iter()
                .map(|seat| pot.risk_aversion[seat.index()])
                .collect(),
        })
    }

    /// How much room there is to bet, from 0 towards 1. Premiums are taken to scale with it.
    pub fn depth(&self) -> f32 {
        self.spr / (self.spr + HALF_EFFECT_SPR)
    }

    /// Coordinates that are close when two flops play alike: the depth, and for each player whether
    /// they raised last, and the strength and width of their range.
    pub fn features(&self) -> Vec<f32> {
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

    /// The share of the pot that each of a player's classes wins at a showdown. Against two opponents it is
    /// an estimate, from the number of random hands that each range is as strong as.
    pub fn equity(&self, player: usize) -> PerClass {
        let mut opposition = PerClass::ZERO;
        for (other, range) in self.ranges.iter().enumerate() {
            if other != player {
                opposition.add_scaled(1.0, &equivalent_random_hands(range.equity()));
            }
        }
        equity_against_random_hands(&opposition)
    }

    /// Each player's [edges](Self::edge).
    pub fn edges(&self) -> Vec<PerClass> {
        let players = 0..self.ranges.len();
        players.map(|player| self.edge(player)).collect()
    }

    /// The edge of each of a player's classes: its mean equity against each of the others, less a half.
    pub fn edge(&self, player: usize) -> PerClass {
        let weight = 1.0 / (self.ranges.len() - 1) as f32;

        let mut edge = PerClass::splat(-0.5);
        for (other, range) in self.ranges.iter().enumerate() {
            if other != player {
                edge.add_scaled(weight, range.equity());
            }
        }
        edge
    }
}
