//! Accuracy, speed and EV lost, in total and over time.

use std::ops::Add;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::training::Decision;

/// Sums over a set of decisions.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub decisions: u32,
    pub right: u32,
    pub aided: u32,
    /// What the mistakes cost, in bets or big blinds.
    pub ev_lost: f64,
    /// How many of the decisions have a known cost.
    costed: u32,
    /// How many of the decisions were timed.
    timed: u32,
    seconds: f64,
}

impl Totals {
    /// The share of the decisions that were right, or `None` if there are no decisions.
    pub fn accuracy(&self) -> Option<f64> {
        mean(self.right.into(), self.decisions)
    }

    /// The average time of the decisions that were timed.
    pub fn mean_seconds(&self) -> Option<f64> {
        mean(self.seconds, self.timed)
    }

    /// The EV lost per 100 of the decisions that have a known cost.
    pub fn ev_lost_per_100(&self) -> Option<f64> {
        mean(100.0 * self.ev_lost, self.costed)
    }
}

fn mean(sum: f64, count: u32) -> Option<f64> {
    if count == 0 {
        return None;
    }
    Some(sum / f64::from(count))
}

impl From<&Decision> for Totals {
    fn from(decision: &Decision) -> Self {
        let circumstances = decision.circumstances();
        let mut totals = Self {
            decisions: 1,
            ..Self::default()
        };

        if decision.is_right() {
            totals.right = 1;
        }
        if circumstances.aided {
            totals.aided = 1;
        }
        if let Some(cost) = decision.cost() {
            totals.costed = 1;
            totals.ev_lost = cost;
        }
        if let Some(took) = circumstances.took {
            totals.timed = 1;
            totals.seconds = took.as_secs_f64();
        }
        totals
    }
}

impl Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            decisions: self.decisions + other.decisions,
            right: self.right + other.right,
            aided: self.aided + other.aided,
            ev_lost: self.ev_lost + other.ev_lost,
            costed: self.costed + other.costed,
            timed: self.timed + other.timed,
            seconds: self.seconds + other.seconds,
        }
    }
}

/// The player's decisions, summed in consecutive buckets of equal size. The buckets go by the order
/// of the decisions and not by their dates, so a wrong clock cannot disturb them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Trend {
    buckets: Vec<Totals>,
    /// When the first decision and the latest were made.
    pub span: Option<[Timestamp; 2]>,
}

impl Trend {
    const MIN_BUCKET_SIZE: u32 = 10;
    /// When this many buckets are full, they are merged in pairs. So it must be even.
    const MAX_BUCKETS: usize = 40;

    pub(super) fn add(&mut self, decision: &Decision) {
        let at = decision.circumstances().at;
        self.span = match self.span {
            Some([first, _]) => Some([first, at]),
            None => Some([at, at]),
        };

        if self.needs_new_bucket() && self.buckets.len() == Self::MAX_BUCKETS {
            self.merge_buckets_in_pairs();
        }
        if self.needs_new_bucket() {
            self.buckets.push(Totals::default());
        }
        if let Some(last) = self.buckets.last_mut() {
            *last = *last + Totals::from(decision);
        }
    }

    fn needs_new_bucket(&self) -> bool {
        self.buckets
            .last()
            .is_none_or(|last| last.decisions >= self.bucket_size())
    }

    fn merge_buckets_in_pairs(&mut self) {
        self.buckets = self
            .buckets
            .chunks(2)
            .map(|pair| pair[0] + pair[1])
            .collect();
    }

    /// The number of decisions in a full bucket.
    pub fn bucket_size(&self) -> u32 {
        let first_size = self.buckets.first().map_or(0, |first| first.decisions);
        first_size.max(Self::MIN_BUCKET_SIZE)
    }

    /// The buckets to plot. A last bucket that is less than half full is too noisy to stand alone,
    /// so it is merged into the one before.
    pub fn points(&self) -> Vec<Totals> {
        if let [ref earlier @ .., previous, last] = self.buckets[..]
            && 2 * last.decisions < self.bucket_size()
        {
            let mut points = earlier.to_vec();
            points.push(previous + last);
            return points;
        }
        self.buckets.clone()
    }

    /// The totals of all the decisions.
    pub fn overall(&self) -> Totals {
        self.buckets
            .iter()
            .fold(Totals::default(), |total, &bucket| total + bucket)
    }
}
