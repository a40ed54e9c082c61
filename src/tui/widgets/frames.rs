//! The borders around panels and dialogs.

use ratatui::layout::{Constraint, Margin, Position, Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};

use crate::setting::Choice;
use crate::tui::canvas::Canvas;
use crate::tui::input::{KeyPresses, Shortcut};
use crate::tui::style::theme;

/// The columns that a [`frame`] takes: a border and a column of padding on each side.
pub const FRAME_WIDTH: u16 = 4;
/// The rows that a [`frame`] takes.
pub const FRAME_HEIGHT: u16 = 2;

/// A dialog is as large as a screen in the smallest terminal. One with pages grows with the window.
const DIALOG_SIZE: Size = Size::new(80, 22);
const PAGED_DIALOG_SIZE: Size = Size::new(130, 38);

/// Returns the standard border, with `title` on its top edge unless that is empty.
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
    Span::styled(format!(" {title} "), theme::STRONG.fg(Color::Reset))
}

/// Draws a block, and returns the area inside it.
pub fn draw_block(block: Block<'_>, area: Rect, canvas: &mut Canvas) -> Rect {
    let inner = block.inner(area);
    block.render(area, &mut canvas.buffer);
    inner
}

/// Draws the standard border, and returns the area inside it.
pub fn draw_panel(title: &str, area: Rect, canvas: &mut Canvas) -> Rect {
    draw_block(frame(title), area, canvas)
}

/// Draws a panel with the table's felt as its background, and returns the area inside it.
pub fn draw_felt_panel(title: &str, area: Rect, canvas: &mut Canvas) -> Rect {
    let within_border = area.inner(Margin::new(1, 1));
    canvas.buffer.set_style(within_border, theme::felt::CLOTH);
    draw_panel(title, area, canvas)
}

/// Returns a frame for `area` with a tab for each page along its top. A click on a tab presses the
/// page key until that page shows.
pub fn tabbed_frame<P: Choice>(current: P, area: Rect, canvas: &mut Canvas) -> Block<'static> {
    let page_count = P::all().count();
    let current_index = P::all().take_while(|&page| page != current).count();

    let mut tabs = Vec::new();
    for (index, page) in P::all().enumerate() {
        let name = if index == current_index {
            heading(&format!("[{page}]"))
        } else {
            Span::styled(format!(" {page} "), theme::MUTED)
        };
        let presses =
            KeyPresses::cycling(Shortcut::NextPage.into(), current_index, index, page_count);
        tabs.push((Line::from(name), presses));
    }

    let title_start = Position::new(area.x + 1, area.y);
    frame("").title(canvas.targets.add_buttons(title_start, tabs))
}

/// Clears an area for a dialog in the middle of `screen`, and returns it.
fn clear_dialog_area(size: Size, screen: Rect, canvas: &mut Canvas) -> Rect {
    let area = screen.centered(Constraint::Max(size.width), Constraint::Max(size.height));
    Clear.render(area, &mut canvas.buffer);
    area
}

/// Draws a dialog's frame in the middle of `screen`, and returns the area inside it.
pub fn draw_dialog_frame(title: &str, screen: Rect, canvas: &mut Canvas) -> Rect {
    let area = clear_dialog_area(DIALOG_SIZE, screen, canvas);
    let border = frame(title).border_style(theme::ACCENT.not_bold());
    draw_block(border, area, canvas)
}

/// Draws the frame of a dialog with pages in the middle of `screen`, and returns the area inside it.
pub fn draw_paged_dialog_frame(
    title: &str,
    page: impl Choice,
    screen: Rect,
    canvas: &mut Canvas,
) -> Rect {
    let area = clear_dialog_area(PAGED_DIALOG_SIZE, screen, canvas);
    let title = Line::styled(format!(" {title} "), theme::ACCENT).right_aligned();
    let border = tabbed_frame(page, area, canvas)
        .title(title)
        .border_style(theme::ACCENT.not_bold());
    draw_block(border, area, canvas)
}
