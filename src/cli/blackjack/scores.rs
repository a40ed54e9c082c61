//! `upcard scores`.

use clap::Args;
use serde_json::json;

use crate::blackjack::Decks;
use crate::blackjack::threshold::{Band, ScoreCounts};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, object, paragraphs};
use crate::text::{counted, grouped, percent};

#[derive(Debug, Args)]
pub struct Scores {
    /// 1 to 8
    #[arg(long, value_name = "N", default_value_t = Decks::clamped(1), allow_negative_numbers = true)]
    decks: Decks,
    #[command(flatten)]
    output: Output,
}

impl Scores {
    pub fn run(self) -> Result<(), Failure> {
        self.output.print(&Answer {
            decks: self.decks,
            counts: ScoreCounts::new(self.decks),
        })
    }
}

struct Answer {
    decks: Decks,
    counts: ScoreCounts,
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        let mut ways = Rows::default();
        ways.push_named("Cards", ScoreCounts::CARDS);
        for score in ScoreCounts::SCORES {
            ways.push_named(
                score,
                ScoreCounts::CARDS.map(|cards| grouped(self.counts.ways(cards, score))),
            );
        }
        let mut bands = Rows::default();
        bands.push_named("Cards", ScoreCounts::CARDS);
        for band in Band::ALL {
            bands.push_named(
                band.label(),
                ScoreCounts::CARDS.map(|cards| percent(self.counts.chance(cards, band), 1)),
            );
        }
        let heading = format!(
            "Ways to make each score from {}",
            counted(self.decks.get(), "deck")
        );
        paragraphs([
            vec![heading],
            ways.aligned(1),
            vec!["The chance of each band of scores".into()],
            bands.aligned(1),
        ])
    }

    fn json(&self) -> serde_json::Value {
        let by_cards = |figure: &dyn Fn(u8) -> serde_json::Value| {
            object(ScoreCounts::CARDS.map(|cards| (cards, figure(cards))))
        };
        let possible = |cards| {
            ScoreCounts::SCORES
                .map(move |score| (score, self.counts.ways(cards, score)))
                .filter(|&(_, ways)| ways > 0)
        };
        json!({
            "decks": self.decks,
            "combinations": by_cards(&|cards| object(possible(cards))),
            "bust": by_cards(&|cards| json!(self.counts.ways_in(cards, Band::Bust))),
            "bands": by_cards(&|cards| object(Band::ALL.map(|band| (band.label(), self.counts.chance(cards, band))))),
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["cards", "score", "combinations", "chance"]);
        for cards in ScoreCounts::CARDS {
            for band in Band::single_scores() {
                let (ways, chance) = (
                    self.counts.ways_in(cards, band),
                    self.counts.chance(cards, band),
                );
                rows.push_named(cards, [band.label(), ways.to_string(), chance.to_string()]);
            }
        }
        rows
    }
}
