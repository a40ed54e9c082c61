//! The keys of the screen behind, and the words that it uses.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::tui::app::App;
use crate::tui::keys::Legend;
use crate::tui::widgets::{lines, prose, take_rows};
use crate::tui::{screens, theme};

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let mut area = super::window(&format!("Help · {}", app.screen), area, buffer);
    let own = screens::bindings(app).into_iter().map(|binding| binding.legend);
    let legends: Vec<Legend> = own.chain(app.general_bindings().into_iter().map(|binding| binding.legend)).collect();
    let rows = legends.len().div_ceil(2);
    let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(take_rows(&mut area, rows as u16 + 1));
    for (legends, column) in legends.chunks(rows).zip(columns) {
        let line = |legend: &Legend| {
            Line::from(vec![Span::styled(format!("{:>5} ", legend.keys), theme::ACCENT), Span::raw(legend.help)])
        };
        lines(legends.iter().map(line), column, buffer);
    }
    let entry = |&(word, meaning): &(&'static str, &'static str)| {
        Line::from(vec![Span::styled(format!("{word}: "), theme::STRONG), Span::raw(meaning)])
    };
    prose(screens::glossary(app.screen).iter().map(entry).collect::<Vec<_>>(), area, buffer);
}
