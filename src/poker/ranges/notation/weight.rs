//! The spellings of a weight.

use super::fault::{Fault, Note};

/// The most that rounding is taken to have added to a weight of 1.
const ROUNDING: f64 = 0.05;

/// The number in `0.5` or `50%`.
pub fn number(text: &str) -> Option<f64> {
    text.trim().trim_end_matches('%').parse().ok()
}

/// Reads `0.5` or `50%`.
pub fn share(text: &str, notes: &mut Vec<Note>) -> Result<f64, Fault> {
    scaled(text, if text.ends_with('%') { 100.0 } else { 1.0 }, notes)
}

/// Reads `50` or `50%`.
pub fn percentage(text: &str, notes: &mut Vec<Note>) -> Result<f64, Fault> {
    scaled(text, 100.0, notes)
}

fn scaled(text: &str, whole: f64, notes: &mut Vec<Note>) -> Result<f64, Fault> {
    // Adding zero turns -0 into 0.
    let weight = number(text).map(|number| number / whole + 0.0);
    let weight = weight
        .filter(|weight| (0.0..=1.0 + ROUNDING).contains(weight))
        .ok_or(Fault::Weight)?;
    notes.extend((weight > 1.0).then_some(Note::Rounded));
    Ok(weight.min(1.0))
}
