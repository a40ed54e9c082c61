//! An amount at a poker table.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// An amount of chips, kept as a whole number of thousandths of a big blind.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Chips(u32);

impl Chips {
    pub const ZERO: Self = Self(0);
    pub const HALF_BIG_BLIND: Self = Self(500);
    pub const BIG_BLIND: Self = Self(1000);

    /// Converts from big blinds, rounding to the nearest thousandth.
    pub fn from_big_blinds(big_blinds: f64) -> Self {
        Self((big_blinds * f64::from(Self::BIG_BLIND.0)).round() as u32)
    }

    pub fn big_blinds(self) -> f64 {
        f64::from(self.0) / f64::from(Self::BIG_BLIND.0)
    }
}

impl Add for Chips {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Subtraction saturates at zero.
impl Sub for Chips {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for Chips {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Chips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.big_blinds().fmt(f)
    }
}
