//! The aggregated output set of a Mamdani system, and its breakpoints.
//!
//! The output's range is split wherever the set has a corner. If the set is piecewise linear, it
//! is then a straight line on each interval, and can be integrated exactly. A curved set is also
//! split at many even steps.

use super::clause::{Clause, Hedge};
use super::operators::{TConorm, TNorm};
use super::{MembershipFunction, System, Variable};

/// The number of even steps into which a curved set is split. It trades time for accuracy, and was
/// chosen by judgement.
const CURVE_STEPS: u32 = 1000;

/// A stretch of an output's range.
#[derive(Debug, Clone, Copy)]
pub struct Interval {
    pub from: f64,
    pub to: f64,
}

impl Interval {
    pub fn width(self) -> f64 {
        self.to - self.from
    }

    pub fn midpoint(self) -> f64 {
        self.from.midpoint(self.to)
    }

    /// The point that lies `fraction` of the way along.
    fn point_at(self, fraction: f64) -> f64 {
        self.from + fraction * self.width()
    }

    /// The values of a function a quarter and three quarters of the way along. A line is measured
    /// there because a membership function may jump at the ends.
    fn sample_quarters(self, function: impl Fn(f64) -> f64) -> (f64, f64) {
        (function(self.point_at(0.25)), function(self.point_at(0.75)))
    }

    /// The point at which `predicate` stops being true, found by bisection to about the last bit.
    pub fn bisect(mut self, predicate: impl Fn(f64) -> bool) -> f64 {
        for _ in 0..f64::MANTISSA_DIGITS {
            let middle = self.midpoint();
            if predicate(middle) {
                self.from = middle;
            } else {
                self.to = middle;
            }
        }
        self.to
    }
}

/// The intervals between neighbouring points of a sorted list.
pub fn intervals(points: &[f64]) -> impl Iterator<Item = Interval> {
    points.windows(2).map(|pair| Interval {
        from: pair[0],
        to: pair[1],
    })
}

/// The point at which `predicate` changes, in each interval at whose ends it differs.
fn crossings(points: &[f64], predicate: impl Fn(f64) -> bool) -> impl Iterator<Item = f64> {
    intervals(points).filter_map(move |interval| {
        let at_start = predicate(interval.from);
        if predicate(interval.to) == at_start {
            return None;
        }
        Some(interval.bisect(|x| predicate(x) == at_start))
    })
}

/// A straight line over an interval, as a function of the fraction of the way along it.
#[derive(Debug, Clone, Copy)]
struct Line {
    intercept: f64,
    slope: f64,
}

impl Line {
    /// The line of a function that is straight inside `interval`.
    fn fit(interval: Interval, function: impl Fn(f64) -> f64) -> Self {
        let (left, right) = interval.sample_quarters(function);
        Self {
            intercept: 1.5 * left - 0.5 * right,
            slope: 2.0 * (right - left),
        }
    }

    /// The first of `lines` to overtake this one before the interval ends, with the fraction at
    /// which it does.
    fn first_to_overtake(self, lines: &[Self]) -> Option<(Self, f64)> {
        lines
            .iter()
            .filter(|line| line.slope > self.slope)
            .map(|&line| (line, self.intersection(line)))
            .filter(|&(_, fraction)| fraction < 1.0)
            .min_by(|(_, a), (_, b)| a.total_cmp(b))
    }

    fn intersection(self, other: Self) -> f64 {
        (self.intercept - other.intercept) / (other.slope - self.slope)
    }
}

/// The output set that a fired rule concludes, with the rule's strength.
#[derive(Debug, Clone, Copy)]
struct Consequent<'a> {
    membership: &'a MembershipFunction,
    clause: Clause,
    strength: f64,
}

impl Consequent<'_> {
    /// The degree of membership of `x` after any hedge and negation, but before implication.
    fn degree(&self, x: f64) -> f64 {
        self.clause.truth(self.membership.degree(x))
    }

    /// The point inside `interval` at which the set has this degree, if there is one. The set must
    /// be straight there.
    fn point_with_degree(&self, degree: f64, interval: Interval) -> Option<f64> {
        let (left, right) = interval.sample_quarters(|x| self.degree(x));
        let fraction = 0.25 + 0.5 * (degree - left) / (right - left);
        if 0.0 < fraction && fraction < 1.0 {
            Some(interval.point_at(fraction))
        } else {
            None
        }
    }

    fn is_piecewise_linear(&self) -> bool {
        self.membership.is_piecewise_linear() && self.clause.hedge == Hedge::NONE
    }
}

/// The output sets of the fired rules, each limited to its rule's strength, merged into one set.
#[derive(Debug, Clone)]
pub struct AggregatedSet<'a> {
    consequents: Vec<Consequent<'a>>,
    implication: TNorm,
    aggregation: TConorm,
    pub(super) range: Interval,
}

