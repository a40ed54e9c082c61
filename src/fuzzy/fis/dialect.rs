//! The one point on which the toolboxes read a file differently: Sugeno rules that propose the same value.
//!
//! MATLAB counts each of them, whatever `AggMethod` says. Octave's toolkit first merges them by that method.

use super::Remark;
use super::sections::Entries;
use crate::fuzzy::clause::Hedge;
use crate::fuzzy::operators::Either;
use crate::fuzzy::{Output, System};

/// The way to merge a Sugeno system's rules, as the toolbox that wrote it would, with a warning if that is a guess.
pub fn sugeno_aggregation(
    system: &System,
    keys: &Entries<'_>,
    text: &str,
    warnings: &mut Vec<Remark>,
) -> Either {
    match (keys.optional("AggMethod"), system.aggregation) {
        (Some(_), method) if !method.is_in_matlab() => method,
        (Some(entry), Either::Max) => {
            let (method, reading) = if is_from_octave(system, keys, text) {
                (
                    Either::Max,
                    "only the strongest counts, as in Octave: write AggMethod='sum' for MATLAB's answers",
                )
            } else {
                (
                    Either::Sum,
                    "each counts, as in MATLAB: write Version=1.0 for Octave's answers",
                )
            };
            if (0..system.outputs.len()).any(|output| repeats_a_value(system, output)) {
                warnings.push(entry.remark(format!("of rules with the same value {reading}")));
            }
            method
        }
        _ => Either::Sum,
    }
}

/// Whether the file has something that only Octave's toolkit writes.
fn is_from_octave(system: &System, keys: &Entries<'_>, text: &str) -> bool {
    let mut clauses = system
        .rules
        .iter()
        .flat_map(|rule| rule.conditions.iter().chain(&rule.conclusions));
    text.trim_start().starts_with("##")
        || keys
            .optional("Version")
            .is_some_and(|version| version.name().parse() == Ok(1.0))
        || !(system.and.is_in_matlab()
            && system.or.is_in_matlab()
            && system.implication.is_in_matlab())
        || clauses.any(|clause| clause.hedge != Hedge::NONE)
}

/// Whether two rules give an output the same formula.
fn repeats_a_value(system: &System, output: usize) -> bool {
    let Output::Sugeno(variable, _) = &system.outputs[output] else {
        return false;
    };
    let conclusions = system
        .rules
        .iter()
        .flat_map(|rule| &rule.conclusions)
        .filter(|clause| clause.variable == output);
    let formulas: Vec<_> = conclusions
        .map(|clause| &variable.sets[clause.set].definition)
        .collect();
    formulas
        .iter()
        .enumerate()
        .any(|(place, formula)| formulas[..place].contains(formula))
}
