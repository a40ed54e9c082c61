//! Pieces that several screens draw.

pub mod advice;
pub mod bars;
pub mod cards;
pub mod chart;
mod field;
pub mod position;
pub mod range;
pub mod seats;
pub mod solver;
pub mod stages;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Widget, Wrap};

pub use self::field::Field;
use super::pointer::{Presses, Targets};
use super::theme;
use crate::setting::Choice;
use crate::text::{padded, small_amount};
use crate::training::Decision;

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

/// A frame for `area` with its pages along the top, which `v` turns.
pub fn paged<P: Choice>(current: P, area: Rect, targets: &mut Targets) -> Block<'static> {
    let here = P::all().take_while(|&page| page != current).count();
    let tab = |(place, page): (usize, P)| {
        let name =
            if place == here { heading(&format!("[{page}]")) } else { Span::styled(format!(" {page} "), theme::MUTED) };
        (name.into(), Presses::round(KeyCode::Char('v'), here, place, P::all().count()))
    };
    frame("").title(targets.strip(Position::new(area.x + 1, area.y), P::all().enumerate().map(tab)))
}

/// A verdict on the cloth, coloured by the mark that it begins with.
pub fn verdict(text: String) -> Line<'static> {
    let style = if text.starts_with('✓') { theme::felt::GOOD } else { theme::felt::BAD };
    Line::styled(text, style)
}

/// One line of a list of past decisions.
pub fn decision(decision: &Decision, width: u16) -> Line<'static> {
    let (mark, style) = if decision.is_right() { ('✓', theme::PLAIN) } else { ('✗', theme::BAD) };
    let cost = decision.cost().filter(|&cost| cost > 0.0).map(small_amount).unwrap_or_default();
    let ([chosen, _], label) = (decision.answers(), padded(&decision.label(), usize::from(width) - 21));
    Line::styled(format!("{mark} {label} {chosen:10}{cost:>8}"), style)
}

/// The rows to show of a list, so that the chosen one is always among them.
pub fn visible(chosen: usize, len: usize, room: u16) -> std::ops::Range<usize> {
    let first = chosen.saturating_sub(usize::from(room) / 2).min(len.saturating_sub(room.into()));
    first..len.min(first + usize::from(room))
}

/// A table on the left, and an advisor's panel on the right.
pub fn beside_panel(area: Rect) -> [Rect; 2] {
    let side = 4 + if area.width >= 140 { range::LABELLED_WIDTH } else { advice::WIDTH };
    Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]).areas(area)
}

pub fn lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    Paragraph::new(Text::from_iter(lines)).render(area, buffer);
}

/// Lines with a blank one between them, if there is room.
pub fn airy<'a>(rows: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    let rows: Vec<Line<'a>> = rows.into_iter().collect();
    let gap = (2 * rows.len() <= area.height.into()).then(Line::default);
    lines(rows.into_iter().flat_map(|row| [row].into_iter().chain(gap.clone())), area, buffer);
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
