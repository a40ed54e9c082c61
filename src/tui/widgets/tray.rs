//! A pile of cards seen from the side, as in a shoe or a discard tray.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{bars, draw_lines};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme::felt;

/// Draws a holder that is filled to `share`, with a notch in its wall at the share `mark`.
pub fn draw(share: f64, mark: Option<f64>, area: Rect, canvas: &mut Canvas) {
    let marked = mark.map(|mark| {
        ((1.0 - mark) * f64::from(area.height) - 0.5)
            .round()
            .max(0.0) as u16
    });
    let row = |row: u16| {
        let cards = bars::vertical(share, row, area.height)
            .to_string()
            .repeat(area.width.saturating_sub(2).into());
        let wall = || Span::styled("│", felt::MUTED);
        let notch = if marked == Some(row) {
            Span::styled("┤", felt::ACCENT)
        } else {
            wall()
        };
        Line::from(vec![notch, Span::raw(cards), wall()])
    };
    draw_lines((0..area.height).map(row), area, canvas);
}
