//! What a round's EV and standard deviation mean for a bankroll and for a trip.

use super::winnings::Winnings;
use crate::setting::measured;
use crate::text::{abbreviated, risk_percent, signed_integer, with_thousands};

measured!(Bankroll as "the bankroll" in 1..=1000000000);
measured!(RoundsAnHour as "the rounds an hour" in 1..=10000);
measured!(Hours as "the hours" in 1..=1000000);
measured! {
    /// The chance of ever going broke that a player accepts, in percent.
    Risk as "the risk, in percent," in 0..=100
}

impl Bankroll {
    pub const DEFAULT: Self = Self::clamped(1000.0);
}

/// The EV of a round, and its standard deviation. A bankroll must be in the same units.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RoundStats {
    pub ev: f64,
    pub sd: f64,
}

/// A stretch of play with one bankroll.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Trip {
    pub bankroll: Bankroll,
    pub rounds_per_hour: RoundsAnHour,
    pub hours: Hours,
}

impl Trip {
    pub const DEFAULT: Self = Self {
        bankroll: Bankroll::DEFAULT,
        rounds_per_hour: RoundsAnHour::clamped(100.0),
        hours: Hours::clamped(20.0),
    };

    pub fn rounds(&self) -> f64 {
        self.rounds_per_hour.get() * self.hours.get()
    }
}

/// What to expect of an hour, of a trip, and of playing for ever.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub struct Forecast {
    /// The EV of an hour, and its standard deviation.
    pub per_hour: f64,
    pub sd_per_hour: f64,
    /// The average winnings of a trip, which ends early if the bankroll is lost.
    pub trip_average: f64,
    /// The 5th, 25th, 50th, 75th and 95th percentiles of those winnings.
    pub trip_spread: [f64; 5],
    /// The chance of losing the bankroll during the trip.
    pub trip_ruin: f64,
    /// The chance of ever losing it.
    pub risk_of_ruin: f64,
    /// N0 in hours, or `None` if the game does not win.
    pub hours_to_long_run: Option<f64>,
    /// See [`RoundStats::score`].
    pub score: Option<f64>,
}

impl RoundStats {
    /// N0: the rounds after which the expected win equals one standard deviation. A game that does
    /// not win has none.
    pub fn n0(self) -> Option<f64> {
        if self.ev > 0.0 && self.sd > 0.0 {
            Some((self.sd / self.ev).powi(2))
        } else {
            None
        }
    }

    /// SCORE, the usual measure for comparing games: a million over N0.
    pub fn score(self) -> Option<f64> {
        self.n0().map(|n0| 1e6 / n0)
    }

    /// The chance of ever losing the bankroll, playing on for ever. For a winning game it is
    /// `exp(-2 × EV × bankroll / variance)`.
    pub fn risk_of_ruin(self, bankroll: Bankroll) -> f64 {
        match self.n0() {
            Some(n0) => (-2.0 * bankroll.get() / (n0 * self.ev)).exp(),
            None => 1.0,
        }
    }

    fn winnings_after(self, rounds: f64, bankroll: Bankroll) -> Winnings {
        Winnings {
            bankroll: bankroll.get(),
            mean: self.ev * rounds,
            sd: self.sd * rounds.sqrt(),
        }
    }

    /// The chance of losing the bankroll at any point of a trip.
    pub fn trip_ruin(self, trip: Trip) -> f64 {
        self.ruin_within(trip.rounds(), trip.bankroll)
    }

    /// The same for a number of rounds.
    pub fn ruin_within(self, rounds: f64, bankroll: Bankroll) -> f64 {
        self.winnings_after(rounds, bankroll).chance_of_ruin()
    }

    /// The 5th, 25th, 50th, 75th and 95th percentiles of the winnings after some rounds, for a
    /// player who stops on losing the bankroll.
    pub fn percentiles_after(self, rounds: f64, bankroll: Bankroll) -> [f64; 5] {
        self.winnings_after(rounds, bankroll).percentiles()
    }

    pub fn forecast(self, trip: Trip) -> Forecast {
        let rounds_per_hour = trip.rounds_per_hour.get();
        let winnings = self.winnings_after(trip.rounds(), trip.bankroll);
        Forecast {
            per_hour: self.ev * rounds_per_hour,
            sd_per_hour: self.sd * rounds_per_hour.sqrt(),
            trip_average: winnings.mean_with_ruin(),
            trip_spread: winnings.percentiles(),
            trip_ruin: winnings.chance_of_ruin(),
            risk_of_ruin: self.risk_of_ruin(trip.bankroll),
            hours_to_long_run: self.n0().map(|n0| n0 / rounds_per_hour),
            score: self.score(),
        }
    }
}

impl Forecast {
    /// A label and a formatted value for each number of the forecast, and for the average bet.
    pub fn describe(&self, average_bet: f64) -> [(&'static str, String); 10] {
        let [bad, .., good] = self.trip_spread.map(signed_integer);
        let swing = signed_integer(self.sd_per_hour).replace('+', "±");
        let hours = match self.hours_to_long_run {
            None => "never".into(),
            Some(hours) if hours < 1e6 => with_thousands(hours.round() as u64),
            Some(hours) => abbreviated(hours as u128),
        };

        [
            ("Win per hour", format!("{:+.2}", self.per_hour)),
            ("Std. dev. per hour", swing),
            ("Average bet", format!("{average_bet:.2}")),
            ("Average trip", signed_integer(self.trip_average)),
            ("Worst 5% of trips", bad),
            ("Best 5% of trips", good),
            ("Risk of ruin, trip", risk_percent(self.trip_ruin)),
            ("Risk of ruin, ever", risk_percent(self.risk_of_ruin)),
            ("N0, in hours", hours),
            (
                "SCORE",
                self.score
                    .map_or("none".into(), |score| format!("{score:.1}")),
            ),
        ]
    }
}
