//! The flags that choose a way of counting.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::blackjack::counting::{
    CountBy, Counter, DeckEstimate, Index, Ramp, RankedIndex, Rounding, SYSTEMS, SideCount, System,
};
use crate::blackjack::simulation::Strategy;
use crate::blackjack::{Decks, OtherSeats, Rules};
use crate::cli::failure::Failure;
use crate::cli::progress::Progress;
use crate::storage::{SolutionCache, read_counting_system, read_indices};
use crate::text::{excerpt, or_list};
use crate::training::Session;
use crate::training::blackjack::CountSettings;

// The flags that the trainer shares with the counting commands.
#[derive(Debug, Default, PartialEq, Args)]
pub struct MethodFlags {
    /// Which count the bets and indices go by; an unbalanced system such as KO or Red 7 is played by the
    /// running one [default: true]
    #[arg(long, value_name = "true|running")]
    count: Option<CountBy>,
    /// Count the aces on the side for your bets, in a system that gives them no tag [default: none]
    #[arg(long, value_name = "aces|none")]
    side_count: Option<SideCount>,
    /// The running count after a shuffle [default: the system's own]
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    start_count: Option<i32>,
}

impl MethodFlags {
    /// Changes a way of counting, for a shoe of `decks`. Fails if its system does not allow what is asked.
    pub fn apply_to(&self, counter: &mut Counter, decks: Decks) -> Result<(), Failure> {
        if self.side_count == Some(SideCount::Aces) && !counter.system.allows_ace_side_count() {
            return Err(Failure::input(format!(
                "{} cannot have a side count of aces: choose a system that gives the ace 0 and counts \
                 the tens, such as --system hi-opt-2",
                counter.system.name()
            )));
        }
        counter.by = self.count.unwrap_or(counter.by);
        counter.choose_side_count(self.side_count.unwrap_or(counter.side_count));
        if let Some(start) = self.start_count {
            counter.start_at(start, decks)?;
        }
        Ok(())
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Counting")]
pub struct CountingFlags {
    /// hi-lo, ko, red-7, hi-opt-1, hi-opt-2, omega-2, zen, wong-halves, uston-apc, or a RON file [default:
    /// hi-lo]
    #[arg(long, value_name = "NAME|FILE")]
    system: Option<String>,
    /// Decks left are judged to the nearest half, whole or quarter, or exactly [default: half, or
    /// quarter with a side count]
    #[arg(long, value_name = "half|whole|quarter|exact")]
    estimate: Option<DeckEstimate>,
    /// How the true count is made whole [default: floor]
    #[arg(long, value_name = "floor|truncate|round")]
    rounding: Option<Rounding>,
    #[command(flatten)]
    method: MethodFlags,
    /// Your bet at each count. The last is also for all higher counts. 0 sits out, and 4x2 is two boxes of 4
    /// [default: 1,2,4,8,12 for the Hi-Lo true count, and converted for any other]
    #[arg(long, value_name = "BETS", allow_hyphen_values = true)]
    pub ramp: Option<Ramp>,
    /// The count at which the ramp's first bet is made. Lower counts get the same bet [default: 0]
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    pub ramp_from: Option<i8>,
}

impl CountingFlags {
    /// Removes the ramp from the flags and returns it, if one was given.
    pub fn take_ramp(&mut self) -> Option<Ramp> {
        let ramp = self.ramp.take()?;
        Some(ramp.starting_at(self.ramp_from.take()))
    }

    /// The settings that the flags ask for, with those of `base` wherever no flag is given.
    ///
    /// The ramp and the player's own indices in `base` were made for a shoe of `base_decks`. They
    /// are converted to the new count and to `decks`.
    pub fn applied_to(
        &self,
        base: &CountSettings,
        base_decks: Decks,
        decks: Decks,
    ) -> Result<CountSettings, Failure> {
        let mut counter = Counter {
            rounding: self.rounding.unwrap_or(base.counter.rounding),
            ..base.counter.clone()
        };
        if let Some(name) = &self.system {
            counter.choose_system(load_system(name)?);
        }
        self.method.apply_to(&mut counter, decks)?;
        counter.estimate = self.estimate.unwrap_or(counter.estimate);

        let mut settings = CountSettings {
            counter,
            ..base.clone()
        };
        let base_scale = base.scale(base_decks);
        settings.refit_with_ramp(&base_scale, decks, self.ramp.clone(), self.ramp_from);
        Ok(settings)
    }
}

/// How a counter plays, and in what company.
#[derive(Debug, Args)]
pub struct CounterFlags {
    /// How many of the most valuable indices to play [default: 18]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    indices: Option<usize>,
    /// Play the indices in this file instead: RON, CSV, or a list such as "16 v 10: 0+"
    #[arg(long, value_name = "FILE", conflicts_with = "indices")]
    index_file: Option<PathBuf>,
    /// How many other players sit after you and play the chart, 0 to 6 [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    others: Option<OtherSeats>,
    #[command(flatten)]
    pub counting: CountingFlags,
}

impl CounterFlags {
    /// The strategy for a game. Wherever no flag is given, it follows the `session`, if there is
    /// one. Indices are slow to compute, so that is done only if `uses_indices`.
    pub fn strategy(
        &self,
        rules: &Rules,
        session: Option<&Session>,
        uses_indices: bool,
    ) -> Result<Strategy, Failure> {
        let settings = self.count_settings(rules, session)?;
        let indices = self.indices_to_play(rules, &settings, uses_indices)?;
        let other_seats = self.other_seats(session);
        Ok(Strategy::counting(
            settings.counter,
            indices,
            settings.ramp,
            other_seats,
        ))
    }

    fn count_settings(
        &self,
        rules: &Rules,
        session: Option<&Session>,
    ) -> Result<CountSettings, Failure> {
        let Some(session) = session else {
            let defaults = CountSettings::default();
            return self
                .counting
                .applied_to(&defaults, rules.decks, rules.decks);
        };
        let session_decks = session.blackjack.chosen_rules().decks;
        self.counting
            .applied_to(&session.settings.counting, session_decks, rules.decks)
    }

    /// The indices from `--index-file`, or else as many as `--indices` asks for, or else those of
    /// the `settings`.
    fn indices_to_play(
        &self,
        rules: &Rules,
        settings: &CountSettings,
        uses_indices: bool,
    ) -> Result<Vec<Index>, Failure> {
        if let Some(path) = &self.index_file {
            return Ok(read_indices(path)?);
        }
        if self.indices == Some(0) || !uses_indices {
            return Ok(Vec::new());
        }
        if self.indices.is_none()
            && let Some(known) = settings.indices(None)
        {
            return Ok(known);
        }

        let ranked = ranked_indices(rules, &settings.counter, &settings.ramp)?;
        Ok(match self.indices {
            Some(count) => ranked.iter().take(count).map(|entry| entry.index).collect(),
            None => settings.indices(Some(&ranked)).unwrap_or_default(),
        })
    }

    fn other_seats(&self, session: Option<&Session>) -> OtherSeats {
        if let Some(seats) = self.others {
            return seats;
        }
        match session {
            Some(session) => session.blackjack.table.setup().other_seats,
            None => OtherSeats::clamped(0),
        }
    }
}

/// Every index for a game, the most valuable first. Unless they are cached, they are computed with
/// a progress bar.
pub fn ranked_indices(
    rules: &Rules,
    counter: &Counter,
    ramp: &Ramp,
) -> Result<Vec<RankedIndex>, Failure> {
    let progress = Progress::new("Computing indices");
    let cache = SolutionCache::in_platform_folder();
    Ok(cache.get_or_compute_indices(rules, counter, ramp, |share| progress.set_fraction(share))?)
}

/// A built-in counting system by its name, or else a player's own by its path.
pub fn load_system(name: &str) -> Result<System, Failure> {
    if let Some(system) = System::named(name) {
        return Ok(system);
    }

    let path = Path::new(name);
    if path.exists() || path.extension().is_some() {
        return Ok(read_counting_system(path)?);
    }

    let mut choices: Vec<&str> = SYSTEMS.iter().map(|built_in| built_in.name).collect();
    choices.push("the path of a .ron file");
    Err(Failure::input(format!(
        "there is no counting system named '{}': use {}",
        excerpt(name),
        or_list(&choices)
    )))
}
