//! The hard, soft and pair charts side by side. The caller decides what their cells hold.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{draw_lines, take_rows};
use crate::blackjack::chart::{Cell, Row};
use crate::blackjack::{Action, Value};
use crate::setting::Choice;
use crate::tui::canvas::Canvas;
use crate::tui::input::{KeyPresses, LEFT_RIGHT, UP_DOWN};
use crate::tui::style::theme;

/// The rows that the tallest chart takes, with its header.
pub const HEIGHT: u16 = 19;
/// The rows above a chart's cells: its title and the up-cards.
const HEADER_ROWS: u16 = 2;
/// From this height on, a blank row parts the shorter charts from the area under them.
const MIN_HEIGHT_FOR_GAP: u16 = 21;

const SECTION_COUNT: u16 = 3;
/// The columns that the gaps between the charts take together, at the least.
const GAPS_WIDTH: u16 = 4;
const LABEL_WIDTH: u16 = 4;
const UP_CARD_COUNT: u16 = 10;
/// A cell this narrow has room for only one letter and a gap.
const NARROW_CELL_WIDTH: u16 = 2;

/// Returns the title and the rows of each chart, from left to right.
pub fn sections() -> [(&'static str, Vec<Row>); 3] {
    [
        ("Hard", Row::hard().collect()),
        ("Soft", Row::soft().collect()),
        ("Pairs", Row::pairs().collect()),
    ]
}

/// Returns a cell's text and style. In `Dh`, the capital is the play, and the small letter is the
/// play to fall back on when the first is not allowed.
pub fn cell_text_and_style(row: Row, cell: &Cell) -> (String, Style) {
    let letters = cell.letters(row);
    let (play, fallback) = letters.split_at(1);

    let text = format!("{play}{}", fallback.to_lowercase());
    (text, theme::blackjack_action(cell.play()))
}

/// Returns the legend for the fallback plays, as charts drawn in `width` columns write them.
pub const fn fallback_legend(width: u16) -> &'static str {
    if cell_width(width) > NARROW_CELL_WIDTH {
        "Dh: double, or hit if you cannot. Ds: or stand."
    } else {
        "D: double, or hit if you cannot. d: or stand."
    }
}

/// Returns the width of a cell in charts that are drawn in `total_width` columns.
pub const fn cell_width(total_width: u16) -> u16 {
    let chart_width = (total_width - GAPS_WIDTH) / SECTION_COUNT;
    (chart_width - LABEL_WIDTH) / UP_CARD_COUNT
}

/// Returns the legend for the actions: each one's letter in its colour, and its name.
pub fn legend() -> impl Iterator<Item = Span<'static>> {
    Action::all().flat_map(|action| {
        [
            Span::styled(action.letter().to_string(), theme::blackjack_action(action)),
            Span::raw(format!(" {action} ")),
        ]
    })
}

/// Draws the three charts, and returns the area that is left under the two shorter ones.
///
/// `cell` gives the text and style for a row and an up-card.
pub fn draw(
    cell: impl Fn(Row, Value) -> (String, Style),
    cursor: Option<(Row, Value)>,
    area: Rect,
    canvas: &mut Canvas,
) -> Rect {
    let grid = Grid {
        cell: &cell,
        cursor,
        cell_width: cell_width(area.width),
        row_height: row_height(area),
    };

    let columns @ [_, soft_column, pairs_column] = section_columns(area);
    for ((title, rows), column) in sections().into_iter().zip(columns) {
        draw_lines(grid.lines(title, &rows), column, canvas);
    }

    let mut used_rows = HEADER_ROWS + grid.row_height * Row::pairs().count() as u16;
    if area.height >= MIN_HEIGHT_FOR_GAP {
        used_rows += 1;
    }
    let mut below = soft_column.union(pairs_column);
    take_rows(&mut below, used_rows);
    below
}

/// Lets a click on a cell of the charts in `area` move the cursor there, as the arrow keys would.
pub fn add_click_targets((cursor_row, cursor_up): (Row, Value), area: Rect, canvas: &mut Canvas) {
    let row_index = |row| Row::all().position(|other| other == row).unwrap_or(0);
    let cursor_column = Value::UP_CARDS
        .iter()
        .position(|&up| up == cursor_up)
        .unwrap_or(0);
    let width = cell_width(area.width);
    let height = row_height(area);

    for ((_, rows), mut section) in sections().into_iter().zip(section_columns(area)) {
        take_rows(&mut section, HEADER_ROWS);
        for row in rows {
            let row_area = take_rows(&mut section, height);
            let to_row = KeyPresses::stepping(UP_DOWN, row_index(cursor_row), row_index(row));

            for column in 0..UP_CARD_COUNT {
                let x = row_area.x + LABEL_WIDTH + column * width;
                let to_column = KeyPresses::stepping(LEFT_RIGHT, cursor_column, column.into());
                canvas.targets.add(
                    Rect {
                        x,
                        width,
                        ..row_area
                    },
                    to_row.clone().then(to_column),
                );
            }
        }
    }
}

