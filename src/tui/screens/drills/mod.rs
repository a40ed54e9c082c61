//! Flash cards: choosing a drill, and answering it.

mod counting;
mod felt;
mod menu;
mod planning;
mod round;
mod side;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use self::round::turn_card;
use super::Screen;
use crate::training::coach::{Drill, Flashcard, Hands, Topic};
use crate::tui::app::App;
use crate::tui::jobs::Job;
use crate::tui::keys::{Binding, wrapped};
use crate::tui::pointer::Targets;

#[derive(Debug)]
pub struct State {
    row: usize,
    hands: Hands,
    activity: Activity,
    /// Where the drill was started from, and so where it ends.
    origin: Screen,
}

#[derive(Debug)]
enum Activity {
    Choosing,
    /// Until the engines have answered what the plan needs.
    Preparing(Topic),
    Drilling(String, Box<Drill>),
}

impl Default for State {
    fn default() -> Self {
        Self { row: 0, hands: Hands::All, activity: Activity::Choosing, origin: Screen::Drills }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Menu(menu::Command),
    Round(round::Command),
    Leave,
}

pub fn start(app: &mut App, topic: Topic) {
    begin(app, Activity::Preparing(topic));
}

pub fn try_again(app: &mut App, card: Flashcard) {
    begin(app, Activity::Drilling("Try it again".into(), Drill::retry(card).into()));
}

fn begin(app: &mut App, activity: Activity) {
    let state = &mut app.screens.drills;
    (state.activity, state.origin, app.screen) = (activity, app.screen, Screen::Drills);
}

fn leave(app: &mut App) {
    let state = &mut app.screens.drills;
    (state.activity, app.screen) = (Activity::Choosing, state.origin);
}

pub fn bindings(app: &App) -> Vec<Binding<Command>> {
    let leave = Binding::new(KeyCode::Esc, Command::Leave, "stop", "Stop; every answer is kept");
    match &app.screens.drills.activity {
        Activity::Choosing => wrapped(menu::bindings(app), Command::Menu),
        Activity::Preparing(_) => vec![leave],
        Activity::Drilling(_, drill) if drill.cards().is_empty() => {
            vec![
                Binding::new(KeyCode::Enter, Command::Leave, "done", "Leave the summary")
                    .or(KeyCode::Esc, Command::Leave),
            ]
        }
        Activity::Drilling(_, drill) => {
            wrapped(round::bindings(app, drill), Command::Round).into_iter().chain([leave]).collect()
        }
    }
}

pub fn perform(app: &mut App, command: Command) {
    match command {
        Command::Menu(command) => menu::perform(app, command),
        Command::Round(command) => round::perform(app, command),
        Command::Leave => leave(app),
    }
}

pub fn settle(app: &mut App) {
    if let Activity::Preparing(topic) = app.screens.drills.activity {
        planning::plan_if_ready(app, topic);
    }
    round::keep_time(app);
}

pub fn jobs(app: &App) -> Vec<Job> {
    match &app.screens.drills.activity {
        Activity::Choosing => Vec::from_iter(app.games_job()),
        Activity::Preparing(topic) => planning::jobs(app, *topic),
        Activity::Drilling(_, drill) => round::jobs(app, drill),
    }
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    match &app.screens.drills.activity {
        Activity::Choosing | Activity::Preparing(_) => menu::draw(app, area, buffer, targets),
        Activity::Drilling(title, drill) if drill.cards().is_empty() => felt::summary(app, title, drill, area, buffer),
        Activity::Drilling(title, drill) => {
            let [left, right] = crate::tui::widgets::beside_panel(area);
            felt::draw(app, title, drill, left, buffer, targets);
            side::draw(app, drill, right, buffer);
        }
    }
}
