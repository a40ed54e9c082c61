//! Takes inputs through the rules to a number for each output.

use std::fmt;

use super::aggregate::AggregatedSet;
use super::clause::Clause;
use super::defuzzify::defuzzify;
use super::operators::{TConorm, Weighting};
use super::system::{Connective, Linear, MAX_MAGNITUDE, Rule};
use super::{Output, System, Variable};
use crate::text::{counted, joined};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum InputError {
    #[error(
        "this system takes {} ({names}), not {given}: give one number for each",
        counted(*expected as u64, "input")
    )]
    WrongCount {
        expected: usize,
        given: usize,
        names: String,
    },
    #[error("an input must be a number of at most {MAX_MAGNITUDE:e} in size, not {0:e}")]
    OutOfRange(f64),
}

/// The defuzzified value of an output, or the reason that it has none.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Crisp {
    Value(f64),
    NoRuleFired,
    /// Rules fired, but their sets have nothing inside the output's range.
    NothingInRange,
}

impl Crisp {
    pub const fn value(self) -> Option<f64> {
        match self {
            Self::Value(value) => Some(value),
            Self::NoRuleFired | Self::NothingInRange => None,
        }
    }
}

impl fmt::Display for Crisp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::NoRuleFired => f.write_str("no rule fired"),
            Self::NothingInRange => f.write_str("the sets that fired lie outside the range"),
        }
    }
}

/// A rule that fired, which means that its strength is above 0.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Firing {
    /// The rule's index in the system.
    pub rule: usize,
    pub strength: f64,
}

/// The result of applying a system's rules to some inputs, before defuzzification.
#[derive(Debug, Clone)]
pub struct Inference<'a> {
    system: &'a System,
    pub inputs: Vec<f64>,
    /// Each input's degree of membership in each of its sets.
    pub degrees: Vec<Vec<f64>>,
    /// The rules that fired, strongest first.
    pub fired: Vec<Firing>,
}

impl System {
    /// Applies the rules. Fails unless there is one number for each input, of a magnitude up to
    /// [`MAX_MAGNITUDE`].
    pub fn infer(&self, inputs: &[f64]) -> Result<Inference<'_>, InputError> {
        if inputs.len() != self.inputs.len() {
            return Err(InputError::WrongCount {
                expected: self.inputs.len(),
                given: inputs.len(),
                names: joined(self.inputs.iter().map(|input| &input.name), ", "),
            });
        }
        for &input in inputs {
            if !(-MAX_MAGNITUDE..=MAX_MAGNITUDE).contains(&input) {
                return Err(InputError::OutOfRange(input));
            }
        }

        Ok(self.infer_with(|index| inputs[index]))
    }

    /// Applies the rules to the values that `input_at` gives for each input's index. The values
    /// are not checked, so they must be ones that [`Self::infer`] would accept.
    pub fn infer_with(&self, input_at: impl Fn(usize) -> f64) -> Inference<'_> {
        let inputs: Vec<f64> = (0..self.inputs.len()).map(input_at).collect();
        let degrees: Vec<Vec<f64>> = self
            .inputs
            .iter()
            .zip(&inputs)
            .map(|(variable, &x)| fuzzify(variable, x))
            .collect();

        let mut fired = Vec::new();
        for (index, rule) in self.rules.iter().enumerate() {
            let strength = self.firing_strength(rule, &degrees);
            if strength > 0.0 {
                fired.push(Firing {
                    rule: index,
                    strength,
                });
            }
        }
        fired.sort_by(|a, b| b.strength.total_cmp(&a.strength));

        Inference {
            system: self,
            inputs,
            degrees,
            fired,
        }
    }

    fn firing_strength(&self, rule: &Rule, degrees: &[Vec<f64>]) -> f64 {
        let truths = rule
            .conditions
            .iter()
            .map(|clause| clause.truth(degrees[clause.variable][clause.set]));
        let combined = match rule.connective {
            // A shortcut: most rules have a false condition, which makes every t-norm 0.
            Connective::And if truths.clone().any(|truth| truth == 0.0) => 0.0,
            Connective::And => truths.fold(1.0, |a, b| self.and.apply(a, b)),
            Connective::Or => truths.fold(0.0, |a, b| self.or.apply(a, b)),
        };
        rule.weight * combined
    }
}

