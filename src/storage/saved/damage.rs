//! Checking the values that a save holds.

use std::fmt::Display;
use std::str::FromStr;

/// What is wrong with some saved text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Damage(pub String);

impl<E: std::error::Error> From<E> for Damage {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

pub fn parse<T: FromStr<Err: Display>>(field: &str, text: &str) -> Result<T, Damage> {
    text.parse()
        .map_err(|error| Damage(format!("{field}: {error}")))
}

/// Checks a number. RON reads `NaN` and `inf` as numbers, and sums of the largest would overflow.
pub fn finite(field: &str, number: f64) -> Result<f64, Damage> {
    (number.abs() < 1e15)
        .then_some(number)
        .ok_or_else(|| Damage(format!("{field} is out of range at {number:e}")))
}

pub fn amount(field: &str, number: f64) -> Result<f64, Damage> {
    if number >= 0.0 {
        finite(field, number)
    } else {
        Err(Damage(format!("{field} must be 0 or more, not {number}")))
    }
}
