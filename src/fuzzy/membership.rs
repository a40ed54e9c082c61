//! Membership functions, with the names and parameters that MATLAB gives them.

use crate::setting::keywords;

/// A smooth curve has this many knots on each side of its centre, a quarter of its width apart.
/// Both numbers were chosen by judgement: more knots follow a curve better and take longer.
const KNOTS_EACH_SIDE: i32 = 32;
const KNOTS_PER_WIDTH: f64 = 4.0;

keywords! {
    /// A family of membership functions. Its parameters are points on the x axis in rising order,
    /// unless the variant says otherwise.
    ShapeKind as "a set's shape" {
        Triangle = "trimf",
        Trapezoid = "trapmf",
        RisingLine = "linsmf",
        FallingLine = "linzmf",
        /// Takes a width and a centre.
        Gaussian = "gaussmf",
        /// Takes the width and centre of its left side, and then those of its right side.
        TwoGaussians = "gauss2mf",
        /// The generalised bell. Takes a width, a steepness and a centre.
        Bell = "gbellmf",
        SCurve = "smf",
        ZCurve = "zmf",
        /// The product of an S-curve and a Z-curve. Takes two points for each.
        Pi = "pimf",
        /// Takes a slope and a centre.
        Sigmoid = "sigmf",
        /// Takes a slope and a centre for each of two sigmoids.
        SigmoidDifference = "dsigmf",
        /// Takes a slope and a centre for each of two sigmoids.
        SigmoidProduct = "psigmf",
    }
}

impl ShapeKind {
    pub const fn parameter_count(self) -> usize {
        match self {
            Self::RisingLine
            | Self::FallingLine
            | Self::Gaussian
            | Self::SCurve
            | Self::ZCurve
            | Self::Sigmoid => 2,
            Self::Triangle | Self::Bell => 3,
            Self::Trapezoid
            | Self::TwoGaussians
            | Self::Pi
            | Self::SigmoidDifference
            | Self::SigmoidProduct => 4,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error("the points of a {0} must not fall: put them in rising order")]
    OutOfOrder(ShapeKind),
    #[error("the width of a {0} must not be 0: give it one")]
    NoWidth(ShapeKind),
}

/// A membership function, which gives each value its degree of membership in a fuzzy set.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MembershipFunction {
    kind: ShapeKind,
    /// The parameters in MATLAB's order, with 0 for those that the kind does not use.
    parameters: [f64; 4],
}

impl MembershipFunction {
    /// Ignores any spare parameters. Fails if the points are out of order or a width is 0.
    pub fn new(kind: ShapeKind, given: &[f64]) -> Result<Self, ShapeError> {
        let count = given.len().min(kind.parameter_count());
        let given = &given[..count];
        let mut parameters = [0.0; 4];
        parameters[..count].copy_from_slice(given);
        let [a, b, c, d] = parameters;

        let is_out_of_order = match kind {
            ShapeKind::Triangle
            | ShapeKind::Trapezoid
            | ShapeKind::RisingLine
            | ShapeKind::FallingLine
            | ShapeKind::SCurve
            | ShapeKind::ZCurve => !given.is_sorted(),
            ShapeKind::Pi => a > b || c > d,
            _ => false,
        };
        if is_out_of_order {
            return Err(ShapeError::OutOfOrder(kind));
        }

        let has_zero_width = match kind {
            ShapeKind::Gaussian | ShapeKind::Bell => a == 0.0,
            ShapeKind::TwoGaussians => a == 0.0 || c == 0.0,
            _ => false,
        };
        if has_zero_width {
            return Err(ShapeError::NoWidth(kind));
        }

        Ok(Self { kind, parameters })
    }

    pub const fn is_piecewise_linear(&self) -> bool {
        matches!(
            self.kind,
            ShapeKind::Triangle
                | ShapeKind::Trapezoid
                | ShapeKind::RisingLine
                | ShapeKind::FallingLine
        )
    }

