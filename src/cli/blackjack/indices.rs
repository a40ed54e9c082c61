//! `upcard indices`.

use super::RuleFlags;
use super::counting_flags::{CountingFlags, derive};
use crate::blackjack::Rules;
use crate::blackjack::counting::{CountBy, Counter, RankedIndex};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, paragraphs, print};
use crate::training::blackjack::CountSettings;
use clap::Args;
use serde_json::json;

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
        let rules = self.rules.whole_shoes()?;
        let CountSettings { counter, ramp, .. } =
            self.counting
                .applied_to(&CountSettings::default(), rules.decks, rules.decks)?;
        let mut ranked = derive(&rules, &counter, &ramp)?;
        ranked.truncate(self.top.unwrap_or(usize::MAX));
        if self.ron {
            let lines = ranked.iter().map(|ranked| {
                Ok(format!(
                    "    {},\n",
                    ron::to_string(&ranked.index)
                        .map_err(Failure::other)?
                        .replace(',', ", ")
                        .replace(':', ": ")
                ))
            });
            return print(format!(
                "[\n{}]",
                lines.collect::<Result<String, Failure>>()?
            ));
        }
        self.output.print(&Answer {
            rules,
            counter,
            ranked,
        })
    }
}

struct Answer {
    rules: Rules,
    counter: Counter,
    ranked: Vec<RankedIndex>,
}

impl Answer {
    fn entries(&self) -> impl Iterator<Item = serde_json::Value> {
        self.ranked.iter().map(|ranked| {
            let mut entry = json!(ranked.index);
            entry["worth"] = json!(ranked.worth);
            entry
        })
    }
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        let mut rows = Rows::new(["Hand", "At or above", "Below", "Index", "Worth"]);
        for RankedIndex { index, worth } in &self.ranked {
            let cells = [
                index.at_or_above.word().into(),
                index.below.word().into(),
                format!("{:+}", index.count),
                format!("{:.4}", 100.0 * worth),
            ];
            rows.push_named(index.subject, cells);
        }
        let heading = vec![
            self.rules.in_full(),
            match self.counter.by {
                CountBy::True => format!(
                    "{}, with rounding by {}",
                    self.counter.system.name(),
                    self.counter.rounding
                ),
                CountBy::Running => format!(
                    "{}, by the running count from {}",
                    self.counter.system.name(),
                    self.counter.start(self.rules.decks)
                ),
            },
        ];
        paragraphs([
            heading,
            rows.aligned(3),
            vec![
                "Worth is what an index adds to 100 rounds, in minimum bets, with the ramp.".into(),
            ],
        ])
    }

    fn json(&self) -> serde_json::Value {
        json!({ "system": self.counter.system.name(), "count": self.counter.by, "indices": self.entries().collect::<Vec<_>>() })
    }

    fn rows(&self) -> Rows {
        let keys = ["hand", "up", "index", "at_or_above", "below", "worth"];
        let mut rows = Rows::new(keys);
        self.entries().for_each(|entry| {
            rows.push(keys.map(|key| {
                entry[key]
                    .as_str()
                    .map_or_else(|| entry[key].to_string(), String::from)
            }))
        });
        rows
    }
}
