//! Layouts that several screens share.

use ratatui::layout::{Constraint, Layout, Rect};

use super::{advice, range};

/// The room for a table on the left, and for an advisor's panel on the right.
pub fn beside_panel(area: Rect) -> [Rect; 2] {
    let side = 4 + if area.width >= 140 {
        range::LABELLED_WIDTH
    } else {
        advice::WIDTH
    };
    Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]).areas(area)
}
