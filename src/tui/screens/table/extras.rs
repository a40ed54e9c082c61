//! What a large window adds to the table: the latest moves, and the chart with this hand marked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::shows_advice;
use crate::blackjack::chart::Row;
use crate::training::coach::Shelf;
use crate::training::{Discipline, Hints};
use crate::tui::app::App;
use crate::tui::jobs::Job;
use crate::tui::theme;
use crate::tui::widgets::{self, advice, chart, lines, prose, ready, take_last_rows};

pub const WIDTH: u16 = 80;

pub fn job(app: &App) -> Job {
    let rules = *app.session.table.rules();
    Job::Chart(rules, rules.full_shoe())
}

/// Gives the room that is left for the advisor and the simulator.
pub fn draw(app: &App, mut area: Rect, buffer: &mut Buffer) -> Rect {
    strategy(app, take_last_rows(&mut area, chart::HEIGHT + 2), buffer);
    let [rest, right] = Layout::horizontal([Constraint::Length(advice::WIDTH + 4), Constraint::Fill(1)]).areas(area);
    latest(app, widgets::panel("Your latest moves", right, buffer), buffer);
    rest
}

fn strategy(app: &App, area: Rect, buffer: &mut Buffer) {
    let (table, area) = (&app.session.table, widgets::panel("Basic strategy", area, buffer));
    if !shows_advice(app) {
        return prose(Line::styled("The chart shows here along with the hints.", theme::MUTED), area, buffer);
    }
    let Some(basic) = ready(app.answers.chart(*table.rules(), table.rules().full_shoe()), area, buffer) else { return };
    let position = table.view().filter(|view| !view.asks_insurance).map(|view| view.position);
    let cursor = position.map(|position| (Row::of_turn(position.turn, &position.rules), position.up));
    let entry = |row, up| basic.cell(row, up).map(|cell| chart::entry(row, cell)).unwrap_or_default();
    let below = chart::draw(entry, cursor, area, buffer);
    lines(
        [Line::default(), chart::key().collect(), Line::styled("Dh: double if allowed, and else hit.", theme::MUTED)],
        below,
        buffer,
    );
}

fn latest(app: &App, area: Rect, buffer: &mut Buffer) {
    let record = app.coach.record().filter(|_| app.session.settings.hints != Hints::Off);
    let moves = record.into_iter().flat_map(|record| record.hands(Discipline::Blackjack, Shelf::Latest));
    lines(moves.take(area.height.into()).map(|decision| widgets::decision(decision, area.width)), area, buffer);
}
