//! The shape that a Mamdani system's rules add up to, and the number that stands for it.
//!
//! The range is cut wherever the outline bends. With straight-sided sets each piece is then a straight
//! line, which the quadrature integrates exactly. Curves are cut finely as well.

use super::clause::{Clause, Hedge};
use super::operators::{Both, Either};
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

    /// Where a straight piece has this degree, if it does. The line is measured inside it, since its ends may jump.
    fn line_reaches(&self, degree: f64, [from, to]: [f64; 2]) -> Option<f64> {
        let [early, late] = [0.25, 0.75].map(|part| self.degree(from + part * (to - from)));
        let part = 0.25 + 0.5 * (degree - early) / (late - early);
        (0.0 < part && part < 1.0).then_some(from + part * (to - from))
    }

    fn is_straight(&self) -> bool {
        self.shape.is_straight() && self.clause.hedge == Hedge::NONE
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
    /// The outline of some conclusions, which come strongest first.
    pub(super) fn new(
        system: &System,
        output: &'a Variable,
        conclusions: impl Iterator<Item = (Clause, f64)>,
    ) -> Self {
        let mut terms: Vec<Term<'a>> = Vec::new();
        for (clause, strength) in conclusions {
            let is_covered =
                system.aggregation == Either::Max && terms.iter().any(|term| term.clause == clause);
            if !is_covered {
                terms.push(Term {
                    shape: &output.sets[clause.set].definition,
                    clause,
                    strength,
                });
            }
        }
        let ends = [*output.range.start(), *output.range.end()];
        Self {
            terms,
            implication: system.implication,
            aggregation: system.aggregation,
            ends,
        }
    }

    fn term_height(&self, term: &Term<'_>, x: f64) -> f64 {
        self.implication.apply(term.strength, term.degree(x))
    }

    pub fn height(&self, x: f64) -> f64 {
        self.terms.iter().fold(0.0, |height, term| {
            self.aggregation.apply(height, self.term_height(term, x))
        })
    }

    pub(super) fn defuzzify(&self, method: Defuzzifier) -> Option<f64> {
        let cuts = self.cuts();
        let maxima = || Maxima::find(self, &cuts);
        match method {
            Defuzzifier::Centroid => self.centroid(&self.slabs(&cuts)),
            Defuzzifier::Bisector => self.bisector(&self.slabs(&cuts)),
            Defuzzifier::MeanOfMaxima => maxima().map(|maxima| maxima.mean),
            Defuzzifier::CentreOfMaxima => {
                maxima().map(|maxima| maxima.smallest.midpoint(maxima.largest))
            }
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
            match self.implication.corner(term.strength) {
                Some(corner) if term.is_straight() => {
                    cuts.extend(
                        pieces(&knots).filter_map(|piece| term.line_reaches(corner, piece)),
                    );
                }
                Some(corner) => cuts.extend(crossings(&knots, |x| term.degree(x) >= corner)),
                None => {}
            }
            cuts.extend(knots);
        }
        if !(self.implication.is_straight()
            && self.aggregation.is_straight()
            && self.terms.iter().all(Term::is_straight))
        {
            cuts.extend(
                (1..FINE_CUTS)
                    .map(|cut| low + (high - low) * f64::from(cut) / f64::from(FINE_CUTS)),
            );
        }
        let cuts = self.tidy(cuts);
        let mut bends = Vec::new();
        match self.aggregation {
            Either::Max if self.terms.len() > 1 => {
                pieces(&cuts).for_each(|piece| self.find_handovers(piece, &mut bends))
            }
            Either::Bounded => bends.extend(crossings(&cuts, |x| self.height(x) >= 1.0)),
            _ => return cuts,
        }
        self.tidy([cuts, bends].concat())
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
            let [early, late] =
                [0.25, 0.75].map(|part| self.term_height(term, from + part * (to - from)));
            (1.5 * early - 0.5 * late, 2.0 * (late - early))
        };
        let lines: Vec<(f64, f64)> = self.terms.iter().map(line).collect();
        let mut top = lines.iter().copied().max_by(|a, b| a.0.total_cmp(&b.0));
        while let Some((start, slope)) = top {
            let steeper = lines
                .iter()
                .filter(|line| line.1 > slope)
                .map(|&line| ((start - line.0) / (line.1 - slope), line));
            let next = steeper
                .filter(|&(part, _)| part < 1.0)
                .min_by(|a, b| a.0.total_cmp(&b.0));
            handovers.extend(
                next.filter(|&(part, _)| part > 0.0)
                    .map(|(part, _)| from + part * (to - from)),
            );
            top = next.map(|(_, line)| line);
        }
    }

    /// A piece's area and moment by three-point Gauss-Legendre quadrature, exact up to degree five.
    fn integrate(&self, [from, to]: [f64; 2]) -> (f64, f64) {
        let (middle, half) = (from.midpoint(to), (to - from) / 2.0);
        let offset = half * 0.6_f64.sqrt();
        let nodes = [
            (middle - offset, 5.0 / 9.0),
            (middle, 8.0 / 9.0),
            (middle + offset, 5.0 / 9.0),
        ];
        nodes
            .into_iter()
            .fold((0.0, 0.0), |(area, moment), (x, weight)| {
                let slice = weight * half * self.height(x);
                (area + slice, moment + x * slice)
            })
    }

    /// The pieces that have any area. Failing those, the outline's spikes, each weighed by its height: the drastic
    /// product leaves only the peak of a triangle.
    fn slabs(&self, cuts: &[f64]) -> Vec<Slab> {
        let sliver = SAME * (self.ends[1] - self.ends[0]);
        let slab = |ends| {
            let (area, moment) = self.integrate(ends);
            (area > 0.0).then_some(Slab { ends, area, moment })
        };
        let slabs: Vec<Slab> = pieces(cuts)
            .filter(|[from, to]| to - from > sliver)
            .filter_map(slab)
            .collect();
        if !slabs.is_empty() {
            return slabs;
        }
        let spike = |&x: &f64| Slab {
            ends: [x, x],
            area: self.height(x),
            moment: x * self.height(x),
        };
        let mut spikes: Vec<Slab> = cuts
            .iter()
            .map(spike)
            .filter(|spike| spike.area > 0.0)
            .collect();
        spikes.dedup_by(|later, earlier| later.ends[0] - earlier.ends[0] <= sliver);
        spikes
    }

    fn centroid(&self, slabs: &[Slab]) -> Option<f64> {
        let (area, moment) = slabs.iter().fold((0.0, 0.0), |sum, slab| {
            (sum.0 + slab.area, sum.1 + slab.moment)
        });
        (area > 0.0).then(|| (moment / area).clamp(self.ends[0], self.ends[1]))
    }

    fn bisector(&self, slabs: &[Slab]) -> Option<f64> {
        let half = slabs.iter().map(|slab| slab.area).sum::<f64>() / 2.0;
        let place_of = |mut wanted: f64| {
            for &Slab {
                ends: [from, to],
                area,
                ..
            } in slabs
            {
                if area >= wanted {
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

/// The part of an outline between two cuts.
struct Slab {
    ends: [f64; 2],
    area: f64,
    moment: f64,
}

fn pieces(cuts: &[f64]) -> impl Iterator<Item = [f64; 2]> {
    cuts.windows(2).map(|piece| [piece[0], piece[1]])
}

/// The places between cuts where `holds` changes.
fn crossings(cuts: &[f64], holds: impl Fn(f64) -> bool + Copy) -> impl Iterator<Item = f64> {
    pieces(cuts).filter_map(move |[from, to]| {
        let at_first = holds(from);
        (holds(to) != at_first).then(|| boundary(from, to, |x| holds(x) == at_first))
    })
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
        let top = places
            .iter()
            .map(|&x| outline.height(x))
            .fold(0.0, f64::max);
        let is_top = |x: f64| top > 0.0 && outline.height(x) >= top * (1.0 - SAME);
        // A peak with a rounding error on each side must not pass for a plateau.
        let least_width = 1e3 * SAME * (outline.ends[1] - outline.ends[0]);

        let plateaus: Vec<[f64; 2]> = pieces(cuts)
            .filter(|&[from, to]| to - from > least_width && is_top(from.midpoint(to)))
            .collect();
        let mut peaks: Vec<f64> = places.into_iter().filter(|&x| is_top(x)).collect();
        peaks.dedup_by(|later, earlier| *later - *earlier <= least_width);
        let width: f64 = plateaus.iter().map(|[from, to]| to - from).sum();
        let mean = if plateaus.is_empty() {
            peaks.iter().sum::<f64>() / peaks.len() as f64
        } else {
            plateaus
                .iter()
                .map(|[from, to]| from.midpoint(*to) * (to - from))
                .sum::<f64>()
                / width
        };
        let all = || peaks.iter().chain(plateaus.as_flattened()).copied();
        Some(Self {
            smallest: all().reduce(f64::min)?,
            largest: all().reduce(f64::max)?,
            mean,
        })
    }
}
