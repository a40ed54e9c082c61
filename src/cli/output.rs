//! Printing a result as text, JSON or CSV.

use std::fmt::Display;
use std::io::{self, Write};

use clap::Args;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::failure::Failure;
use crate::storage::export::io_error;

pub trait Report {
    /// Lines for a person to read.
    fn text(&self) -> Vec<String>;
    fn json(&self) -> Value;
    /// The same figures at full precision, for CSV.
    fn rows(&self) -> Rows;
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Print JSON, with fractions at full precision
    #[arg(long, global = true)]
    pub json: bool,
    /// Print CSV
    #[arg(long, global = true, conflicts_with = "json")]
    pub csv: bool,
}

impl Output {
    pub fn print(&self, report: &impl Report) -> Result<(), Failure> {
        if self.json {
            print(format_args!("{:#}", report.json()))
        } else if self.csv {
            let mut table = csv::Writer::from_writer(io::stdout().lock());
            report
                .rows()
                .0
                .iter()
                .try_for_each(|row| table.write_record(row))
                .map_err(io_error)?;
            Ok(table.flush()?)
        } else {
            print(report.text().join("\n"))
        }
    }
}

/// Prints a line. Unlike `println!`, it does not panic on a closed pipe.
pub fn print(text: impl Display) -> Result<(), Failure> {
    Ok(writeln!(io::stdout().lock(), "{text}")?)
}

/// A table, header first.
#[derive(Debug, Default)]
pub struct Rows(Vec<Vec<String>>);

impl Rows {
    pub fn new(header: impl IntoIterator<Item = impl Display>) -> Self {
        let mut rows = Self::default();
        rows.push(header);
        rows
    }

    pub fn push(&mut self, cells: impl IntoIterator<Item = impl Display>) {
        self.0
            .push(cells.into_iter().map(|cell| cell.to_string()).collect());
    }

    pub fn push_named(
        &mut self,
        name: impl Display,
        cells: impl IntoIterator<Item = impl Display>,
    ) {
        self.push(
            [name.to_string()]
                .into_iter()
                .chain(cells.into_iter().map(|cell| cell.to_string())),
        );
    }

    /// Lines with the first `words` columns set left, and the figures after them set right.
    pub fn aligned(&self, words: usize) -> Vec<String> {
        let width = |column: usize| {
            self.0
                .iter()
                .filter_map(|row| row.get(column))
                .map(|cell| cell.width())
                .max()
                .unwrap_or(0)
        };
        let widths: Vec<usize> = (0..self.0.iter().map(Vec::len).max().unwrap_or(0))
            .map(width)
            .collect();
        self.0
            .iter()
            .map(|row| aligned_row(row, &widths, words))
            .collect()
    }
}

/// One line of a table, with its first `words` cells set left in their `widths`, and the rest set right.
pub fn aligned_row(cells: &[String], widths: &[usize], words: usize) -> String {
    let padded = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widths[column].saturating_sub(cell.width()));
        if column < words {
            format!("{cell}{padding}")
        } else {
            format!("{padding}{cell}")
        }
    };
    crate::text::joined(cells.iter().enumerate().map(padded), "  ")
        .trim_end()
        .to_owned()
}

/// A JSON object from keys and values, in their order.
pub fn object(entries: impl IntoIterator<Item = (impl Display, impl serde::Serialize)>) -> Value {
    Value::Object(
        entries
            .into_iter()
            .map(|(key, value)| (key.to_string(), serde_json::json!(value)))
            .collect(),
    )
}

/// Blocks of lines, with a blank line between them.
pub fn paragraphs(blocks: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    blocks
        .into_iter()
        .filter(|block| !block.is_empty())
        .collect::<Vec<_>>()
        .join(&String::new())
}
