//! The save format. These types are apart from the live ones, but for settings and for what players also write in files
//! of their own. The spellings of those are part of the format, and a test pins them.
//!
//! Any change to them needs a new [`VERSION`], a migration from the last, and a frozen save in `saves/`.

mod attempt;
mod counting;
mod decision;
mod quiz;
mod session;
mod table;

use std::fmt::Display;
use std::str::FromStr;

pub use decision::SavedDecision;
pub use session::SavedSession;

pub const VERSION: u64 = 1;

/// A value that is well formed, but cannot be right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Damage(pub String);

impl<E: std::error::Error> From<E> for Damage {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

fn parse<T: FromStr<Err: Display>>(field: &str, text: &str) -> Result<T, Damage> {
    text.parse().map_err(|error| Damage(format!("{field}: {error}")))
}

/// RON reads `NaN` and `inf` as numbers, and sums of the largest would overflow.
fn finite(field: &str, number: f64) -> Result<f64, Damage> {
    (number.abs() < 1e15).then_some(number).ok_or_else(|| Damage(format!("{field} is out of range at {number:e}")))
}

fn amount(field: &str, number: f64) -> Result<f64, Damage> {
    if number >= 0.0 { finite(field, number) } else { Err(Damage(format!("{field} must be 0 or more, not {number}"))) }
}
