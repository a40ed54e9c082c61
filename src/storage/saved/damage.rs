//! The error for a damaged save, and checks on the values that a save holds.

use std::fmt::Display;
use std::str::FromStr;

/// No real amount comes near this, and sums of smaller numbers cannot overflow.
const MAX_MAGNITUDE: f64 = 1e15;

/// What is wrong with some saved text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Damage(pub String);

impl<E: std::error::Error> From<E> for Damage {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

/// Parses the text of a field. An error names the field.
pub fn parse<T: FromStr<Err: Display>>(field: &str, text: &str) -> Result<T, Damage> {
    text.parse()
        .map_err(|error| Damage(format!("{field}: {error}")))
}

/// Checks that a number is of a sensible size. RON reads `NaN` and `inf` as numbers too.
pub fn finite(field: &str, number: f64) -> Result<f64, Damage> {
    if number.abs() < MAX_MAGNITUDE {
        Ok(number)
    } else {
        Err(Damage(format!("{field} is out of range at {number:e}")))
    }
}

/// Checks that a number is [`finite`] and not negative.
pub fn non_negative(field: &str, number: f64) -> Result<f64, Damage> {
    if number >= 0.0 {
        finite(field, number)
    } else {
        Err(Damage(format!("{field} must be 0 or more, not {number}")))
    }
}

/// Converts each item of a saved list, and fails at the first that is damaged.
pub fn convert_all<Saved, T>(items: Vec<Saved>) -> Result<Vec<T>, Damage>
where
    T: TryFrom<Saved, Error = Damage>,
{
    items.into_iter().map(T::try_from).collect()
}
