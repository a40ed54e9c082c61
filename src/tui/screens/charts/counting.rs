//! The counting systems side by side, and the indices that the player uses.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::blackjack::Value;
use crate::blackjack::counting::{Index, SYSTEMS, System};
use crate::text::padded;
use crate::tui::app::App;
use crate::tui::theme;
use crate::tui::widgets::{airy, lines, prose, ready, take_rows};

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let mut area = area.centered(Constraint::Max(84), Constraint::Max(42));
    let (rules, settings) = (super::subject(app).0, &app.session.settings.counting);
    let systems: Vec<&System> = SYSTEMS.iter().map(|(.., system)| system).chain(&settings.own_system).collect();
    let row_height = 1 + u16::from(area.height >= 36);
    let table = take_rows(&mut area, row_height * (systems.len() as u16 + 1) + 1);
    if let Some(effects) = ready(app.answers.removal(rules), table, buffer) {
        let cards: String = Value::ALL.iter().map(|card| format!("{card:>4}")).collect();
        let header =
            Line::styled(format!("{:15}{cards}{:>10}{:>11}", "Correlation of", "betting", "insurance"), theme::MUTED);
        let row = |system: &System| {
            let (mark, style) =
                if *system == settings.counter.system { ('▸', theme::ACCENT) } else { (' ', theme::PLAIN) };
            let tags: String = Value::ALL
                .iter()
                .map(|&card| format!("{:>4}", system.tag(card).to_string().replace("0.", ".")))
                .collect();
            let fit = system.correlations(effects);
            Line::styled(
                format!("{mark} {}{tags}{:>10.2}{:>11.2}", padded(system.name(), 13), fit.betting, fit.insurance),
                style,
            )
        };
        airy([header].into_iter().chain(systems.into_iter().map(row)), table, buffer);
    }

    let Some(indices) = app.indices(rules) else {
        return prose(Line::styled("Computing the indices…", theme::MUTED), area, buffer);
    };
    let room = 2 * usize::from(area.height.saturating_sub(1));
    let cut = if indices.len() > room { format!(", {room} of {} shown", indices.len()) } else { String::new() };
    let heading = format!("Your indices ({}){cut}: the play from this true count up", settings.index_set);
    lines([Line::styled(heading, theme::STRONG)], take_rows(&mut area, 1), buffer);
    let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
    let line = |index: &Index| {
        Line::from(vec![
            Span::raw(format!("{:14}", index.subject)),
            Span::styled(format!("{:>+3} ", index.count), theme::COOL),
            Span::raw(index.at_or_above.word()),
        ])
    };
    for (indices, column) in indices.chunks(area.height.max(1).into()).zip(columns) {
        lines(indices.iter().map(line), column, buffer);
    }
}
