//! The shape that a Mamdani system's rules add up to, and the number that stands for it.
//!
//! The range is cut wherever the outline bends. With straight-sided sets each piece is then a straight
//! line, which the quadrature integrates exactly. Curves are cut finely as well.

use super::operators::{Both, Either};
use super::system::Clause;
use super::{Defuzzifier, Shape, System, Variable};

/// The even cuts added to an outline that is not straight between its corners.
const FINE_CUTS: u32 = 1000;
/// The relative difference below which two places, heights or areas are the same.
const SAME: f64 = 1e-12;

#[derive(Debug, Clone, Copy)]
struct Term<'a> {
    shape: &'a Shape,
    clause: Clause,
    strength: f64,
}

impl Term<'_> {
    fn degree(&self, x: f64) -> f64 {
        self.clause.truth(self.shape.degree(x))
    }
}

#[derive(Debug, Clone)]
pub struct Outline<'a> {
    terms: Vec<Term<'a>>,
    implication: Both,
    aggregation: Either,
    ends: [f64; 2],
}

impl<'a> Outline<'a> {
    /// `conclusions` come strongest first.
    pub(super) fn new(system: &System, output: &'a Variable, conclusions: impl Iterator<Item = (Clause, f64)>) -> Self {
        let mut terms: Vec<Term<'a>> = Vec::new();
        for (clause, strength) in conclusions {
            let is_covered = system.aggregation == Either::Max && terms.iter().any(|term| term.clause == clause);
            if !is_covered {
                terms.push(Term { shape: &output.sets[clause.set].definition, clause, strength });
            }
        }
        let ends = [*output.range.start(), *output.range.end()];
        Self { terms, implication: system.implication, aggregation: system.aggregation, ends }
    }

    fn term_height(&self, term: &Term<'_>, x: f64) -> f64 {
        self.implication.apply(term.strength, term.degree(x))
    }

    pub fn height(&self, x: f64) -> f64 {
        self.terms.iter().fold(0.0, |height, term| self.aggregation.apply(height, self.term_height(term, x)))
    }

