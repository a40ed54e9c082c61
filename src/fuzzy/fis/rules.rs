//! The lines of the `[Rules]` section: `1 -2.3 0, 3 (0.5) : 1`.

use super::sections::SourceLine;
use super::{Remark, numbers};
use crate::fuzzy::clause::{Clause, Hedge};
use crate::fuzzy::system::{Connective, Rule};
use crate::fuzzy::{Output, Variable};
use crate::text::{counted, excerpt};

pub fn read(
    line: &SourceLine<'_>,
    inputs: &[Variable],
    outputs: &[Output],
) -> Result<Rule, Remark> {
    parse(line.text, inputs, outputs).map_err(|message| Remark::new(line.number, message))
}

fn parse(text: &str, inputs: &[Variable], outputs: &[Output]) -> Result<Rule, String> {
    let malformed = || "this is not a rule: write it like 1 2, 3 (1) : 1".to_owned();
    let (sets, rest) = text.split_once('(').ok_or_else(malformed)?;
    let (weight, rest) = rest.split_once(')').ok_or_else(malformed)?;
    let connective = rest.trim_start().strip_prefix(':').ok_or_else(malformed)?;

    let weight = match *numbers(weight)? {
        [weight] if (0.0..=1.0).contains(&weight) => weight,
        _ => {
            return Err(format!(
                "a rule's weight must be one number from 0 to 1, not '{}'",
                excerpt(weight)
            ));
        }
    };
    let connective = match *numbers(connective)? {
        [1.0] => Connective::And,
        [2.0] => Connective::Or,
        _ => {
            return Err(format!(
                "a rule must end in 1 for \"and\" or 2 for \"or\", not '{}'",
                excerpt(connective.trim())
            ));
        }
    };

    let indices = numbers(sets)?;
    // A lone comma marks where the outputs start. Several are only separators.
    let marked_inputs = match sets.trim_end().trim_end_matches(',').split_once(',') {
        Some((before, after)) if !after.contains(',') => numbers(before)?.len(),
        _ => inputs.len(),
    };
    if indices.len() != inputs.len() + outputs.len() || marked_inputs != inputs.len() {
        let (inputs, outputs) = (
            counted(inputs.len() as u64, "input"),
            counted(outputs.len() as u64, "output"),
        );
        return Err(format!(
            "this rule does not fit {inputs} and {outputs}: give one set number for each, or 0 for any"
        ));
    }

    let (conditions, conclusions) = indices.split_at(inputs.len());
    let conditions = clauses(
        conditions,
        inputs
            .iter()
            .map(|input| (input.name.as_str(), input.sets.len())),
    )?;
    let conclusions = clauses(
        conclusions,
        outputs
            .iter()
            .map(|output| (output.name(), output.set_names().len())),
    )?;
    if conditions.is_empty() {
        Err("this rule has no condition: name a set for at least one input".into())
    } else {
        Ok(Rule {
            conditions,
            connective,
            conclusions,
            weight,
        })
    }
}

/// Reads a number for each variable: its sign is "not", its whole part the set, and its hundredths the hedge.
fn clauses<'a>(
    indices: &[f64],
    variables: impl Iterator<Item = (&'a str, usize)>,
) -> Result<Vec<Clause>, String> {
    let named = indices
        .iter()
        .zip(variables)
        .enumerate()
        .filter(|(_, (index, _))| **index != 0.0);
    let clause = |(variable, (&index, (name, sets))): (usize, (&f64, (&str, usize)))| {
        let (set, hundredths) = (index.abs().trunc(), 100.0 * index.abs().fract());
        if !(1.0..=sets as f64).contains(&set) {
            let (name, has) = (excerpt(name), counted(sets as u64, "set"));
            let set = if set == 0.0 { index.abs() } else { set };
            return Err(format!(
                "this rule names set {set} of '{name}', which has {has}: use one of those, or 0 for any"
            ));
        }
        if (hundredths - hundredths.round()).abs() > 1e-6 {
            return Err(format!(
                "the hedge in {index} has more than two decimals: write it like 2.05, 2.2 or 2.3"
            ));
        }
        let hedge = Hedge::new(hundredths.round() as u8);
        Ok(Clause {
            variable,
            set: set as usize - 1,
            hedge,
            negated: index < 0.0,
        })
    };
    named.map(clause).collect()
}
