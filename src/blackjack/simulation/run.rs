//! A run of many shoes. They are played in batches on all cores, and the batches are merged in
//! order, so that the number of threads cannot change the result.

use std::str::FromStr;

use rayon::prelude::*;

use super::batch::BatchRunner;
use super::{Method, Results, Strategy};
use crate::blackjack::Rules;
use crate::blackjack::exact::UnplayableError;
use crate::blackjack::rules::Shuffle;
use crate::random::Seed;
use crate::setting::SettingError;

/// The fewest shoes whose scatter can be trusted to give a standard error.
const MIN_SHOES: u64 = 50;
/// About how many rounds make a batch, which then takes a few milliseconds.
const ROUNDS_PER_BATCH: u64 = 100_000;
/// About how many rounds a lone player gets from each deck of a shoe.
const ROUNDS_PER_DECK: u64 = 8;

/// While each thread has [`MANY_ROUNDS`] or more to come, it is given this many batches at a time,
/// and after that just one. More batches keep the threads busier, but waste more work past the end
/// of the run. Both numbers were chosen by judgement.
const MAX_BATCHES_PER_THREAD: u64 = 8;
const MANY_ROUNDS: u64 = 1_000_000;

/// A standard error to be reached, in units a round.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Precision(f64);

impl FromStr for Precision {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        match text.trim().parse() {
            Ok(error) if (1e-6..=1.0).contains(&error) => Ok(Self(error)),
            _ => Err(SettingError::new(
                "the precision",
                "a standard error from 0.000001 to 1, such as 0.0001",
                text,
            )),
        }
    }
}

/// Whether the luck of the cards is subtracted from a run's average, which makes that far more
/// precise. The standard deviation is always that of the real results.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Luck {
    LeftIn,
    TakenOut,
    /// The luck is taken out, and the run ends as soon as every method has this precision.
    TakenOutUntil(Precision),
}

/// The results of a run so far.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct RunProgress {
    batches: u64,
    /// The results of each method. This is empty before the first batch.
    pub results: Vec<Results>,
}

impl RunProgress {
    /// The rounds that the first method has played. The others play the same shoes, and so about as
    /// many rounds.
    pub fn rounds(&self) -> u64 {
        self.results.first().map_or(0, Results::rounds)
    }
}

/// A comparison of one or more methods on the same shoes.
#[derive(Debug)]
pub struct Simulation {
    runner: BatchRunner,
    shoes_per_batch: u64,
    target: Option<Precision>,
}

impl Simulation {
    /// Fails if the exact engine cannot solve the game.
    pub fn new(
        rules: Rules,
        methods: Vec<Method>,
        strategy: Strategy,
        seed: Seed,
        luck: Luck,
    ) -> Result<Self, UnplayableError> {
        // Perfect play is so slow that one shoe makes a batch, and a run has so few rounds that
        // their luck would drown the result.
        let has_perfect = methods.contains(&Method::Perfect);
        let removes_luck = has_perfect || luck != Luck::LeftIn;
        let shoes_per_batch = if has_perfect {
            1
        } else {
            ROUNDS_PER_BATCH / approximate_rounds_per_shoe(&rules)
        };

        let target = match luck {
            Luck::TakenOutUntil(precision) => Some(precision),
            Luck::LeftIn | Luck::TakenOut => None,
        };
        Ok(Self {
            runner: BatchRunner::new(rules, methods, strategy, seed, removes_luck)?,
            shoes_per_batch,
            target,
        })
    }

    /// How much of a run is done. It reaches 1 at `max_rounds` or at the target precision,
    /// whichever comes first.
    pub fn share_done(&self, progress: &RunProgress, max_rounds: u64) -> f64 {
        let by_rounds = progress.rounds() as f64 / max_rounds as f64;
        let Some(Precision(target)) = self.target else {
            return by_rounds;
        };

        let shoes = progress.batches * self.shoes_per_batch;
        let mut by_precision = shoes as f64 / MIN_SHOES as f64;
        for results in &progress.results {
            // A standard error falls with the square root of the rounds.
            by_precision = by_precision.min((target / results.ev().standard_error).powi(2));
        }
        by_precision.max(by_rounds)
    }

    /// Plays a whole run, and returns the results of each method.
    pub fn run(&self, max_rounds: u64) -> Vec<Results> {
        let mut progress = RunProgress::default();
        while self.share_done(&progress, max_rounds) < 1.0 {
            self.advance(&mut progress, max_rounds);
        }
        progress.results
    }

    /// Plays a few more batches on all cores, but never past the end of the run.
    pub fn advance(&self, progress: &mut RunProgress, max_rounds: u64) {
        if self.share_done(progress, max_rounds) >= 1.0 {
            return;
        }

        let rounds_left = max_rounds - progress.rounds();
        let first = progress.batches;
        let end = first + self.batches_to_play(progress, max_rounds);
        let batches: Vec<_> = (first..end)
            .into_par_iter()
            .map(|number| self.play_batch(number, rounds_left))
            .collect();

        if progress.results.is_empty() {
            progress.results = self.runner.empty_results();
        }
        for mut batch in batches {
            // A batch that would pass the end of the run is played again, and cut short.
            let rounds_left = max_rounds - progress.rounds();
            if batch[0].rounds() > rounds_left {
                batch = self.play_batch(progress.batches, rounds_left);
            }

            for (results, more) in progress.results.iter_mut().zip(&batch) {
                results.merge(more);
            }
            progress.batches += 1;
            if self.share_done(progress, max_rounds) >= 1.0 {
                break;
            }
        }
    }

    /// How many batches to play in parallel next.
    fn batches_to_play(&self, progress: &RunProgress, max_rounds: u64) -> u64 {
        let rounds_to_come = if self.target.is_some() {
            let done = self.share_done(progress, max_rounds);
            (progress.rounds() as f64 * (1.0 / done - 1.0)) as u64
        } else {
            max_rounds - progress.rounds()
        };

        let threads = rayon::current_num_threads() as u64;
        if self.shoes_per_batch == 1 || rounds_to_come < MANY_ROUNDS * threads {
            threads
        } else {
            MAX_BATCHES_PER_THREAD * threads
        }
    }

    fn play_batch(&self, number: u64, max_rounds: u64) -> Vec<Results> {
        let first_shoe = number * self.shoes_per_batch;
        let shoes = first_shoe..first_shoe + self.shoes_per_batch;
        self.runner.play(shoes, max_rounds)
    }
}

fn approximate_rounds_per_shoe(rules: &Rules) -> u64 {
    match rules.shuffle {
        Shuffle::Continuous => 1,
        Shuffle::CutCard => ROUNDS_PER_DECK * u64::from(rules.decks.get()),
    }
}
