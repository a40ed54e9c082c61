//! `upcard systems`.

use clap::Args;
use serde_json::json;

use super::rule_flags::RuleFlags;
use crate::blackjack::counting::{Correlations, SYSTEMS, System};
use crate::blackjack::exact::removal_effects;
use crate::blackjack::{Rules, Value};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, object, paragraphs};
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
        let (rules, own) = (
            self.rules.whole_shoes()?,
            self.system
                .as_deref()
                .map(crate::cli::blackjack::counting_flags::system)
                .transpose()?,
        );
        let effects = removal_effects(&rules, rules.full_shoe())?;
        let systems = SYSTEMS.iter().map(|(.., system)| system.clone()).chain(own);
        self.output.print(&Answer {
            rules,
            systems: systems
                .map(|system| (system.correlations(&effects), system))
                .collect(),
        })
    }
}

struct Answer {
    rules: Rules,
    systems: Vec<(Correlations, System)>,
}

impl Answer {
    fn table(&self, last: [&str; 3], name: fn(&str) -> String, show: fn(f64) -> String) -> Rows {
        let mut rows = Rows::default();
        rows.push_named(
            "system",
            Value::ALL
                .map(|card| card.to_string())
                .into_iter()
                .chain(last.map(String::from)),
        );
        for (correlations, system) in &self.systems {
            let tags = Value::ALL.map(|card| system.tag(card).to_string());
            rows.push_named(
                name(system.name()),
                tags.into_iter().chain([
                    system.imbalance().to_string(),
                    show(correlations.betting),
                    show(correlations.insurance),
                ]),
            );
        }
        rows
    }
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        let table = self.table(["deck", "betting", "insurance"], str::to_owned, |figure| {
            format!("{figure:.3}")
        });
        let note = "The last two columns are correlations with this game's effects of removal; 1 is perfect.".into();
        paragraphs([vec![self.rules.to_string()], table.aligned(1), vec![note]])
    }

    fn json(&self) -> serde_json::Value {
        let entry = |(correlations, system): &(Correlations, System)| {
            json!({
                "name": system.name(),
                "tags": object(Value::ALL.map(|card| (card, system.tag(card)))),
                "imbalance": system.imbalance(),
                "betting_correlation": correlations.betting,
                "insurance_correlation": correlations.insurance,
            })
        };
        json!({ "systems": self.systems.iter().map(entry).collect::<Vec<_>>() })
    }

    fn rows(&self) -> Rows {
        self.table(
            ["imbalance", "betting_correlation", "insurance_correlation"],
            safe_in_csv,
            |figure| figure.to_string(),
        )
    }
}