    pub(super) fn defuzzify(&self, method: Defuzzifier) -> Option<f64> {
        let cuts = self.cuts();
        let maxima = || Maxima::find(self, &cuts);
        match method {
            Defuzzifier::Centroid => {
                let (area, moment) =
                    pieces(&cuts).map(|piece| self.integrate(piece)).fold((0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
                (area > 0.0).then(|| (moment / area).clamp(self.ends[0], self.ends[1]))
            }
            Defuzzifier::Bisector => self.bisector(&cuts),
            Defuzzifier::MeanOfMaxima => maxima().map(|maxima| maxima.mean),
            Defuzzifier::CentreOfMaxima => maxima().map(|maxima| maxima.smallest.midpoint(maxima.largest)),
            Defuzzifier::SmallestOfMaxima => maxima().map(|maxima| maxima.smallest),
            Defuzzifier::LargestOfMaxima => maxima().map(|maxima| maxima.largest),
        }
    }

    /// The places between which the outline is smooth, in order.
    fn cuts(&self) -> Vec<f64> {
        let [low, high] = self.ends;
        let mut cuts = self.ends.to_vec();
        for term in &self.terms {
            let knots = self.tidy([term.shape.knots().as_slice(), &self.ends].concat());
            if self.implication == Both::Min {
                let is_clipped = |x: f64| term.degree(x) >= term.strength;
                let crossed = pieces(&knots).filter(|&[from, to]| is_clipped(from) != is_clipped(to));
                cuts.extend(crossed.map(|[from, to]| boundary(from, to, |x| is_clipped(x) == is_clipped(from))));
            }
            cuts.extend(knots);
        }
        if self.aggregation == Either::Probabilistic || self.terms.iter().any(|term| !term.shape.is_straight()) {
            cuts.extend((1..FINE_CUTS).map(|cut| low + (high - low) * f64::from(cut) / f64::from(FINE_CUTS)));
        }
        let mut cuts = self.tidy(cuts);
        if self.aggregation == Either::Max && self.terms.len() > 1 {
            let mut handovers = Vec::new();
            pieces(&cuts).for_each(|piece| self.find_handovers(piece, &mut handovers));
            cuts.extend(handovers);
            cuts = self.tidy(cuts);
        }
        cuts
    }

    fn tidy(&self, mut cuts: Vec<f64>) -> Vec<f64> {
        cuts.retain(|cut| (self.ends[0]..=self.ends[1]).contains(cut));
        cuts.sort_unstable_by(f64::total_cmp);
        cuts.dedup();
        cuts
    }

    /// Finds where one term takes over from another as the highest, within a piece where each is a line.
    fn find_handovers(&self, [from, to]: [f64; 2], handovers: &mut Vec<f64>) {
        // Lines are measured inside the piece, since a set may jump at its ends.
        let line = |term| {
            let [early, late] = [0.25, 0.75].map(|part| self.term_height(term, from + part * (to - from)));
            (1.5 * early - 0.5 * late, 2.0 * (late - early))
        };
        let lines: Vec<(f64, f64)> = self.terms.iter().map(line).collect();
        let mut top = lines.iter().copied().max_by(|a, b| a.0.total_cmp(&b.0));
        while let Some((start, slope)) = top {
            let steeper =
                lines.iter().filter(|line| line.1 > slope).map(|&line| ((start - line.0) / (line.1 - slope), line));
            let next = steeper.filter(|&(part, _)| part < 1.0).min_by(|a, b| a.0.total_cmp(&b.0));
            handovers.extend(next.filter(|&(part, _)| part > 0.0).map(|(part, _)| from + part * (to - from)));
            top = next.map(|(_, line)| line);
        }
    }

    /// A piece's area and moment by three-point Gauss-Legendre quadrature, exact up to degree five.
    fn integrate(&self, [from, to]: [f64; 2]) -> (f64, f64) {
        let (middle, half) = (from.midpoint(to), (to - from) / 2.0);
        let offset = half * 0.6_f64.sqrt();
        let nodes = [(middle - offset, 5.0 / 9.0), (middle, 8.0 / 9.0), (middle + offset, 5.0 / 9.0)];
        nodes.into_iter().fold((0.0, 0.0), |(area, moment), (x, weight)| {
            let slice = weight * half * self.height(x);
            (area + slice, moment + x * slice)
        })
    }

    fn bisector(&self, cuts: &[f64]) -> Option<f64> {
        let areas: Vec<f64> = pieces(cuts).map(|piece| self.integrate(piece).0).collect();
        let half = areas.iter().sum::<f64>() / 2.0;
        let place_of = |mut wanted: f64| {
            for ([from, to], &area) in pieces(cuts).zip(&areas) {
                if area >= wanted && area > 0.0 {
                    return Some(boundary(from, to, |x| self.integrate([from, x]).0 < wanted));
                }
                wanted -= area;
            }
            None
        };
        // When the halves are apart, any place between them will do; this finds the middle one.
        Some(place_of(half * (1.0 - SAME))?.midpoint(place_of(half * (1.0 + SAME))?))
    }
}

fn pieces(cuts: &[f64]) -> impl Iterator<Item = [f64; 2]> {
    cuts.windows(2).map(|piece| [piece[0], piece[1]])
}

/// Where `holds` stops being true between `from` and `to`, to the last bit or so.
fn boundary(mut from: f64, mut to: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = from.midpoint(to);
        *(if holds(middle) { &mut from } else { &mut to }) = middle;
    }
    to
}

/// The places where an outline is highest.
struct Maxima {
    smallest: f64,
    largest: f64,
    mean: f64,
}

impl Maxima {
    fn find(outline: &Outline<'_>, cuts: &[f64]) -> Option<Self> {
        let middles = pieces(cuts).map(|[from, to]| from.midpoint(to));
        let places = outline.tidy(middles.chain(cuts.iter().copied()).collect());
        let top = places.iter().map(|&x| outline.height(x)).fold(0.0, f64::max);
        let is_top = |x: f64| top > 0.0 && outline.height(x) >= top * (1.0 - SAME);
        // A peak with a rounding error on each side must not pass for a plateau.
        let least_width = 1e3 * SAME * (outline.ends[1] - outline.ends[0]);

        let plateaus: Vec<[f64; 2]> =
            pieces(cuts).filter(|&[from, to]| to - from > least_width && is_top(from.midpoint(to))).collect();
        let mut peaks: Vec<f64> = places.into_iter().filter(|&x| is_top(x)).collect();
        peaks.dedup_by(|later, earlier| *later - *earlier <= least_width);
        let width: f64 = plateaus.iter().map(|[from, to]| to - from).sum();
        let mean = if plateaus.is_empty() {
            peaks.iter().sum::<f64>() / peaks.len() as f64
        } else {
            plateaus.iter().map(|[from, to]| from.midpoint(*to) * (to - from)).sum::<f64>() / width
        };
        let all = || peaks.iter().chain(plateaus.as_flattened()).copied();
        Some(Self { smallest: all().reduce(f64::min)?, largest: all().reduce(f64::max)?, mean })
    }
}
