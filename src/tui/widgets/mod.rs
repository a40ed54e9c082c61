//! Pieces that several screens draw.

pub mod advice;
pub mod bars;
pub mod cards;
mod field;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Widget, Wrap};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub use self::field::Field;
use super::theme;
use crate::setting::Choice;

pub fn frame(title: &str) -> Block<'static> {
    let block =
        Block::bordered().border_type(BorderType::Rounded).border_style(theme::MUTED).padding(Padding::horizontal(1));
    if title.is_empty() { block } else { block.title(heading(title)) }
}

fn heading(title: &str) -> Span<'static> {
    Span::styled(format!(" {title} "), theme::STRONG.fg(ratatui::style::Color::Reset))
}

/// Draws a block, and gives the room inside it.
pub fn inside(block: Block<'_>, area: Rect, buffer: &mut Buffer) -> Rect {
    let inner = block.inner(area);
    block.render(area, buffer);
    inner
}

pub fn panel(title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    inside(frame(title), area, buffer)
}

/// A panel covered in the table's cloth.
pub fn felt(title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    buffer.set_style(area.inner(ratatui::layout::Margin::new(1, 1)), theme::felt::CLOTH);
    panel(title, area, buffer)
}

/// The pages of a screen, for a frame's title.
pub fn page_tabs<P: Choice>(current: P) -> Line<'static> {
    let tab = |page: P| {
        if page == current { heading(&format!("[{page}]")) } else { Span::styled(format!(" {page} "), theme::MUTED) }
    };
    P::all().map(tab).collect()
}

pub fn lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    Paragraph::new(Text::from_iter(lines)).render(area, buffer);
}

pub fn prose<'a>(text: impl Into<Text<'a>>, area: Rect, buffer: &mut Buffer) {
    Paragraph::new(text).wrap(Wrap { trim: false }).render(area, buffer);
}

/// Takes `height` rows off the top of `area`.
pub fn take_rows(area: &mut Rect, height: u16) -> Rect {
    let taken = Rect { height: height.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

/// Takes `height` rows off the bottom of `area`.
pub fn take_last_rows(area: &mut Rect, height: u16) -> Rect {
    let rest = take_rows(area, area.height.saturating_sub(height));
    std::mem::replace(area, rest)
}

/// At most `width` columns of `text`, ending in an ellipsis if it was cut.
pub fn clipped(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Exactly `width` columns of `text`.
pub fn padded(text: &str, width: usize) -> String {
    let text = clipped(text, width);
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// What to show while an answer is on its way, or when there can be none.
pub fn ready<'a, T>(
    answer: Option<&'a Result<T, impl std::fmt::Display>>,
    area: Rect,
    buffer: &mut Buffer,
) -> Option<&'a T> {
    match answer {
        Some(Ok(answer)) => return Some(answer),
        Some(Err(problem)) => prose(Line::styled(format!("No answer: {problem}."), theme::BAD), area, buffer),
        None => prose(Line::styled("Calculating…", theme::MUTED), area, buffer),
    }
    None
}
