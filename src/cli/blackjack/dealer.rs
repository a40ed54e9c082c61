//! `upcard dealer`.

use clap::Args;
use serde_json::json;

use super::rule_flags::{RuleFlags, RulesAndShoe};
use crate::blackjack::Value;
use crate::blackjack::exact::{DealerOdds, DealerTable};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, object, paragraphs};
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
        let game = self.rules.game()?;
        let odds = match self.up {
            Some(up) => {
                let odds = DealerOdds::at_play(&game.rules, up, game.shoe.checked_sub(up.into())?)?;
                DealerTable {
                    by_up_card: vec![(up, odds)],
                    overall: odds,
                }
            }
            None => DealerTable::new(&game.rules, game.shoe)?,
        };
        self.output.print(&Answer {
            game,
            odds,
            shows_all: self.up.is_none(),
        })
    }
}

fn rows(
    lines: impl IntoIterator<Item = (String, DealerOdds)>,
    corner: &str,
    show: fn(f64) -> String,
) -> Rows {
    let mut rows = Rows::default();
    rows.push_named(
        corner,
        DealerOdds::default().finishes().map(|(finish, _)| finish),
    );
    for (name, odds) in lines {
        rows.push_named(name, odds.finishes().map(|(_, chance)| show(chance)));
    }
    rows
}

pub fn table(lines: impl IntoIterator<Item = (String, DealerOdds)>) -> Vec<String> {
    rows(lines, "", |chance| percent(chance, 2)).aligned(1)
}

struct Answer {
    game: RulesAndShoe,
    odds: DealerTable,
    shows_all: bool,
}

impl Answer {
    fn lines(&self) -> impl Iterator<Item = (String, DealerOdds)> {
        let each = self
            .odds
            .by_up_card
            .iter()
            .map(|&(up, odds)| (up.to_string(), odds));
        each.chain(
            self.shows_all
                .then(|| ("all".to_owned(), self.odds.overall)),
        )
    }
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        let note =
            self.game.rules.peeks().then(|| {
                "These are the odds after the dealer peeks and has no blackjack.".to_owned()
            });
        paragraphs([
            self.game.heading(),
            table(self.lines()),
            Vec::from_iter(note),
        ])
    }

    fn json(&self) -> serde_json::Value {
        let by_up_card = self
            .odds
            .by_up_card
            .iter()
            .map(|(up, odds)| (up, object(odds.finishes())));
        json!({ "dealer": object(self.odds.overall.finishes()), "by_up_card": object(by_up_card) })
    }

    fn rows(&self) -> Rows {
        rows(self.lines(), "up", |chance| chance.to_string())
    }
}