/// The degree of membership of `x` in each of the variable's sets.
fn fuzzify(variable: &Variable, x: f64) -> Vec<f64> {
    variable
        .sets
        .iter()
        .map(|set| set.definition.degree(x))
        .collect()
}

impl<'a> Inference<'a> {
    /// What the fired rules conclude about an output, each with its strength, strongest first.
    pub fn conclusions(&self, output: usize) -> impl Iterator<Item = (Clause, f64)> {
        self.fired.iter().filter_map(move |firing| {
            let conclusions = &self.system.rules[firing.rule].conclusions;
            let clause = conclusions
                .iter()
                .find(|clause| clause.variable == output)?;
            Some((*clause, firing.strength))
        })
    }

    /// The index of the strongest rule that concludes one set of an output, if any fired.
    pub fn strongest_rule_for(&self, output: usize, set: usize) -> Option<usize> {
        let is_wanted =
            |clause: &Clause| (clause.variable, clause.set) == (output, set) && !clause.negated;
        let mut rules = self.fired.iter().map(|firing| firing.rule);
        rules.find(|&rule| self.system.rules[rule].conclusions.iter().any(is_wanted))
    }

    /// The aggregated set of a Mamdani output, or `None` for a Sugeno output.
    pub fn aggregated_set(&self, output: usize) -> Option<AggregatedSet<'a>> {
        let Output::Mamdani(variable, _) = &self.system.outputs[output] else {
            return None;
        };
        Some(AggregatedSet::new(
            self.system,
            variable,
            self.conclusions(output),
        ))
    }

    /// The `(value, weight)` pairs that the fired rules give a Sugeno output. A Mamdani output has
    /// none.
    pub fn weighted_values(&self, output: usize) -> Vec<(f64, f64)> {
        let Output::Sugeno(variable, _) = &self.system.outputs[output] else {
            return Vec::new();
        };

        let mut weighted_values = Vec::new();
        for (clause, strength) in self.conclusions(output) {
            let value = self.evaluate(&variable.sets[clause.set].definition);
            let weight = clause.sugeno_weight(strength);
            if weight > 0.0 {
                weighted_values.push((value, weight));
            }
        }

        match self.system.aggregation {
            TConorm::Sum => weighted_values,
            aggregation => merge_equal_values(weighted_values, aggregation),
        }
    }

    fn evaluate(&self, formula: &Linear) -> f64 {
        let terms = formula
            .slopes
            .iter()
            .zip(&self.inputs)
            .map(|(slope, x)| slope * x);
        terms.sum::<f64>() + formula.constant
    }

    /// Defuzzifies an output by the system's own method.
    pub fn crisp(&self, output: usize) -> Crisp {
        if self.conclusions(output).next().is_none() {
            return Crisp::NoRuleFired;
        }

        match &self.system.outputs[output] {
            Output::Mamdani(variable, method) => {
                let set = AggregatedSet::new(self.system, variable, self.conclusions(output));
                match defuzzify(&set, *method) {
                    Some(value) => Crisp::Value(value),
                    None => Crisp::NothingInRange,
                }
            }
            Output::Sugeno(_, weighting) => {
                combine_values(&self.weighted_values(output), *weighting)
            }
        }
    }
}

/// Sorts `(value, weight)` pairs by value, and merges the weights of those with the same value.
fn merge_equal_values(
    mut weighted_values: Vec<(f64, f64)>,
    aggregation: TConorm,
) -> Vec<(f64, f64)> {
    weighted_values.sort_by(|(a, _), (b, _)| a.total_cmp(b));

    let mut merged = Vec::new();
    for group in weighted_values.chunk_by(|(a, _), (b, _)| a == b) {
        let (value, _) = group[0];
        let weights = group.iter().map(|&(_, weight)| weight);
        merged.push((value, weights.fold(0.0, |a, b| aggregation.apply(a, b))));
    }
    merged
}

/// The weighted average or weighted sum of a Sugeno output's `(value, weight)` pairs.
fn combine_values(weighted_values: &[(f64, f64)], weighting: Weighting) -> Crisp {
    if weighted_values.is_empty() {
        return Crisp::NoRuleFired;
    }

    let divisor = match weighting {
        Weighting::Average => weighted_values.iter().map(|(_, weight)| weight).sum(),
        Weighting::Sum => 1.0,
    };
    let terms = weighted_values
        .iter()
        .map(|(value, weight)| value * (weight / divisor));
    Crisp::Value(terms.sum())
}