impl<'a> AggregatedSet<'a> {
    /// Aggregates conclusions about `output`, each with its strength. The strongest must be first.
    pub(super) fn new(
        system: &System,
        output: &'a Variable,
        conclusions: impl Iterator<Item = (Clause, f64)>,
    ) -> Self {
        let mut consequents: Vec<Consequent<'a>> = Vec::new();
        for (clause, strength) in conclusions {
            // Under `max`, a weaker rule with the same conclusion changes nothing.
            let is_redundant = system.aggregation == TConorm::Max
                && consequents.iter().any(|stronger| stronger.clause == clause);
            if !is_redundant {
                consequents.push(Consequent {
                    membership: &output.sets[clause.set].definition,
                    clause,
                    strength,
                });
            }
        }

        Self {
            consequents,
            implication: system.implication,
            aggregation: system.aggregation,
            range: Interval {
                from: *output.range.start(),
                to: *output.range.end(),
            },
        }
    }

    /// The degree of membership of `x`. It can exceed 1 if the aggregation is a plain sum.
    pub fn height(&self, x: f64) -> f64 {
        self.consequents
            .iter()
            .map(|consequent| self.implied_height(consequent, x))
            .fold(0.0, |a, b| self.aggregation.apply(a, b))
    }

    /// The height of one rule's set after implication.
    fn implied_height(&self, consequent: &Consequent<'_>, x: f64) -> f64 {
        self.implication
            .apply(consequent.strength, consequent.degree(x))
    }

    fn is_piecewise_linear(&self) -> bool {
        self.implication.is_piecewise_linear()
            && self.aggregation.is_piecewise_linear()
            && self.consequents.iter().all(Consequent::is_piecewise_linear)
    }

    /// The points between which the set is smooth, in order, with both ends of the range.
    pub(super) fn breakpoints(&self) -> Vec<f64> {
        let mut points = vec![self.range.from, self.range.to];
        for consequent in &self.consequents {
            self.add_consequent_breakpoints(consequent, &mut points);
        }
        if !self.is_piecewise_linear() {
            points.extend(self.even_steps());
        }
        self.sort_within_range(&mut points);

        // The aggregation can add corners of its own.
        let mut corners = Vec::new();
        match self.aggregation {
            TConorm::Max if self.consequents.len() > 1 => {
                for interval in intervals(&points) {
                    self.add_envelope_corners(interval, &mut corners);
                }
            }
            TConorm::Bounded => corners.extend(crossings(&points, |x| self.height(x) >= 1.0)),
            _ => return points,
        }
        points.extend(corners);
        self.sort_within_range(&mut points);
        points
    }

    /// Adds the knots of a rule's set, and the corners that the implication gives it.
    fn add_consequent_breakpoints(&self, consequent: &Consequent<'_>, points: &mut Vec<f64>) {
        let mut knots = consequent.membership.knots();
        knots.extend([self.range.from, self.range.to]);
        self.sort_within_range(&mut knots);

        if let Some(degree) = self.implication.corner_degree(consequent.strength) {
            if consequent.is_piecewise_linear() {
                let corners = intervals(&knots)
                    .filter_map(|interval| consequent.point_with_degree(degree, interval));
                points.extend(corners);
            } else {
                points.extend(crossings(&knots, |x| consequent.degree(x) >= degree));
            }
        }
        points.extend(knots);
    }

    fn even_steps(&self) -> impl Iterator<Item = f64> {
        let start = self.range.from;
        let width = self.range.width();
        (1..CURVE_STEPS).map(move |step| start + width * f64::from(step) / f64::from(CURVE_STEPS))
    }

    /// Adds the corners of the upper envelope of the rules' sets: the points at which another set
    /// becomes the highest. Each set is taken to be straight inside `interval`.
    fn add_envelope_corners(&self, interval: Interval, corners: &mut Vec<f64>) {
        let lines: Vec<Line> = self
            .consequents
            .iter()
            .map(|consequent| Line::fit(interval, |x| self.implied_height(consequent, x)))
            .collect();
        let highest_at_start = lines
            .iter()
            .max_by(|a, b| a.intercept.total_cmp(&b.intercept));
        let Some(mut highest) = highest_at_start.copied() else {
            return;
        };

        while let Some((line, fraction)) = highest.first_to_overtake(&lines) {
            if fraction > 0.0 {
                corners.push(interval.point_at(fraction));
            }
            highest = line;
        }
    }

    /// Sorts points, and removes repeats and those outside the output's range.
    pub(super) fn sort_within_range(&self, points: &mut Vec<f64>) {
        points.retain(|x| (self.range.from..=self.range.to).contains(x));
        points.sort_unstable_by(f64::total_cmp);
        points.dedup();
    }
}
