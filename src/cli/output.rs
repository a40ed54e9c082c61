//! Prints a command's result as text, JSON or CSV.

use std::fmt::Display;
use std::io::{self, Write};

use clap::Args;
use serde::Serialize;
use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::failure::Failure;
use crate::storage::export::io_error;

/// A result that can be printed in each of the three formats.
pub trait Report {
    /// Returns the lines for a person to read.
    fn text(&self) -> Vec<String>;

    /// Returns the result as JSON, at full precision.
    fn json(&self) -> Value;

    /// Returns the result as a table for CSV, at full precision.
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
    /// Prints a report in the format that the flags ask for.
    pub fn print(&self, report: &impl Report) -> Result<(), Failure> {
        if self.json {
            print(format_args!("{:#}", report.json()))
        } else if self.csv {
            print_csv(&report.rows())
        } else {
            print(report.text().join("\n"))
        }
    }
}

/// Prints a line. Unlike `println!`, it does not panic on a closed pipe.
pub fn print(text: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout().lock(), "{text}")?;
    Ok(())
}

fn print_csv(rows: &Rows) -> Result<(), Failure> {
    let mut writer = csv::Writer::from_writer(io::stdout().lock());
    for row in &rows.0 {
        writer.write_record(row).map_err(io_error)?;
    }
    writer.flush()?;
    Ok(())
}

/// A table of text. Its header, if it has one, is its first row.
#[derive(Debug, Default)]
pub struct Rows(Vec<Vec<String>>);

impl Rows {
    /// Returns a table that has only its header.
    pub fn new(header: impl IntoIterator<Item = impl Display>) -> Self {
        let mut rows = Self::default();
        rows.push(header);
        rows
    }

    pub fn push(&mut self, cells: impl IntoIterator<Item = impl Display>) {
        let row = cells.into_iter().map(|cell| cell.to_string()).collect();
        self.0.push(row);
    }

    /// Adds a row whose first cell is `name`, which may be of a different type from the others.
    pub fn push_named(
        &mut self,
        name: impl Display,
        cells: impl IntoIterator<Item = impl Display>,
    ) {
        let mut row = vec![name.to_string()];
        row.extend(cells.into_iter().map(|cell| cell.to_string()));
        self.0.push(row);
    }

    /// Returns the table as lines. The first `text_columns` columns are aligned left, and the rest,
    /// which hold numbers, are aligned right.
    pub fn align_with_text_columns(&self, text_columns: usize) -> Vec<String> {
        let widths = self.column_widths();
        self.0
            .iter()
            .map(|row| aligned_row(row, &widths, text_columns))
            .collect()
    }

    fn column_widths(&self) -> Vec<usize> {
        let column_count = self.0.iter().map(Vec::len).max().unwrap_or(0);

        let mut widths = vec![0; column_count];
        for row in &self.0 {
            widen_to_fit(&mut widths, row);
        }
        widths
    }
}

/// Makes each column at least as wide as its cell in one row.
pub fn widen_to_fit(widths: &mut [usize], cells: &[String]) {
    for (width, cell) in widths.iter_mut().zip(cells) {
        *width = cell.width().max(*width);
    }
}

/// Returns one line of a table, with each cell padded to its width. The first `text_columns` cells
/// are aligned left, and the rest are aligned right.
pub fn aligned_row(cells: &[String], widths: &[usize], text_columns: usize) -> String {
    let mut padded_cells = Vec::new();

    for (column, cell) in cells.iter().enumerate() {
        let padding = " ".repeat(widths[column].saturating_sub(cell.width()));
        if column < text_columns {
            padded_cells.push(format!("{cell}{padding}"));
        } else {
            padded_cells.push(format!("{padding}{cell}"));
        }
    }
    padded_cells.join("  ").trim_end().to_owned()
}

/// Returns a JSON object with these keys and values, in this order.
pub fn json_object(entries: impl IntoIterator<Item = (impl Display, impl Serialize)>) -> Value {
    let mut object = Map::new();
    for (key, value) in entries {
        object.insert(key.to_string(), json!(value));
    }
    Value::Object(object)
}

/// Joins blocks of lines, with a blank line between them. Empty blocks are skipped.
pub fn paragraphs(blocks: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    let mut lines = Vec::new();

    for block in blocks {
        if !lines.is_empty() && !block.is_empty() {
            lines.push(String::new());
        }
        lines.extend(block);
    }
    lines
}
