//! A control variate for perfect play, whose shoes are too slow to play many of.
//!
//! Nearly all of the scatter between shoes comes from how rich they get. A rough model of the edge can tell
//! that from the order of the cards alone, a hundred thousand times faster than the shoe can be solved. So
//! each shoe's result is corrected by how far the model's figure for it is from the model's average over many
//! other shoes. The correction has a mean of zero, however wrong the model is.

use super::Strategy;
use super::engine::{CARDS_PER_HAND, FastShoe, PerfectPlayer};
use crate::blackjack::exact::{UnplayableError, edge};
use crate::blackjack::{CardCounts, Rules, Value};
use crate::random::Seed;

/// How many other shoes the model's average is taken over, for each shoe that is played. They take about a
/// fiftieth of its time.
const SHOES_IN_AVERAGE: u64 = 1000;

/// The model is fitted to shoes in which one value has gained or lost this share of its cards.
const FITTED_CHANGE: f64 = 0.25;

/// The edge as a sum of one parabola for each value, in how far its share of the shoe is from the usual.
#[derive(Debug)]
pub struct PerfectControl {
    rules: Rules,
    full_shoe_edge: f64,
    usual_shares: [f64; 10],
    slopes: [f64; 10],
    curvatures: [f64; 10],
}

impl PerfectControl {
    /// Fails if the exact engine cannot solve the game.
    pub fn new(rules: Rules, full_shoe_edge: f64) -> Result<Self, UnplayableError> {
        let shoe = rules.full_shoe();
        let mut control = Self {
            rules,
            full_shoe_edge,
            usual_shares: Value::ALL.map(|card| shoe.chance(card)),
            slopes: [0.0; 10],
            curvatures: [0.0; 10],
        };

        for card in Value::ALL {
            let cards = (FITTED_CHANGE * f64::from(shoe[card])) as usize;
            let change = CardCounts::from_iter(vec![card; cards]);
            // The other shares move too, in proportion, which the factor takes out.
            let gain_per_share = |changed: CardCounts| -> Result<(f64, f64), UnplayableError> {
                let shift = changed.chance(card) - shoe.chance(card);
                let gain = (edge(&rules, changed)? - full_shoe_edge) * (1.0 - shoe.chance(card));
                Ok((shift, gain / shift))
            };
            let (low_shift, low) = gain_per_share(shoe - change)?;
            let (high_shift, high) = gain_per_share(shoe + change)?;

            let curvature = (high - low) / (high_shift - low_shift);
            control.curvatures[card.index()] = curvature;
            control.slopes[card.index()] = low - curvature * low_shift;
        }
        Ok(control)
    }

    /// What to add to the EV of all the bets in the shoe of this number, in units.
    pub fn correction(&self, strategy: &Strategy, seed: Seed, shoe_number: u64) -> f64 {
        let mut shoe = FastShoe::new(&self.rules, &strategy.counter);
        let mut modelled = |number| {
            shoe.load(seed, number);
            self.modelled_ev(strategy, &mut shoe)
        };

        // The other shoes are numbered from the far end, where no run gets to.
        let first_other = u64::MAX - shoe_number * SHOES_IN_AVERAGE;
        let others: f64 = (0..SHOES_IN_AVERAGE).map(|back| modelled(first_other - back)).sum();
        others / SHOES_IN_AVERAGE as f64 - modelled(shoe_number)
    }

    /// The model's EV of a shoe's bets. It does not know where the rounds begin, so each card stands for a
    /// part of one.
    fn modelled_ev(&self, strategy: &Strategy, shoe: &mut FastShoe<'_>) -> f64 {
        let player = PerfectPlayer::new(self.rules, self.full_shoe_edge);
        let mut unseen = shoe.unseen();
        let mut ev = 0.0;
        while !shoe.is_finished() {
            let edge = self.modelled_edge(unseen);
            let bet = strategy.ramp.bet(player.equivalent_count(edge));
            let hands = 1 + usize::from(bet.boxes().get()) + strategy.others.count_beside(bet.boxes());
            ev += bet.total() * edge / (CARDS_PER_HAND * hands as f64);
            unseen = unseen - shoe.draw();
        }
        ev
    }

    fn modelled_edge(&self, unseen: CardCounts) -> f64 {
        let share_of_one_card = 1.0 / f64::from(unseen.len());
        let mut edge = self.full_shoe_edge;
        for card in Value::ALL {
            let index = card.index();
            let shift = f64::from(unseen[card]) * share_of_one_card - self.usual_shares[index];
            edge += shift * (self.slopes[index] + shift * self.curvatures[index]);
        }
        edge
    }
}
