//! Takes inputs through the rules to a number for each output.

use super::clause::Clause;
use super::operators::{Either, Weighting};
use super::outline::Outline;
use super::system::{Connective, LARGEST_NUMBER, Linear, Rule};
use super::{Output, System, Variable};
use crate::text::{counted, joined};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum BadInputs {
    #[error("this system takes {} ({names}), not {given}: give one number for each", counted(*wanted as u64, "input"))]
    Count {
        wanted: usize,
        given: usize,
        names: String,
    },
    #[error("an input must be a number of at most {LARGEST_NUMBER:e} in size, not {0:e}")]
    Size(f64),
}

/// What a system says for one output.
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

impl std::fmt::Display for Crisp {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::NoRuleFired => f.write_str("no rule fired"),
            Self::NothingInRange => f.write_str("the sets that fired lie outside the range"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Firing {
    pub rule: usize,
    pub strength: f64,
}

#[derive(Debug, Clone)]
pub struct Inference<'a> {
    system: &'a System,
    pub inputs: Vec<f64>,
    /// How far each input belongs to each of its sets.
    pub degrees: Vec<Vec<f64>>,
    /// The rules that fired, strongest first.
    pub fired: Vec<Firing>,
}

impl System {
    pub fn infer(&self, inputs: &[f64]) -> Result<Inference<'_>, BadInputs> {
        if inputs.len() != self.inputs.len() {
            let names = joined(self.inputs.iter().map(|input| &input.name), ", ");
            return Err(BadInputs::Count {
                wanted: self.inputs.len(),
                given: inputs.len(),
                names,
            });
        }
        match inputs
            .iter()
            .find(|input| !(-LARGEST_NUMBER..=LARGEST_NUMBER).contains(input))
        {
            Some(&input) => Err(BadInputs::Size(input)),
            None => Ok(self.infer_with(|index| inputs[index])),
        }
    }

    /// Infers from a function that gives a sound value for each input, by its place.
    pub fn infer_with(&self, input: impl Fn(usize) -> f64) -> Inference<'_> {
        let inputs: Vec<f64> = (0..self.inputs.len()).map(input).collect();
        let degrees_of = |(input, &x): (&Variable, &f64)| {
            input
                .sets
                .iter()
                .map(|set| set.definition.degree(x))
                .collect()
        };
        let degrees: Vec<Vec<f64>> = self.inputs.iter().zip(&inputs).map(degrees_of).collect();
        let firings = self.rules.iter().enumerate().map(|(index, rule)| Firing {
            rule: index,
            strength: self.strength(rule, &degrees),
        });
        let mut fired: Vec<Firing> = firings.filter(|firing| firing.strength > 0.0).collect();
        fired.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        Inference {
            system: self,
            inputs,
            degrees,
            fired,
        }
    }

    fn strength(&self, rule: &Rule, degrees: &[Vec<f64>]) -> f64 {
        let truths = rule
            .conditions
            .iter()
            .map(|clause| clause.truth(degrees[clause.variable][clause.set]));
        rule.weight
            * match rule.connective {
                // Most rules fail outright on one condition, which makes any kind of "and" false.
                Connective::And if truths.clone().any(|truth| truth == 0.0) => 0.0,
                Connective::And => truths.fold(1.0, |a, b| self.and.apply(a, b)),
                Connective::Or => truths.fold(0.0, |a, b| self.or.apply(a, b)),
            }
    }
}

impl<'a> Inference<'a> {
    /// What the fired rules conclude about an output, each with its strength.
    pub fn conclusions(&self, output: usize) -> impl Iterator<Item = (Clause, f64)> {
        self.fired.iter().filter_map(move |firing| {
            let clause = self.system.rules[firing.rule]
                .conclusions
                .iter()
                .find(|clause| clause.variable == output)?;
            Some((*clause, firing.strength))
        })
    }

    /// The merged output sets of a Mamdani output.
    pub fn outline(&self, output: usize) -> Option<Outline<'a>> {
        let Output::Mamdani(variable, _) = &self.system.outputs[output] else {
            return None;
        };
        Some(Outline::new(
            self.system,
            variable,
            self.conclusions(output),
        ))
    }

    /// The values that the fired rules propose for a Sugeno output, each with how much it counts.
    pub fn proposals(&self, output: usize) -> Vec<(f64, f64)> {
        let Output::Sugeno(variable, _) = &self.system.outputs[output] else {
            return Vec::new();
        };
        let value = |Linear { slopes, constant }: &Linear| {
            slopes
                .iter()
                .zip(&self.inputs)
                .map(|(slope, x)| slope * x)
                .sum::<f64>()
                + constant
        };
        let mut proposals: Vec<(f64, f64)> = self
            .conclusions(output)
            .map(|(clause, strength)| {
                (
                    value(&variable.sets[clause.set].definition),
                    clause.emphasis(strength),
                )
            })
            .filter(|&(_, weight)| weight > 0.0)
            .collect();
        let aggregation = self.system.aggregation;
        if aggregation == Either::Sum {
            return proposals;
        }
        proposals.sort_by(|a, b| a.0.total_cmp(&b.0));
        let merged = |alike: &[(f64, f64)]| {
            (
                alike[0].0,
                alike.iter().fold(0.0, |merged, &(_, weight)| {
                    aggregation.apply(merged, weight)
                }),
            )
        };
        proposals.chunk_by(|a, b| a.0 == b.0).map(merged).collect()
    }

    pub fn crisp(&self, output: usize) -> Crisp {
        if self.conclusions(output).next().is_none() {
            return Crisp::NoRuleFired;
        }
        match self.system.outputs[output] {
            Output::Mamdani(_, method) => self
                .outline(output)
                .and_then(|outline| outline.defuzzify(method))
                .map_or(Crisp::NothingInRange, Crisp::Value),
            Output::Sugeno(_, weighting) => {
                let proposals = self.proposals(output);
                if proposals.is_empty() {
                    return Crisp::NoRuleFired;
                }
                let whole = if weighting == Weighting::Average {
                    proposals.iter().map(|(_, strength)| strength).sum()
                } else {
                    1.0
                };
                Crisp::Value(
                    proposals
                        .iter()
                        .map(|(value, strength)| value * (strength / whole))
                        .sum(),
                )
            }
        }
    }
}
