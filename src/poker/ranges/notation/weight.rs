//! The spellings of a weight.

use super::diagnostics::{Note, TermError};

/// How far above 1 a weight may be, and still be taken as a 1 with another tool's rounding error.
/// It was chosen by judgement: a larger excess is more likely to be a typing mistake.
const MAX_ROUNDING_ERROR: f64 = 0.05;

/// The number in `0.5` or `50%`, as it is written.
pub fn parse_number(text: &str) -> Option<f64> {
    text.trim().trim_end_matches('%').parse().ok()
}

/// Reads a weight that is a fraction unless it has a percent sign: `0.5` or `50%`.
pub fn parse(text: &str, notes: &mut Vec<Note>) -> Result<f64, TermError> {
    if text.ends_with('%') {
        parse_percentage(text, notes)
    } else {
        parse_out_of(text, 1.0, notes)
    }
}

/// Reads a weight that is always in percent: `50` or `50%`.
pub fn parse_percentage(text: &str, notes: &mut Vec<Note>) -> Result<f64, TermError> {
    parse_out_of(text, 100.0, notes)
}

/// Reads a number from 0 to `full_weight` as a weight from 0 to 1.
fn parse_out_of(text: &str, full_weight: f64, notes: &mut Vec<Note>) -> Result<f64, TermError> {
    let number = parse_number(text).ok_or(TermError::InvalidWeight)?;
    // Adding zero turns -0 into 0.
    let weight = number / full_weight + 0.0;

    if !(0.0..=1.0 + MAX_ROUNDING_ERROR).contains(&weight) {
        return Err(TermError::InvalidWeight);
    }
    if weight > 1.0 {
        notes.push(Note::WeightRoundedDown);
        return Ok(1.0);
    }
    Ok(weight)
}
