//! The figures behind the cell under the cursor.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::overlay::cell_indices;
use crate::blackjack::chart::{Cell, Chart, Row};
use crate::blackjack::counting::Index;
use crate::blackjack::{Action, Value};
use crate::text::{capitalised, small_amount};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;
use crate::tui::widgets::draw_lines;

pub fn draw(
    row: Row,
    up: Value,
    chart: &Chart,
    basic: &Chart,
    indices: &[Index],
    area: Rect,
    canvas: &mut Canvas,
) {
    let subject = format!("{} v {}", capitalised(&row.to_string()), up.face());
    let Some(cell) = chart.cell(row, up) else {
        return draw_lines(
            [Line::raw(format!("{subject} cannot come from this shoe."))],
            area,
            canvas,
        );
    };
    let heading = |values: &[(Action, f64)], text| if values.is_empty() { "" } else { text };
    let header = format!(
        "{:>8}{:>10}",
        heading(&cell.two_cards, "2 cards"),
        heading(&cell.more_cards, "3 or more")
    );
    let mut text = vec![Line::from(vec![
        Span::styled(format!("{subject:14}"), theme::STRONG),
        Span::styled(header, theme::MUTED),
    ])];

    let usual = basic
        .cell(row, up)
        .filter(|usual| usual.letters(row) != cell.letters(row));
    let mut notes = usual
        .map(|usual| vec!["full shoe:".to_owned(), in_words(usual, row)])
        .unwrap_or_default()
        .into_iter();
    for action in Action::ranked(if cell.two_cards.is_empty() {
        &cell.more_cards
    } else {
        &cell.two_cards
    }) {
        let value = |values: &[(Action, f64)]| {
            values
                .iter()
                .find(|entry| entry.0 == action)
                .map(|entry| format!("{:+.3}", entry.1))
                .unwrap_or_default()
        };
        let (mark, style) = if action == cell.play() {
            ('▸', theme::GOOD.bold())
        } else {
            (' ', theme::PLAIN)
        };
        let figures = format!(
            "{mark} {:12}{:>8}{:>10}",
            capitalised(action.word()),
            value(&cell.two_cards),
            value(&cell.more_cards)
        );
        text.push(Line::from(vec![
            Span::styled(figures, style),
            Span::styled(
                format!("  {}", notes.next().unwrap_or_default()),
                theme::ACCENT,
            ),
        ]));
    }
    let own = cell_indices(indices, row, up);
    let is_for_surrender = |index: &Index| index.question() == Some(Action::Surrender);
    let may_surrender = cell.play() == Action::Surrender || own.iter().any(is_for_surrender);
    for index in &own {
        let label = if may_surrender && !is_for_surrender(index) {
            "Without surrender"
        } else {
            "Index"
        };
        text.push(Line::styled(
            format!("{label}: {}", index.in_words()),
            theme::COOL,
        ));
    }
    text.extend(
        cell.one_short
            .map(|play| Line::styled(format!("One card short of a Charlie: {play}."), theme::COOL)),
    );
    text.push(closeness(cell));
    draw_lines(text, area, canvas);
}

fn in_words(cell: &Cell, row: Row) -> String {
    crate::text::joined(cell.plays.iter().take(cell.letters(row).len()), "/")
}

fn closeness(cell: &Cell) -> Line<'static> {
    let (other, lead) = cell.runner_up;
    let (call, style) = match lead {
        ..0.005 => ("A toss-up", theme::ACCENT),
        ..0.03 => ("A close call", theme::ACCENT),
        _ => ("A clear call", theme::MUTED),
    };
    Line::styled(
        format!("{call}: on average {other} costs {}.", small_amount(lead)),
        style,
    )
}
