//! A ramp by the Kelly criterion: bet the bankroll times the edge, over the variance.

use super::Bankroll;
use crate::blackjack::simulation::results::{CountResult, MAX_TRUE_COUNT, Results};

/// The fewest rounds at counts of 0 and up that a line is fitted to. It was chosen by judgement:
/// with fewer, the ramp would be mostly noise.
const MIN_ROUNDS: f64 = 500_000.0;

impl Results {
    /// The Kelly bet at each true count from 0 up, in units from 1 to `spread`. The list ends at
    /// the first count that has the largest bet.
    ///
    /// Returns `None` unless the run was on one box by the true count, was long enough, and found
    /// an edge that rises with the count.
    pub fn kelly_bets(&self, bankroll: Bankroll, spread: u8) -> Option<Vec<u8>> {
        if !self.is_one_box_by_true_count() {
            return None;
        }
        let counts: Vec<_> = self.by_count().filter(|at| at.count >= 0).collect();
        let line = EdgeLine::fit(&counts)?;

        // The first bet is also that of every losing count, so it is the smallest.
        let mut bets = vec![1];
        let max_bet = f64::from(spread.max(1));
        for count in 1..=MAX_TRUE_COUNT {
            let kelly_bet = bankroll.get() * line.edge_at(count) / line.variance;
            bets.push(kelly_bet.round().clamp(1.0, max_bet) as u8);
        }

        let largest = bets[bets.len() - 1];
        let smaller_bets = bets.iter().take_while(|&&bet| bet < largest).count();
        bets.truncate(smaller_bets + 1);
        Some(bets)
    }
}

/// A straight line through the edge at each count, which smooths the noise of the results.
struct EdgeLine {
    mean_count: f64,
    mean_edge: f64,
    slope: f64,
    /// The average variance of a round.
    variance: f64,
}

impl EdgeLine {
    /// Fits by least squares, with each count weighted by its rounds. Returns `None` if there are
    /// too few rounds or the line does not rise.
    fn fit(counts: &[CountResult]) -> Option<Self> {
        let rounds: f64 = counts.iter().map(|at| at.rounds as f64).sum();
        if rounds < MIN_ROUNDS {
            return None;
        }
        let average = |value: &dyn Fn(&CountResult) -> f64| {
            let total: f64 = counts.iter().map(|at| at.rounds as f64 * value(at)).sum();
            total / rounds
        };

        let mean_count = average(&|at| f64::from(at.count));
        let covariance = average(&|at| (f64::from(at.count) - mean_count) * at.ev.mean);
        let count_variance = average(&|at| (f64::from(at.count) - mean_count).powi(2));
        let slope = covariance / count_variance;
        if slope.is_nan() || slope <= 0.0 {
            return None;
        }

        Some(Self {
            mean_count,
            mean_edge: average(&|at| at.ev.mean),
            slope,
            variance: average(&|at| at.sd.powi(2)),
        })
    }

    fn edge_at(&self, count: i32) -> f64 {
        self.mean_edge + self.slope * (f64::from(count) - self.mean_count)
    }
}
