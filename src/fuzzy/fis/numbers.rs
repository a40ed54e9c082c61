//! Lists of numbers, such as `0 2.5 -3*pi/4`.

use std::f64::consts::PI;

use crate::fuzzy::system::MAX_MAGNITUDE;
use crate::text::excerpt;

/// Reads numbers with spaces, tabs, commas or semicolons between them. The error is a message
/// about the first word that is not a number, or is too large.
pub fn parse_numbers(text: &str) -> Result<Vec<f64>, String> {
    text.split(|character: char| character.is_whitespace() || matches!(character, ',' | ';'))
        .filter(|word| !word.is_empty())
        .map(parse_number)
        .collect()
}

fn parse_number(word: &str) -> Result<f64, String> {
    let with_ascii_minus = word.replace('−', "-");
    match parse_product(&with_ascii_minus) {
        Some(number) if number.abs() <= MAX_MAGNITUDE => Ok(number),
        Some(_) => Err(format!(
            "'{}' is out of range: use a number of at most {MAX_MAGNITUDE:e} in size",
            excerpt(word)
        )),
        None => Err(format!(
            "'{}' is not a number: write one like 2.5 or -3",
            excerpt(word)
        )),
    }
}

/// The value of `2.5`, `1/3` or `-3*pi/4`. MATLAB runs each line as code, and its own examples
/// rely on that.
fn parse_product(text: &str) -> Option<f64> {
    text.split('*').map(parse_quotient).product()
}

fn parse_quotient(text: &str) -> Option<f64> {
    let mut operands = text.split('/');
    let mut quotient = parse_constant(operands.next()?)?;
    for divisor in operands {
        quotient /= parse_constant(divisor)?;
    }
    Some(quotient)
}

fn parse_constant(text: &str) -> Option<f64> {
    match text {
        "pi" | "+pi" => Some(PI),
        "-pi" => Some(-PI),
        _ => text.parse().ok(),
    }
}
