//! Membership functions.

use crate::setting::keywords;

keywords!(Kind as "a set's shape" {
    Triangle = "trimf",
    Trapezoid = "trapmf",
    RisingLine = "linsmf",
    FallingLine = "linzmf",
    Gaussian = "gaussmf",
    TwoGaussians = "gauss2mf",
    Bell = "gbellmf",
    Rising = "smf",
    Falling = "zmf",
    Pi = "pimf",
    Sigmoid = "sigmf",
    SigmoidDifference = "dsigmf",
    SigmoidProduct = "psigmf",
});

impl Kind {
    pub const fn parameters(self) -> usize {
        match self {
            Self::RisingLine
            | Self::FallingLine
            | Self::Gaussian
            | Self::Rising
            | Self::Falling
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
pub enum BadShape {
    #[error("the points of a {0} must not fall: put them in rising order")]
    OutOfOrder(Kind),
    #[error("the width of a {0} must not be 0: give it one")]
    NoWidth(Kind),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shape {
    kind: Kind,
    /// The parameters in MATLAB's order, with 0 for those that the kind does not use.
    parameters: [f64; 4],
}

impl Shape {
    pub fn new(kind: Kind, given: &[f64]) -> Result<Self, BadShape> {
        let given = &given[..given.len().min(kind.parameters())];
        let parameters @ [a, b, c, d] =
            std::array::from_fn(|index| given.get(index).copied().unwrap_or(0.0));
        match kind {
            Kind::Triangle
            | Kind::Trapezoid
            | Kind::RisingLine
            | Kind::FallingLine
            | Kind::Rising
            | Kind::Falling
                if !given.is_sorted() =>
            {
                Err(BadShape::OutOfOrder(kind))
            }
            Kind::Pi if a > b || c > d => Err(BadShape::OutOfOrder(kind)),
            Kind::Gaussian | Kind::TwoGaussians | Kind::Bell if a == 0.0 => {
                Err(BadShape::NoWidth(kind))
            }
            Kind::TwoGaussians if c == 0.0 => Err(BadShape::NoWidth(kind)),
            _ => Ok(Self { kind, parameters }),
        }
    }

    pub const fn is_straight(&self) -> bool {
        matches!(
            self.kind,
            Kind::Triangle | Kind::Trapezoid | Kind::RisingLine | Kind::FallingLine
        )
    }

    /// How far `x` belongs to the set, from 0 to 1.
    pub fn degree(&self, x: f64) -> f64 {
        let [a, b, c, d] = self.parameters;
        let gaussian =
            |width: f64, centre: f64, x: f64| (-0.5 * ((x - centre) / width).powi(2)).exp();
        let sigmoid = |slope: f64, centre: f64| 1.0 / (1.0 + (-slope * (x - centre)).exp());
        let (rising, falling) = (
            |from, to| ramp(from, to, x),
            |from: f64, to: f64| ramp(-to, -from, -x),
        );
        match self.kind {
            Kind::Triangle => rising(a, b).min(falling(b, c)),
            Kind::Trapezoid => rising(a, b).min(falling(c, d)),
            Kind::RisingLine => rising(a, b),
            Kind::FallingLine => 1.0 - rising(a, b),
            Kind::Gaussian => gaussian(a, b, x),
            Kind::TwoGaussians => gaussian(a, b, x.min(b)) * gaussian(c, d, x.max(d)),
            Kind::Bell => 1.0 / (1.0 + ((x - c) / a).abs().powf(2.0 * b)),
            Kind::Rising => eased(rising(a, b)),
            Kind::Falling => eased(falling(a, b)),
            Kind::Pi => eased(rising(a, b)) * eased(falling(c, d)),
            Kind::Sigmoid => sigmoid(a, b),
            Kind::SigmoidDifference => (sigmoid(a, b) - sigmoid(c, d)).abs(),
            Kind::SigmoidProduct => sigmoid(a, b) * sigmoid(c, d),
        }
    }

    /// The corners of a straight set; for a curve, points close enough to follow it however narrow it is.
    pub(super) fn knots(&self) -> Vec<f64> {
        let [a, b, c, d] = self.parameters;
        let around = |centre: f64, width: f64| {
            (-32..=32).map(move |step| centre + width * f64::from(step) / 4.0)
        };
        match self.kind {
            Kind::Triangle | Kind::Trapezoid => self.parameters[..self.kind.parameters()].to_vec(),
            Kind::RisingLine | Kind::FallingLine => vec![a, b],
            Kind::Rising | Kind::Falling => vec![a, a.midpoint(b), b],
            Kind::Pi => vec![a, a.midpoint(b), b, c, c.midpoint(d), d],
            Kind::Gaussian => around(b, a).collect(),
            Kind::TwoGaussians => around(b, a).chain(around(d, c)).collect(),
            Kind::Bell => around(c, a).collect(),
            Kind::Sigmoid => around(b, a.recip()).collect(),
            Kind::SigmoidDifference | Kind::SigmoidProduct => {
                around(b, a.recip()).chain(around(d, c.recip())).collect()
            }
        }
    }
}

/// A slope from 0 at `from` to 1 at `to`. A vertical edge belongs to the set.
fn ramp(from: f64, to: f64, x: f64) -> f64 {
    if x >= to {
        1.0
    } else if x <= from {
        0.0
    } else {
        (x - from) / (to - from)
    }
}

/// Bends a ramp into two parabolas.
fn eased(ramp: f64) -> f64 {
    if ramp <= 0.5 {
        2.0 * ramp * ramp
    } else {
        1.0 - 2.0 * (1.0 - ramp).powi(2)
    }
}
