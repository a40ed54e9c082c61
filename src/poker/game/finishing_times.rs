//! The Independent Chip Model for a large field, as an integral over time.
//!
//! Give each player a finishing time that is exponential, with their stack as its rate, and let the
//! first to finish win. The orders then have the chances that ICM gives them. A player who finishes
//! at some time takes the prize for the number of others who have finished by then, and those
//! others are independent.
//!
//! The integral is taken over the logarithm of the time. There it is smooth and dies away at both
//! ends, so the error of the trapezoidal rule falls exponentially with the number of steps.

use std::ops::Range;

use rayon::prelude::*;

use super::{BySeat, MAX_SEATS};

/// The integral starts when this is the chance that anyone has finished.
const CHANCE_BEFORE_START: f64 = 1e-13;

/// The integral ends at this multiple of the shortest stack's mean finishing time.
const MEAN_TIMES_TO_END: f64 = 30.0;

/// The longest step in the logarithm of the time. It suits a small field.
const MAX_STEP: f64 = 0.2;

/// A number of finishers is left out if its chance is less than this.
const NEGLIGIBLE_CHANCE: f64 = 1e-18;

/// Each player's expected prize. The stacks must be positive, and the prizes go from first place
/// down.
pub fn expected_prizes(stacks: &[f64], prizes: &[f64]) -> Vec<f64> {
    let chips: f64 = stacks.iter().sum();
    let shortest_stack = stacks.iter().copied().fold(chips, f64::min);
    let start = libm::log(CHANCE_BEFORE_START / chips);
    let end = libm::log(MEAN_TIMES_TO_END / shortest_stack);

    let step = step_for(stacks.len());
    let step_count = ((end - start) / step).ceil() as usize;

    let densities_by_step: Vec<Vec<f64>> = (0..=step_count)
        .into_par_iter()
        .map(|index| prize_densities(stacks, prizes, libm::exp(start + step * index as f64)))
        .collect();

    // The sum is taken in order, so that the number of threads cannot change it.
    let mut equities = vec![0.0; stacks.len()];
    for densities in densities_by_step {
        for (equity, density) in equities.iter_mut().zip(densities) {
            *equity += step * density;
        }
    }
    equities
}

/// The logarithm of the time at which a place is filled has a standard deviation of more than one over
/// the square root of the number of players, and the steps must resolve that.
fn step_for(players: usize) -> f64 {
    MAX_STEP.min(1.0 / (players as f64).sqrt())
}

/// The players at the other tables, whose stacks one hand does not change.
///
/// Their part of the integral is done once. What is left is so smooth that it needs only a few times.
/// Each fine step shares its weight among the four nearest of those, by cubic interpolation.
#[derive(Debug)]
pub struct OtherTables {
    /// Each time, with the weighted prize for each number of finishers at our own table.
    prizes_by_time: Vec<(f64, BySeat<f64>)>,
}

impl OtherTables {
    /// The integral starts later than for a whole field, since only differences are wanted of it.
    const CHANCE_BEFORE_START: f64 = 1e-8;
    /// The fewest big blinds that a player can have left.
    const SHORTEST_STACK: f64 = 1e-3;
    /// The step between the times that are kept, in the logarithm of the time.
    const COARSE_STEP: f64 = 0.25;

    pub fn new(stacks: &[f64], prizes: &[f64], table_chips: f64) -> Self {
        let chips = table_chips + stacks.iter().sum::<f64>();
        let start = libm::log(Self::CHANCE_BEFORE_START / chips);
        let end = libm::log(MEAN_TIMES_TO_END / Self::SHORTEST_STACK);
        let coarse_count = ((end - start) / Self::COARSE_STEP).ceil() as usize;
        let steps_per_coarse = (Self::COARSE_STEP / step_for(stacks.len())).ceil() as usize;
        let time_at = |coarse_steps: f64| libm::exp(start + Self::COARSE_STEP * coarse_steps);

        let mut prizes = prizes.to_vec();
        prizes.resize(stacks.len() + MAX_SEATS, 0.0);

        let mut weights = vec![BySeat::default(); coarse_count + 3];
        for index in 0..coarse_count * steps_per_coarse {
            let position = 1.0 + index as f64 / steps_per_coarse as f64;
            let finishers = Finishers::among(stacks, time_at(position));
            let expected: BySeat<f64> =
                std::array::from_fn(|ahead| finishers.mean(&prizes[ahead..]));

            let nearest = &mut weights[index / steps_per_coarse..];
            for (weights, share) in nearest.iter_mut().zip(cubic_shares(position.fract())) {
                for (weight, prize) in weights.iter_mut().zip(expected) {
                    *weight += share * prize * Self::COARSE_STEP / steps_per_coarse as f64;
                }
            }
        }

        let mut prizes_by_time = Vec::new();
        for (index, weights) in weights.into_iter().enumerate() {
            if weights != BySeat::<f64>::default() {
                prizes_by_time.push((time_at(index as f64), weights));
            }
        }
        Self { prizes_by_time }
    }

    /// The expected prize of each player at our own table. The stacks must be positive.
    pub fn expected_prizes(&self, stacks: &[f64]) -> Vec<f64> {
        let mut equities = vec![0.0; stacks.len()];
        for (time, prizes) in &self.prizes_by_time {
            for (equity, density) in equities
                .iter_mut()
                .zip(prize_densities(stacks, prizes, *time))
            {
                *equity += density;
            }
        }
        equities
    }
}

