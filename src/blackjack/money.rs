//! Amounts of money, kept as integers so that payouts are exact.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};
use std::str::FromStr;

use crate::setting::SettingError;

/// An amount in hundredths of a chip, in which every payout on a whole bet is exact.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Money(pub i64);

impl Money {
    pub const ZERO: Self = Self(0);

    /// A whole number of chips.
    pub const fn chips(chips: i64) -> Self {
        Self(100 * chips)
    }

    /// A number of chips, rounded to the nearest hundredth.
    pub fn nearest(chips: f64) -> Self {
        Self((100.0 * chips).round() as i64)
    }

    /// This amount times `tenths / 10`. The rules state payouts in tenths of the stake.
    #[must_use]
    pub fn times_tenths(self, tenths: i8) -> Self {
        Self(self.0 * i64::from(tenths) / 10)
    }

    #[must_use]
    pub fn half(self) -> Self {
        self.times_tenths(5)
    }

    pub fn as_chips(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Money {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul<i64> for Money {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self(self.0 * times)
    }
}

impl Neg for Money {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// Reads an amount that could be bet, as people write it: `25`, `$1,000`, `2.50`.
impl FromStr for Money {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        match crate::text::parse_number(text) {
            Some(chips) if (0.01..=100_000.0).contains(&chips) => Ok(Self::nearest(chips)),
            _ => {
                let allowed = "a number from 0.01 to 100,000";
                Err(SettingError::new("the amount", allowed, text))
            }
        }
    }
}

/// Writes the amount in chips: `1,015` or `7.50`. `{:+}` signs a gain too.
impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let chips = self.0.unsigned_abs() / 100;
        let hundredths = self.0.unsigned_abs() % 100;

        let mut digits = crate::text::with_thousands(chips);
        if hundredths != 0 {
            digits += &format!(".{hundredths:02}");
        }
        f.pad_integral(self.0 >= 0, "", &digits)
    }
}
