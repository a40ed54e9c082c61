//! `upcard systems`: the tags of each counting system, and its correlations with a game.

use clap::Args;
use serde_json::json;

use super::counting_flags::load_system;
use super::rule_flags::RuleFlags;
use crate::blackjack::counting::{Correlations, RunningCount, SYSTEMS, SideCount, System};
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
    /// Give the betting correlation with a side count of aces, for the systems that give them no tag
    #[arg(long, value_name = "aces|none", default_value = "none")]
    side_count: SideCount,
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
                correlations: self.side_count.correlations(&system, &effects),
                points_per_ace: RunningCount(self.side_count.halves_per_ace(&system)).points(),
                system,
            })
            .collect();
        self.output.print(&SystemsReport { rules, systems })
    }
}

struct RatedSystem {
    system: System,
    correlations: Correlations,
    /// What each spare ace adds for a bet. It is 0 without a side count.
    points_per_ace: f64,
}

impl RatedSystem {
    fn json(&self) -> serde_json::Value {
        json!({
            "name": self.system.name(),
            "tags": json_object(Value::ALL.map(|card| (card, self.system.tag(card)))),
            "red_tags": json_object(Value::ALL.map(|card| (card, self.system.tags_by_colour(card).red))),
            "points_per_ace": self.points_per_ace,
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
        format_tag: fn(&System, Value) -> String,
        format_correlation: fn(f64) -> String,
    ) -> Rows {
        let mut header = vec!["system".to_owned()];
        header.extend(Value::ALL.map(|card| card.to_string()));
        header.extend(last_headers.map(String::from));

        let mut rows = Rows::new(header);
        for rated in &self.systems {
            let system = &rated.system;
            let mut cells = vec![format_name(system.name())];
            cells.extend(Value::ALL.map(|card| format_tag(system, card)));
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
        let table = self.table(headers, str::to_owned, System::describe_tag, |value| {
            format!("{value:.3}")
        });
        let note = "The last two columns are correlations with this game's effects of removal; \
                    1 is perfect.";
        let mut notes = vec![note.to_owned()];
        notes.push("A tag of 1/0 is 1 for a red card, and 0 for a black one.".into());
        if self.systems.iter().any(|rated| rated.points_per_ace != 0.0) {
            notes.push(
                "Where the ace is 0, the betting correlation is with a side count of aces.".into(),
            );
        }
        paragraphs([
            vec![self.rules.to_string()],
            table.align_with_text_columns(1),
            notes,
        ])
    }

    fn json(&self) -> serde_json::Value {
        let systems: Vec<_> = self.systems.iter().map(RatedSystem::json).collect();
        json!({ "systems": systems })
    }

    fn rows(&self) -> Rows {
        let headers = ["imbalance", "betting_correlation", "insurance_correlation"];
        self.table(
            headers,
            safe_in_csv,
            |system, card| system.tag(card).to_string(),
            |value| value.to_string(),
        )
    }
}
