//! A fuzzy system: its variables, its rules and its operators.

use std::ops::RangeInclusive;

use super::clause::Clause;
use super::operators::{TConorm, TNorm, Weighting};
use super::{Defuzzifier, MembershipFunction};
use crate::text::joined;

/// The largest magnitude of a number in a system or its inputs. It is small enough that no sum or
/// product can overflow.
pub const MAX_MAGNITUDE: f64 = 1e15;

/// A named term of a variable, such as "close". It is defined by a membership function or, in a
/// Sugeno output, by a [`Linear`] formula.
#[derive(Debug, Clone, PartialEq)]
pub struct Set<T> {
    pub name: String,
    pub definition: T,
}

/// A linguistic variable: an input or output, with the sets that rules may name.
#[derive(Debug, Clone, PartialEq)]
pub struct Variable<T = MembershipFunction> {
    pub name: String,
    pub range: RangeInclusive<f64>,
    pub sets: Vec<Set<T>>,
}

/// The value that a Sugeno rule gives: a constant, plus a multiple of each input.
#[derive(Debug, Clone, PartialEq)]
pub struct Linear {
    pub slopes: Vec<f64>,
    pub constant: f64,
}

/// An output variable, with the method that turns the rules' conclusions into a number.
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

/// How the conditions of a rule are combined.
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
    /// A factor from 0 to 1 on the strength with which the rule fires.
    pub weight: f64,
}

/// A fuzzy inference system. Only the `.fis` reader builds one, so every clause names a set that
/// exists.
#[derive(Debug, Clone, PartialEq)]
pub struct System {
    pub(super) name: String,
    pub(super) inputs: Vec<Variable>,
    pub(super) outputs: Vec<Output>,
    pub(super) rules: Vec<Rule>,
    pub(super) and: TNorm,
    pub(super) or: TConorm,
    /// How a rule's strength limits its output set, in a Mamdani system.
    pub(super) implication: TNorm,
    /// How the rules' output sets are merged. In a Sugeno system it merges the weights of rules
    /// that give the same value.
    pub(super) aggregation: TConorm,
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

    /// The indices of the inputs that a rule asks about.
    pub fn inputs_of_rule(&self, index: usize) -> impl Iterator<Item = usize> {
        self.rules[index]
            .conditions
            .iter()
            .map(|clause| clause.variable)
    }

    /// The set that a rule asks an input to be in, if it does.
    pub fn set_asked_for(&self, rule: usize, input: usize) -> Option<usize> {
        let mut conditions = self.rules[rule].conditions.iter();
        let clause = conditions.find(|clause| clause.variable == input && !clause.negated)?;
        Some(clause.set)
    }

    pub const fn rule_count(&self) -> usize {
        self.rules.len()
    }

    /// A rule's conditions in words: `gap is close and position is late`.
    pub fn describe_conditions(&self, index: usize) -> String {
        let rule = &self.rules[index];
        let connective = match rule.connective {
            Connective::And => " and ",
            Connective::Or => " or ",
        };
        joined(self.conditions(rule).map(ClauseText::in_full), connective)
    }

    /// The names of the sets that a rule concludes: `raise`.
    pub fn describe_conclusions(&self, index: usize) -> String {
        joined(
            self.conclusions(&self.rules[index])
                .map(|clause| clause.set),
            ", ",
        )
    }

    /// A rule as a sentence: `if gap is close and position is late then action is raise`.
    pub fn describe_rule(&self, index: usize) -> String {
        let rule = &self.rules[index];
        let conditions = self.describe_conditions(index);
        let conclusions = joined(self.conclusions(rule).map(ClauseText::in_full), " and ");

        let sentence = format!("if {conditions} then {conclusions}");
        if rule.weight < 1.0 {
            format!("{sentence} (weight {})", rule.weight)
        } else {
            sentence
        }
    }

    fn conditions(&self, rule: &Rule) -> impl Iterator<Item = ClauseText<'_>> {
        rule.conditions.iter().map(|clause| {
            let input = &self.inputs[clause.variable];
            ClauseText {
                variable: &input.name,
                set: clause.describe(&input.sets[clause.set].name),
            }
        })
    }

    fn conclusions(&self, rule: &Rule) -> impl Iterator<Item = ClauseText<'_>> {
        rule.conclusions.iter().map(|clause| {
            let output = &self.outputs[clause.variable];
            ClauseText {
                variable: output.name(),
                set: clause.describe(output.set_names()[clause.set]),
            }
        })
    }
}

/// A clause with names in place of its indices.
struct ClauseText<'a> {
    variable: &'a str,
    /// The set's name, with any hedge and negation.
    set: String,
}

impl ClauseText<'_> {
    /// For example, `gap is close`.
    fn in_full(self) -> String {
        format!("{} is {}", self.variable, self.set)
    }
}
