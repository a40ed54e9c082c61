//! `upcard rankings`.

use clap::Args;
use serde_json::json;

use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows};
use crate::poker::{Odds, Ranking, rankings};
use crate::text::{capitalised, grouped, joined, percent};

#[derive(Debug, Args)]
pub struct Rankings {
    #[command(flatten)]
    output: Output,
}

impl Rankings {
    pub fn run(self) -> Result<(), Failure> {
        self.output.print(&rankings())
    }
}

impl Report for Vec<Ranking> {
    fn text(&self) -> Vec<String> {
        let mut rows = Rows::new(["Hand", "Example", "Five cards", "", "Best of seven", ""]);
        for ranking in self {
            let odds = [ranking.five_cards, ranking.seven_cards]
                .map(|odds| [grouped(odds.hands), percent(odds.chance, 4)]);
            rows.push_named(
                capitalised(ranking.name),
                [joined(&ranking.example, " ")]
                    .into_iter()
                    .chain(odds.concat()),
            );
        }
        rows.aligned(2)
    }

    fn json(&self) -> serde_json::Value {
        let odds = |odds: Odds| json!({ "hands": odds.hands, "chance": odds.chance });
        let entry = |ranking: &Ranking| json!({ "name": ranking.name, "five_cards": odds(ranking.five_cards), "seven_cards": odds(ranking.seven_cards) });
        json!({ "rankings": self.iter().map(entry).collect::<Vec<_>>() })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["category", "five_cards", "seven_cards"]);
        self.iter().for_each(|ranking| {
            rows.push_named(
                ranking.name.replace(' ', "_"),
                [ranking.five_cards.hands, ranking.seven_cards.hands],
            )
        });
        rows
    }
}
