//! The screens. Each has its own state, keys, jobs and drawing.

pub mod charts;
pub mod lab;
pub mod poker;
pub mod table;

use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::event::Effect;
use super::jobs::Job;
use super::keys::{Binding, wrapped};
use crate::setting::keywords;
use crate::training::Session;

keywords!(Screen as "the screen" { Table = "Table", Poker = "Poker", Charts = "Charts", Lab = "Lab" });

#[derive(Debug)]
pub struct Screens {
    pub table: table::State,
    pub poker: poker::State,
    pub charts: charts::State,
    pub lab: lab::State,
}

impl Screens {
    pub fn new(session: &Session) -> Self {
        let lab = lab::State::new(session.settings.simulated);
        Self { table: table::State::default(), poker: poker::State::default(), charts: charts::State::default(), lab }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Table(table::Command),
    Poker(poker::Command),
    Charts(charts::Command),
    Lab(lab::Command),
}

pub fn bindings(app: &App) -> Vec<Binding<Command>> {
    match app.screen {
        Screen::Table => wrapped(table::bindings(app), Command::Table),
        Screen::Poker => wrapped(poker::bindings(app), Command::Poker),
        Screen::Charts => wrapped(charts::bindings(app), Command::Charts),
        Screen::Lab => wrapped(lab::bindings(app), Command::Lab),
    }
}

pub fn perform(app: &mut App, command: Command, now: Timestamp) -> Option<Effect> {
    match command {
        Command::Table(command) => table::perform(app, command, now),
        Command::Poker(command) => return poker::perform(app, command, now),
        Command::Charts(command) => charts::perform(app, command),
        Command::Lab(command) => lab::perform(app, command),
    }
    None
}

pub fn jobs(app: &App) -> Vec<Job> {
    match app.screen {
        Screen::Table => table::jobs(app),
        Screen::Poker => poker::jobs(app),
        Screen::Charts => charts::jobs(app),
        Screen::Lab => lab::jobs(app),
    }
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    match app.screen {
        Screen::Table => table::draw(app, area, buffer),
        Screen::Poker => poker::draw(app, area, buffer),
        Screen::Charts => charts::draw(app, area, buffer),
        Screen::Lab => lab::draw(app, area, buffer),
    }
}

/// The words that a screen uses, for its help.
pub const fn glossary(screen: Screen) -> &'static [(&'static str, &'static str)] {
    match screen {
        Screen::Table => table::GLOSSARY,
        Screen::Poker => poker::GLOSSARY,
        Screen::Charts => charts::GLOSSARY,
        Screen::Lab => lab::GLOSSARY,
    }
}
