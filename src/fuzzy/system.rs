//! A fuzzy system: its variables, its rules and its operators.

use std::ops::RangeInclusive;

use super::clause::Clause;
use super::operators::{Both, Either, Weighting};
use super::{Defuzzifier, Shape};
use crate::text::joined;

/// The largest size of a number in a system or its inputs, so that no sum or product can overflow.
pub const LARGEST_NUMBER: f64 = 1e15;

#[derive(Debug, Clone, PartialEq)]
pub struct Set<T> {
    pub name: String,
    pub definition: T,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Variable<T = Shape> {
    pub name: String,
    pub range: RangeInclusive<f64>,
    pub sets: Vec<Set<T>>,
}

/// A Sugeno rule's answer: a constant, plus a multiple of each input.
#[derive(Debug, Clone, PartialEq)]
pub struct Linear {
    pub slopes: Vec<f64>,
    pub constant: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Output {
    Mamdani(Variable, Defuzzifier),
    Sugeno(Variable<Linear>, Weighting),
}

impl Output {
    pub fn name(&self) -> &str {
        match self {
            Self::Mamdani(variable, _) => &variable.name,
            Self::Sugeno(variable, _) => &variable.name,
        }
    }

    pub fn range(&self) -> &RangeInclusive<f64> {
        match self {
            Self::Mamdani(variable, _) => &variable.range,
            Self::Sugeno(variable, _) => &variable.range,
        }
    }

    pub fn set_names(&self) -> Vec<&str> {
        match self {
            Self::Mamdani(variable, _) => variable.set_names(),
            Self::Sugeno(variable, _) => variable.set_names(),
        }
    }
}

impl<T> Variable<T> {
    pub fn set_names(&self) -> Vec<&str> {
        self.sets.iter().map(|set| set.name.as_str()).collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Connective {
    And,
    Or,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Rule {
    pub conditions: Vec<Clause>,
    pub connective: Connective,
    pub conclusions: Vec<Clause>,
    pub weight: f64,
}

/// Variables, rules and operators. Only the `.fis` reader builds one, so every clause names a set that exists.
#[derive(Debug, Clone, PartialEq)]
pub struct System {
    pub(super) name: String,
    pub(super) inputs: Vec<Variable>,
    pub(super) outputs: Vec<Output>,
    pub(super) rules: Vec<Rule>,
    pub(super) and: Both,
    pub(super) or: Either,
    pub(super) implication: Both,
    /// The way to merge the rules' sets or, in a Sugeno system, the rules that propose the same value.
    pub(super) aggregation: Either,
}

impl System {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn inputs(&self) -> &[Variable] {
        &self.inputs
    }

    pub fn outputs(&self) -> &[Output] {
        &self.outputs
    }

    /// A rule as a sentence: `if gap is close and position is late then action is raise`.
    pub fn rule_in_words(&self, rule: usize) -> String {
        let rule = &self.rules[rule];
        let conditions = self
            .conditions(rule)
            .map(|(input, set)| format!("{input} is {set}"));
        let conclusions = self
            .conclusions(rule)
            .map(|(output, set)| format!("{output} is {set}"));
        let connective = if rule.connective == Connective::And {
            " and "
        } else {
            " or "
        };
        let weight = if rule.weight < 1.0 {
            format!(" (weight {})", rule.weight)
        } else {
            String::new()
        };
        format!(
            "if {} then {}{weight}",
            joined(conditions, connective),
            joined(conclusions, " and ")
        )
    }

    /// A rule's conditions and conclusions in few words: `gap close, position late` and `raise`.
    pub fn rule_in_brief(&self, rule: usize) -> (String, String) {
        let rule = &self.rules[rule];
        let conditions = self
            .conditions(rule)
            .map(|(input, set)| match set.as_str() {
                "yes" => input.to_owned(),
                _ => format!("{input} {set}"),
            });
        let connective = if rule.connective == Connective::And {
            ", "
        } else {
            " or "
        };
        (
            joined(conditions, connective),
            joined(self.conclusions(rule).map(|(_, set)| set), ", "),
        )
    }

    fn conditions(&self, rule: &Rule) -> impl Iterator<Item = (&str, String)> {
        rule.conditions.iter().map(|clause| {
            let input = &self.inputs[clause.variable];
            (
                input.name.as_str(),
                clause.words(&input.sets[clause.set].name),
            )
        })
    }

    fn conclusions(&self, rule: &Rule) -> impl Iterator<Item = (&str, String)> {
        rule.conclusions.iter().map(|clause| {
            let output = &self.outputs[clause.variable];
            (output.name(), clause.words(output.set_names()[clause.set]))
        })
    }
}
