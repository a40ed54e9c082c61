//! What follows from a round's average and deviation, for a bankroll and for a trip.

use crate::setting::measured;
use crate::text::{abbreviated, grouped, risk, signed_whole};

measured!(Bankroll as "the bankroll" in 1..=1000000000);
measured!(RoundsAnHour as "the rounds an hour" in 1..=10000);
measured!(Hours as "the hours" in 1..=1000000);
measured! {
    /// The chance of ever going broke that a player accepts, in percent.
    Risk as "the risk, in percent," in 0..=100
}

impl Bankroll {
    pub const USUAL: Self = Self::clamped(1000.0);
}

/// What a round wins on average, and its standard deviation. A bankroll is in the same units.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Outlook {
    pub ev: f64,
    pub sd: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Trip {
    pub bankroll: Bankroll,
    pub rounds_an_hour: RoundsAnHour,
    pub hours: Hours,
}

impl Trip {
    pub const USUAL: Self =
        Self { bankroll: Bankroll::USUAL, rounds_an_hour: RoundsAnHour::clamped(100.0), hours: Hours::clamped(20.0) };

    pub fn rounds(&self) -> f64 {
        self.rounds_an_hour.get() * self.hours.get()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub struct Forecast {
    pub per_hour: f64,
    pub sd_per_hour: f64,
    /// The 5th, 25th, 50th, 75th and 95th percentiles of the trip's winnings.
    pub trip_spread: [f64; 5],
    pub trip_ruin: f64,
    pub risk_of_ruin: f64,
    pub hours_to_long_run: Option<f64>,
}

/// The logarithm of the normal law's share below `x`, which holds where the share itself is too small for a number.
fn ln_share_below(x: f64) -> f64 {
    if x > -30.0 {
        (libm::erfc(-x / std::f64::consts::SQRT_2) / 2.0).ln()
    } else {
        -x * x / 2.0 - (-x * std::f64::consts::TAU.sqrt()).ln()
    }
}

impl Outlook {
    /// The rounds after which the expected win equals one deviation, for a winning game.
    pub fn n0(self) -> Option<f64> {
        (self.ev > 0.0 && self.sd > 0.0).then(|| (self.sd / self.ev).powi(2))
    }

    pub fn score(self) -> Option<f64> {
        self.n0().map(|n0| 1e6 / n0)
    }

    /// The chance of ever losing the bankroll, playing on for ever.
    pub fn risk_of_ruin(self, bankroll: Bankroll) -> f64 {
        self.n0().map_or(1.0, |n0| (-2.0 * bankroll.get() / (n0 * self.ev)).exp())
    }

    /// The chance of losing it at any point of a trip.
    pub fn trip_ruin(self, trip: Trip) -> f64 {
        let (bankroll, mean, sd) = (trip.bankroll.get(), self.ev * trip.rounds(), self.sd * trip.rounds().sqrt());
        if sd == 0.0 {
            return f64::from(mean <= -bankroll);
        }
        let recovered = -2.0 * self.ev * bankroll / self.sd.powi(2) + ln_share_below((mean - bankroll) / sd);
        (ln_share_below((-bankroll - mean) / sd).exp() + recovered.exp()).min(1.0)
    }

    /// The 5th, 25th, 50th, 75th and 95th percentiles of the winnings after some rounds, by the normal law.
    pub fn spread_after(self, rounds: f64) -> [f64; 5] {
        [-1.645, -0.674, 0.0, 0.674, 1.645].map(|deviations| self.ev * rounds + deviations * self.sd * rounds.sqrt())
    }

    pub fn forecast(self, trip: Trip) -> Forecast {
        let hourly = trip.rounds_an_hour.get();
        Forecast {
            per_hour: self.ev * hourly,
            sd_per_hour: self.sd * hourly.sqrt(),
            trip_spread: self.spread_after(trip.rounds()),
            trip_ruin: self.trip_ruin(trip),
            risk_of_ruin: self.risk_of_ruin(trip.bankroll),
            hours_to_long_run: self.n0().map(|n0| n0 / hourly),
        }
    }
}

impl Forecast {
    /// Each figure's name, and the figure in words.
    pub fn in_words(&self) -> [(&'static str, String); 8] {
        let [bad, _, usual, _, good] = self.trip_spread.map(signed_whole);
        let hours = self.hours_to_long_run.map_or_else(
            || "never".into(),
            |hours| if hours < 1e6 { grouped(hours.round() as u64) } else { abbreviated(hours as u128) },
        );
        [
            ("Win an hour", format!("{:+.2}", self.per_hour)),
            ("Swing an hour", signed_whole(self.sd_per_hour).replace('+', "±")),
            ("Average trip", usual),
            ("Bad, 1 in 20", bad),
            ("Good, 1 in 20", good),
            ("Ruin, this trip", risk(self.trip_ruin)),
            ("Ruin, ever", risk(self.risk_of_ruin)),
            ("Long run, hours", hours),
        ]
    }
}
