//! The hard, soft and pair charts side by side.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::{State, blocks, detail, subject};
use crate::blackjack::chart::{Chart, Row};
use crate::blackjack::counting::{Index, Subject};
use crate::blackjack::{Action, Value};
use crate::setting::Choice;
use crate::tui::app::App;
use crate::tui::theme;
use crate::tui::widgets::{lines, ready, take_last_rows, take_rows};

const LABEL: u16 = 4;

pub fn draw(app: &App, mut area: Rect, buffer: &mut Buffer) {
    let (state, (rules, shoe)) = (&app.screens.charts, subject(app));
    let Some(basic) = ready(app.answers.chart(rules, rules.full_shoe()), area, buffer) else { return };
    let Some(chart) = ready(app.answers.chart(rules, shoe), area, buffer) else { return };
    let indices = app.indices().filter(|_| state.shows_indices);
    let charts = Charts {
        indices: indices.as_deref(),
        basic,
        shown: chart,
        state,
        cell_width: ((area.width - 4) / 3 - LABEL) / 10,
    };

    area = area.centered_vertically(Constraint::Max(26));
    lines([charts.key()], take_last_rows(&mut area, 1), buffer);
    let width = Constraint::Length(LABEL + 10 * charts.cell_width);
    let columns: [Rect; 3] = Layout::horizontal([width; 3]).flex(Flex::SpaceBetween).areas(area);
    for ((title, rows), column) in blocks().into_iter().zip(columns) {
        lines(charts.block(title, &rows), column, buffer);
    }
    let mut below = columns[1].union(columns[2]);
    let gap = u16::from(below.height > 20);
    take_rows(&mut below, 2 + Row::pairs().count() as u16 + gap);
    detail::draw(state.row, state.up, chart, basic, indices.as_deref().unwrap_or_default(), below, buffer);
}

struct Charts<'a> {
    basic: &'a Chart,
    shown: &'a Chart,
    state: &'a State,
    /// None unless they are shown and computed.
    indices: Option<&'a [Index]>,
    cell_width: u16,
}

impl Charts<'_> {
    fn block(&self, title: &'static str, rows: &[Row]) -> Vec<Line<'static>> {
        let is_here = rows.contains(&self.state.row);
        let marked = |is_marked: bool| if is_here && is_marked { theme::ACCENT } else { theme::MUTED };
        let up_cards = Value::UP_CARDS.map(|up| Span::styled(self.spaced(up.to_string()), marked(up == self.state.up)));
        let header = [Span::raw(" ".repeat(LABEL.into()))].into_iter().chain(up_cards).collect();
        let line = |&row: &Row| {
            let label = match row {
                Row::Hard(total) | Row::Soft(total) => total.to_string(),
                Row::Pair(card) => format!("{card},{card}"),
            };
            let label = Span::styled(
                format!("{label:>3}{}", if row == self.state.row { '▸' } else { ' ' }),
                marked(row == self.state.row),
            );
            [label].into_iter().chain(Value::UP_CARDS.map(|up| self.cell(row, up))).collect()
        };
        [Line::styled(format!("{:1$}{title}", "", LABEL.into()), theme::STRONG), header]
            .into_iter()
            .chain(rows.iter().map(line))
            .collect()
    }

    fn index(&self, subject: Subject) -> Option<&Index> {
        self.indices?.iter().find(|index| index.subject == subject)
    }

    fn spaced(&self, text: String) -> String {
        let indent = usize::from(self.cell_width > 2);
        format!("{:indent$}{text:1$}", "", usize::from(self.cell_width) - indent)
    }

    fn cell(&self, row: Row, up: Value) -> Span<'static> {
        let (text, style) = self.shown.cell(row, up).map_or(("·".into(), theme::MUTED), |cell| {
            let (letters, style) = (cell.letters(row), theme::blackjack_action(cell.play()));
            if let Some(index) = self.index(Subject::Hand(row, up)) {
                let text = match index.count {
                    ..=-10 => "--".into(),
                    10.. => "++".into(),
                    count => format!("{count:+}"),
                };
                (text, style.bold().underlined())
            } else if self.basic.cell(row, up).is_some_and(|usual| usual.letters(row) != letters) {
                (format!("{}*", cell.play().letter()), style.bold().underlined())
            } else {
                (letters[..1].to_owned() + &letters[1..].to_lowercase(), style)
            }
        });
        Span::styled(
            self.spaced(text),
            if (row, up) == (self.state.row, self.state.up) { style.patch(theme::SELECTED) } else { style },
        )
    }

    fn key(&self) -> Line<'static> {
        let entry = |action: Action| {
            [
                Span::styled(action.letter().to_string(), theme::blackjack_action(action)),
                Span::raw(format!(" {action} ")),
            ]
        };
        let mut key: Line<'_> = Action::all().flat_map(entry).collect();
        if self.state.shows_indices {
            let insurance = self.index(Subject::Insurance).map(|index| format!(" · insure from {:+}", index.count));
            key.push_span(Span::styled(
                if self.indices.is_some() {
                    format!("+3 index{}", insurance.unwrap_or_default())
                } else {
                    "computing indices…".into()
                },
                theme::ACCENT,
            ));
            return key;
        }
        let rest = if self.state.is_live { "* changed ·" } else { "Dh: D or H ·" };
        key.push_span(Span::styled(
            format!("{rest} edge {}", crate::text::signed_percent(self.shown.value, 2)),
            theme::MUTED,
        ));
        key
    }
}
