//! `upcard systems`: the tags of each counting system, and its correlations with a game.

use clap::Args;
use serde_json::json;

use super::counting_flags::load_system;
use super::rule_flags::RuleFlags;
use crate::blackjack::counting::{Correlations, SYSTEMS, System};
use crate::blackjack::exact::removal_effects;
use crate::blackjack::{Rules, Value};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, json_object, paragraphs};
use crate::storage::export::safe_in_csv;

#[derive(Debug, Args)]
pub struct Systems {
    /// A system of your own, to show beside the built-in ones
    #[arg(long, value_name = "FILE")]
    system: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    output: Output,
}

impl Systems {
    pub fn run(self) -> Result<(), Failure> {
        let rules = self.rules.full_shoe_rules()?;
        let mut systems: Vec<System> = SYSTEMS
            .iter()
            .map(|built_in| built_in.system.clone())
            .collect();
        if let Some(name) = &self.system {
            systems.push(load_system(name)?);
        }

        let effects = removal_effects(&rules, rules.full_shoe())?;
        let systems = systems
            .into_iter()
            .map(|system| RatedSystem {
                correlations: system.correlations(&effects),
                system,
            })
            .collect();
        self.output.print(&SystemsReport { rules, systems })
    }
}

struct RatedSystem {
    system: System,
    correlations: Correlations,
}

impl RatedSystem {
    fn json(&self) -> serde_json::Value {
        json!({
            "name": self.system.name(),
            "tags": json_object(Value::ALL.map(|card| (card, self.system.tag(card)))),
            "imbalance": self.system.imbalance(),
            "betting_correlation": self.correlations.betting,
            "insurance_correlation": self.correlations.insurance,
        })
    }
}

struct SystemsReport {
    rules: Rules,
    systems: Vec<RatedSystem>,
}

impl SystemsReport {
    /// A row for each system: its name and tags, and then its imbalance and two correlations,
    /// which go under `last_headers`.
    fn table(
        &self,
        last_headers: [&str; 3],
        format_name: fn(&str) -> String,
        format_correlation: fn(f64) -> String,
    ) -> Rows {
        let mut header = vec!["system".to_owned()];
        header.extend(Value::ALL.map(|card| card.to_string()));
        header.extend(last_headers.map(String::from));

        let mut rows = Rows::new(header);
        for rated in &self.systems {
            let system = &rated.system;
            let mut cells = vec![format_name(system.name())];
            cells.extend(Value::ALL.map(|card| system.tag(card).to_string()));
            cells.push(system.imbalance().to_string());
            cells.push(format_correlation(rated.correlations.betting));
            cells.push(format_correlation(rated.correlations.insurance));
            rows.push(cells);
        }
        rows
    }
}

impl Report for SystemsReport {
    fn text(&self) -> Vec<String> {
        let headers = ["deck", "betting", "insurance"];
        let table = self.table(headers, str::to_owned, |value| format!("{value:.3}"));
        let note = "The last two columns are correlations with this game's effects of removal; \
                    1 is perfect.";
        paragraphs([
            vec![self.rules.to_string()],
            table.align_with_text_columns(1),
            vec![note.to_owned()],
        ])
    }

    fn json(&self) -> serde_json::Value {
        let systems: Vec<_> = self.systems.iter().map(RatedSystem::json).collect();
        json!({ "systems": systems })
    }

    fn rows(&self) -> Rows {
        let headers = ["imbalance", "betting_correlation", "insurance_correlation"];
        self.table(headers, safe_in_csv, |value| value.to_string())
    }
}
