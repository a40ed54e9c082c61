//! The blackjack table, with the advisor and the simulator beside it.

mod advisor;
mod count;
mod felt;
mod hands;
mod review;
mod simulator;

use crossterm::event::KeyCode;
use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};

pub use self::review::Review;
use crate::blackjack::threshold::Game;
use crate::blackjack::{Action, Move, Place};
use crate::setting::{Choice, Step};
use crate::training::{Circumstances, CountDisplay, CountSettings, Hints, Wager};
use crate::tui::app::App;
use crate::tui::dialogs::{CountCheck, Dialog};
use crate::tui::jobs::{Job, Sampling};
use crate::tui::keys::Binding;
use crate::tui::widgets::{Field, advice};

pub const GLOSSARY: &[(&str, &str)] = &[
    ("Goal", "Beat the dealer without passing 21. A soft hand counts an ace as 11."),
    ("Value, edge", "The average result in bets of a move, and of the next round."),
    ("Chart", "Basic strategy. Exact play also uses the cards seen."),
    ("S17, H17", "The dealer stands on, or hits, soft 17."),
    ("RC, TC", "The running count, and the true count: that for each deck left."),
    ("Pmax, Nmax", "The simulator draws while below Pmax and under Nmax cards."),
];

#[derive(Debug, Default)]
pub struct State {
    /// The player has asked for this decision's advice.
    is_revealed: bool,
    pub review: Option<Review>,
    wager: Option<Wager>,
    /// Where the table last asked for the count, and where the player last had it right.
    asked_at: Option<Place>,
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

fn ramp_keys() -> Binding<Command> {
    let first = Binding::new('0', Command::RampBet(0), "ramp", "Your ramp's bet at that count");
    let mut binding = (1..=9).fold(first, |binding, step| binding.or(char::from(b'0' + step), Command::RampBet(step)));
    binding.legend.keys = "0-9".into();
    binding
}

pub fn bindings(app: &App) -> Vec<Binding<Command>> {
    let table = &app.session.table;
    let make = |key: char, answer, label, help| {
        Binding::new(key, Command::Make(answer), label, help).when(table.allows(answer))
    };
    let can_deal = table.is_between_rounds() && !table.needs_rebuy();
    let can_ask = app.session.settings.hints == Hints::OnRequest && !shows_advice(app) && !table.is_between_rounds();
    vec![
        Binding::new(KeyCode::Enter, Command::Deal, "deal", "Deal").or(' ', Command::Deal).when(can_deal),
        make('h', Move::Play(Action::Hit), "hit", "Hit: take a card"),
        make('s', Move::Play(Action::Stand), "stand", "Stand: take no more"),
        make('d', Move::Play(Action::Double), "double", "Double the bet, for one card"),
        make('p', Move::Play(Action::Split), "split", "Split a pair into two hands"),
        make('r', Move::Play(Action::Surrender), "surrender", "Surrender half the bet"),
        make('y', Move::Insure, "yes", "Take insurance"),
        make('n', Move::Decline, "no", "Decline insurance"),
        Binding::new('a', Command::Reveal, "advice", "Ask for advice").when(can_ask),
        Binding::pair(['-', '+'], Command::Bet, "bet", "Change the bet")
            .or('=', Command::Bet(Step::Forward))
            .or(KeyCode::Up, Command::Bet(Step::Forward))
            .or(KeyCode::Down, Command::Bet(Step::Back))
            .when(can_deal),
        ramp_keys().when(can_deal && app.session.settings.counting.display != CountDisplay::Off),
        Binding::new('b', Command::Rebuy, "buy in", "Buy in again when broke").when(table.needs_rebuy()),
        Binding::new('i', Command::Hints, "hints", "Change when hints show").help_only(),
        Binding::new('g', Command::Standard, "grading", "Grade by chart, count or exact").help_only(),
        Binding::new('k', Command::Count, "count", "Count: off, shown or hidden").help_only(),
        Binding::pair(['[', ']'], Command::Pmax, "Pmax", "The simulator's Pmax"),
        Binding::pair(['{', '}'], Command::Nmax, "Nmax", "The simulator's Nmax"),
        Binding::new('m', Command::Model, "model", "The simulator's model"),
    ]
}

pub fn perform(app: &mut App, command: Command, now: Timestamp) {
    let (hinted, asks_count, indices) = (shows_advice(app), count::is_due(app), app.indices());
    let (session, state) = (&mut app.session, &mut app.screens.table);
    let settings = &mut session.settings;
    match command {
        Command::Deal if asks_count => {
            state.asked_at = Some(session.table.place());
            app.dialog = Some(Dialog::CountCheck(CountCheck::Asking(Field::default())));
        }
        Command::Deal => {
            let hinted = settings.counting.display == CountDisplay::Shown && settings.hints == Hints::Always;
            state.wager = session.deal(Circumstances { at: now, hinted });
            state.review = None;
        }
        Command::Make(answer) => {
            session.make(answer, indices.as_deref(), Circumstances { at: now, hinted });
            state.is_revealed = false;
        }
        Command::Bet(step) => session.table.change_bet(step),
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

pub fn jobs(app: &App) -> Vec<Job> {
    let advice = match app.session.table.view() {
        Some(view) if view.asks_insurance => {
            Job::Dealer(advisor::before_peek(view.position.rules), view.position.unseen + view.position.up)
        }
        Some(view) => Job::Hint(view.position),
        None => Job::Edge(app.session.chosen_rules(), app.session.next_shoe()),
    };
    [advice].into_iter().chain(simulator::jobs(app)).collect()
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let [left, right] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(advice::WIDTH + 4)]).areas(area);
    let [upper, lower] = Layout::vertical([Constraint::Fill(1), Constraint::Length(simulator::HEIGHT)]).areas(right);
    felt::draw(app, left, buffer);
    advisor::draw(app, upper, buffer);
    simulator::draw(app, lower, buffer);
}
