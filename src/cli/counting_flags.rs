//! The flags that choose a way of counting.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Failure;
use super::progress::Progress;
use crate::blackjack::counting::{CountBy, Counter, DeckEstimate, Ramp, RankedIndex, Rounding, SYSTEMS, System};
use crate::blackjack::simulation::Strategy;
use crate::blackjack::{OtherSeats, Rules};
use crate::storage::{Shelf, read_counting_system, read_indices};
use crate::text::{either, excerpt};

#[derive(Debug, Args)]
#[command(next_help_heading = "Counting")]
pub struct CountingFlags {
    /// hi-lo, ko, hi-opt-1, hi-opt-2, omega-2, zen, wong-halves, uston-apc, or a RON file
    #[arg(long, value_name = "NAME|FILE", default_value = "hi-lo")]
    system: String,
    /// Decks left are judged to the nearest half, whole or quarter, or exactly
    #[arg(long, value_name = "half|whole|quarter|exact", default_value_t = DeckEstimate::Half)]
    estimate: DeckEstimate,
    /// How the true count is made whole
    #[arg(long, value_name = "floor|truncate|round", default_value_t = Rounding::Floor)]
    rounding: Rounding,
    /// Which count the bets and indices go by; an unbalanced system such as KO is played by the running one
    #[arg(long, value_name = "true|running", default_value_t = CountBy::True)]
    count: CountBy,
    /// Bets at each count; the last holds from there up. 0 sits out, and 4x2 is two boxes of 4 [default: 1,2,4,8,12]
    #[arg(long, value_name = "BETS", allow_hyphen_values = true)]
    pub ramp: Option<Ramp>,
    /// The count of the ramp's first bet, which holds below it too [default: 0]
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    ramp_from: Option<i8>,
}

impl CountingFlags {
    pub fn counter(&self) -> Result<Counter, Failure> {
        Ok(Counter { system: system(&self.system)?, estimate: self.estimate, rounding: self.rounding, by: self.count })
    }

    pub fn ramp(&self) -> Ramp {
        self.ramp_from.into_iter().fold(self.ramp.clone().unwrap_or_default(), Ramp::starting_at)
    }

    pub fn derive(&self, rules: &Rules) -> Result<Vec<RankedIndex>, Failure> {
        let progress = Progress::new("Computing indices");
        Ok(Shelf::usual().indices(rules, &self.counter()?, &self.ramp(), |share| progress.reach(share))?)
    }
}

/// How a counter plays, and in what company.
#[derive(Debug, Args)]
pub struct CounterFlags {
    /// How many of the most valuable indices to play
    #[arg(long, value_name = "N", default_value_t = 18, allow_negative_numbers = true)]
    indices: usize,
    /// Play the indices in this file instead
    #[arg(long, value_name = "FILE", conflicts_with = "indices")]
    index_file: Option<PathBuf>,
    /// How many other players sit after you and play the chart, 0 to 6
    #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true)]
    others: OtherSeats,
    #[command(flatten)]
    pub counting: CountingFlags,
}

impl CounterFlags {
    /// The strategy for a game. Indices take a while, so they are computed only if they are to be used.
    pub fn strategy(&self, rules: &Rules, uses_indices: bool) -> Result<Strategy, Failure> {
        let indices = match &self.index_file {
            Some(path) => read_indices(path)?,
            None if self.indices == 0 || !uses_indices => Vec::new(),
            None => self.counting.derive(rules)?.into_iter().take(self.indices).map(|ranked| ranked.index).collect(),
        };
        Ok(Strategy::counting(self.counting.counter()?, indices, self.counting.ramp(), self.others))
    }
}

pub fn system(name: &str) -> Result<System, Failure> {
    let path = Path::new(name);
    match System::named(name) {
        Some(system) => Ok(system),
        None if path.exists() || path.extension().is_some() => Ok(read_counting_system(path)?),
        None => {
            let known: Vec<&str> = SYSTEMS.iter().map(|(name, ..)| *name).chain(["the path of a .ron file"]).collect();
            Err(Failure::input(format!(
                "there is no counting system named '{}': use {}",
                excerpt(name),
                either(&known)
            )))
        }
    }
}
