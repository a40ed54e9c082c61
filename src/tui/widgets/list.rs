//! Rows to choose from, with the chosen one kept in view.

use std::ops::Range;

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{StatefulWidget, Table, TableState};

use unicode_width::UnicodeWidthStr;

use super::take_rows;
use crate::tui::canvas::Canvas;

/// Draws a table of `len` rows under a header of `header_rows`, and gives the rows that show.
///
/// The chosen row stays near the middle. A click chooses a row, and a second click presses Enter on it.
pub fn draw_choices(
    table: Table<'_>,
    (chosen, len): (usize, usize),
    header_rows: u16,
    area: Rect,
    canvas: &mut Canvas,
) -> Range<usize> {
    let mut body = area;
    take_rows(&mut body, header_rows);
    let room = usize::from(body.height);
    let first = chosen
        .saturating_sub(room / 2)
        .min(len.saturating_sub(room));
    let mut state = TableState::new().with_offset(first).with_selected(chosen);
    table
        .column_spacing(0)
        .render(area, &mut canvas.buffer, &mut state);
    let shown = first..len.min(first + room);
    canvas
        .targets
        .list(body, shown.clone(), chosen, KeyCode::Enter);
    shown
}

/// The width of a column that shows all of its `cells` whole, and is no narrower than `least`.
pub fn column_width(least: u16, cells: impl Iterator<Item = String>) -> Constraint {
    let widest = cells.map(|cell| cell.width() as u16).max().unwrap_or(0);
    Constraint::Length(widest.max(least))
}
