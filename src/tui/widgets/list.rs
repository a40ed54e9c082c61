//! A list to choose from, which keeps the selected row in view.

use std::ops::Range;

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{StatefulWidget, Table, TableState};
use unicode_width::UnicodeWidthStr;

use super::take_rows;
use crate::tui::canvas::Canvas;

/// Draws a table of `len` rows under a header of `header_rows`, and returns the rows that show.
///
/// The selected row stays near the middle. A click selects a row, and a second click presses Enter
/// on it.
pub fn draw_choices(
    table: Table<'_>,
    (selected, len): (usize, usize),
    header_rows: u16,
    area: Rect,
    canvas: &mut Canvas,
) -> Range<usize> {
    let mut body = area;
    take_rows(&mut body, header_rows);
    let visible_rows = usize::from(body.height);
    let first = selected
        .saturating_sub(visible_rows / 2)
        .min(len.saturating_sub(visible_rows));

    let mut state = TableState::new().with_offset(first).with_selected(selected);
    table
        .column_spacing(0)
        .render(area, &mut canvas.buffer, &mut state);

    let shown = first..len.min(first + visible_rows);
    canvas
        .targets
        .add_list(body, shown.clone(), selected, KeyCode::Enter);
    shown
}

/// Returns the width of a column that shows all its `cells` in full, and is at least `min_width`.
pub fn column_width(min_width: u16, cells: impl Iterator<Item = String>) -> Constraint {
    let widest = cells.map(|cell| cell.width() as u16).max().unwrap_or(0);
    Constraint::Length(widest.max(min_width))
}
