//! `upcard scores`: the combinations of cards that make each score.

use clap::Args;
use serde_json::{Value, json};

use crate::blackjack::Decks;
use crate::blackjack::threshold::{Band, ScoreCounts};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, json_object, paragraphs};
use crate::text::{counted, percent, with_thousands};

#[derive(Debug, Args)]
pub struct Scores {
    /// 1 to 8
    #[arg(
        long,
        value_name = "N",
        default_value_t = Decks::clamped(1),
        allow_negative_numbers = true
    )]
    decks: Decks,
    #[command(flatten)]
    output: Output,
}

impl Scores {
    pub fn run(self) -> Result<(), Failure> {
        self.output.print(&ScoresReport {
            decks: self.decks,
            counts: ScoreCounts::new(self.decks),
        })
    }
}

struct ScoresReport {
    decks: Decks,
    counts: ScoreCounts,
}

impl ScoresReport {
    fn combinations_table(&self) -> Vec<String> {
        let mut rows = Rows::default();
        rows.push_named("Cards", ScoreCounts::CARDS);
        for score in ScoreCounts::SCORES {
            let cells =
                ScoreCounts::CARDS.map(|cards| with_thousands(self.counts.ways(cards, score)));
            rows.push_named(score, cells);
        }
        rows.align_with_text_columns(1)
    }

    fn bands_table(&self) -> Vec<String> {
        let mut rows = Rows::default();
        rows.push_named("Cards", ScoreCounts::CARDS);
        for band in Band::ALL {
            let cells = ScoreCounts::CARDS.map(|cards| percent(self.counts.chance(cards, band), 1));
            rows.push_named(band.label(), cells);
        }
        rows.align_with_text_columns(1)
    }

    /// The combinations for each score that this many cards can make.
    fn combinations_json(&self, cards: u8) -> Value {
        let possible_scores = ScoreCounts::SCORES
            .map(|score| (score, self.counts.ways(cards, score)))
            .filter(|&(_, ways)| ways > 0);
        json_object(possible_scores)
    }

    /// The chance of each band of scores with this many cards.
    fn bands_json(&self, cards: u8) -> Value {
        json_object(Band::ALL.map(|band| (band.label(), self.counts.chance(cards, band))))
    }
}

/// A JSON object with an entry for each number of cards.
fn by_card_count(entry: impl Fn(u8) -> Value) -> Value {
    json_object(ScoreCounts::CARDS.map(|cards| (cards, entry(cards))))
}

impl Report for ScoresReport {
    fn text(&self) -> Vec<String> {
        let decks = counted(self.decks.get(), "deck");
        paragraphs([
            vec![format!("Ways to make each score from {decks}")],
            self.combinations_table(),
            vec!["The chance of each band of scores".into()],
            self.bands_table(),
        ])
    }

    fn json(&self) -> Value {
        json!({
            "decks": self.decks,
            "combinations": by_card_count(|cards| self.combinations_json(cards)),
            "bust": by_card_count(|cards| json!(self.counts.ways_in(cards, Band::Bust))),
            "bands": by_card_count(|cards| self.bands_json(cards)),
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["cards", "score", "combinations", "chance"]);
        for cards in ScoreCounts::CARDS {
            for band in Band::single_scores() {
                let ways = self.counts.ways_in(cards, band);
                let chance = self.counts.chance(cards, band);
                rows.push_named(cards, [band.label(), ways.to_string(), chance.to_string()]);
            }
        }
        rows
    }
}
