//! The ways to combine degrees of truth, by their names in `.fis` files.

use crate::setting::keywords;

keywords! {
    /// A way to take "and", or to cut an output set down to a rule's strength.
    Both as "the method" {
        Min = "min",
        Product = "prod",
        Algebraic = "algebraic_product",
        Bounded = "bounded_difference",
        Drastic = "drastic_product",
        Einstein = "einstein_product",
        Hamacher = "hamacher_product",
    }
}

keywords! {
    /// A way to take "or", or to merge what the rules conclude.
    Either as "the method" {
        Max = "max",
        Sum = "sum",
        Probabilistic = "probor",
        Algebraic = "algebraic_sum",
        Bounded = "bounded_sum",
        Drastic = "drastic_sum",
        Einstein = "einstein_sum",
        Hamacher = "hamacher_sum",
    }
}

keywords!(Defuzzifier as "a Mamdani system's method" {
    Centroid = "centroid",
    Bisector = "bisector",
    MeanOfMaxima = "mom",
    /// The point half-way between the smallest and the largest maximum.
    CentreOfMaxima = "com",
    SmallestOfMaxima = "som",
    LargestOfMaxima = "lom",
});

keywords!(Weighting as "a Sugeno system's method" { Average = "wtaver", Sum = "wtsum" });

impl Both {
    pub fn apply(self, a: f64, b: f64) -> f64 {
        let (low, high) = sorted_truths(a, b);
        match self {
            Self::Min => a.min(b),
            Self::Product | Self::Algebraic => a * b,
            // All agree when one side is 0 or 1, where the formulas would round or divide by zero.
            _ if high == 1.0 || low == 0.0 => low,
            Self::Bounded => (low + high - 1.0).max(0.0),
            Self::Drastic => 0.0,
            Self::Einstein => low * high / (1.0 + (1.0 - low) * (1.0 - high)),
            Self::Hamacher => low * (high / (high + low * (1.0 - high))),
        }
    }

    /// The degree at which a set that is cut down to `strength` gains a corner.
    pub fn corner(self, strength: f64) -> Option<f64> {
        match self {
            Self::Min => Some(strength),
            Self::Bounded => Some(1.0 - strength),
            _ => None,
        }
    }

    /// Whether a straight set stays straight between its corners.
    pub const fn is_straight(self) -> bool {
        !matches!(self, Self::Einstein | Self::Hamacher)
    }

    pub const fn is_in_matlab(self) -> bool {
        matches!(self, Self::Min | Self::Product)
    }
}

impl Either {
    pub fn apply(self, a: f64, b: f64) -> f64 {
        let (low, high) = sorted_truths(a, b);
        match self {
            Self::Max => a.max(b),
            Self::Sum => a + b,
            _ if high == 1.0 || low == 0.0 => high,
            Self::Probabilistic | Self::Algebraic => low + high - low * high,
            Self::Bounded => (low + high).min(1.0),
            Self::Drastic => 1.0,
            Self::Einstein => (low + high) / (1.0 + low * high),
            Self::Hamacher => (low * (1.0 - high) + high * (1.0 - low)) / (1.0 - low * high),
        }
    }

    /// Whether straight sets merge into straight pieces.
    pub const fn is_straight(self) -> bool {
        matches!(self, Self::Max | Self::Sum | Self::Bounded | Self::Drastic)
    }

    pub const fn is_in_matlab(self) -> bool {
        matches!(self, Self::Max | Self::Sum | Self::Probabilistic)
    }
}

/// The lower and the higher, held to 1: a `sum` can pass it, and the formulas would then divide by zero.
fn sorted_truths(a: f64, b: f64) -> (f64, f64) {
    (a.min(b).min(1.0), a.max(b).min(1.0))
}

impl Defuzzifier {
    pub const fn label(self) -> &'static str {
        [
            "centroid",
            "bisector",
            "mean of maxima",
            "centre of maxima",
            "smallest maximum",
            "largest maximum",
        ][self as usize]
    }
}
