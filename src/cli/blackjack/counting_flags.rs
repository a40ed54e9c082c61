//! The flags that choose a way of counting.

use crate::blackjack::counting::{
    CountBy, Counter, DeckEstimate, Ramp, RankedIndex, Rounding, SYSTEMS, System,
};
use crate::blackjack::simulation::Strategy;
use crate::blackjack::{Decks, OtherSeats, Rules};
use crate::cli::failure::Failure;
use crate::cli::progress::Progress;
use crate::storage::{SolutionCache, read_counting_system, read_indices};
use crate::text::{either, excerpt};
use crate::training::Session;
use crate::training::blackjack::CountSettings;
use std::path::{Path, PathBuf};

use clap::Args;

#[derive(Debug, Args)]
#[command(next_help_heading = "Counting")]
pub struct CountingFlags {
    /// hi-lo, ko, hi-opt-1, hi-opt-2, omega-2, zen, wong-halves, uston-apc, or a RON file [default: hi-lo]
    #[arg(long, value_name = "NAME|FILE")]
    system: Option<String>,
    /// Decks left are judged to the nearest half, whole or quarter, or exactly [default: half]
    #[arg(long, value_name = "half|whole|quarter|exact")]
    estimate: Option<DeckEstimate>,
    /// How the true count is made whole [default: floor]
    #[arg(long, value_name = "floor|truncate|round")]
    rounding: Option<Rounding>,
    /// Which count the bets and indices go by; an unbalanced system such as KO is played by the running one [default: true]
    #[arg(long, value_name = "true|running")]
    count: Option<CountBy>,
    /// Bets at each count; the last holds from there up. 0 sits out, and 4x2 is two boxes of 4 [default: 1,2,4,8,12 for the Hi-Lo true count, and converted for any other]
    #[arg(long, value_name = "BETS", allow_hyphen_values = true)]
    pub ramp: Option<Ramp>,
    /// The count of the ramp's first bet, which holds below it too [default: 0]
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    pub ramp_from: Option<i8>,
}

impl CountingFlags {
    /// Removes the ramp from the flags and returns it, if one was given.
    pub fn take_ramp(&mut self) -> Option<Ramp> {
        let ramp = self.ramp.take()?;
        Some(ramp.starting_at(self.ramp_from.take()))
    }

    /// The way of counting that the flags ask for. `usual` stands in for those that are not given.
    /// Its ramp and its own indices were made for a shoe of `usual_decks`, and are refitted to the new count and `decks`.
    pub fn applied_to(
        &self,
        usual: &CountSettings,
        usual_decks: Decks,
        decks: Decks,
    ) -> Result<CountSettings, Failure> {
        let counter = Counter {
            system: self
                .system
                .as_deref()
                .map_or_else(|| Ok(usual.counter.system.clone()), system)?,
            estimate: self.estimate.unwrap_or(usual.counter.estimate),
            rounding: self.rounding.unwrap_or(usual.counter.rounding),
            by: self.count.unwrap_or(usual.counter.by),
        };
        let mut counting = CountSettings {
            counter,
            ..usual.clone()
        };
        counting.refit_with_ramp(
            &usual.scale(usual_decks),
            decks,
            self.ramp.clone(),
            self.ramp_from,
        );
        Ok(counting)
    }
}

pub fn derive(rules: &Rules, counter: &Counter, ramp: &Ramp) -> Result<Vec<RankedIndex>, Failure> {
    let progress = Progress::new("Computing indices");
    Ok(SolutionCache::usual().indices(rules, counter, ramp, |share| progress.reach(share))?)
}

/// How a counter plays, and in what company.
#[derive(Debug, Args)]
pub struct CounterFlags {
    /// How many of the most valuable indices to play [default: 18]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    indices: Option<usize>,
    /// Play the indices in this file instead
    #[arg(long, value_name = "FILE", conflicts_with = "indices")]
    index_file: Option<PathBuf>,
    /// How many other players sit after you and play the chart, 0 to 6 [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    others: Option<OtherSeats>,
    #[command(flatten)]
    pub counting: CountingFlags,
}

impl CounterFlags {
    /// The strategy for a game, which is the `player`'s wherever no flag says otherwise.
    /// Indices take a while, so they are computed only if they are to be used.
    pub fn strategy(
        &self,
        rules: &Rules,
        player: Option<&Session>,
        uses_indices: bool,
    ) -> Result<Strategy, Failure> {
        let usual = player
            .map(|player| player.settings.counting.clone())
            .unwrap_or_default();
        let usual_decks =
            player.map_or(rules.decks, |player| player.blackjack.chosen_rules().decks);
        let counting = self.counting.applied_to(&usual, usual_decks, rules.decks)?;
        let ranked = || derive(rules, &counting.counter, &counting.ramp);
        let indices = match (&self.index_file, self.indices, counting.indices(None)) {
            (Some(path), ..) => read_indices(path)?,
            _ if self.indices == Some(0) || !uses_indices => Vec::new(),
            (_, Some(how_many), _) => ranked()?
                .into_iter()
                .take(how_many)
                .map(|ranked| ranked.index)
                .collect(),
            (.., Some(own)) => own,
            (.., None) => counting.indices(Some(&ranked()?)).unwrap_or_default(),
        };
        let others = self
            .others
            .or(player.map(|player| player.blackjack.table.setup().others));
        Ok(Strategy::counting(
            counting.counter,
            indices,
            counting.ramp,
            others.unwrap_or(OtherSeats::clamped(0)),
        ))
    }
}

pub fn system(name: &str) -> Result<System, Failure> {
    let path = Path::new(name);
    match System::named(name) {
        Some(system) => Ok(system),
        None if path.exists() || path.extension().is_some() => Ok(read_counting_system(path)?),
        None => {
            let known: Vec<&str> = SYSTEMS
                .iter()
                .map(|(name, ..)| *name)
                .chain(["the path of a .ron file"])
                .collect();
            Err(Failure::input(format!(
                "there is no counting system named '{}': use {}",
                excerpt(name),
                either(&known)
            )))
        }
    }
}
