//! `upcard fis`, and the account of an inference that `upcard fuzzy` shares.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::cli::failure::{Failure, note};
use crate::cli::output::{Output, Report, Rows, object, paragraphs};
use crate::fuzzy::{Crisp, Inference, System, fis};
use crate::storage::export::safe_in_csv;
use crate::storage::read_fis;
use crate::text::joined;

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
        let refuse = |cause: String| Failure::input(format!("--input: {cause}"));
        let inputs = fis::numbers(&self.input).map_err(refuse)?;
        let inference = system
            .infer(&inputs)
            .map_err(|cause| refuse(cause.to_string()))?;
        for warning in warnings {
            note(format_args!("warning: {}: {warning}", self.file.display()));
        }
        for (input, value) in system
            .inputs()
            .iter()
            .zip(inputs)
            .filter(|(input, value)| !input.range.contains(value))
        {
            note(format_args!(
                "warning: {value} is outside the range of '{}', {} to {}",
                input.name,
                input.range.start(),
                input.range.end()
            ));
        }
        self.output.print(&Account {
            system: &system,
            inference: &inference,
        })
    }
}

pub struct Account<'a> {
    pub system: &'a System,
    pub inference: &'a Inference<'a>,
}

impl Account<'_> {
    fn outputs(&self) -> impl Iterator<Item = (&str, Crisp)> {
        self.system
            .outputs()
            .iter()
            .enumerate()
            .map(|(index, output)| (output.name(), self.inference.crisp(index)))
    }

    /// The inputs, and the rules that fired.
    pub fn reasoning(&self) -> Vec<String> {
        let mut inputs = Rows::new(["Input", "Value", "Belongs to"]);
        for ((input, value), degrees) in self
            .system
            .inputs()
            .iter()
            .zip(&self.inference.inputs)
            .zip(&self.inference.degrees)
        {
            let sets = input
                .sets
                .iter()
                .zip(degrees)
                .filter(|(_, degree)| **degree >= 0.005);
            let sets = joined(
                sets.map(|(set, degree)| format!("{} {degree:.2}", set.name)),
                ", ",
            );
            inputs.push([
                input.name.clone(),
                ((value * 1e3).round() / 1e3).to_string(),
                if sets.is_empty() {
                    "no set".into()
                } else {
                    sets
                },
            ]);
        }
        let mut rules = Rows::new(["Strength", "Rule"]);
        for firing in &self.inference.fired {
            rules.push([
                format!("{:.3}", firing.strength),
                self.system.rule_in_words(firing.rule),
            ]);
        }
        let rules = if self.inference.fired.is_empty() {
            Vec::new()
        } else {
            rules.aligned(2)
        };
        paragraphs([inputs.aligned(3), rules])
    }

    pub fn inputs_json(&self) -> serde_json::Value {
        let inputs = self
            .system
            .inputs()
            .iter()
            .zip(&self.inference.inputs)
            .zip(&self.inference.degrees);
        let input = |((input, value), degrees): ((&crate::fuzzy::Variable, &f64), &Vec<f64>)| json!({ "name": input.name, "value": value, "sets": object(input.set_names().into_iter().zip(degrees)) });
        inputs.map(input).collect()
    }

    pub fn rules_json(&self) -> serde_json::Value {
        let fired = self.inference.fired.iter();
        fired.map(|firing| json!({ "rule": firing.rule + 1, "strength": firing.strength, "text": self.system.rule_in_words(firing.rule) })).collect()
    }
}

impl Report for Account<'_> {
    fn text(&self) -> Vec<String> {
        paragraphs([
            self.outputs()
                .map(|(name, crisp)| format!("{name}: {crisp:.4}"))
                .collect(),
            self.reasoning(),
        ])
    }

    fn json(&self) -> serde_json::Value {
        let (names, values): (Vec<_>, Vec<_>) = self
            .outputs()
            .map(|(name, crisp)| (name, crisp.value()))
            .unzip();
        json!({ "name": self.system.name(), "outputs": values, "output_names": names, "inputs": self.inputs_json(), "rules": self.rules_json() })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["output", "value"]);
        self.outputs().for_each(|(name, crisp)| {
            rows.push([
                safe_in_csv(name),
                crisp
                    .value()
                    .map(|value| value.to_string())
                    .unwrap_or_default(),
            ])
        });
        rows
    }
}
