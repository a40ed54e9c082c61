//! The screens. Each has its own state, keys, jobs and drawing.

pub mod charts;
pub mod drills;
pub mod lab;
pub mod poker;
pub mod progress;
pub mod table;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::event::Effect;
use super::jobs::Job;
use super::keys::{Binding, wrapped};
use super::pointer::Targets;
use crate::setting::keywords;
use crate::training::Session;

keywords!(Screen as "the screen" { Table = "Table", Drills = "Drills", Poker = "Poker", Charts = "Charts", Lab = "Lab", Progress = "Progress" });

#[derive(Debug)]
pub struct Screens {
    pub table: table::State,
    pub poker: poker::State,
    pub charts: charts::State,
    pub lab: lab::State,
    pub drills: drills::State,
    pub progress: progress::State,
}

impl Screens {
    pub fn new(session: &Session) -> Self {
        let lab = lab::State::new(session.settings.simulated);
        Self {
            table: table::State::default(),
            poker: poker::State::default(),
            charts: charts::State::default(),
            lab,
            drills: drills::State::default(),
            progress: progress::State::default(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Table(table::Command),
    Poker(poker::Command),
    Charts(charts::Command),
    Lab(lab::Command),
    Drills(drills::Command),
    Progress(progress::Command),
}

pub fn bindings(app: &App) -> Vec<Binding<Command>> {
    match app.screen {
        Screen::Table => wrapped(table::bindings(app), Command::Table),
        Screen::Poker => wrapped(poker::bindings(app), Command::Poker),
        Screen::Charts => wrapped(charts::bindings(app), Command::Charts),
        Screen::Lab => wrapped(lab::bindings(app), Command::Lab),
        Screen::Drills => wrapped(drills::bindings(app), Command::Drills),
        Screen::Progress => wrapped(progress::bindings(app), Command::Progress),
    }
}

pub fn perform(app: &mut App, command: Command) -> Option<Effect> {
    match command {
        Command::Table(command) => table::perform(app, command),
        Command::Poker(command) => return poker::perform(app, command),
        Command::Charts(command) => charts::perform(app, command),
        Command::Lab(command) => lab::perform(app, command),
        Command::Drills(command) => drills::perform(app, command),
        Command::Progress(command) => progress::perform(app, command),
    }
    None
}

/// What follows from any event: dealing what was waited for, and starting the clock on what is now asked.
pub fn settle(app: &mut App) {
    table::settle(app);
    poker::settle(app);
    drills::settle(app);
}

pub fn jobs(app: &App) -> Vec<Job> {
    match app.screen {
        Screen::Table => table::jobs(app),
        Screen::Poker => poker::jobs(app),
        Screen::Charts => charts::jobs(app),
        Screen::Lab => lab::jobs(app),
        Screen::Drills => drills::jobs(app),
        Screen::Progress => progress::jobs(app),
    }
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    match app.screen {
        Screen::Table => table::draw(app, area, buffer),
        Screen::Poker => poker::draw(app, area, buffer),
        Screen::Charts => charts::draw(app, area, buffer, targets),
        Screen::Lab => lab::draw(app, area, buffer, targets),
        Screen::Drills => drills::draw(app, area, buffer, targets),
        Screen::Progress => progress::draw(app, area, buffer, targets),
    }
}
