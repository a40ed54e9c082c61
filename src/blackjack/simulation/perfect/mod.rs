//! Estimating what perfect play earns, although a shoe takes milliseconds to solve.
//!
//! The estimate is the sum of each bet times its exact edge, which leaves out the luck of the hands. Two
//! devices make it quicker, and neither biases it, however wrong the [`EdgeModel`] is.
//!
//! - Only a sample of the rounds is solved, chosen where the bet is large and the shoe unusual. The others
//!   are valued by the model, and its error on each solved round is weighted up to stand for them.
//! - Most of the scatter between shoes comes from how rich they get. So a shoe's result is corrected by how
//!   far the model's figure for it is from its average over many other shoes, as a control variate.

mod edge_model;

use super::engine::{FastShoe, Payoffs, PerfectPlayer, StrategyTable, play_simple_round};
use crate::blackjack::Rules;
use crate::blackjack::counting::{Ramp, Units};
use crate::blackjack::exact::{UnplayableError, edge};
use crate::random::{Seed, Stream};
use edge_model::EdgeModel;

/// Roughly what a point of Hi-Lo true count adds to the edge. It lets perfect play bet by the same ramp as
/// a counter.
const EDGE_PER_TRUE_COUNT: f64 = 0.005;

// These two were chosen for the least error in a minute, at six decks.

/// How many other shoes the model's average is taken over, for each shoe that is played.
const SHOES_IN_AVERAGE: u64 = 300;
/// A round is always solved if its stake times its shoe's [distance](EdgeModel::distance) reaches this.
const WEIGHT_ALWAYS_SOLVED: f64 = 1.5;

/// Every round has at least this chance of being solved, so that no error is weighted up without limit.
const MIN_CHANCE_OF_SOLVING: f64 = 0.01;

#[derive(Debug)]
pub struct PerfectBetting {
    rules: Rules,
    ramp: Ramp,
    full_shoe_edge: f64,
    model: EdgeModel,
}

impl PerfectBetting {
    /// Fails if the exact engine cannot solve the game.
    pub fn new(rules: Rules, ramp: Ramp) -> Result<Self, UnplayableError> {
        let full_shoe_edge = edge(&rules, rules.full_shoe())?;
        Ok(Self {
            model: EdgeModel::fit(&rules, full_shoe_edge)?,
            rules,
            ramp,
            full_shoe_edge,
        })
    }

    /// The bet for the next round, and an unbiased estimate of what the perfect bet is worth in units.
    pub fn next_bet(&self, shoe: &FastShoe<'_>, stream: &mut Stream) -> (Units, f64) {
        let unseen = shoe.unseen();
        let modelled_edge = self.model.edge(unseen);
        let (modelled_bet, modelled_ev) = self.bet_at(modelled_edge);

        // A round that is just short of a raise may turn out to deserve one.
        let (possible_bet, _) = self.bet_at(modelled_edge + EDGE_PER_TRUE_COUNT);
        let weight = possible_bet.total() * self.model.distance(unseen);
        let chance = (weight / WEIGHT_ALWAYS_SOLVED).clamp(MIN_CHANCE_OF_SOLVING, 1.0);
        if unseen == self.rules.full_shoe() || stream.fraction() >= chance {
            return (modelled_bet, modelled_ev);
        }

        let exact_edge = PerfectPlayer::solve_unseen(shoe, |cards| edge(&self.rules, cards));
        let (bet, ev) = self.bet_at(exact_edge.unwrap_or(self.full_shoe_edge));
        (bet, modelled_ev + (ev - modelled_ev) / chance)
    }

    /// The ramp's bet at an edge, and its EV in units.
    fn bet_at(&self, edge: f64) -> (Units, f64) {
        let count = ((edge - self.full_shoe_edge) / EDGE_PER_TRUE_COUNT).floor();
        let bet = self.ramp.bet(count as i32);
        (bet, bet.total() * edge)
    }

    /// What to add to the EV of all the bets in the shoe of this number, in units. The model's shoes are
    /// played by a `table`, so that most of their rounds begin where perfect play's do.
    pub fn correction(
        &self,
        mut shoe: FastShoe<'_>,
        payoffs: &Payoffs,
        table: &StrategyTable,
        (seed, shoe_number): (Seed, u64),
    ) -> f64 {
        let mut modelled_ev = |number| {
            shoe.load(seed, number);
            let mut total = 0.0;
            while !shoe.is_finished() {
                shoe.start_round();
                let (_, ev) = self.bet_at(self.model.edge(shoe.unseen()));
                total += ev;
                play_simple_round(payoffs, table, &mut shoe);
            }
            total
        };

        // The other shoes are numbered from the far end, where no run gets to.
        let first_other = u64::MAX - shoe_number * SHOES_IN_AVERAGE;
        let others: f64 = (0..SHOES_IN_AVERAGE)
            .map(|back| modelled_ev(first_other - back))
            .sum();
        others / SHOES_IN_AVERAGE as f64 - modelled_ev(shoe_number)
    }
}
