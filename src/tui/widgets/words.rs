//! Drawing text.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::tui::canvas::Canvas;
use crate::tui::glossary::Entry;
use crate::tui::style::theme;

/// Draws lines one under another, and cuts off what does not fit.
pub fn draw_lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, canvas: &mut Canvas) {
    Paragraph::new(Text::from_iter(lines)).render(area, &mut canvas.buffer);
}

/// Draws lines with a blank one between them, if there is room.
pub fn draw_spaced<'a>(rows: impl IntoIterator<Item = Line<'a>>, area: Rect, canvas: &mut Canvas) {
    let rows: Vec<Line<'a>> = rows.into_iter().collect();
    let gap = (2 * rows.len() <= area.height.into()).then(Line::default);
    draw_lines(
        rows.into_iter()
            .flat_map(|row| [row].into_iter().chain(gap.clone())),
        area,
        canvas,
    );
}

/// Draws text that wraps at the edge of its room.
pub fn draw_prose<'a>(text: impl Into<Text<'a>>, area: Rect, canvas: &mut Canvas) {
    Paragraph::new(text)
        .wrap(Wrap { trim: false })
        .render(area, &mut canvas.buffer);
}

/// Draws paragraphs that wrap, and leaves out the first ones if the last would otherwise be cut off.
pub fn draw_latest(paragraphs: &[Line<'_>], area: Rect, canvas: &mut Canvas) {
    let height = |lines: &[Line<'_>]| {
        Paragraph::new(lines.to_vec())
            .wrap(Wrap { trim: false })
            .line_count(area.width)
    };
    let first =
        (0..paragraphs.len()).find(|&first| height(&paragraphs[first..]) <= area.height.into());
    draw_prose(
        paragraphs[first.unwrap_or(paragraphs.len().saturating_sub(1))..].to_vec(),
        area,
        canvas,
    );
}

/// Gives a result if it is ready. If it is on its way, or there can be none, this draws that instead.
pub fn ready<'a, T>(
    answer: Option<&'a Result<T, impl std::fmt::Display>>,
    area: Rect,
    canvas: &mut Canvas,
) -> Option<&'a T> {
    match answer {
        Some(Ok(answer)) => return Some(answer),
        Some(Err(problem)) => draw_prose(
            Line::styled(format!("No answer: {problem}."), theme::BAD),
            area,
            canvas,
        ),
        None => draw_prose(Line::styled("Calculating…", theme::MUTED), area, canvas),
    }
    None
}

/// Draws a quiet note in the middle of some room that has nothing else to show.
pub fn draw_note(text: &str, area: Rect, canvas: &mut Canvas) {
    draw_prose(
        Line::styled(text, theme::MUTED).centered(),
        area.centered_vertically(Constraint::Length(2)),
        canvas,
    );
}

pub fn definition(&(word, meaning): &Entry) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!("{word}: "), theme::ACCENT),
        Span::raw(meaning),
    ])
}
