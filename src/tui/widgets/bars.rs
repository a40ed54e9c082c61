//! Bar charts made of block characters, which resolve an eighth of a cell.

use std::iter::repeat_n;

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use crate::tui::style::theme;

const EIGHTHS_PER_CELL: usize = 8;
/// A cell filled from the left, indexed by the number of eighths.
const HORIZONTAL_BLOCKS: [char; 9] = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'];
/// A cell filled from the bottom, indexed by the number of eighths.
const VERTICAL_BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// A share at or below this is rounding error, and is drawn as nothing.
const NEGLIGIBLE_SHARE: f64 = 1e-9;

/// The textures that tell a stacked bar's segments apart on a terminal without colour.
const TEXTURES: [&str; 5] = ["█", "▓", "▒", "░", "·"];
const SWATCH_WIDTH: usize = 2;
const BARS_PER_CHART: u16 = 10;
/// The rows that a chart of stacked bars keeps for its headings and its legend.
const CHART_TEXT_ROWS: u16 = 9;
const MAX_ROWS_PER_BAR: u16 = 4;

/// One part of a stacked bar.
#[derive(Debug, Clone, Copy)]
pub struct Segment {
    pub share: f64,
    /// An index into the 256-colour palette.
    pub colour: u8,
}

/// Returns a bar of `width` columns that is filled to `share`.
pub fn horizontal(share: f64, width: usize) -> String {
    let filled = filled_eighths(share, width);

    (0..width)
        .map(|column| HORIZONTAL_BLOCKS[eighths_in_cell(filled, column)])
        .collect()
}

/// Returns the character in `row`, counted from the top, of a column that is `height` rows tall and
/// filled to `share`. Any real share shows at least one eighth.
pub fn vertical(share: f64, row: u16, height: u16) -> char {
    let mut filled = filled_eighths(share, height.into());
    if share > NEGLIGIBLE_SHARE {
        filled = filled.max(1);
    }

    let rows_below = height - 1 - row;
    VERTICAL_BLOCKS[eighths_in_cell(filled, rows_below.into())]
}

fn filled_eighths(share: f64, cells: usize) -> usize {
    (share.clamp(0.0, 1.0) * EIGHTHS_PER_CELL as f64 * cells as f64).round() as usize
}

/// Returns how many of a bar's `filled` eighths fall in the cell at `index` from its base.
fn eighths_in_cell(filled: usize, index: usize) -> usize {
    filled
        .saturating_sub(EIGHTHS_PER_CELL * index)
        .min(EIGHTHS_PER_CELL)
}

/// Returns the lines of one of the ten stacked bars in `area`, between a label and a suffix.
/// More room first adds a blank line under the bar, and then makes it thicker.
pub fn stacked(
    label: Span<'static>,
    segments: &[Segment],
    suffix: Span<'static>,
    area: Rect,
) -> Vec<Line<'static>> {
    let rows = stacked_height(area);
    let indent = label.width();
    let width = usize::from(area.width) - indent - suffix.width();

    let mut labelled = Line::from(label);
    labelled.extend(stacked_line(segments, width, true));
    labelled.push_span(suffix);

    let mut unlabelled = Line::from(Span::raw(" ".repeat(indent)));
    unlabelled.extend(stacked_line(segments, width, false));

    let mut lines = vec![labelled];
    if rows > 1 {
        lines.extend(repeat_n(unlabelled, usize::from(rows - 2)));
        lines.push(Line::default());
    }
    lines
}

/// Returns the rows that each of the ten stacked bars in `area` takes.
pub fn stacked_height(area: Rect) -> u16 {
    let rows_for_bars = area.height.saturating_sub(CHART_TEXT_ROWS);
    (rows_for_bars / BARS_PER_CHART).clamp(1, MAX_ROWS_PER_BAR)
}

/// Returns one line divided among segments whose shares add up to one. A percentage is left out
/// where its segment is too narrow for it.
fn stacked_line(segments: &[Segment], width: usize, shows_percentages: bool) -> Line<'static> {
    let mut line = Line::default();
    let mut cumulative_share = 0.0;

    for (index, &Segment { share, colour }) in segments.iter().enumerate() {
        cumulative_share += share;
        let end = (cumulative_share * width as f64).round() as usize;
        let columns = end.saturating_sub(line.width());

        let mut percentage = format!("{:.0}", 100.0 * share);
        if !shows_percentages || percentage.len() >= columns {
            percentage.clear();
        }

        let spare = columns - percentage.len();
        line.push_span(fill(index, colour, spare.div_ceil(2)));
        line.push_span(Span::styled(percentage, theme::tile(colour)));
        line.push_span(fill(index, colour, spare / 2));
    }
    line
}

/// Returns a sample of the segment at `index` of a stacked bar, for its legend.
pub fn swatch(index: usize, colour: u8) -> Span<'static> {
    fill(index, colour, SWATCH_WIDTH)
}

/// Returns `width` cells of a segment. The texture has the colour of its background, so it shows
/// only on a terminal without colour.
fn fill(index: usize, colour: u8, width: usize) -> Span<'static> {
    let texture = TEXTURES[index % TEXTURES.len()];
    let style = theme::tile(colour).fg(Color::Indexed(colour));
    Span::styled(texture.repeat(width), style)
}
