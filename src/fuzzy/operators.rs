//! The ways to combine degrees of truth, by their names in `.fis` files.

use crate::setting::keywords;

keywords! {
    /// For "and", and for cutting an output set down to a rule's strength.
    Both as "the method" { Min = "min", Product = "prod" }
}

keywords! {
    /// For "or", and for merging the rules' output sets.
    Either as "the method" { Max = "max", Sum = "sum", Probabilistic = "probor" }
}

keywords!(Defuzzifier as "a Mamdani system's method" {
    Centroid = "centroid",
    Bisector = "bisector",
    MeanOfMaxima = "mom",
    /// Half-way between the smallest and the largest maximum.
    CentreOfMaxima = "com",
    SmallestOfMaxima = "som",
    LargestOfMaxima = "lom",
});

keywords!(Weighting as "a Sugeno system's method" { Average = "wtaver", Sum = "wtsum" });

impl Both {
    pub fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Min => a.min(b),
            Self::Product => a * b,
        }
    }
}

impl Either {
    pub fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Max => a.max(b),
            Self::Sum => a + b,
            Self::Probabilistic => a + b - a * b,
        }
    }
}

impl Defuzzifier {
    pub const fn label(self) -> &'static str {
        ["centroid", "bisector", "mean of maxima", "centre of maxima", "smallest maximum", "largest maximum"]
            [self as usize]
    }
}
