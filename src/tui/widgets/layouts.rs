//! Layouts that several screens share.

use ratatui::layout::{Constraint, Layout, Rect};

use super::frames::FRAME_WIDTH;
use super::{advice, hand_grid};

/// From these widths on, the side panel has room for a range grid: first a narrow one, and then one
/// with each hand's whole name.
const MEDIUM_WINDOW: u16 = 116;
const WIDE_WINDOW: u16 = 140;

/// Splits `area` into a table on the left and an advisor's panel on the right.
pub fn table_and_side_panel(area: Rect) -> [Rect; 2] {
    let content_width = match area.width {
        WIDE_WINDOW.. => hand_grid::FULL_WIDTH,
        MEDIUM_WINDOW.. => hand_grid::MIN_WIDTH,
        _ => advice::WIDTH,
    };

    let panel = Constraint::Length(content_width + FRAME_WIDTH);
    Layout::horizontal([Constraint::Fill(1), panel]).areas(area)
}
