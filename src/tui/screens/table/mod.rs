//! The blackjack table, with the advisor and the simulator beside it.

mod advisor;
mod count;
mod extras;
mod felt;
mod hands;
mod simulator;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};

use super::Screen;
use crate::blackjack::threshold::Game;
use crate::blackjack::{Action, Move, Place};
use crate::setting::{Choice, Step};
use crate::training::{Circumstances, CountDisplay, CountSettings, Grade, Hints, Stopwatch, Wager};
use crate::tui::app::App;
use crate::tui::dialogs::{CountCheck, Dialog};
use crate::tui::jobs::{Job, Sampling};
use crate::tui::keys::Binding;
use crate::tui::widgets::{Field, advice, take_last_rows};

#[derive(Debug, Default)]
pub struct State {
    /// The player has asked for this decision's advice.
    is_revealed: bool,
    pub last_grade: Option<Grade>,
    stopwatch: Stopwatch,
    wager: Option<Wager>,
    /// Where the player last had the count right.
    pub counted_right: Option<Place>,
    pub simulation: Sampling<Game>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Deal,
    Make(Move),
    Bet(Step),
    /// A step of the ramp, from 0.
    RampBet(u8),
    Count,
    Rebuy,
    Reveal,
    Hints,
    Standard,
    Pmax(Step),
    Nmax(Step),
    Model,
}

fn shows_advice(app: &App) -> bool {
    app.session.settings.hints.come_first(app.screens.table.is_revealed)
}

pub fn move_keys<C>(allows: impl Fn(Move) -> bool, command: impl Fn(Move) -> C) -> Vec<Binding<C>> {
    let make = |key: char, answer, label, help| Binding::new(key, command(answer), label, help).when(allows(answer));
    vec![
        make('h', Move::Play(Action::Hit), "hit", "Hit: take a card"),
        make('s', Move::Play(Action::Stand), "stand", "Stand: take no more"),
        make('d', Move::Play(Action::Double), "double", "Double the bet, for one card"),
        make('p', Move::Play(Action::Split), "split", "Split a pair into two hands"),
        make('r', Move::Play(Action::Surrender), "surrender", "Surrender half the bet"),
        make('y', Move::Insure, "yes", "Take insurance"),
        make('n', Move::Decline, "no", "Decline insurance"),
    ]
}

pub fn bindings(app: &App) -> Vec<Binding<Command>> {
    let table = &app.session.table;
    let can_deal = table.is_between_rounds() && !table.needs_rebuy();
    let can_ask = app.session.settings.hints == Hints::OnRequest && !shows_advice(app) && !table.is_between_rounds();
    let mut bindings = move_keys(|answer| table.allows(answer), Command::Make);
    bindings.extend([
        Binding::new(KeyCode::Enter, Command::Deal, "deal", "Deal").or(' ', Command::Deal).when(can_deal),
        Binding::new('a', Command::Reveal, "advice", "Ask for advice").when(can_ask),
        Binding::pair(['-', '+'], Command::Bet, "bet", "Change the bet")
            .or('=', Command::Bet(Step::Forward))
            .or(KeyCode::Up, Command::Bet(Step::Forward))
            .or(KeyCode::Down, Command::Bet(Step::Back))
            .when(can_deal),
    ]);
    let ramp = Binding::run(('0'..='9').zip((0..).map(Command::RampBet)), "ramp", "Your ramp's bet at that count");
    bindings.extend(ramp.map(|ramp| ramp.when(can_deal && app.session.settings.is_counting())));
    bindings.extend([
        Binding::new('b', Command::Rebuy, "buy in", "Buy in again when broke").when(table.needs_rebuy()),
        Binding::new('i', Command::Hints, "hints", "Change when hints show").help_only(),
        Binding::new('g', Command::Standard, "grading", "Grade by chart, count or exact").help_only(),
        Binding::new('k', Command::Count, "count", "Count: off, shown or hidden").help_only(),
        Binding::pair(['[', ']'], Command::Pmax, "Pmax", "The simulator's Pmax").help_only(),
        Binding::pair(['{', '}'], Command::Nmax, "Nmax", "The simulator's Nmax").help_only(),
        Binding::new('m', Command::Model, "model", "The simulator's model").help_only(),
    ]);
    bindings
}

pub fn perform(app: &mut App, command: Command) {
    let (hinted, asks_count, indices) = (shows_advice(app), count::is_due(app), app.indices(app.rules_in_play()));
    let (session, state) = (&mut app.session, &mut app.screens.table);
    let settings = &mut session.settings;
    match command {
        Command::Deal if asks_count => {
            session.was_asked_count = true;
            app.dialog = Some(Dialog::CountCheck(CountCheck::Asking(Field::default())));
        }
        Command::Deal => {
            let hinted = settings.counting.display == CountDisplay::Shown && settings.hints == Hints::Always;
            state.wager = session.deal(Circumstances::in_play(app.now, hinted, None));
            state.last_grade = None;
        }
        Command::Make(answer) => {
            session.make(
                answer,
                indices.as_deref(),
                Circumstances::in_play(app.now, hinted, state.stopwatch.stop(app.now)),
            );
            state.is_revealed = false;
        }
        Command::Bet(step) => {
            let ramp = settings.counting.ramp.bets().iter().filter(|_| settings.is_counting());
            session.table.change_bet(step, &Vec::from_iter(ramp.copied().map(CountSettings::bet)));
        }
        Command::RampBet(step) => session.table.set_bet(CountSettings::bet(settings.counting.ramp.bet(step.into()))),
        Command::Count => settings.counting.display = settings.counting.display.cycled(Step::Forward),
        Command::Rebuy => session.table.rebuy(),
        Command::Reveal => state.is_revealed = true,
        Command::Hints => settings.hints = settings.hints.cycled(Step::Forward),
        Command::Standard => settings.standard = settings.standard.cycled(Step::Forward),
        Command::Pmax(step) => settings.simulated.pmax = settings.simulated.pmax.stepped(step),
        Command::Nmax(step) => settings.simulated.nmax = settings.simulated.nmax.stepped(step),
        Command::Model => settings.simulated.model = settings.simulated.model.cycled(Step::Forward),
    }
}

pub fn settle(app: &mut App) {
    if !app.session.table.is_between_rounds() {
        let attention = app.attention(Screen::Table);
        app.screens.table.stopwatch.follow(attention, app.now);
    }
}

pub fn jobs(app: &App) -> Vec<Job> {
    let advice = match app.session.table.view() {
        Some(view) if view.asks_insurance => {
            Job::Dealer(advisor::before_peek(view.position.rules), view.position.unseen + view.position.up)
        }
        Some(view) => Job::Hint(view.position),
        None => Job::Edge(app.session.chosen_rules(), app.session.next_shoe()),
    };
    [advice, extras::job(app)].into_iter().chain(simulator::jobs(app)).collect()
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let has_extras = area.width >= 140 && area.height >= 42;
    let side = if has_extras { extras::WIDTH } else { advice::WIDTH + 4 };
    let [left, right] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]).areas(area);
    felt::draw(app, left, buffer);
    let mut area = if has_extras { extras::draw(app, right, buffer) } else { right };
    simulator::draw(app, take_last_rows(&mut area, simulator::HEIGHT), buffer);
    advisor::draw(app, area, buffer);
}
