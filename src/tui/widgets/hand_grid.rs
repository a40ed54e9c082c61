//! The 13x13 grid of starting hands, which every screen that shows a range uses.

use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::Style;

use crate::poker::HandClass;
use crate::setting::Step;
use crate::tui::canvas::Canvas;
use crate::tui::input::{KeyPresses, LEFT_RIGHT, UP_DOWN};
use crate::tui::style::theme;

/// The number of rows in the grid, and of columns: one for each rank.
pub const RANKS: u16 = 13;

/// A cell holds two ranks and a marker, and is followed by a blank column. One more column has room for
/// the `s` or `o` of the hand's name.
const MIN_CELL_WIDTH: u16 = 4;
const FULL_CELL_WIDTH: u16 = 5;
const MAX_CELL_HEIGHT: u16 = 3;

pub const MIN_WIDTH: u16 = RANKS * MIN_CELL_WIDTH;
pub const FULL_WIDTH: u16 = RANKS * FULL_CELL_WIDTH;

/// How one hand is drawn.
#[derive(Debug, Default)]
pub struct Cell {
    /// The marker after the hand's name, which says the same as the colours. A hand without one is
    /// drawn as a dot.
    pub marker: Option<char>,
    /// The colours from the left, each with its share of the cell. The rest is left plain.
    pub bands: Vec<(Style, f64)>,
}

impl Cell {
    fn label(&self, hand: HandClass, width: u16) -> String {
        let Some(marker) = self.marker else {
            return "·".into();
        };
        if width + 1 >= FULL_CELL_WIDTH {
            format!("{hand:3}{marker}")
        } else {
            format!("{}{}{marker}", hand.high().letter(), hand.low().letter())
        }
    }

    /// The style of the band that covers the middle of a column, in a cell of this `width`.
    fn style_at(&self, column: u16, width: u16) -> Style {
        let middle = (f64::from(column) + 0.5) / f64::from(width);
        let mut band_end = 0.0;
        for &(style, share) in &self.bands {
            band_end += share;
            if middle < band_end {
                return style;
            }
        }
        theme::MUTED
    }

    fn draw(&self, hand: HandClass, is_marked: bool, area: Rect, canvas: &mut Canvas) {
        for position in area.positions() {
            let mut style = self.style_at(position.x - area.x, area.width);
            if is_marked {
                style = theme::SELECTED;
            } else if area.height > 1 && position.y + 1 == area.bottom() && style.bg.is_some() {
                // The line parts a tall cell from the one below it.
                style = style.underlined();
            }
            canvas.buffer[position].set_style(style);
        }

        let label = format!("{:^1$}", self.label(hand, area.width), area.width.into());
        let middle_row = area.y + (area.height - 1) / 2;
        canvas
            .buffer
            .set_string(area.x, middle_row, label, theme::PLAIN);
    }
}

/// A position in the grid.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    row: usize,
    column: usize,
}

impl Cursor {
    pub const fn at(hand: HandClass) -> Self {
        Self {
            row: hand.index() / RANKS as usize,
            column: hand.index() % RANKS as usize,
        }
    }

    pub fn hand(self) -> Option<HandClass> {
        HandClass::all().find(|&hand| Self::at(hand) == self)
    }

    pub fn move_row(&mut self, step: Step) {
        self.row = step.cycle(0..RANKS.into(), &self.row).unwrap_or(0);
    }

    pub fn move_column(&mut self, step: Step) {
        self.column = step.cycle(0..RANKS.into(), &self.column).unwrap_or(0);
    }

    /// The arrow keys that lead from here to another position.
    fn presses_to(self, other: Self) -> KeyPresses {
        let sideways = KeyPresses::stepping(LEFT_RIGHT, self.column, other.column);
        KeyPresses::stepping(UP_DOWN, self.row, other.row).then(sideways)
    }
}

/// The hand that stands out in a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    None,
    Dealt(HandClass),
    /// The hand under a cursor, which the arrow keys move and a click puts on any other hand.
    Selected(HandClass),
}

pub const fn fits(area: Rect) -> bool {
    area.width >= MIN_WIDTH && area.height >= RANKS
}

/// The size of the largest grid that fits in `area`.
pub fn size(area: Rect) -> Size {
    let mut cell_height = (area.height / RANKS).clamp(1, MAX_CELL_HEIGHT);
    // A character is about twice as tall as it is wide, so each line allows two more columns.
    let cell_width =
        (area.width / RANKS).clamp(MIN_CELL_WIDTH, FULL_CELL_WIDTH + 2 * cell_height - 2);
    cell_height = cell_height.min(cell_width / 2);
    Size::new(RANKS * cell_width, RANKS * cell_height)
}

/// Draws the largest grid that fits, at the top of `area`. Nothing is drawn unless one [`fits`].
pub fn draw(cell_for: impl Fn(HandClass) -> Cell, mark: Mark, area: Rect, canvas: &mut Canvas) {
    if !fits(area) {
        return;
    }
    let size = size(area);
    let area = area.centered_horizontally(Constraint::Length(size.width));
    let width = size.width / RANKS;
    let height = size.height / RANKS;

    for hand in HandClass::all() {
        let position = Cursor::at(hand);
        let x = area.x + position.column as u16 * width;
        let y = area.y + position.row as u16 * height;
        let cell_area = Rect::new(x, y, width - 1, height);

        let is_marked = mark == Mark::Dealt(hand) || mark == Mark::Selected(hand);
        cell_for(hand).draw(hand, is_marked, cell_area, canvas);
        if let Mark::Selected(selected) = mark {
            let presses = Cursor::at(selected).presses_to(position);
            canvas.targets.add(cell_area, presses);
        }
    }
}
