//! `upcard dealer`: the chance of each way that the dealer's hand can end.

use clap::Args;
use serde_json::json;

use super::rule_flags::{RuleFlags, RulesAndShoe};
use crate::blackjack::Value;
use crate::blackjack::exact::{DealerOdds, DealerTable};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, json_object, paragraphs};
use crate::text::percent;

#[derive(Debug, Args)]
pub struct Dealer {
    /// The up-card, which is taken out of the shoe [default: each in turn, and all together]
    up: Option<Value>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    output: Output,
}

impl Dealer {
    pub fn run(self) -> Result<(), Failure> {
        let game = self.rules.rules_and_shoe()?;
        let odds = match self.up {
            Some(up) => {
                let shoe = game.shoe.checked_sub(up.into())?;
                let odds = DealerOdds::at_play(&game.rules, up, shoe)?;
                DealerTable {
                    by_up_card: vec![(up, odds)],
                    overall: odds,
                }
            }
            None => DealerTable::new(&game.rules, game.shoe)?,
        };

        self.output.print(&DealerReport {
            game,
            odds,
            shows_overall: self.up.is_none(),
        })
    }
}

/// The lines of a table of percentages, with a row for each label and a column for each finish.
pub fn odds_table(labelled_odds: impl IntoIterator<Item = (String, DealerOdds)>) -> Vec<String> {
    odds_rows(labelled_odds, "", |chance| percent(chance, 2)).align_with_text_columns(1)
}

fn odds_rows(
    labelled_odds: impl IntoIterator<Item = (String, DealerOdds)>,
    label_header: &str,
    format_chance: fn(f64) -> String,
) -> Rows {
    let mut rows = Rows::default();
    rows.push_named(
        label_header,
        DealerOdds::default().finishes().map(|(finish, _)| finish),
    );
    for (label, odds) in labelled_odds {
        let chances = odds.finishes().map(|(_, chance)| format_chance(chance));
        rows.push_named(label, chances);
    }
    rows
}

struct DealerReport {
    game: RulesAndShoe,
    odds: DealerTable,
    /// Whether the tables end with a row for all up-cards together.
    shows_overall: bool,
}

impl DealerReport {
    fn labelled_odds(&self) -> Vec<(String, DealerOdds)> {
        let mut labelled = Vec::new();
        for &(up, odds) in &self.odds.by_up_card {
            labelled.push((up.to_string(), odds));
        }
        if self.shows_overall {
            labelled.push(("all".to_owned(), self.odds.overall));
        }
        labelled
    }
}

impl Report for DealerReport {
    fn text(&self) -> Vec<String> {
        let mut sections = vec![self.game.heading(), odds_table(self.labelled_odds())];
        if self.game.rules.peeks() {
            let note = "These are the odds after the dealer peeks and has no blackjack.";
            sections.push(vec![note.to_owned()]);
        }
        paragraphs(sections)
    }

    fn json(&self) -> serde_json::Value {
        let by_up_card = self
            .odds
            .by_up_card
            .iter()
            .map(|(up, odds)| (up, json_object(odds.finishes())));
        json!({
            "dealer": json_object(self.odds.overall.finishes()),
            "by_up_card": json_object(by_up_card),
        })
    }

    fn rows(&self) -> Rows {
        odds_rows(self.labelled_odds(), "up", |chance| chance.to_string())
    }
}
