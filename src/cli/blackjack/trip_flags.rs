//! The flags that say how long a trip is.

use clap::Args;

use crate::blackjack::simulation::{Bankroll, Hours, RoundsAnHour, Trip};

#[derive(Debug, Args)]
pub struct TripFlags {
    /// How fast the table deals
    #[arg(
        long,
        value_name = "N",
        default_value_t = Trip::DEFAULT.rounds_per_hour,
        allow_negative_numbers = true
    )]
    rounds_per_hour: RoundsAnHour,
    /// The length of the trip
    #[arg(
        long,
        value_name = "N",
        default_value_t = Trip::DEFAULT.hours,
        allow_negative_numbers = true
    )]
    hours: Hours,
}

impl TripFlags {
    pub const fn with_bankroll(&self, bankroll: Bankroll) -> Trip {
        Trip {
            bankroll,
            rounds_per_hour: self.rounds_per_hour,
            hours: self.hours,
        }
    }
}
