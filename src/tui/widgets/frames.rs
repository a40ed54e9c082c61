//! The borders around panels and dialogs.

use ratatui::layout::{Constraint, Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};

use crate::setting::Choice;
use crate::tui::canvas::Canvas;
use crate::tui::input::{Presses, Verb};
use crate::tui::style::theme;

pub fn frame(title: &str) -> Block<'static> {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::MUTED)
        .padding(Padding::horizontal(1));
    if title.is_empty() {
        block
    } else {
        block.title(heading(title))
    }
}

fn heading(title: &str) -> Span<'static> {
    Span::styled(
        format!(" {title} "),
        theme::STRONG.fg(ratatui::style::Color::Reset),
    )
}

/// Draws a block, and gives the room inside it.
pub fn inside(block: Block<'_>, area: Rect, canvas: &mut Canvas) -> Rect {
    let inner = block.inner(area);
    block.render(area, &mut canvas.buffer);
    inner
}

pub fn panel(title: &str, area: Rect, canvas: &mut Canvas) -> Rect {
    inside(frame(title), area, canvas)
}

/// Draws a panel covered in the table's cloth, and gives the room inside it.
pub fn felt(title: &str, area: Rect, canvas: &mut Canvas) -> Rect {
    canvas.buffer.set_style(
        area.inner(ratatui::layout::Margin::new(1, 1)),
        theme::felt::CLOTH,
    );
    panel(title, area, canvas)
}

/// A frame for `area` with its pages along the top, which `v` turns.
pub fn paged<P: Choice>(current: P, area: Rect, canvas: &mut Canvas) -> Block<'static> {
    let here = P::all().take_while(|&page| page != current).count();
    let tab = |(place, page): (usize, P)| {
        let name = if place == here {
            heading(&format!("[{page}]"))
        } else {
            Span::styled(format!(" {page} "), theme::MUTED)
        };
        (
            name.into(),
            Presses::cycling(Verb::Page.into(), here, place, P::all().count()),
        )
    };
    frame("").title(canvas.targets.buttons(
        Position::new(area.x + 1, area.y),
        P::all().enumerate().map(tab),
    ))
}

/// Clears the room for a dialog, which is the size of the smallest screen, and gives it.
pub fn clear_window(over: Rect, canvas: &mut Canvas) -> Rect {
    let area = over.centered(Constraint::Max(80), Constraint::Max(22));
    Clear.render(area, &mut canvas.buffer);
    area
}

/// Draws a dialog's frame, and gives the room inside it.
pub fn window(title: &str, over: Rect, canvas: &mut Canvas) -> Rect {
    inside(
        frame(title).border_style(theme::ACCENT.not_bold()),
        clear_window(over, canvas),
        canvas,
    )
}
