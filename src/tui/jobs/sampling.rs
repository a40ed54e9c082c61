//! The running totals of a Pmax/Nmax simulation that runs in slices.

use crate::blackjack::threshold::Tally;
use crate::random::Seed;

/// The size of the first slices. Smaller ones show the estimates converging for longer. Like
/// [`GROWTH_DIVISOR`], it was chosen by judgement.
const MIN_SLICE_ROUNDS: u64 = 200;

/// A slice is the rounds so far divided by this.
const GROWTH_DIVISOR: u64 = 5;

/// One step of a simulation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slice {
    pub seed: Seed,
    /// How many slices came before this one.
    pub number: u64,
    pub rounds: u64,
}

/// A simulation in progress. Its subject, of type `T`, says what is being simulated, and a change
/// of subject starts it again.
#[derive(Debug, Clone)]
pub struct SlicedSimulation<T> {
    subject: Option<T>,
    slice_count: u64,
    tallies: Vec<Tally>,
}

impl<T> Default for SlicedSimulation<T> {
    fn default() -> Self {
        Self {
            subject: None,
            slice_count: 0,
            tallies: Vec::new(),
        }
    }
}

impl<T: Copy + PartialEq> SlicedSimulation<T> {
    /// Returns the tallies so far, which are empty until a slice of this subject has finished.
    pub fn tallies(&self, subject: T) -> &[Tally] {
        if self.subject == Some(subject) {
            &self.tallies
        } else {
            &[]
        }
    }

    /// Returns the slice to simulate next. Slices grow with the total, so that the estimates on
    /// screen keep changing at an even pace.
    pub fn next_slice(&self, subject: T, seed: Seed, max_rounds: u64) -> Slice {
        let (number, rounds_so_far) = match self.tallies(subject).first() {
            Some(tally) => (self.slice_count, tally.rounds()),
            None => (0, 0),
        };

        Slice {
            seed,
            number,
            rounds: (rounds_so_far / GROWTH_DIVISOR).clamp(MIN_SLICE_ROUNDS, max_rounds),
        }
    }

    /// Adds the tallies of a finished slice.
    pub fn add(&mut self, subject: T, slice_tallies: Vec<Tally>) {
        if self.subject != Some(subject) {
            *self = Self {
                subject: Some(subject),
                slice_count: 1,
                tallies: slice_tallies,
            };
            return;
        }

        for (total, tally) in self.tallies.iter_mut().zip(slice_tallies) {
            *total = *total + tally;
        }
        self.slice_count += 1;
    }
}
