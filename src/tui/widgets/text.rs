//! Drawing text.

use std::fmt::Display;

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::rows::take_rows;
use crate::tui::canvas::Canvas;
use crate::tui::glossary::GlossaryEntry;
use crate::tui::style::theme;

/// The rows that a note may wrap over.
const NOTE_ROWS: u16 = 2;

/// Draws lines one under another, and cuts off what does not fit.
pub fn draw_lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, canvas: &mut Canvas) {
    Paragraph::new(Text::from_iter(lines)).render(area, &mut canvas.buffer);
}

/// Draws lines with a blank one after each, if there is room for that.
pub fn draw_spaced<'a>(rows: impl IntoIterator<Item = Line<'a>>, area: Rect, canvas: &mut Canvas) {
    let rows: Vec<Line<'a>> = rows.into_iter().collect();
    let has_room_for_gaps = 2 * rows.len() <= area.height.into();

    let mut lines = Vec::new();
    for row in rows {
        lines.push(row);
        if has_room_for_gaps {
            lines.push(Line::default());
        }
    }
    draw_lines(lines, area, canvas);
}

/// Draws text that wraps at the edge of `area`.
pub fn draw_wrapped<'a>(text: impl Into<Text<'a>>, area: Rect, canvas: &mut Canvas) {
    wrapping(text).render(area, &mut canvas.buffer);
}

/// Draws text that wraps at the top of `area`, and removes the rows that it takes from `area`.
pub fn draw_paragraph<'a>(text: impl Into<Text<'a>>, area: &mut Rect, canvas: &mut Canvas) {
    let text = text.into();
    let height = wrapped_height(text.clone(), area.width);
    draw_wrapped(text, take_rows(area, height), canvas);
}

/// The rows that text takes when it wraps at `width`.
pub fn wrapped_height<'a>(text: impl Into<Text<'a>>, width: u16) -> u16 {
    wrapping(text).line_count(width) as u16
}

fn wrapping<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: false })
}

/// Draws paragraphs that wrap, and leaves out the first ones if the last would be cut off.
pub fn draw_last_paragraphs(paragraphs: &[Line<'_>], area: Rect, canvas: &mut Canvas) {
    let fits = |lines: &[Line<'_>]| wrapped_height(lines.to_vec(), area.width) <= area.height;

    let mut shown = paragraphs;
    while shown.len() > 1 && !fits(shown) {
        shown = &shown[1..];
    }
    draw_wrapped(shown.to_vec(), area, canvas);
}

/// Returns a job's result if it is ready. If the job is still running or has failed, this draws a
/// message that says so and returns `None`.
pub fn result_or_draw_status<'a, T>(
    result: Option<&'a Result<T, impl Display>>,
    area: Rect,
    canvas: &mut Canvas,
) -> Option<&'a T> {
    let message = match result {
        Some(Ok(value)) => return Some(value),
        Some(Err(error)) => Line::styled(format!("No answer: {error}."), theme::BAD),
        None => Line::styled("Calculating…", theme::MUTED),
    };

    draw_wrapped(message, area, canvas);
    None
}

/// Draws a muted note in the middle of an area that has nothing else to show.
pub fn draw_note(text: &str, area: Rect, canvas: &mut Canvas) {
    let note = Line::styled(text, theme::MUTED).centered();
    let middle = area.centered_vertically(Constraint::Length(NOTE_ROWS));
    draw_wrapped(note, middle, canvas);
}

/// Returns a glossary entry as a line: the word, and then its meaning.
pub fn definition(&(word, meaning): &GlossaryEntry) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!("{word}: "), theme::ACCENT),
        Span::raw(meaning),
    ])
}
