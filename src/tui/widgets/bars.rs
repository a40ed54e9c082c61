//! Bars, to an eighth of a character.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use crate::tui::style::theme;

/// A bar across `width` columns, filled to `share`.
pub fn horizontal(share: f64, width: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * 8.0 * width as f64).round() as usize;
    (0..width)
        .map(|column| {
            [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'][eighths.saturating_sub(8 * column).min(8)]
        })
        .collect()
}

/// Row `row`, counted from the top, of a column `height` rows tall that is filled to `share`.
pub fn vertical(share: f64, row: u16, height: u16) -> char {
    let eighths = (share.clamp(0.0, 1.0) * 8.0 * f64::from(height))
        .round()
        .max(f64::from(share > 1e-9)) as usize;
    [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][eighths
        .saturating_sub(8 * usize::from(height - 1 - row))
        .min(8)]
}

/// A texture in its own background's colour, which shows only where there is no colour.
fn filling(part: usize, colour: u8, width: usize) -> Span<'static> {
    Span::styled(
        ["█", "▓", "▒", "░", "·"][part % 5].repeat(width),
        theme::tile(colour).fg(Color::Indexed(colour)),
    )
}

/// One of ten bars that share `area`, with a label before it and figures after it.
pub fn tall(
    label: Span<'static>,
    parts: &[(f64, u8)],
    figures: Span<'static>,
    area: Rect,
) -> Vec<Line<'static>> {
    let (rows, indent) = (
        (area.height.saturating_sub(9) / 10).clamp(1, 4),
        label.width(),
    );
    let width = usize::from(area.width) - indent - figures.width();
    let labelled = [label]
        .into_iter()
        .chain(stacked(parts, width, true))
        .chain([figures])
        .collect();
    let plain: Line<'_> = [Span::raw(" ".repeat(indent))]
        .into_iter()
        .chain(stacked(parts, width, false))
        .collect();
    let thickening = std::iter::repeat_n(plain, rows.saturating_sub(2).into());
    [labelled]
        .into_iter()
        .chain(thickening)
        .chain((rows > 1).then(Line::default))
        .collect()
}

/// One bar divided among shares that add up to one, each with its percentage where that fits.
fn stacked(parts: &[(f64, u8)], width: usize, has_figures: bool) -> Line<'static> {
    let (mut line, mut sum) = (Line::default(), 0.0);
    for (part, &(share, colour)) in parts.iter().enumerate() {
        sum += share;
        let columns = ((sum * width as f64).round() as usize).saturating_sub(line.width());
        let figure = Some(format!("{:.0}", 100.0 * share))
            .filter(|figure| has_figures && figure.len() < columns)
            .unwrap_or_default();
        let spare = columns - figure.len();
        line.extend([
            filling(part, colour, spare.div_ceil(2)),
            Span::styled(figure, theme::tile(colour)),
            filling(part, colour, spare / 2),
        ]);
    }
    line
}

/// A sample of one part of a stacked bar, for its key.
pub fn swatch(part: usize, colour: u8) -> Span<'static> {
    filling(part, colour, 2)
}
