//! The parts of a rule: "gap is not very close".

/// A word such as "very", which raises a degree of truth to a power.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hedge {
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

    fn words(self, set: &str) -> String {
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

/// A claim that a variable is in a set, both named by their places in the system.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clause {
    pub variable: usize,
    pub set: usize,
    pub hedge: Hedge,
    pub negated: bool,
}

impl Clause {
    /// How true the clause is of a value that belongs to its set by `degree`.
    pub(super) fn truth(self, degree: f64) -> f64 {
        self.signed(self.hedge.apply(degree))
    }

    /// How much a Sugeno rule of this strength counts. A value cannot be narrowed as a set can, so Octave's toolkit
    /// has "very" make the rule count for more.
    pub(super) fn emphasis(self, strength: f64) -> f64 {
        self.signed(strength.powf(self.hedge.power().recip()))
    }

    fn signed(self, truth: f64) -> f64 {
        if self.negated { 1.0 - truth } else { truth }
    }

    pub(super) fn words(self, set: &str) -> String {
        format!(
            "{}{}",
            if self.negated { "not " } else { "" },
            self.hedge.words(set)
        )
    }
}
