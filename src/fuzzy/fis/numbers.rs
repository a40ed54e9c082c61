//! Lists of numbers.

use std::f64::consts::PI;

use crate::fuzzy::system::LARGEST_NUMBER;
use crate::text::excerpt;

/// Reads numbers with spaces, tabs, commas or semicolons between them.
pub fn numbers(text: &str) -> Result<Vec<f64>, String> {
    let words = text.split(|sign: char| sign.is_whitespace() || matches!(sign, ',' | ';'));
    let number = |word: &str| match product(&word.replace('−', "-")) {
        Some(number) if number.abs() <= LARGEST_NUMBER => Ok(number),
        Some(_) => Err(format!(
            "'{}' is out of range: use a number of at most {LARGEST_NUMBER:e} in size",
            excerpt(word)
        )),
        None => Err(format!(
            "'{}' is not a number: write one like 2.5 or -3",
            excerpt(word)
        )),
    };
    words.filter(|word| !word.is_empty()).map(number).collect()
}

/// The value of `2.5`, `1/3` or `-3*pi/4`. MATLAB runs each line as code, and its own examples rely on that.
fn product(word: &str) -> Option<f64> {
    let factor = |text: &str| match text {
        "pi" | "+pi" => Some(PI),
        "-pi" => Some(-PI),
        _ => text.parse::<f64>().ok(),
    };
    let quotient = |text: &str| text.split('/').map(factor).reduce(|a, b| Some(a? / b?))?;
    word.split('*').map(quotient).product()
}
