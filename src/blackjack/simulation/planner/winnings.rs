//! The winnings of a player who must stop when the bankroll is lost.
//!
//! They are modelled as a Brownian motion with drift and an absorbing barrier, whose distribution
//! comes from the method of images.

/// The percentiles that describe a spread of results, as shares.
const PERCENTILES: [f64; 5] = [0.05, 0.25, 0.5, 0.75, 0.95];
/// No percentile lies more than this many standard deviations above the mean.
const MAX_DEVIATIONS: f64 = 2.0;
/// The steps of the bisection for a percentile. They leave less than a part in 10¹⁴ of the first
/// interval.
const BISECTIONS: u32 = 48;
/// Below this many standard deviations the normal CDF nears the smallest `f64`, so its asymptotic
/// form is used.
const FAR_TAIL: f64 = -30.0;

/// The distribution of the winnings after a fixed number of rounds.
#[derive(Debug, Clone, Copy)]
pub(super) struct Winnings {
    pub bankroll: f64,
    /// The mean for a player who could never go broke.
    pub mean: f64,
    /// The standard deviation for that player.
    pub sd: f64,
}

/// The logarithm of the standard normal CDF. It stays accurate where the CDF itself underflows.
fn ln_normal_cdf(x: f64) -> f64 {
    if x > FAR_TAIL {
        (libm::erfc(-x / std::f64::consts::SQRT_2) / 2.0).ln()
    } else {
        -x * x / 2.0 - (-x * std::f64::consts::TAU.sqrt()).ln()
    }
}

impl Winnings {
    /// The chance that a player who could never go broke ends at or below `amount`.
    fn chance_below_without_ruin(self, amount: f64) -> f64 {
        ln_normal_cdf((amount - self.mean) / self.sd).exp()
    }

    /// The chance that such a player loses the bankroll on the way, and yet ends above `amount`.
    fn chance_of_recovery_above(self, amount: f64) -> f64 {
        let ln_weight = -2.0 * self.mean * self.bankroll / self.sd.powi(2);
        let reflected_mean = self.mean - 2.0 * self.bankroll;
        (ln_weight + ln_normal_cdf((reflected_mean - amount) / self.sd)).exp()
    }

    /// The chance of ending at or below `amount`, which must not be below minus the bankroll.
    fn chance_below(self, amount: f64) -> f64 {
        if self.sd == 0.0 {
            return if self.mean <= amount { 1.0 } else { 0.0 };
        }

        // A player who would have recovered is ruined instead, and so ends below the amount too.
        let chance = self.chance_below_without_ruin(amount) + self.chance_of_recovery_above(amount);
        chance.min(1.0)
    }

    pub fn chance_of_ruin(self) -> f64 {
        self.chance_below(-self.bankroll)
    }

    /// The average over all players, of whom those who went broke lost exactly the bankroll.
    pub fn mean_with_ruin(self) -> f64 {
        let ruin = -self.bankroll;
        if self.sd == 0.0 {
            return self.mean.max(ruin);
        }

        let losses_spared = (ruin - self.mean) * self.chance_below_without_ruin(ruin);
        let recoveries_missed = (self.mean - self.bankroll) * self.chance_of_recovery_above(ruin);
        (self.mean + losses_spared - recoveries_missed).max(ruin)
    }

    /// The 5th, 25th, 50th, 75th and 95th percentiles.
    pub fn percentiles(self) -> [f64; 5] {
        PERCENTILES.map(|share| self.percentile(share))
    }

    /// The amount that `share` of the players end at or below, found by bisection.
    fn percentile(self, share: f64) -> f64 {
        let mut low = -self.bankroll;
        if self.chance_of_ruin() >= share {
            return low;
        }

        let mut high = self.mean + MAX_DEVIATIONS * self.sd;
        for _ in 0..BISECTIONS {
            let middle = f64::midpoint(low, high);
            if self.chance_below(middle) < share {
                low = middle;
            } else {
                high = middle;
            }
        }
        high
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blackjack::simulation::{Bankroll, Hours, RoundStats, RoundsAnHour, Trip};
    use crate::random::{Purpose, Seed, Stream};
    use crate::testing::assert_near;

    const WALKS: usize = 40_000;
    const ROUNDS: u32 = 2500;

    /// Bets one chip at even money until the rounds or the chips run out, and gives the winnings.
    fn random_walk(bankroll: i32, chance_to_win: f64, random: &mut Stream) -> f64 {
        let mut won = 0;
        for _ in 0..ROUNDS {
            won += if random.fraction() < chance_to_win {
                1
            } else {
                -1
            };
            if won == -bankroll {
                break;
            }
        }
        won.into()
    }

    #[test]
    fn a_trip_is_forecast_as_a_random_walk_that_stops_at_zero_turns_out() {
        let mut random = Seed(1).stream(Purpose::Mistakes, 0);
        for (bankroll, ev) in [(20, 0.02), (60, 0.01), (40, -0.02), (30, 0.0), (1000, 0.01)] {
            let mut ends = Vec::new();
            for _ in 0..WALKS {
                ends.push(random_walk(bankroll, (1.0 + ev) / 2.0, &mut random));
            }
            ends.sort_by(f64::total_cmp);
            let broke = ends
                .iter()
                .filter(|&&end| end == f64::from(-bankroll))
                .count();

            let trip = Trip {
                bankroll: Bankroll::clamped(bankroll.into()),
                rounds_per_hour: RoundsAnHour::clamped(ROUNDS.into()),
                hours: Hours::clamped(1.0),
            };
            let forecast = RoundStats {
                ev,
                sd: (1.0 - ev * ev).sqrt(),
            }
            .forecast(trip);
            // The first two tolerances are about four standard errors. The walk also ends only on
            // even numbers.
            assert_near(forecast.trip_ruin, broke as f64 / WALKS as f64, 0.01);
            assert_near(
                forecast.trip_average,
                ends.iter().sum::<f64>() / WALKS as f64,
                1.0,
            );
            for (percentile, share) in forecast.trip_spread.into_iter().zip(PERCENTILES) {
                assert_near(percentile, ends[(share * WALKS as f64) as usize], 3.0);
            }
        }
    }

    #[test]
    fn the_figures_are_in_order_and_within_the_bankroll_at_any_size() {
        for bankroll in [1.0, 1e3, 1e9] {
            for mean in [-1e14, -1e9, -1e3, 0.0, 1e3, 1e14] {
                for sd in [0.0, 1.0, 1e4, 1e10] {
                    let winnings = Winnings { bankroll, mean, sd };
                    let spread = winnings.percentiles();
                    assert!(
                        spread.is_sorted() && spread[0] >= -bankroll,
                        "{winnings:?}: {spread:?}"
                    );
                    assert!(
                        spread[4].is_finite() && winnings.mean_with_ruin().is_finite(),
                        "{winnings:?}"
                    );
                    assert!(
                        (0.0..=1.0).contains(&winnings.chance_of_ruin()),
                        "{winnings:?}"
                    );
                }
            }
        }
    }
}
