//! A simulation that comes in slices.

use crate::blackjack::threshold::Tally;
use crate::random::Seed;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slice {
    pub seed: Seed,
    pub number: u64,
    pub rounds: u64,
}

/// A simulation in progress, of whatever `subject` names.
#[derive(Debug, Clone)]
pub struct Sampling<T> {
    subject: Option<T>,
    slices: u64,
    tallies: Vec<Tally>,
}

impl<T> Default for Sampling<T> {
    fn default() -> Self {
        Self {
            subject: None,
            slices: 0,
            tallies: Vec::new(),
        }
    }
}

impl<T: Copy + PartialEq> Sampling<T> {
    /// The tallies so far, which are empty until the first slice of this subject is in.
    pub fn tallies(&self, subject: T) -> &[Tally] {
        if self.subject == Some(subject) {
            &self.tallies
        } else {
            &[]
        }
    }

    /// The slice to simulate next. Slices grow with the total, so that the figures move at an even pace to the end.
    pub fn next_slice(&self, subject: T, seed: Seed, most_rounds: u64) -> Slice {
        let (number, so_far) = self
            .tallies(subject)
            .first()
            .map_or((0, 0), |tally| (self.slices, tally.rounds()));
        Slice {
            seed,
            number,
            rounds: (so_far / 5).clamp(200, most_rounds),
        }
    }

    pub fn add(&mut self, subject: T, more: Vec<Tally>) {
        if self.subject == Some(subject) {
            self.tallies
                .iter_mut()
                .zip(more)
                .for_each(|(tally, more)| *tally = *tally + more);
            self.slices += 1;
        } else {
            *self = Self {
                subject: Some(subject),
                slices: 1,
                tallies: more,
            };
        }
    }
}
