//! The lines of the `[Rules]` section, such as `1 -2.3 0, 3 (0.5) : 1`.
//!
//! A rule has a code for each input and then for each output, a weight in brackets, and 1 for
//! "and" or 2 for "or". A code's integer part is the number of a set, its two decimals are the
//! hedge, and a minus sign means "not". A code of 0 leaves its variable out of the rule.

use super::parse_numbers;
use crate::fuzzy::clause::{Clause, Hedge};
use crate::fuzzy::system::{Connective, Rule};
use crate::fuzzy::{Output, Variable};
use crate::text::{counted, excerpt};

const MALFORMED: &str = "this is not a rule: write it like 1 2, 3 (1) : 1";

/// How far a hedge's hundredths may be from an integer, since decimals are not exact in binary.
const HEDGE_TOLERANCE: f64 = 1e-6;

/// Parses one rule. The error is a message for the user.
pub fn parse(text: &str, inputs: &[Variable], outputs: &[Output]) -> Result<Rule, String> {
    let (codes, rest) = text.split_once('(').ok_or(MALFORMED)?;
    let (weight, rest) = rest.split_once(')').ok_or(MALFORMED)?;
    let connective = rest.trim_start().strip_prefix(':').ok_or(MALFORMED)?;

    let weight = parse_weight(weight)?;
    let connective = parse_connective(connective)?;
    let codes = parse_codes(codes, inputs.len(), outputs.len())?;
    let (input_codes, output_codes) = codes.split_at(inputs.len());

    let mut conditions = Vec::new();
    for (index, (&code, input)) in input_codes.iter().zip(inputs).enumerate() {
        if code != 0.0 {
            conditions.push(decode_clause(code, index, &input.name, input.sets.len())?);
        }
    }

    let mut conclusions = Vec::new();
    for (index, (&code, output)) in output_codes.iter().zip(outputs).enumerate() {
        if code != 0.0 {
            let set_count = output.set_names().len();
            conclusions.push(decode_clause(code, index, output.name(), set_count)?);
        }
    }

    if conditions.is_empty() {
        return Err("this rule has no condition: name a set for at least one input".into());
    }
    Ok(Rule {
        conditions,
        connective,
        conclusions,
        weight,
    })
}

fn parse_weight(text: &str) -> Result<f64, String> {
    match parse_numbers(text)?[..] {
        [weight] if (0.0..=1.0).contains(&weight) => Ok(weight),
        _ => Err(format!(
            "a rule's weight must be one number from 0 to 1, not '{}'",
            excerpt(text)
        )),
    }
}

fn parse_connective(text: &str) -> Result<Connective, String> {
    match parse_numbers(text)?[..] {
        [1.0] => Ok(Connective::And),
        [2.0] => Ok(Connective::Or),
        _ => Err(format!(
            "a rule must end in 1 for \"and\" or 2 for \"or\", not '{}'",
            excerpt(text.trim())
        )),
    }
}

/// Fails unless there is one code for each input and each output.
fn parse_codes(text: &str, input_count: usize, output_count: usize) -> Result<Vec<f64>, String> {
    let codes = parse_numbers(text)?;

    // A single comma marks where the outputs start. Several commas are only separators.
    let first_output = match text.trim_end().trim_end_matches(',').split_once(',') {
        Some((before, after)) if !after.contains(',') => parse_numbers(before)?.len(),
        _ => input_count,
    };

    if codes.len() != input_count + output_count || first_output != input_count {
        return Err(format!(
            "this rule does not fit {} and {}: give one set number for each, or 0 for any",
            counted(input_count as u64, "input"),
            counted(output_count as u64, "output")
        ));
    }
    Ok(codes)
}

/// The clause that a non-zero code stands for, given its variable's index, name and number of sets.
fn decode_clause(
    code: f64,
    variable: usize,
    name: &str,
    set_count: usize,
) -> Result<Clause, String> {
    let set_number = code.abs().trunc();
    if !(1.0..=set_count as f64).contains(&set_number) {
        let shown = if set_number == 0.0 {
            code.abs()
        } else {
            set_number
        };
        return Err(format!(
            "this rule names set {shown} of '{}', which has {}: use one of those, or 0 for any",
            excerpt(name),
            counted(set_count as u64, "set")
        ));
    }

    let hundredths = 100.0 * code.abs().fract();
    if (hundredths - hundredths.round()).abs() > HEDGE_TOLERANCE {
        return Err(format!(
            "the hedge in {code} has more than two decimals: write it like 2.05, 2.2 or 2.3"
        ));
    }

    Ok(Clause {
        variable,
        set: set_number as usize - 1,
        hedge: Hedge::new(hundredths.round() as u8),
        negated: code < 0.0,
    })
}
