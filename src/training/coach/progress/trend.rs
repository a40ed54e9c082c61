//! Accuracy, speed and value lost, in all and over time.

use std::ops::Add;

use jiff::Timestamp;

use crate::training::Decision;

#[derive(Debug, Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Totals {
    pub decisions: u32,
    pub right: u32,
    pub aided: u32,
    pub lost: f64,
    /// How many decisions had a cost, and how many a time.
    valued: u32,
    timed: u32,
    seconds: f64,
}

fn mean(sum: f64, count: u32) -> Option<f64> {
    (count > 0).then(|| sum / f64::from(count))
}

impl Totals {
    pub fn accuracy(&self) -> Option<f64> {
        mean(self.right.into(), self.decisions)
    }

    pub fn seconds_each(&self) -> Option<f64> {
        mean(self.seconds, self.timed)
    }

    pub fn lost_per_hundred(&self) -> Option<f64> {
        mean(100.0 * self.lost, self.valued)
    }
}

impl From<&Decision> for Totals {
    fn from(decision: &Decision) -> Self {
        let (circumstances, cost) = (decision.circumstances(), decision.cost());
        Self {
            decisions: 1,
            right: decision.is_right().into(),
            aided: circumstances.aided.into(),
            lost: cost.unwrap_or(0.0),
            valued: cost.is_some().into(),
            timed: circumstances.took.is_some().into(),
            seconds: circumstances.took.unwrap_or_default().as_secs_f64(),
        }
    }
}

impl Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            decisions: self.decisions + other.decisions,
            right: self.right + other.right,
            aided: self.aided + other.aided,
            lost: self.lost + other.lost,
            valued: self.valued + other.valued,
            timed: self.timed + other.timed,
            seconds: self.seconds + other.seconds,
        }
    }
}

/// The history in equal runs of decisions. Their order, not their dates, places them, so no clock can disturb it.
#[derive(Debug, Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Trend {
    runs: Vec<Totals>,
    /// When the first decision and the latest were made.
    pub span: Option<[Timestamp; 2]>,
}

impl Trend {
    const SHORTEST_RUN: u32 = 10;
    const MOST_RUNS: usize = 40;

    pub(super) fn add(&mut self, decision: &Decision) {
        let at = decision.circumstances().at;
        self.span = Some([self.span.map_or(at, |[first, _]| first), at]);
        let is_full = |trend: &Self| {
            trend
                .runs
                .last()
                .is_none_or(|last| last.decisions >= trend.run_length())
        };
        if is_full(self) && self.runs.len() == Self::MOST_RUNS {
            self.runs = self.runs.chunks(2).map(|pair| pair[0] + pair[1]).collect();
        }
        if is_full(self) {
            self.runs.push(Totals::default());
        }
        if let Some(last) = self.runs.last_mut() {
            *last = *last + decision.into();
        }
    }

    pub fn run_length(&self) -> u32 {
        self.runs
            .first()
            .map_or(0, |first| first.decisions)
            .max(Self::SHORTEST_RUN)
    }

    /// The runs to plot. One that has only just begun is too noisy to stand alone, so it joins the one before.
    pub fn points(&self) -> Vec<Totals> {
        match self.runs[..] {
            [ref earlier @ .., before, last] if 2 * last.decisions < self.run_length() => {
                [earlier, &[before + last]].concat()
            }
            _ => self.runs.clone(),
        }
    }

    pub fn overall(&self) -> Totals {
        self.runs.iter().copied().fold(Totals::default(), Add::add)
    }
}
