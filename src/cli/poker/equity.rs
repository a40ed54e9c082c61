//! `upcard equity`: each player's share of the pot at a showdown.

use std::path::Path;

use clap::Args;
use serde_json::{Value, json};

use crate::cli::common::{CommonFlags, count_parser};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, paragraphs};
use crate::poker::Range;
use crate::poker::equity::{self, Board};
use crate::random::Seed;
use crate::storage::read_range;
use crate::text::{excerpt, joined, percent, short_decimal, with_thousands};

#[derive(Debug, Args)]
pub struct Equity {
    /// A hand or a range for each player: AhKd, "QQ+,AK", "AKs:0.5,77+", 15%, random, or a file
    /// that holds one
    #[arg(required = true, value_name = "RANGE")]
    ranges: Vec<String>,
    /// Three to five community cards, such as Ah7d2c
    #[arg(long, value_name = "CARDS")]
    board: Option<Board>,
    /// Deals to sample for three players or more
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1_000_000,
        value_parser = count_parser(10_000..=100_000_000)
    )]
    samples: u64,
    #[command(flatten)]
    output: Output,
}

impl Equity {
    pub fn run(self, common: &CommonFlags) -> Result<(), Failure> {
        let mut ranges = Vec::new();
        let mut notes = Vec::new();
        for (index, argument) in self.ranges.iter().enumerate() {
            let (range, range_notes) = load_range(argument, index + 1)?;
            ranges.push(range);
            notes.extend(range_notes);
        }

        let board = self.board.unwrap_or_default();
        let seed = common.seed().unwrap_or_else(Seed::fresh);
        let equity = equity::equity(&ranges, &board, self.samples, seed).map_err(Failure::input)?;
        self.output.print(&EquityReport {
            ranges,
            notes,
            board,
            equity,
            samples: self.samples,
        })
    }
}

/// Reads an argument as a range, or else as the path of a file that holds one. Returns the range
/// with notes on how it was interpreted. An error names the argument by its `number`.
fn load_range(argument: &str, number: usize) -> Result<(Range, Vec<String>), Failure> {
    match Range::read(argument) {
        Ok(range_and_notes) => Ok(range_and_notes),
        Err(_) if looks_like_file(argument) => Ok(read_range(Path::new(argument))?),
        Err(error) => Err(Failure::input(format!("range {number}: {error}"))),
    }
}

fn looks_like_file(argument: &str) -> bool {
    // A digit after the dot is a weight, as in `AKs:0.5`, and not an extension.
    let has_extension = argument
        .rsplit_once('.')
        .is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
    Path::new(argument).is_file() || has_extension
}

struct EquityReport {
    ranges: Vec<Range>,
    /// Notes on how the ranges were interpreted.
    notes: Vec<String>,
    board: Board,
    equity: equity::Equity,
    samples: u64,
}

impl EquityReport {
    /// The standard error of a player's equity, or `None` if it is exact.
    fn standard_error(&self, player: usize) -> Option<f64> {
        self.equity
            .standard_errors
            .as_ref()
            .map(|errors| errors[player])
    }

    fn heading(&self) -> String {
        let street = if self.board.cards().is_empty() {
            "Before the flop".into()
        } else {
            format!("On {}", joined(self.board.cards(), " "))
        };

        if self.equity.standard_errors.is_some() {
            let samples = with_thousands(self.samples);
            format!("{street}, from {samples} deals, with the standard error")
        } else {
            format!("{street}, exactly")
        }
    }
}

impl Report for EquityReport {
    fn text(&self) -> Vec<String> {
        let mut rows = Rows::new(["Range, as read", "Combinations", "Equity"]);
        for (player, range) in self.ranges.iter().enumerate() {
            let mut cells = vec![
                excerpt(&range.to_string()),
                short_decimal(range.combo_count()),
                percent(self.equity.shares[player], 3),
            ];
            if let Some(error) = self.standard_error(player) {
                cells.push(format!("± {:.3}", 100.0 * error));
            }
            rows.push(cells);
        }
        paragraphs([
            vec![self.heading()],
            rows.align_with_text_columns(1),
            self.notes.clone(),
        ])
    }

    fn json(&self) -> Value {
        json!({
            "equity": self.equity.shares,
            "standard_error": self.equity.standard_errors,
            "ranges": self.ranges.iter().map(Range::to_string).collect::<Vec<_>>(),
            "combinations": self.ranges.iter().map(Range::combo_count).collect::<Vec<_>>(),
            "notes": self.notes,
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["range", "combinations", "equity", "standard_error"]);
        for (player, range) in self.ranges.iter().enumerate() {
            let equity = self.equity.shares[player];
            let error = self.standard_error(player).unwrap_or(0.0);
            rows.push_named(range, [range.combo_count(), equity, error]);
        }
        rows
    }
}
