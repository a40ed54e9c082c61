//! The list of drills, and what the chosen one is for.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::{Activity, counting};
use crate::blackjack::OtherSeats;
use crate::setting::{Choice, Step};
use crate::text::{counted, seconds};
use crate::training::coach::{Record, Skill, Topic};
use crate::training::{CountDisplay, Hints, Standard};
use crate::tui::app::{App, Notice};
use crate::tui::keys::{Binding, LEFT_RIGHT, UP_DOWN};
use crate::tui::pointer::{Presses, Targets};
use crate::tui::screens::Screen;
use crate::tui::theme;
use crate::tui::widgets::{self, lines, prose, stages, take_last_rows, take_rows};

const ROWS: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Row(Step),
    Change(Step),
    Start,
}

/// None is the full table, which is played rather than drilled.
fn topics(app: &App) -> [Option<Topic>; ROWS] {
    let skill = |skill| Some(Topic::Counting(skill));
    [
        Some(Topic::Today),
        Some(Topic::Chart(app.screens.drills.hands)),
        Some(Topic::Preflop),
        skill(Skill::Running),
        skill(Skill::Countdown),
        skill(Skill::Tray),
        skill(Skill::TrueCount),
        Some(Topic::Indices),
        skill(Skill::Bet),
        None,
    ]
}

fn chosen(app: &App) -> Option<Topic> {
    topics(app)[app.screens.drills.row]
}

pub fn bindings(app: &App) -> Vec<Binding<Command>> {
    let has_choice = matches!(chosen(app), Some(Topic::Chart(_) | Topic::Counting(Skill::Running)));
    vec![
        Binding::new(KeyCode::Enter, Command::Start, "start", "Start the drill").or(' ', Command::Start),
        Binding::pair(UP_DOWN, Command::Row, "choose", "Choose a drill"),
        Binding::pair(LEFT_RIGHT, Command::Change, "change", "Change its hands or its pace").when(has_choice),
    ]
}

pub fn perform(app: &mut App, command: Command) {
    let (topic, state, settings) = (chosen(app), &mut app.screens.drills, &mut app.session.settings);
    match (command, topic) {
        (Command::Row(step), _) => state.row = step.cycle(0..ROWS, &state.row).unwrap_or(0),
        (Command::Change(step), Some(Topic::Chart(hands))) => state.hands = hands.cycled(step),
        (Command::Change(step), _) => settings.pace = settings.pace.stepped(step),
        (Command::Start, Some(topic)) => super::start(app, topic),
        (Command::Start, None) => {
            (settings.standard, settings.hints) = (Standard::Counting, Hints::AfterMove);
            settings.counting.display = CountDisplay::Hidden;
            app.session.table.other_seats = app.session.table.other_seats.max(OtherSeats::clamped(4));
            app.screen = Screen::Table;
            app.notice = Some(Notice::news("Others sit down, and the count is hidden. Press o to change that."));
        }
    }
}

/// What is due now, or else when something will be.
pub fn due(app: &App, record: &Record) -> Option<String> {
    let days: Vec<u32> = record.schedule(&app.games(), app.now).map(|(_, days)| days).collect();
    let soonest = *days.iter().min()?;
    let how_many = days.iter().filter(|&&days| days == soonest).count();
    Some(match soonest {
        0 => format!("{how_many} due"),
        1 => format!("{how_many} due tomorrow"),
        _ => format!("{how_many} due in {}", counted(soonest, "day")),
    })
}

fn status(app: &App, topic: Option<Topic>) -> Option<String> {
    match topic? {
        Topic::Today => due(app, app.coach.record()?),
        Topic::Chart(hands) => Some(format!("‹ {hands} ›")),
        Topic::Counting(Skill::Running) => Some(format!("‹ {} a second ›", app.session.settings.pace.cards_a_second())),
        Topic::Counting(Skill::Countdown) => {
            app.coach.record()?.best_countdown.map(|best| format!("best {}", seconds(best)))
        }
        _ => None,
    }
}

const fn about(topic: Option<Topic>) -> &'static str {
    let Some(topic) = topic else {
        return "Everything at once: the table with other players, the count hidden, and your plays and bets graded by your count.";
    };
    match topic {
        Topic::Today | Topic::Leak(_) => {
            "The one to press each day. Your mistakes and whatever else is due come first, and then what is most worth learning next."
        }
        Topic::Chart(_) => {
            "The chart for your rules, one key a card. The hands that you stand to lose most on come first."
        }
        Topic::Indices => "The plays that change with the count, each asked just above or just below its index.",
        Topic::Preflop => "Poker spots for the table, seats and stack in your options, the costliest to forget first.",
        Topic::Counting(Skill::Running | Skill::Table) => {
            "Twenty cards go by. Start at 0, add each card's value, and give the total."
        }
        Topic::Counting(Skill::Countdown) => {
            "Turn a whole deck as fast as you can count it, from 0. Four cards stay back, so the total is not known."
        }
        Topic::Counting(Skill::Tray) => "Judge from the discards how many decks are left in the shoe.",
        Topic::Counting(Skill::TrueCount) => "Divide the running count by the decks left.",
        Topic::Counting(Skill::Bet) => "From the running count and the decks left, to the bet on your ramp.",
    }
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    let (state, area) = (&app.screens.drills, area.centered(Constraint::Max(110), Constraint::Max(34)));
    let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
    let mut list = widgets::felt("Drills", left, buffer);
    let height = list.height / ROWS as u16;
    for (row, topic) in topics(app).into_iter().enumerate() {
        let (mark, style) = if row == state.row { ('▸', theme::felt::ACCENT) } else { (' ', theme::PLAIN) };
        let name = Span::styled(format!("{mark} {:16}", title(topic)), style);
        let status = Span::styled(status(app, topic).unwrap_or_default(), theme::felt::MUTED);
        let place = take_rows(&mut list, height);
        targets.add(place, Presses::to_row(state.row, row, KeyCode::Enter));
        lines([Line::from(vec![name, status])], take_last_rows(&mut { place }, height.min(2)), buffer);
    }

    let mut side = widgets::panel(&title(chosen(app)), right, buffer);
    match app.coach.record() {
        Some(record) => lines(stages::path(record), take_last_rows(&mut side, 7), buffer),
        None => lines([Line::styled("Reading your history…", theme::MUTED)], take_last_rows(&mut side, 1), buffer),
    }
    let mut text = vec![Line::raw(about(chosen(app))), Line::default()];
    match (&state.activity, chosen(app)) {
        (Activity::Preparing(_), _) => text.push(Line::styled("Choosing your cards…", theme::ACCENT)),
        (_, Some(Topic::Counting(skill))) => text.extend(counting::crib(skill, &app.session.settings.counting)),
        _ => {}
    }
    prose(text, side, buffer);
}

fn title(topic: Option<Topic>) -> String {
    topic.map_or_else(|| "Full table".into(), Topic::title)
}