    /// The degree of membership of `x`, from 0 to 1.
    pub fn degree(&self, x: f64) -> f64 {
        let [a, b, c, d] = self.parameters;
        match self.kind {
            ShapeKind::Triangle => ramp_up(a, b, x).min(ramp_down(b, c, x)),
            ShapeKind::Trapezoid => ramp_up(a, b, x).min(ramp_down(c, d, x)),
            ShapeKind::RisingLine => ramp_up(a, b, x),
            ShapeKind::FallingLine => 1.0 - ramp_up(a, b, x),
            ShapeKind::Gaussian => gaussian(a, b, x),
            ShapeKind::TwoGaussians => gaussian(a, b, x.min(b)) * gaussian(c, d, x.max(d)),
            ShapeKind::Bell => 1.0 / (1.0 + ((x - c) / a).abs().powf(2.0 * b)),
            ShapeKind::SCurve => ease(ramp_up(a, b, x)),
            ShapeKind::ZCurve => ease(ramp_down(a, b, x)),
            ShapeKind::Pi => ease(ramp_up(a, b, x)) * ease(ramp_down(c, d, x)),
            ShapeKind::Sigmoid => sigmoid(a, b, x),
            ShapeKind::SigmoidDifference => (sigmoid(a, b, x) - sigmoid(c, d, x)).abs(),
            ShapeKind::SigmoidProduct => sigmoid(a, b, x) * sigmoid(c, d, x),
        }
    }

    /// The points at which to split the function in order to integrate it: the corners of a
    /// piecewise linear one, or points close enough to follow a curve however narrow it is.
    pub(super) fn knots(&self) -> Vec<f64> {
        let [a, b, c, d] = self.parameters;
        match self.kind {
            ShapeKind::Triangle => vec![a, b, c],
            ShapeKind::Trapezoid => vec![a, b, c, d],
            ShapeKind::RisingLine | ShapeKind::FallingLine => vec![a, b],
            ShapeKind::SCurve | ShapeKind::ZCurve => vec![a, a.midpoint(b), b],
            ShapeKind::Pi => vec![a, a.midpoint(b), b, c, c.midpoint(d), d],
            ShapeKind::Gaussian => knots_around(b, a).collect(),
            ShapeKind::TwoGaussians => knots_around(b, a).chain(knots_around(d, c)).collect(),
            ShapeKind::Bell => knots_around(c, a).collect(),
            ShapeKind::Sigmoid => knots_around(b, a.recip()).collect(),
            ShapeKind::SigmoidDifference | ShapeKind::SigmoidProduct => knots_around(b, a.recip())
                .chain(knots_around(d, c.recip()))
                .collect(),
        }
    }
}

fn knots_around(centre: f64, width: f64) -> impl Iterator<Item = f64> {
    (-KNOTS_EACH_SIDE..=KNOTS_EACH_SIDE)
        .map(move |step| centre + width * f64::from(step) / KNOTS_PER_WIDTH)
}

/// A line from 0 at `from` to 1 at `to`. It is 1 on a vertical edge.
fn ramp_up(from: f64, to: f64, x: f64) -> f64 {
    if x >= to {
        1.0
    } else if x <= from {
        0.0
    } else {
        (x - from) / (to - from)
    }
}

/// A line from 1 at `from` to 0 at `to`. It is 1 on a vertical edge.
fn ramp_down(from: f64, to: f64, x: f64) -> f64 {
    ramp_up(-to, -from, -x)
}

/// Quadratic easing, which bends a ramp into two parabolas that meet half-way.
fn ease(ramp: f64) -> f64 {
    if ramp <= 0.5 {
        2.0 * ramp * ramp
    } else {
        1.0 - 2.0 * (1.0 - ramp).powi(2)
    }
}

fn gaussian(width: f64, centre: f64, x: f64) -> f64 {
    (-0.5 * ((x - centre) / width).powi(2)).exp()
}

fn sigmoid(slope: f64, centre: f64, x: f64) -> f64 {
    1.0 / (1.0 + (-slope * (x - centre)).exp())
}