/// The weights that Lagrange's interpolation gives to the points -1, 0, 1 and 2, at `x`.
fn cubic_shares(x: f64) -> [f64; 4] {
    [
        -x * (x - 1.0) * (x - 2.0) / 6.0,
        (x + 1.0) * (x - 1.0) * (x - 2.0) / 2.0,
        -(x + 1.0) * x * (x - 2.0) / 2.0,
        (x + 1.0) * x * (x - 1.0) / 6.0,
    ]
}

/// What each player expects from finishing at this time, per unit of its logarithm.
///
/// A pass forwards counts the finishers among those listed before each player, and a pass backwards
/// averages the prizes over those listed after. So no player has to be divided out of a total,
/// which would be unstable.
fn prize_densities(stacks: &[f64], prizes: &[f64], time: f64) -> Vec<f64> {
    let players: Vec<Progress> = stacks
        .iter()
        .map(|stack| Progress::new(stack * time))
        .collect();

    let mut finishers_before = vec![Finishers::none()];
    for (index, player) in players.iter().enumerate() {
        finishers_before.push(finishers_before[index].with(player));
    }

    // This is the expected prize for each number of finishers among the earlier players.
    let mut prize_by_count = prizes.to_vec();
    prize_by_count.resize(players.len() + 1, 0.0);

    let mut densities = vec![0.0; players.len()];
    for (index, player) in players.iter().enumerate().rev() {
        let finishers = &finishers_before[index];
        densities[index] = player.density * finishers.mean(&prize_by_count);

        for count in finishers.counts() {
            prize_by_count[count] = player.unfinished * prize_by_count[count]
                + player.finished * prize_by_count[count + 1];
        }
    }
    densities
}

/// One player's chances at some time.
struct Progress {
    finished: f64,
    unfinished: f64,
    /// The chance of finishing just then, per unit of the logarithm of the time.
    density: f64,
}

impl Progress {
    /// Takes the time as a multiple of the player's mean finishing time.
    fn new(mean_times: f64) -> Self {
        let unfinished = libm::exp(-mean_times);
        Self {
            finished: -libm::expm1(-mean_times),
            unfinished,
            density: mean_times * unfinished,
        }
    }
}

/// The distribution of how many of some players have finished, without its negligible tails.
struct Finishers {
    fewest: usize,
    /// The chance of each count, from `fewest` up.
    chances: Vec<f64>,
}

impl Finishers {
    fn none() -> Self {
        Self {
            fewest: 0,
            chances: vec![1.0],
        }
    }

    fn among(stacks: &[f64], time: f64) -> Self {
        let mut finishers = Self::none();
        for stack in stacks {
            finishers = finishers.with(&Progress::new(stack * time));
        }
        finishers
    }

    /// The distribution once another player is counted.
    fn with(&self, player: &Progress) -> Self {
        let mut chances = vec![0.0; self.chances.len() + 1];
        for (chance, before) in chances.iter_mut().zip(&self.chances) {
            *chance = before * player.unfinished;
        }
        for (chance, before) in chances[1..].iter_mut().zip(&self.chances) {
            *chance += before * player.finished;
        }

        let is_negligible = |chance: &&f64| **chance < NEGLIGIBLE_CHANCE;
        let upper_tail = chances.iter().rev().take_while(is_negligible).count();
        chances.truncate(chances.len() - upper_tail);
        let lower_tail = chances.iter().take_while(is_negligible).count();
        chances.drain(..lower_tail);

        Self {
            fewest: self.fewest + lower_tail,
            chances,
        }
    }

    const fn counts(&self) -> Range<usize> {
        self.fewest..self.fewest + self.chances.len()
    }

    fn mean(&self, value_by_count: &[f64]) -> f64 {
        let pairs = self.chances.iter().zip(&value_by_count[self.counts()]);
        pairs.map(|(chance, value)| chance * value).sum()
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::proptest;

    use super::*;
    use crate::poker::game::{Icm, Payouts};
    use crate::testing::{assert_near, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_integral_agrees_with_the_exact_recursion(
            exponents in vec(-3.0..6.0_f64, 2..=MAX_SEATS),
            mut prizes in vec(1.0..100.0_f64, 1..=MAX_SEATS),
        ) {
            let stacks: Vec<f64> = exponents.into_iter().map(libm::exp10).collect();
            prizes.sort_by(|a, b| b.total_cmp(a));
            let exact = Icm::new(Payouts::new(&prizes).unwrap(), stacks.clone(), None).equities(&stacks);

            for (equity, exact) in expected_prizes(&stacks, &prizes).into_iter().zip(exact) {
                assert_near(equity, exact, 1e-9 * exact);
            }
        }
    }

    /// Against equal stacks, the recursion has only one state for each place.
    fn exact_prize_against_equals(own: f64, others: usize, stack: f64, prizes: &[f64]) -> f64 {
        let mut equity = 0.0;
        let mut unplaced = 1.0;
        for (place, prize) in prizes.iter().enumerate() {
            let chance = own / (own + stack * (others - place) as f64);
            equity += unplaced * chance * prize;
            unplaced *= 1.0 - chance;
        }
        equity
    }

    #[test]
    fn a_thousand_players_agree_with_the_exact_recursion() {
        let falling: Vec<f64> = (1..=1000).map(|place| 100.0 / f64::from(place)).collect();
        // A satellite's prizes stop all at once, which is the hardest case for the integral.
        let satellite = vec![1.0; 800];

        for prizes in [falling, satellite] {
            for own in [0.01, 24.0, 5000.0] {
                let mut stacks = vec![24.0; 1000];
                stacks[400] = own;
                let equities = expected_prizes(&stacks, &prizes);

                let exact = exact_prize_against_equals(own, 999, 24.0, &prizes);
                assert_near(equities[400], exact, 1e-9);
                assert_near(equities.iter().sum(), prizes.iter().sum(), 1e-7);
            }
        }
    }
}
