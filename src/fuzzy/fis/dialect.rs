//! The one point on which the toolboxes read a file differently: Sugeno rules that give the same
//! value.
//!
//! MATLAB counts each of them, whatever `AggMethod` says. Octave's toolkit first merges them by
//! that method.

use super::Diagnostic;
use super::entries::Entries;
use crate::fuzzy::clause::Hedge;
use crate::fuzzy::operators::TConorm;
use crate::fuzzy::{Output, System};

const READ_AS_OCTAVE: &str = "of rules with the same value only the strongest counts, as in \
    Octave: write AggMethod='sum' for MATLAB's answers";
const READ_AS_MATLAB: &str = "of rules with the same value each counts, as in MATLAB: write \
    Version=1.0 for Octave's answers";

/// The aggregation that gives a Sugeno system the answers of the toolbox that wrote it. Adds a
/// warning if the toolbox had to be guessed and the guess matters.
pub fn sugeno_aggregation(
    system: &System,
    settings: &Entries<'_>,
    text: &str,
    warnings: &mut Vec<Diagnostic>,
) -> TConorm {
    let Some(entry) = settings.optional("AggMethod") else {
        return TConorm::Sum;
    };
    if !system.aggregation.is_in_matlab() {
        return system.aggregation;
    }
    if system.aggregation != TConorm::Max {
        return TConorm::Sum;
    }

    // Both toolboxes write `max`, and they mean different things by it.
    let (aggregation, warning) = if is_from_octave(system, settings, text) {
        (TConorm::Max, READ_AS_OCTAVE)
    } else {
        (TConorm::Sum, READ_AS_MATLAB)
    };
    if (0..system.outputs.len()).any(|output| has_repeated_formula(system, output)) {
        warnings.push(entry.diagnostic(warning));
    }
    aggregation
}

/// Whether the file has something that only Octave's toolkit writes.
fn is_from_octave(system: &System, settings: &Entries<'_>, text: &str) -> bool {
    let has_octave_header = text.trim_start().starts_with("##");
    let has_octave_version = settings
        .optional("Version")
        .is_some_and(|version| version.text().parse() == Ok(1.0));
    let has_octave_operator = !system.and.is_in_matlab()
        || !system.or.is_in_matlab()
        || !system.implication.is_in_matlab();
    let has_hedge = system
        .rules
        .iter()
        .flat_map(|rule| rule.conditions.iter().chain(&rule.conclusions))
        .any(|clause| clause.hedge != Hedge::NONE);

    has_octave_header || has_octave_version || has_octave_operator || has_hedge
}

/// Whether two rules give an output the same formula.
fn has_repeated_formula(system: &System, output: usize) -> bool {
    let Output::Sugeno(variable, _) = &system.outputs[output] else {
        return false;
    };
    let conclusions = system
        .rules
        .iter()
        .flat_map(|rule| &rule.conclusions)
        .filter(|clause| clause.variable == output);

    let mut seen = Vec::new();
    for clause in conclusions {
        let formula = &variable.sets[clause.set].definition;
        if seen.contains(&formula) {
            return true;
        }
        seen.push(formula);
    }
    false
}
