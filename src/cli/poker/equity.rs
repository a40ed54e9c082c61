//! `upcard equity`.

use std::path::Path;

use clap::Args;
use serde_json::json;

use crate::cli::common::Common;
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, paragraphs};
use crate::poker::Range;
use crate::poker::equity::{self, Board};
use crate::random::Seed;
use crate::storage::read_range;
use crate::text::{excerpt, figure, grouped, joined, percent};

#[derive(Debug, Args)]
pub struct Equity {
    /// A hand or a range for each player: AhKd, "QQ+,AK", "AKs:0.5,77+", 15%, random, or a file that holds one
    #[arg(required = true, value_name = "RANGE")]
    ranges: Vec<String>,
    /// Three to five community cards, such as Ah7d2c
    #[arg(long, value_name = "CARDS")]
    board: Option<Board>,
    /// Deals to sample for three players or more
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = crate::cli::common::count_in(10_000..=100_000_000))]
    samples: u64,
    #[command(flatten)]
    output: Output,
}

impl Equity {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let read = |(number, text): (usize, &String)| {
            let path = Path::new(text);
            let has_extension = text
                .rsplit_once('.')
                .is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
            match Range::read(text) {
                Err(_) if path.is_file() || has_extension => Ok(read_range(path)?),
                read => {
                    read.map_err(|problem| Failure::input(format!("range {number}: {problem}")))
                }
            }
        };
        let (ranges, notes): (Vec<Range>, Vec<Vec<String>>) = (1..)
            .zip(&self.ranges)
            .map(read)
            .collect::<Result<_, _>>()?;
        let board = self.board.unwrap_or_default();
        let found = equity::equity(
            &ranges,
            &board,
            self.samples,
            common.seed().unwrap_or_else(Seed::fresh),
        )
        .map_err(Failure::input)?;
        self.output.print(&Answer {
            ranges,
            notes: notes.concat(),
            board,
            found,
            samples: self.samples,
        })
    }
}

struct Answer {
    ranges: Vec<Range>,
    notes: Vec<String>,
    board: Board,
    found: equity::Equity,
    samples: u64,
}

impl Answer {
    fn players(&self) -> impl Iterator<Item = (&Range, f64, Option<f64>)> {
        let error = |player: usize| self.found.errors.as_ref().map(|errors| errors[player]);
        self.ranges
            .iter()
            .zip(&self.found.shares)
            .enumerate()
            .map(move |(player, (range, &share))| (range, share, error(player)))
    }
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        let street = if self.board.cards().is_empty() {
            "Before the flop".into()
        } else {
            format!("On {}", joined(self.board.cards(), " "))
        };
        let method = if self.found.errors.is_some() {
            format!(
                "from {} deals, with the standard error",
                grouped(self.samples)
            )
        } else {
            "exactly".into()
        };
        let mut rows = Rows::new(["Range, as read", "Combinations", "Equity"]);
        for (range, share, error) in self.players() {
            let error = error.map(|error| format!("± {:.3}", 100.0 * error));
            rows.push(
                [
                    excerpt(&range.to_string()),
                    figure(range.combinations()),
                    percent(share, 3),
                ]
                .into_iter()
                .chain(error),
            );
        }
        paragraphs([
            vec![format!("{street}, {method}")],
            rows.aligned(1),
            self.notes.clone(),
        ])
    }

    fn json(&self) -> serde_json::Value {
        json!({
            "equity": self.found.shares,
            "standard_error": self.found.errors,
            "ranges": self.ranges.iter().map(Range::to_string).collect::<Vec<_>>(),
            "combinations": self.ranges.iter().map(Range::combinations).collect::<Vec<_>>(),
            "notes": self.notes,
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["range", "combinations", "equity", "standard_error"]);
        self.players().for_each(|(range, share, error)| {
            rows.push_named(range, [range.combinations(), share, error.unwrap_or(0.0)])
        });
        rows
    }
}
