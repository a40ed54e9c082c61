//! The hard, soft and pair charts side by side, with anything in their cells.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{draw_lines, take_rows};
use crate::blackjack::chart::{Cell, Row};
use crate::blackjack::{Action, Value};
use crate::setting::Choice;
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;

const LABEL: u16 = 4;
pub const HEIGHT: u16 = 19;

/// The three charts, from left to right.
pub fn blocks() -> [(&'static str, Vec<Row>); 3] {
    [
        ("Hard", Row::hard().collect()),
        ("Soft", Row::soft().collect()),
        ("Pairs", Row::pairs().collect()),
    ]
}

/// A cell's text and style. `Dh` is the play, and in a small letter the one to fall back on.
pub fn entry(row: Row, cell: &Cell) -> (String, Style) {
    let letters = cell.letters(row);
    (
        letters[..1].to_owned() + &letters[1..].to_lowercase(),
        theme::blackjack_action(cell.play()),
    )
}

/// What a cell's letters say of the play to fall back on. A narrow chart has room for one letter and a gap.
pub const fn fallback_key(width: u16) -> &'static str {
    if cell_width(width) > 2 {
        "Dh: D, else H"
    } else {
        "D/d: else H/S"
    }
}

const fn cell_width(width: u16) -> u16 {
    ((width - 4) / 3 - LABEL) / 10
}

pub fn key() -> impl Iterator<Item = Span<'static>> {
    let entry = |action: Action| {
        [
            Span::styled(action.letter().to_string(), theme::blackjack_action(action)),
            Span::raw(format!(" {action} ")),
        ]
    };
    Action::all().flat_map(entry)
}

/// Draws the three charts, and gives the room that is left under the two shorter ones.
pub fn draw(
    cell: impl Fn(Row, Value) -> (String, Style),
    cursor: Option<(Row, Value)>,
    area: Rect,
    canvas: &mut Canvas,
) -> Rect {
    let cell_width = cell_width(area.width);
    let row_height = if area.height >= 2 * HEIGHT { 2 } else { 1 };
    let spaced = |text: &str| {
        let indent = usize::from(cell_width > 2);
        match (cell_width, text) {
            (2, "Dh" | "Rh") => format!(" {}", &text[..1]),
            (2, "Ds" | "Rs") => format!(" {}", text[..1].to_lowercase()),
            (2, _) => format!("{text:>2}"),
            _ => format!("{:indent$}{text:1$}", "", usize::from(cell_width) - indent),
        }
    };
    let marked = |is_marked: bool| {
        if is_marked {
            theme::ACCENT
        } else {
            theme::MUTED
        }
    };
    let line = |row: Row, part: u16| -> Line<'static> {
        let is_here = cursor.is_some_and(|(chosen, _)| chosen == row);
        let label = match row {
            _ if part > 0 => String::new(),
            Row::Hard(total) | Row::Soft(total) => total.to_string(),
            Row::Pair(card) => format!("{card},{card}"),
        };
        let label = Span::styled(
            format!("{label:>3}{}", if is_here && part == 0 { '▸' } else { ' ' }),
            marked(is_here),
        );
        let cells = Value::UP_CARDS.map(|up| {
            let (text, style) = cell(row, up);
            let style = if cursor == Some((row, up)) {
                style.patch(theme::SELECTED)
            } else {
                style
            };
            if part == 0 {
                Span::styled(spaced(&text), style)
            } else {
                Span::styled(spaced(""), style.not_underlined())
            }
        });
        [label].into_iter().chain(cells).collect()
    };

    let width = Constraint::Length(LABEL + 10 * cell_width);
    let columns: [Rect; 3] = Layout::horizontal([width; 3])
        .flex(Flex::SpaceBetween)
        .areas(area);
    for ((title, rows), column) in blocks().into_iter().zip(columns) {
        let up_card = |up: Value| {
            let is_here = cursor.is_some_and(|(row, chosen)| chosen == up && rows.contains(&row));
            Span::styled(spaced(&up.to_string()), marked(is_here))
        };
        let indent = " ".repeat(LABEL.into());
        let header = [Span::raw(indent.clone())]
            .into_iter()
            .chain(Value::UP_CARDS.map(up_card))
            .collect();
        let body = rows
            .iter()
            .flat_map(|&row| (0..row_height).map(move |part| line(row, part)));
        draw_lines(
            [Line::styled(indent + title, theme::STRONG), header]
                .into_iter()
                .chain(body),
            column,
            canvas,
        );
    }
    let mut below = columns[1].union(columns[2]);
    take_rows(
        &mut below,
        2 + row_height * Row::pairs().count() as u16 + u16::from(area.height > 20),
    );
    below
}
