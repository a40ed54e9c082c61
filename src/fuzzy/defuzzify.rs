//! Defuzzification: reduces the aggregated set of a Mamdani output to one number.

use super::Defuzzifier;
use super::aggregate::{AggregatedSet, Interval, intervals};

/// The relative difference below which two points, heights or areas count as equal. It was chosen
/// by judgement, to lie well above rounding error.
const TOLERANCE: f64 = 1e-12;

/// The fraction of the output's range that a plateau must exceed, so that a peak with a rounding
/// error on each side does not pass for one.
const MIN_PLATEAU_WIDTH: f64 = 1e3 * TOLERANCE;

/// The set's crisp value, or `None` if the set is 0 throughout the output's range.
pub fn defuzzify(set: &AggregatedSet<'_>, method: Defuzzifier) -> Option<f64> {
    let breakpoints = set.breakpoints();
    match method {
        Defuzzifier::Centroid => centroid(set, &strips(set, &breakpoints)),
        Defuzzifier::Bisector => bisector(set, &strips(set, &breakpoints)),
        Defuzzifier::MeanOfMaxima => Some(Maxima::find(set, &breakpoints)?.mean),
        Defuzzifier::CentreOfMaxima => Some(Maxima::find(set, &breakpoints)?.centre()),
        Defuzzifier::SmallestOfMaxima => Some(Maxima::find(set, &breakpoints)?.smallest),
        Defuzzifier::LargestOfMaxima => Some(Maxima::find(set, &breakpoints)?.largest),
    }
}

/// The region under a set over one interval.
struct Strip {
    interval: Interval,
    area: f64,
    /// The first moment of the area about x = 0.
    moment: f64,
}

/// Integrates by three-point Gauss-Legendre quadrature, which is exact for polynomials up to
/// degree five.
fn integrate(set: &AggregatedSet<'_>, interval: Interval) -> Strip {
    let middle = interval.midpoint();
    let half_width = interval.width() / 2.0;
    let offset = half_width * 0.6_f64.sqrt();
    let nodes = [
        (middle - offset, 5.0 / 9.0),
        (middle, 8.0 / 9.0),
        (middle + offset, 5.0 / 9.0),
    ];

    let mut area = 0.0;
    let mut moment = 0.0;
    for (x, weight) in nodes {
        let node_area = weight * half_width * set.height(x);
        area += node_area;
        moment += x * node_area;
    }
    Strip {
        interval,
        area,
        moment,
    }
}

/// The strips between breakpoints that have any area or, if none has, the set's [`spikes`].
fn strips(set: &AggregatedSet<'_>, breakpoints: &[f64]) -> Vec<Strip> {
    let min_width = TOLERANCE * set.range.width();
    let strips: Vec<Strip> = intervals(breakpoints)
        .filter(|interval| interval.width() > min_width)
        .map(|interval| integrate(set, interval))
        .filter(|strip| strip.area > 0.0)
        .collect();

    if strips.is_empty() {
        spikes(set, breakpoints, min_width)
    } else {
        strips
    }
}

/// The isolated points at which a set is above 0, as strips whose area is their height. The drastic
/// product makes such sets, since it leaves only the peak of a triangle.
fn spikes(set: &AggregatedSet<'_>, breakpoints: &[f64], min_gap: f64) -> Vec<Strip> {
    let mut spikes = Vec::new();
    for &x in breakpoints {
        let height = set.height(x);
        if height > 0.0 {
            spikes.push(Strip {
                interval: Interval { from: x, to: x },
                area: height,
                moment: x * height,
            });
        }
    }
    spikes.dedup_by(|later, earlier| later.interval.from - earlier.interval.from <= min_gap);
    spikes
}

/// The centre of gravity of the area.
fn centroid(set: &AggregatedSet<'_>, strips: &[Strip]) -> Option<f64> {
    let mut area = 0.0;
    let mut moment = 0.0;
    for strip in strips {
        area += strip.area;
        moment += strip.moment;
    }

    if area > 0.0 {
        Some((moment / area).clamp(set.range.from, set.range.to))
    } else {
        None
    }
}

/// The point that has half of the area on each side. If a gap separates the two halves, any point
/// in it would do, and this is the middle one.
fn bisector(set: &AggregatedSet<'_>, strips: &[Strip]) -> Option<f64> {
    let half_area = strips.iter().map(|strip| strip.area).sum::<f64>() / 2.0;
    let left = point_with_area_below(set, strips, half_area * (1.0 - TOLERANCE))?;
    let right = point_with_area_below(set, strips, half_area * (1.0 + TOLERANCE))?;
    Some(left.midpoint(right))
}

/// The first point that has `area` to its left, or `None` if the strips hold less than that.
fn point_with_area_below(set: &AggregatedSet<'_>, strips: &[Strip], area: f64) -> Option<f64> {
    let mut remaining = area;
    for strip in strips {
        if strip.area >= remaining {
            let from = strip.interval.from;
            let falls_short = |to| integrate(set, Interval { from, to }).area < remaining;
            return Some(strip.interval.bisect(falls_short));
        }
        remaining -= strip.area;
    }
    None
}

/// A summary of the points at which a set is highest.
struct Maxima {
    smallest: f64,
    largest: f64,
    mean: f64,
}

impl Maxima {
    /// Returns `None` if the set is 0 throughout the output's range.
    fn find(set: &AggregatedSet<'_>, breakpoints: &[f64]) -> Option<Self> {
        let mut candidates: Vec<f64> = intervals(breakpoints)
            .map(Interval::midpoint)
            .chain(breakpoints.iter().copied())
            .collect();
        set.sort_within_range(&mut candidates);

        let max_height = candidates
            .iter()
            .map(|&x| set.height(x))
            .fold(0.0, f64::max);
        let is_maximum =
            |x: f64| max_height > 0.0 && set.height(x) >= max_height * (1.0 - TOLERANCE);

        let min_width = MIN_PLATEAU_WIDTH * set.range.width();
        let plateaus: Vec<Interval> = intervals(breakpoints)
            .filter(|interval| interval.width() > min_width && is_maximum(interval.midpoint()))
            .collect();
        let mut peaks: Vec<f64> = candidates.into_iter().filter(|&x| is_maximum(x)).collect();
        peaks.dedup_by(|later, earlier| *later - *earlier <= min_width);

        // Beside a plateau, an isolated peak has no weight.
        let mean = if plateaus.is_empty() {
            peaks.iter().sum::<f64>() / peaks.len() as f64
        } else {
            mean_point(&plateaus)
        };

        let plateau_ends = plateaus
            .iter()
            .flat_map(|plateau| [plateau.from, plateau.to]);
        let maxima = peaks.iter().copied().chain(plateau_ends);
        Some(Self {
            smallest: maxima.clone().reduce(f64::min)?,
            largest: maxima.reduce(f64::max)?,
            mean,
        })
    }

    fn centre(&self) -> f64 {
        self.smallest.midpoint(self.largest)
    }
}

/// The mean of all the points in some intervals.
fn mean_point(intervals: &[Interval]) -> f64 {
    let total_width: f64 = intervals.iter().map(|interval| interval.width()).sum();
    let moment: f64 = intervals
        .iter()
        .map(|interval| interval.midpoint() * interval.width())
        .sum();
    moment / total_width
}
