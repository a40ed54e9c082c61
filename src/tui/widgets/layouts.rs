//! Layouts that several screens share.

use ratatui::layout::{Constraint, Layout, Rect};

use super::frames::FRAME_WIDTH;
use super::{advice, range};

/// From this width on, the panel is wide enough for a labelled range grid.
pub const WIDE_WINDOW: u16 = 140;

/// Splits `area` into a table on the left and an advisor's panel on the right.
pub fn table_and_side_panel(area: Rect) -> [Rect; 2] {
    let content_width = if area.width >= WIDE_WINDOW {
        range::LABELLED_WIDTH
    } else {
        advice::WIDTH
    };

    let panel = Constraint::Length(content_width + FRAME_WIDTH);
    Layout::horizontal([Constraint::Fill(1), panel]).areas(area)
}
