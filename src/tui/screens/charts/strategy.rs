//! The page of basic strategy, which marks what the shoe or the count changes in it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::detail::{self, CellDetail};
use super::overlay::{Overlay, cell_indices};
use super::state::ChartsScreen;
use crate::blackjack::chart::{Cell, Chart, Row};
use crate::blackjack::counting::Index;
use crate::blackjack::{Action, Value};
use crate::text::signed_percent;
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::SolveChart;
use crate::tui::style::theme;
use crate::tui::widgets::{chart, draw_lines, result_or_draw_status, take_last_rows};

pub fn draw(screen: &ChartsScreen, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let rules = screen.rules(cx);
    let shoe = screen.shoe(cx);
    let Some(basic) =
        result_or_draw_status(cx.results.get(&SolveChart::basic(rules)), area, canvas)
    else {
        return;
    };
    let Some(shown) = result_or_draw_status(cx.results.get(&SolveChart(rules, shoe)), area, canvas)
    else {
        return;
    };
    let indices = if screen.overlay.is_on() {
        cx.indices(rules)
    } else {
        None
    };
    let view = ChartView {
        screen,
        basic,
        shown,
        indices: indices.as_deref(),
        cell_room: chart::cell_width(area.width).into(),
    };
    canvas.help.push(Help::Chart);

    let legend_area = take_last_rows(&mut area, 1);
    draw_lines([view.legend()], legend_area, canvas);

    let cursor = (screen.row, screen.up_card);
    let cell = |row, up_card| view.cell_text_and_style(row, up_card);
    let mut free_area = chart::draw(cell, Some(cursor), area, canvas);
    chart::add_click_targets(cursor, area, canvas);

    let details = view.detail_lines();
    if details.len() < free_area.height.into() {
        let key = if view.has_subscripts() {
            "A cell such as ₁₂ holds an index of -10 or lower."
        } else {
            chart::fallback_legend(area.width)
        };
        let key_area = take_last_rows(&mut free_area, 1);
        draw_lines([Line::styled(key, theme::MUTED)], key_area, canvas);
    }
    draw_lines(details, free_area, canvas);
}

/// Everything that the page draws from.
struct ChartView<'a> {
    screen: &'a ChartsScreen,
    /// The chart for a full shoe.
    basic: &'a Chart,
    /// The chart for the shoe that the screen is set to.
    shown: &'a Chart,
    /// The player's indices, if the overlay is on and they have been computed.
    indices: Option<&'a [Index]>,
    /// How many characters fit in a cell.
    cell_room: usize,
}

impl ChartView<'_> {
    /// A cell shows its index if it has one. Otherwise it shows its play, with a star if that is
    /// not the play for a full shoe.
    fn cell_text_and_style(&self, row: Row, up_card: Value) -> (String, Style) {
        let Some(cell) = self.shown.cell(row, up_card) else {
            return ("·".into(), theme::MUTED);
        };
        let (letters, mut style) = chart::cell_text_and_style(row, cell);

        if let Some(indices) = self.indices
            && let Some(index) = self.screen.overlay.shown_index(indices, row, up_card, cell)
        {
            // An index for surrender has the colour of surrender, and no other index has.
            if let Some(action) = index.question()
                && (action == Action::Surrender || cell.play() == Action::Surrender)
            {
                style = theme::blackjack_action(action);
            }
            return (index_text(index, self.cell_room), style.bold().underlined());
        }

        if self.screen.overlay == Overlay::NoSurrender
            && let [Action::Surrender, fallback, ..] = cell.plays[..]
        {
            return (
                fallback.letter().to_string(),
                theme::blackjack_action(fallback),
            );
        }

        if self.differing_basic_cell(row, up_card, cell).is_some() {
            let text = format!("*{}", cell.play().letter());
            return (text, style.bold().underlined());
        }
        (letters, style)
    }

    /// Whether any index is a negative one that has no room for its sign.
    fn has_subscripts(&self) -> bool {
        let mut indices = self.indices.unwrap_or_default().iter();
        indices.any(|index| index.count < 0 && index.threshold().len() > self.cell_room)
    }

    /// The full shoe's cell, if its plays are not those of `cell`.
    fn differing_basic_cell(&self, row: Row, up_card: Value, cell: &Cell) -> Option<&Cell> {
        self.basic
            .cell(row, up_card)
            .filter(|basic| basic.letters(row) != cell.letters(row))
    }

    /// The details of the cell under the cursor.
    fn detail_lines(&self) -> Vec<Line<'static>> {
        let ChartsScreen { row, up_card, .. } = *self.screen;
        let Some(cell) = self.shown.cell(row, up_card) else {
            let title = detail::title(row, up_card);
            return vec![Line::raw(format!("{title} cannot come from this shoe."))];
        };

        let detail = CellDetail {
            row,
            up_card,
            cell,
            full_shoe_cell: self.differing_basic_cell(row, up_card, cell),
            indices: cell_indices(self.indices.unwrap_or_default(), row, up_card),
        };
        detail.lines()
    }

    fn legend(&self) -> Line<'static> {
        let edge = signed_percent(self.shown.ev, 2);
        let note = if self.screen.overlay.is_on() {
            Span::styled(self.overlay_note(), theme::ACCENT)
        } else if self.screen.uses_current_shoe {
            Span::styled(format!("* differs now · edge {edge}"), theme::MUTED)
        } else {
            Span::styled(format!("· Your edge is {edge}."), theme::MUTED)
        };

        let mut legend: Line<'static> = chart::legend().collect();
        legend.push_span(note);
        legend
    }

    fn overlay_note(&self) -> String {
        let Some(indices) = self.indices else {
            return "computing indices…".into();
        };
        if self.screen.overlay == Overlay::NoSurrender {
            return "+3 index without surrender".into();
        }
        match Index::for_insurance(indices) {
            Some(insurance) => format!("+3 index · insure from {:+}", insurance.count),
            None => "+3 index".into(),
        }
    }
}

/// An index as a cell shows it, where the cell has room for `room` characters.
///
/// Where two digits leave no room for a sign, a plus is left out, and a minus is shown by writing
/// the digits as subscripts. The cell's details always give the index in full.
fn index_text(index: Index, room: usize) -> String {
    let threshold = index.threshold();
    if threshold.len() <= room {
        return threshold;
    }
    match index.count {
        ..=-100 | 100.. => "··".into(),
        0.. => index.count.to_string(),
        _ => threshold.chars().filter_map(subscript).collect(),
    }
}

fn subscript(digit: char) -> Option<char> {
    char::from_u32(u32::from('₀') + digit.to_digit(10)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blackjack::counting::index_from_line;

    #[test]
    fn an_index_of_two_digits_shows_both() {
        let text = |count, room| {
            let index = index_from_line(&format!("16 v 10: {count}")).unwrap();
            index_text(index, room)
        };
        assert_eq!([3, 14, -12].map(|count| text(count, 2)), ["+3", "14", "₁₂"]);
        assert_eq!([14, -12].map(|count| text(count, 3)), ["+14", "-12"]);
    }
}
