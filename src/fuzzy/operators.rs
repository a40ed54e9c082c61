//! The operators that combine degrees of truth, and the defuzzification methods, each with its
//! name in `.fis` files.

use crate::setting::keywords;

keywords! {
    /// A triangular norm: a fuzzy "and". It also serves as the implication, which limits an
    /// output set to the strength of its rule.
    TNorm as "the method" {
        Min = "min",
        Product = "prod",
        /// The same as `Product`, under a name that only Octave has.
        Algebraic = "algebraic_product",
        Bounded = "bounded_difference",
        Drastic = "drastic_product",
        Einstein = "einstein_product",
        Hamacher = "hamacher_product",
    }
}

keywords! {
    /// A triangular conorm: a fuzzy "or". It also serves as the aggregation, which merges the
    /// conclusions of the rules.
    TConorm as "the method" {
        Max = "max",
        /// The plain sum. It is not strictly a conorm, since it can exceed 1.
        Sum = "sum",
        Probabilistic = "probor",
        /// The same as `Probabilistic`, under a name that only Octave has.
        Algebraic = "algebraic_sum",
        Bounded = "bounded_sum",
        Drastic = "drastic_sum",
        Einstein = "einstein_sum",
        Hamacher = "hamacher_sum",
    }
}

keywords! {
    /// How a Mamdani system reduces its aggregated output set to one number.
    Defuzzifier as "a Mamdani system's method" {
        Centroid = "centroid",
        Bisector = "bisector",
        MeanOfMaxima = "mom",
        /// The point half-way between the smallest and the largest maximum.
        CentreOfMaxima = "com",
        SmallestOfMaxima = "som",
        LargestOfMaxima = "lom",
    }
}

keywords! {
    /// How a Sugeno system combines the weighted values of its rules.
    Weighting as "a Sugeno system's method" {
        Average = "wtaver",
        Sum = "wtsum",
    }
}

impl TNorm {
    pub fn apply(self, a: f64, b: f64) -> f64 {
        let (low, high) = sorted_truths(a, b);
        match self {
            Self::Min => a.min(b),
            Self::Product | Self::Algebraic => a * b,
            // All norms agree when one side is 0 or 1, where the formulas below would round or
            // divide by zero.
            _ if high == 1.0 || low == 0.0 => low,
            Self::Bounded => (low + high - 1.0).max(0.0),
            Self::Drastic => 0.0,
            Self::Einstein => low * high / (1.0 + (1.0 - low) * (1.0 - high)),
            Self::Hamacher => low * (high / (high + low * (1.0 - high))),
        }
    }

    /// The degree of membership at which a set gains a corner when this norm limits it to
    /// `strength`, or `None` if it gains none.
    pub fn corner_degree(self, strength: f64) -> Option<f64> {
        match self {
            Self::Min => Some(strength),
            Self::Bounded => Some(1.0 - strength),
            _ => None,
        }
    }

    /// Whether a piecewise linear set is still piecewise linear after this implication.
    pub const fn is_piecewise_linear(self) -> bool {
        !matches!(self, Self::Einstein | Self::Hamacher)
    }

    /// Whether MATLAB has this operator built in, as well as Octave.
    pub const fn is_in_matlab(self) -> bool {
        matches!(self, Self::Min | Self::Product)
    }
}

impl TConorm {
    pub fn apply(self, a: f64, b: f64) -> f64 {
        let (low, high) = sorted_truths(a, b);
        match self {
            Self::Max => a.max(b),
            Self::Sum => a + b,
            // All conorms agree when one side is 0 or 1.
            _ if high == 1.0 || low == 0.0 => high,
            Self::Probabilistic | Self::Algebraic => low + high - low * high,
            Self::Bounded => (low + high).min(1.0),
            Self::Drastic => 1.0,
            Self::Einstein => (low + high) / (1.0 + low * high),
            Self::Hamacher => (low * (1.0 - high) + high * (1.0 - low)) / (1.0 - low * high),
        }
    }

    /// Whether piecewise linear sets merge into a piecewise linear set.
    pub const fn is_piecewise_linear(self) -> bool {
        matches!(self, Self::Max | Self::Sum | Self::Bounded | Self::Drastic)
    }

    /// Whether MATLAB has this operator built in, as well as Octave.
    pub const fn is_in_matlab(self) -> bool {
        matches!(self, Self::Max | Self::Sum | Self::Probabilistic)
    }
}

/// The lower and the higher of two truths, each capped at 1. [`TConorm::Sum`] can exceed 1, and
/// the formulas could then divide by zero.
fn sorted_truths(a: f64, b: f64) -> (f64, f64) {
    (a.min(b).min(1.0), a.max(b).min(1.0))
}

impl Defuzzifier {
    pub const fn label(self) -> &'static str {
        match self {
            Self::Centroid => "centroid",
            Self::Bisector => "bisector",
            Self::MeanOfMaxima => "mean of maxima",
            Self::CentreOfMaxima => "centre of maxima",
            Self::SmallestOfMaxima => "smallest maximum",
            Self::LargestOfMaxima => "largest maximum",
        }
    }
}
