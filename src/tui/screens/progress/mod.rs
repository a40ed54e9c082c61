//! How the player is getting on, in either game.

mod errors;
mod leaks;
mod review;
mod trends;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use super::drills;
use crate::setting::{Choice, Step, keywords};
use crate::training::Discipline;
use crate::training::coach::{Flashcard, Shelf, Source, Topic};
use crate::tui::app::App;
use crate::tui::jobs::Job;
use crate::tui::keys::{Binding, LEFT_RIGHT, UP_DOWN};
use crate::tui::pointer::{Presses, Targets};
use crate::tui::{theme, widgets};

/// Rows that Page Up and Page Down move by.
const LEAP: usize = 10;

keywords!(Page as "the page" { Trends = "Trends", Leaks = "Leaks", Errors = "Error map", Review = "Review" });

#[derive(Debug)]
pub struct State {
    page: Page,
    game: Discipline,
    source: Source,
    shelf: Shelf,
    row: usize,
}

impl Default for State {
    fn default() -> Self {
        Self { page: Page::Trends, game: Discipline::Blackjack, source: Source::All, shelf: Shelf::Latest, row: 0 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Page,
    Game,
    Source,
    Shelf,
    Rows(Step, usize),
    Drill,
}

fn rows(app: &App) -> usize {
    match app.screens.progress.page {
        Page::Leaks => leaks::ranked(app).len(),
        Page::Review => review::hands(app).map_or(0, |hands| hands.len()),
        Page::Trends | Page::Errors => 0,
    }
}

/// The list may have grown shorter since the row was chosen.
fn row(app: &App) -> usize {
    app.screens.progress.row.min(rows(app).saturating_sub(1))
}

pub fn bindings(app: &App) -> Vec<Binding<Command>> {
    let (page, has_rows) = (app.screens.progress.page, rows(app) > 0);
    let drill = if page == Page::Review { "try again" } else { "drill" };
    vec![
        Binding::new(KeyCode::Enter, Command::Drill, drill, "Drill a leak, or retry a hand").when(has_rows),
        Binding::new('v', Command::Page, "page", "Next page"),
        Binding::pair(LEFT_RIGHT, |_| Command::Game, "game", "Blackjack or poker"),
        Binding::new('f', Command::Source, "filter", "Trends of play, drills or both").when(page == Page::Trends),
        Binding::new('f', Command::Shelf, "filter", "All hands, mistakes, costliest").when(page == Page::Review),
        Binding::pair(UP_DOWN, |step| Command::Rows(step, 1), "choose", "Choose; PgUp and PgDn leap")
            .or(KeyCode::PageUp, Command::Rows(Step::Back, LEAP))
            .or(KeyCode::PageDown, Command::Rows(Step::Forward, LEAP))
            .when(has_rows)
            .help_only(),
    ]
}

pub fn perform(app: &mut App, command: Command) {
    let (row, rows, state) = (row(app), rows(app), &mut app.screens.progress);
    match command {
        Command::Page => (state.page, state.row) = (state.page.cycled(Step::Forward), 0),
        Command::Game => (state.game, state.row) = (state.game.cycled(Step::Forward), 0),
        Command::Source => state.source = state.source.cycled(Step::Forward),
        Command::Shelf => (state.shelf, state.row) = (state.shelf.cycled(Step::Forward), 0),
        Command::Rows(step, count) => state.row = (0..count).fold(row, |row, _| step.within(row, rows)),
        Command::Drill if state.page == Page::Review => {
            review::chosen(app).and_then(Flashcard::again).into_iter().for_each(|card| drills::try_again(app, card));
        }
        Command::Drill => {
            leaks::ranked(app).get(row).into_iter().for_each(|&(item, _)| drills::start(app, Topic::Leak(item)))
        }
    }
}

pub fn jobs(app: &App) -> Vec<Job> {
    Vec::from_iter(match app.screens.progress.page {
        Page::Trends => None,
        Page::Leaks | Page::Errors => app.games_job(),
        Page::Review => review::job(app),
    })
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    let state = &app.screens.progress;
    let game = Line::styled(format!(" ‹ {} › ", state.game), theme::ACCENT);
    let corner = Rect::new(area.right() - 1 - game.width() as u16, area.y, game.width() as u16, 1);
    targets.add(corner, Presses::once(KeyCode::Right));
    let area = widgets::inside(widgets::paged(state.page, area, targets).title(game.right_aligned()), area, buffer);
    let Some(record) = app.coach.record() else { return empty("Reading your history…", area, buffer) };
    match state.page {
        Page::Trends => trends::draw(app, record, area, buffer),
        Page::Leaks => leaks::draw(app, record, area, buffer, targets),
        Page::Errors => errors::draw(app, record, area, buffer),
        Page::Review => review::draw(app, area, buffer, targets),
    }
}

fn empty(text: &str, area: Rect, buffer: &mut Buffer) {
    let middle = area.centered_vertically(Constraint::Length(2));
    widgets::prose(Line::styled(text, theme::MUTED).centered(), middle, buffer);
}
