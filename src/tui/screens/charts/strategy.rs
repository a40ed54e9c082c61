//! Basic strategy, with what the shoe or the count changes in it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{State, detail, subject};
use crate::blackjack::Value;
use crate::blackjack::chart::{Chart, Row};
use crate::blackjack::counting::{Index, Subject};
use crate::text::signed_percent;
use crate::tui::app::App;
use crate::tui::theme;
use crate::tui::widgets::{chart, lines, ready, take_last_rows};

pub fn draw(app: &App, mut area: Rect, buffer: &mut Buffer) {
    let (state, (rules, shoe)) = (&app.screens.charts, subject(app));
    let Some(basic) = ready(app.answers.chart(rules, rules.full_shoe()), area, buffer) else { return };
    let Some(shown) = ready(app.answers.chart(rules, shoe), area, buffer) else { return };
    let indices = app.indices(rules).filter(|_| state.shows_indices);
    let charts = Charts { indices: indices.as_deref(), basic, shown, state };

    lines([charts.key()], take_last_rows(&mut area, 1), buffer);
    let below = chart::draw(|row, up| charts.cell(row, up), Some((state.row, state.up)), area, buffer);
    detail::draw(state.row, state.up, shown, basic, indices.as_deref().unwrap_or_default(), below, buffer);
}

struct Charts<'a> {
    basic: &'a Chart,
    shown: &'a Chart,
    state: &'a State,
    /// None unless they are shown and computed.
    indices: Option<&'a [Index]>,
}

impl Charts<'_> {
    fn index(&self, subject: Subject) -> Option<&Index> {
        self.indices?.iter().find(|index| index.subject == subject)
    }

    fn cell(&self, row: Row, up: Value) -> (String, Style) {
        let Some(cell) = self.shown.cell(row, up) else { return ("·".into(), theme::MUTED) };
        let (letters, style) = chart::entry(row, cell);
        let special = match self.index(Subject::Hand(row, up)).map(|index| index.count) {
            Some(..=-10) => "--".into(),
            Some(10..) => "++".into(),
            Some(count) => format!("{count:+}"),
            None if self.basic.cell(row, up).is_some_and(|usual| usual.letters(row) != cell.letters(row)) => {
                format!("{}*", cell.play().letter())
            }
            None => return (letters, style),
        };
        (special, style.bold().underlined())
    }

    fn key(&self) -> Line<'static> {
        let edge = signed_percent(self.shown.value, 2);
        let insurance = self.index(Subject::Insurance).map(|index| format!(" · insure from {:+}", index.count));
        let note = match self.indices {
            Some(_) => Span::styled(format!("+3 index{}", insurance.unwrap_or_default()), theme::ACCENT),
            None if self.state.shows_indices => Span::styled("computing indices…", theme::ACCENT),
            None if self.state.is_live => Span::styled(format!("* changed · edge {edge}"), theme::MUTED),
            None => Span::styled(format!("Dh: D or H · edge {edge}"), theme::MUTED),
        };
        chart::key().chain([note]).collect()
    }
}
