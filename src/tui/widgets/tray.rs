//! A pile of cards seen from the side, as in a shoe or a discard tray.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{bars, draw_lines};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme::felt;

/// The columns that the two walls take together.
const WALLS_WIDTH: u16 = 2;

/// Draws a holder that is filled to `share`, with a notch in its left wall at the share `notch`.
pub fn draw(share: f64, notch: Option<f64>, area: Rect, canvas: &mut Canvas) {
    let notch_row = notch.map(|notch| nearest_row(notch, area.height));
    let pile_width = usize::from(area.width.saturating_sub(WALLS_WIDTH));
    let wall = Span::styled("│", felt::MUTED);

    let mut lines = Vec::new();
    for row in 0..area.height {
        let left_wall = if notch_row == Some(row) {
            Span::styled("┤", felt::ACCENT)
        } else {
            wall.clone()
        };
        let block = bars::vertical(share, row, area.height);
        let pile = Span::raw(block.to_string().repeat(pile_width));
        lines.push(Line::from(vec![left_wall, pile, wall.clone()]));
    }
    draw_lines(lines, area, canvas);
}

/// Returns the row, counted from the top, whose middle is nearest to the level `share`.
fn nearest_row(share: f64, height: u16) -> u16 {
    let rows_above = (1.0 - share) * f64::from(height);
    (rows_above - 0.5).round().max(0.0) as u16
}
