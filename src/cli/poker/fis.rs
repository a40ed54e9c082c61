//! `upcard fis`: evaluates any fuzzy inference system. `upcard fuzzy` shares its report.

use std::fmt::Display;
use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use crate::cli::failure::{Failure, print_to_stderr};
use crate::cli::output::{Output, Report, Rows, json_object, paragraphs};
use crate::fuzzy::{Crisp, Inference, System, Variable, fis};
use crate::storage::export::safe_in_csv;
use crate::storage::read_fis;
use crate::text::joined;

/// The smallest degree of membership that the text shows. Anything less would print as 0.00.
const MIN_DEGREE_SHOWN: f64 = 0.005;

#[derive(Debug, Args)]
pub struct Fis {
    /// A file in the format of MATLAB's and Octave's fuzzy toolboxes
    file: PathBuf,
    /// A number for each of the system's inputs, in order
    #[arg(
        long,
        value_name = "X,Y,...",
        allow_hyphen_values = true,
        default_value = "",
        hide_default_value = true
    )]
    input: String,
    #[command(flatten)]
    output: Output,
}

impl Fis {
    pub fn run(self) -> Result<(), Failure> {
        let fis::ParsedSystem { system, warnings } = read_fis(&self.file)?;
        let values = fis::parse_numbers(&self.input).map_err(input_failure)?;
        let inference = system.infer(&values).map_err(input_failure)?;

        for warning in warnings {
            print_to_stderr(format_args!("warning: {}: {warning}", self.file.display()));
        }
        for (input, value) in system.inputs().iter().zip(&values) {
            if !input.range.contains(value) {
                print_to_stderr(format_args!(
                    "warning: {value} is outside the range of '{}', {} to {}",
                    input.name,
                    input.range.start(),
                    input.range.end()
                ));
            }
        }

        self.output.print(&InferenceReport {
            system: &system,
            inference: &inference,
        })
    }
}

fn input_failure(cause: impl Display) -> Failure {
    Failure::input(format!("--input: {cause}"))
}

/// A fuzzy system's outputs for some inputs, and how it reached them.
pub struct InferenceReport<'a> {
    pub system: &'a System,
    pub inference: &'a Inference<'a>,
}

impl InferenceReport<'_> {
    /// The name and the defuzzified value of each output.
    fn outputs(&self) -> impl Iterator<Item = (&str, Crisp)> {
        self.system
            .outputs()
            .iter()
            .enumerate()
            .map(|(index, output)| (output.name(), self.inference.crisp(index)))
    }

    /// A table of the inputs, and one of the rules that fired.
    pub fn reasoning(&self) -> Vec<String> {
        paragraphs([self.input_table(), self.rule_table()])
    }

    fn input_table(&self) -> Vec<String> {
        let mut rows = Rows::new(["Input", "Value", "Belongs to"]);
        for (index, input) in self.system.inputs().iter().enumerate() {
            let value = self.inference.inputs[index];
            let to_three_places = (value * 1e3).round() / 1e3;
            rows.push([
                input.name.clone(),
                to_three_places.to_string(),
                describe_memberships(input, &self.inference.degrees[index]),
            ]);
        }
        rows.align_with_text_columns(3)
    }

    fn rule_table(&self) -> Vec<String> {
        if self.inference.fired.is_empty() {
            return Vec::new();
        }

        let mut rows = Rows::new(["Strength", "Rule"]);
        for firing in &self.inference.fired {
            rows.push([
                format!("{:.3}", firing.strength),
                self.system.describe_rule(firing.rule),
            ]);
        }
        rows.align_with_text_columns(2)
    }

    pub fn inputs_json(&self) -> Value {
        let mut inputs = Vec::new();
        for (index, input) in self.system.inputs().iter().enumerate() {
            let degrees = &self.inference.degrees[index];
            inputs.push(json!({
                "name": input.name,
                "value": self.inference.inputs[index],
                "sets": json_object(input.set_names().into_iter().zip(degrees)),
            }));
        }
        Value::Array(inputs)
    }

    /// The rules that fired, which are numbered from 1.
    pub fn rules_json(&self) -> Value {
        let mut rules = Vec::new();
        for firing in &self.inference.fired {
            rules.push(json!({
                "rule": firing.rule + 1,
                "strength": firing.strength,
                "text": self.system.describe_rule(firing.rule),
            }));
        }
        Value::Array(rules)
    }
}

/// The sets that an input belongs to, each with its degree of membership: `low 0.25, mid 0.75`.
fn describe_memberships(input: &Variable, degrees: &[f64]) -> String {
    let mut memberships = Vec::new();
    for (set, &degree) in input.sets.iter().zip(degrees) {
        if degree >= MIN_DEGREE_SHOWN {
            memberships.push(format!("{} {degree:.2}", set.name));
        }
    }

    if memberships.is_empty() {
        "no set".into()
    } else {
        joined(memberships, ", ")
    }
}

impl Report for InferenceReport<'_> {
    fn text(&self) -> Vec<String> {
        let outputs = self
            .outputs()
            .map(|(name, crisp)| format!("{name}: {crisp:.4}"))
            .collect();
        paragraphs([outputs, self.reasoning()])
    }

    fn json(&self) -> Value {
        let (names, values): (Vec<_>, Vec<_>) = self
            .outputs()
            .map(|(name, crisp)| (name, crisp.value()))
            .unzip();
        json!({
            "name": self.system.name(),
            "outputs": values,
            "output_names": names,
            "inputs": self.inputs_json(),
            "rules": self.rules_json(),
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["output", "value"]);
        for (name, crisp) in self.outputs() {
            let value = crisp.value().map(|value| value.to_string());
            rows.push([safe_in_csv(name), value.unwrap_or_default()]);
        }
        rows
    }
}
