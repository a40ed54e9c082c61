//! How often each subtree is traversed.
//!
//! Most of a tree is lines that hardly ever come up. Those are traversed only every few iterations,
//! and in between they keep their last values. That makes a solve several times faster.

use crate::poker::Seat;
use crate::poker::solver::ranges::PerClass;

// These constants trade time against accuracy in rare spots, and were chosen by judgement.

/// A subtree of this priority is traversed in every iteration. Each time that the priority falls by
/// [`RARITY_PER_DOUBLING`], the interval doubles.
const FULL_RATE_PRIORITY: f64 = 1e-4;
const RARITY_PER_DOUBLING: f64 = 4.0;
const MAX_INTERVAL: u32 = 8;

/// A move that is never made still needs a sound value, and so do the replies to it.
const MIN_MOVE_PROBABILITY: f64 = 0.1;

/// How much a node matters: the probability that a hand gets there from the root, if no move is rarer
/// than [`MIN_MOVE_PROBABILITY`].
#[derive(Debug, Clone, Copy)]
pub struct Priority {
    own: f64,
    parent: f64,
}

impl Priority {
    pub const ROOT: Self = Self {
        own: 1.0,
        parent: 1.0,
    };

    pub fn after_move(self, probability: f64) -> Self {
        Self {
            own: self.own * probability.max(MIN_MOVE_PROBABILITY),
            parent: self.own,
        }
    }
}

fn interval_for(priority: f64) -> u32 {
    let mut threshold = FULL_RATE_PRIORITY;
    let mut interval = 1;
    while priority < threshold && interval < MAX_INTERVAL {
        interval *= 2;
        threshold /= RARITY_PER_DOUBLING;
    }
    interval
}

#[derive(Debug, Clone)]
pub struct Schedule {
    /// The iterations from one traversal to the next. It is a power of two, so a subtree is never due
    /// unless its parent is.
    pub interval: u32,
    /// Whether the interval is longer than the parent's, so that the parent needs the last values.
    is_rarer_than_parent: bool,
    last_values: Vec<(Seat, PerClass)>,
}

impl Schedule {
    pub const EVERY_ITERATION: Self = Self {
        interval: 1,
        is_rarer_than_parent: false,
        last_values: Vec::new(),
    };

    pub fn update(&mut self, priority: Priority) {
        self.interval = interval_for(priority.own);
        self.is_rarer_than_parent = self.interval > interval_for(priority.parent);
        if !self.is_rarer_than_parent {
            self.last_values = Vec::new();
        }
    }

    /// A player's last values, unless it is time to traverse the subtree again.
    pub fn reusable_values(&self, player: Seat, iteration: u32) -> Option<&PerClass> {
        if iteration.is_multiple_of(self.interval) {
            return None;
        }
        let (_, values) = self.last_values.iter().find(|(seat, _)| *seat == player)?;
        Some(values)
    }

    pub fn remember(&mut self, player: Seat, values: &PerClass) {
        if self.is_rarer_than_parent {
            self.last_values.retain(|(seat, _)| *seat != player);
            self.last_values.push((player, values.clone()));
        }
    }
}
