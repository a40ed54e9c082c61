//! The 13x13 grid of hands, with each cell coloured in proportion to what the hand does.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::state::GridPosition;
use crate::poker::solver::HandStrategy;
use crate::poker::{DecisionPoint, HandClass, Move};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;
use crate::tui::widgets::range::{
    GRID_SIZE, MAX_CELL_HEIGHT, MIXED_MARKER, PURE_FREQUENCY, is_mixed, marker_and_style,
};

/// The width of a hand's name and its marker.
const LABEL_WIDTH: u16 = 4;
/// A hand with less weight than this is shown as not in the range.
const MIN_SHOWN_WEIGHT: f64 = 0.02;

/// How one hand is drawn.
pub struct Cell {
    /// The marker after the hand's name, or `None` if the hand is not in the range. Such a hand is
    /// drawn as a dot, without its name.
    marker: Option<char>,
    /// The coloured bands, from the left. Any part of the cell beyond them is left plain.
    bands: Vec<Band>,
}

struct Band {
    style: Style,
    /// The share of the cell's width that the band takes.
    share: f64,
}

impl Band {
    fn new(choice: Move, share: f64) -> Self {
        Self {
            style: theme::poker_move(choice),
            share,
        }
    }
}

impl Cell {
    /// A cell that shows how often a hand goes all-in, raises and calls.
    pub fn from_strategy(hand_strategy: &HandStrategy, point: &DecisionPoint) -> Self {
        if hand_strategy.weight == 0.0 {
            return Self {
                marker: None,
                bands: Vec::new(),
            };
        }

        let frequencies = point.frequencies_as_played(hand_strategy.move_frequencies());
        let usual_move = Move::usual(frequencies);
        let marker = if is_mixed(frequencies) {
            MIXED_MARKER
        } else if usual_move == Move::Fold {
            ' '
        } else {
            let (marker, _) = marker_and_style(Some(usual_move));
            marker
        };

        let band = |choice| Band::new(choice, frequencies[choice as usize]);
        Self {
            marker: Some(marker),
            bands: vec![band(Move::Shove), band(Move::Raise), band(Move::Call)],
        }
    }

    /// A cell that shows a hand's weight in a range, from 0 to 1.
    pub fn from_weight(weight: f64) -> Self {
        let marker = match weight {
            PURE_FREQUENCY.. => Some('▲'),
            MIN_SHOWN_WEIGHT.. => Some(MIXED_MARKER),
            _ => None,
        };
        Self {
            marker,
            bands: vec![Band::new(Move::Raise, weight)],
        }
    }

    /// The characters of the cell's label, centred in `width`.
    fn label(&self, hand: HandClass, width: usize) -> Vec<char> {
        let text = match self.marker {
            Some(marker) => format!("{hand:3}{marker}"),
            None => "·".to_owned(),
        };
        format!("{text:^width$}").chars().collect()
    }

    /// The style of the band that covers the middle of a column, in a cell of this `width`.
    fn style_at(&self, column: u16, width: u16) -> Style {
        let middle = (f64::from(column) + 0.5) / f64::from(width);
        let mut band_end = 0.0;
        for band in &self.bands {
            band_end += band.share;
            if middle < band_end {
                return band.style;
            }
        }
        theme::MUTED
    }
}

/// Draws the grid as large as fits in `area`, with the `selected` hand highlighted.
pub fn draw(
    cell_for: impl Fn(HandClass) -> Cell,
    selected: HandClass,
    area: Rect,
    canvas: &mut Canvas,
) {
    let height = (area.height / GRID_SIZE).clamp(1, MAX_CELL_HEIGHT);
    // A character is about twice as tall as it is wide, so each line allows two more columns.
    let width = (area.width / GRID_SIZE).min(LABEL_WIDTH + 2 * height);

    for hand in HandClass::all() {
        let GridPosition { row, column } = GridPosition::at(hand);
        let cell_area = Rect::new(
            area.x + column * width,
            area.y + row * height,
            width,
            height,
        );
        let cell = cell_for(hand);
        let label = cell.label(hand, width.into());
        let label_y = cell_area.y + (height - 1) / 2;

        for position in cell_area.intersection(area).positions() {
            let offset = position.x - cell_area.x;
            let character = if position.y == label_y {
                label[usize::from(offset)]
            } else {
                ' '
            };
            let style = if hand == selected {
                theme::SELECTED
            } else {
                cell.style_at(offset, width)
            };
            canvas.buffer[position].set_char(character).set_style(style);
        }
    }
}
