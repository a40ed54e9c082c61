//! `upcard rankings`: the categories of poker hand, and how often each is dealt.

use clap::Args;
use serde_json::{Value, json};

use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows};
use crate::poker::{Odds, Ranking, rankings};
use crate::text::{capitalised, joined, percent, with_thousands};

#[derive(Debug, Args)]
pub struct Rankings {
    #[command(flatten)]
    output: Output,
}

impl Rankings {
    pub fn run(self) -> Result<(), Failure> {
        self.output.print(&RankingsReport {
            rankings: rankings(),
        })
    }
}

struct RankingsReport {
    rankings: Vec<Ranking>,
}

impl Report for RankingsReport {
    fn text(&self) -> Vec<String> {
        let mut rows = Rows::new(["Hand", "Example", "Five cards", "", "Best of seven", ""]);
        for ranking in &self.rankings {
            rows.push([
                capitalised(ranking.name),
                joined(&ranking.example, " "),
                with_thousands(ranking.five_cards.hands),
                percent(ranking.five_cards.probability, 4),
                with_thousands(ranking.seven_cards.hands),
                percent(ranking.seven_cards.probability, 4),
            ]);
        }
        rows.align_with_text_columns(2)
    }

    fn json(&self) -> Value {
        let rankings: Vec<Value> = self.rankings.iter().map(ranking_json).collect();
        json!({ "rankings": rankings })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["category", "five_cards", "seven_cards"]);
        for ranking in &self.rankings {
            rows.push_named(
                ranking.name.replace(' ', "_"),
                [ranking.five_cards.hands, ranking.seven_cards.hands],
            );
        }
        rows
    }
}

fn ranking_json(ranking: &Ranking) -> Value {
    json!({
        "name": ranking.name,
        "five_cards": odds_json(ranking.five_cards),
        "seven_cards": odds_json(ranking.seven_cards),
    })
}

fn odds_json(odds: Odds) -> Value {
    json!({
        "hands": odds.hands,
        "chance": odds.probability,
    })
}
