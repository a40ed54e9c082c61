//! A condition or conclusion of a rule, such as "gap is not very close".

/// A word such as "very", which raises a degree of truth to a power.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hedge {
    /// The power, in tenths.
    tenths: u8,
}

impl Hedge {
    pub const NONE: Self = Self { tenths: 10 };

    /// The hedge of this power, in tenths. Files write 0 for no hedge.
    pub const fn new(tenths: u8) -> Self {
        if tenths == 0 {
            Self::NONE
        } else {
            Self { tenths }
        }
    }

    fn power(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    fn apply(self, degree: f64) -> f64 {
        if self == Self::NONE {
            degree
        } else {
            degree.powf(self.power())
        }
    }

    /// The name of a set with this hedge, such as `very close`.
    fn describe(self, set: &str) -> String {
        match self.tenths {
            5 => format!("somewhat {set}"),
            10 => set.to_owned(),
            20 => format!("very {set}"),
            30 => format!("extremely {set}"),
            40 => format!("very very {set}"),
            _ => format!("{set}^{}", self.power()),
        }
    }
}

/// A statement that a variable is in a fuzzy set.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clause {
    /// An index into the inputs for a condition, or into the outputs for a conclusion.
    pub variable: usize,
    /// An index into that variable's sets.
    pub set: usize,
    pub hedge: Hedge,
    pub negated: bool,
}

impl Clause {
    /// How true the clause is of a value that belongs to its set by `degree`.
    pub(super) fn truth(self, degree: f64) -> f64 {
        self.apply_negation(self.hedge.apply(degree))
    }

    /// The weight of a Sugeno rule that has this conclusion and fires with `strength`.
    ///
    /// A hedge cannot narrow a single value as it narrows a set, so Octave's toolkit takes a root
    /// of the strength instead: "very" makes the rule count for more.
    pub(super) fn sugeno_weight(self, strength: f64) -> f64 {
        self.apply_negation(strength.powf(self.hedge.power().recip()))
    }

    fn apply_negation(self, truth: f64) -> f64 {
        if self.negated { 1.0 - truth } else { truth }
    }

    /// The name of the set with the clause's hedge and negation, such as `not very close`.
    pub(super) fn describe(self, set: &str) -> String {
        let hedged = self.hedge.describe(set);
        if self.negated {
            format!("not {hedged}")
        } else {
            hedged
        }
    }
}