const fn row_height(area: Rect) -> u16 {
    if area.height >= 2 * HEIGHT { 2 } else { 1 }
}

fn section_columns(area: Rect) -> [Rect; 3] {
    let width = Constraint::Length(LABEL_WIDTH + UP_CARD_COUNT * cell_width(area.width));
    Layout::horizontal([width; 3])
        .flex(Flex::SpaceBetween)
        .areas(area)
}

/// The contents and the cell size that the three charts share.
struct Grid<'a> {
    cell: &'a dyn Fn(Row, Value) -> (String, Style),
    cursor: Option<(Row, Value)>,
    cell_width: u16,
    row_height: u16,
}

impl Grid<'_> {
    /// Returns the lines of one chart.
    fn lines(&self, title: &str, rows: &[Row]) -> Vec<Line<'static>> {
        let title = Line::styled(format!("{}{title}", indent()), theme::STRONG);

        let mut lines = vec![title, self.up_cards_line(rows)];
        for &row in rows {
            lines.push(self.row_line(row));
            for _ in 1..self.row_height {
                lines.push(self.padding_line(row));
            }
        }
        lines
    }

    fn up_cards_line(&self, rows: &[Row]) -> Line<'static> {
        let mut line = Line::from(Span::raw(indent()));
        for up in Value::UP_CARDS {
            let has_cursor = self
                .cursor
                .is_some_and(|(row, cursor_up)| cursor_up == up && rows.contains(&row));
            line.push_span(Span::styled(
                self.fit(&up.to_string()),
                label_style(has_cursor),
            ));
        }
        line
    }

    fn row_line(&self, row: Row) -> Line<'static> {
        let name = match row {
            Row::Hard(total) | Row::Soft(total) => total.to_string(),
            Row::Pair(card) => format!("{card},{card}"),
        };
        let has_cursor = self.has_cursor(row);
        let marker = if has_cursor { '▸' } else { ' ' };
        let label = Span::styled(format!("{name:>3}{marker}"), label_style(has_cursor));

        let mut line = Line::from(label);
        for up in Value::UP_CARDS {
            let (text, style) = self.styled_cell(row, up);
            line.push_span(Span::styled(self.fit(&text), style));
        }
        line
    }

    /// Returns a line with a row's colours and no text, which makes the row taller.
    fn padding_line(&self, row: Row) -> Line<'static> {
        let mut line = Line::from(Span::styled(indent(), label_style(self.has_cursor(row))));
        for up in Value::UP_CARDS {
            let (_, style) = self.styled_cell(row, up);
            line.push_span(Span::styled(self.fit(""), style.not_underlined()));
        }
        line
    }

    fn has_cursor(&self, row: Row) -> bool {
        self.cursor.is_some_and(|(cursor_row, _)| cursor_row == row)
    }

    /// Returns a cell's text and style, highlighted if the cursor is on it.
    fn styled_cell(&self, row: Row, up: Value) -> (String, Style) {
        let (text, mut style) = (self.cell)(row, up);
        if self.cursor == Some((row, up)) {
            style = style.patch(theme::SELECTED);
        }
        (text, style)
    }

    /// Pads `text` to a cell's width. A narrow cell shows the fallback play by its letter's case:
    /// a capital for a hit, and a small letter for a stand.
    fn fit(&self, text: &str) -> String {
        if self.cell_width == NARROW_CELL_WIDTH {
            let short = match text {
                "Dh" => "D",
                "Rh" => "R",
                "Ds" => "d",
                "Rs" => "r",
                _ => text,
            };
            return format!("{short:>2}");
        }

        // A gap comes first, unless the text fills the cell.
        let width = usize::from(self.cell_width);
        if text.chars().count() < width {
            format!("{:width$}", format!(" {text}"))
        } else {
            text.to_owned()
        }
    }
}

/// Returns spaces as wide as a row's label.
fn indent() -> String {
    " ".repeat(LABEL_WIDTH.into())
}

fn label_style(has_cursor: bool) -> Style {
    if has_cursor {
        theme::ACCENT
    } else {
        theme::MUTED
    }
}
