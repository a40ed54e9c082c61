//! `upcard indices`: the counts at which plays change, the most valuable first.

use clap::Args;
use serde_json::{Value, json};

use super::counting_flags::{CountingFlags, ranked_indices};
use super::rule_flags::RuleFlags;
use crate::blackjack::Rules;
use crate::blackjack::counting::{CountBy, Counter, RankedIndex};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, paragraphs, print};
use crate::training::blackjack::CountSettings;

/// The CSV columns. Each is a key of an index's JSON object.
const CSV_COLUMNS: [&str; 6] = ["hand", "up", "index", "at_or_above", "below", "worth"];

#[derive(Debug, Args)]
pub struct Indices {
    /// Only this many of the most valuable
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// Print a file of indices, to edit and load as your own
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    ron: bool,
    #[command(flatten)]
    counting: CountingFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    output: Output,
}

impl Indices {
    pub fn run(self) -> Result<(), Failure> {
        let rules = self.rules.full_shoe_rules()?;
        let CountSettings { counter, ramp, .. } =
            self.counting
                .applied_to(&CountSettings::default(), rules.decks, rules.decks)?;

        let mut indices = ranked_indices(&rules, &counter, &ramp)?;
        if let Some(count) = self.top {
            indices.truncate(count);
        }

        if self.ron {
            return print(index_file(&indices)?);
        }
        self.output.print(&IndicesReport {
            rules,
            counter,
            indices,
        })
    }
}

/// The text of a RON file of indices, with one to a line.
fn index_file(indices: &[RankedIndex]) -> Result<String, Failure> {
    let mut lines = vec!["[".to_owned()];
    for ranked in indices {
        let compact = ron::to_string(&ranked.index).map_err(Failure::other)?;
        let spaced = compact.replace(',', ", ").replace(':', ": ");
        lines.push(format!("    {spaced},"));
    }
    lines.push("]".to_owned());
    Ok(lines.join("\n"))
}

struct IndicesReport {
    rules: Rules,
    counter: Counter,
    indices: Vec<RankedIndex>,
}

impl IndicesReport {
    fn describe_count(&self) -> String {
        let system = self.counter.system.name();
        match self.counter.by {
            CountBy::True => {
                let rounding = self.counter.rounding;
                format!("{system}, by the true count with rounding by {rounding}")
            }
            CountBy::Running => {
                let initial_count = self.counter.initial_running_count(self.rules.decks);
                format!("{system}, by the running count from {initial_count}")
            }
        }
    }
}

impl Report for IndicesReport {
    fn text(&self) -> Vec<String> {
        let mut rows = Rows::new(["Hand", "At or above", "Below", "Index", "Worth"]);
        for RankedIndex { index, worth } in &self.indices {
            let cells = [
                index.at_or_above.word().into(),
                index.below.word().into(),
                format!("{:+}", index.count),
                format!("{:.4}", 100.0 * worth),
            ];
            rows.push_named(index.subject, cells);
        }

        let note = "Worth is what an index wins you in 100 rounds with the ramp, in minimum bets.";
        paragraphs([
            vec![self.rules.full_description(), self.describe_count()],
            rows.align_with_text_columns(3),
            vec![note.to_owned()],
        ])
    }

    fn json(&self) -> Value {
        let indices: Vec<Value> = self.indices.iter().map(index_json).collect();
        json!({
            "system": self.counter.system.name(),
            "count": self.counter.by,
            "indices": indices,
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(CSV_COLUMNS);
        for ranked in &self.indices {
            let entry = index_json(ranked);
            rows.push(CSV_COLUMNS.map(|key| csv_cell(&entry[key])));
        }
        rows
    }
}

fn index_json(ranked: &RankedIndex) -> Value {
    let mut entry = json!(ranked.index);
    entry["worth"] = json!(ranked.worth);
    entry
}

/// A value as JSON writes it, except that a string has no quotes.
fn csv_cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
