//! The pre-flop quiz, with the fuzzy advisor beside it.

mod advisor;
mod felt;
mod grid;
mod plots;
mod why;

use crossterm::event::KeyCode;
use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::poker::Action;
use crate::poker::advisor::Opinion;
use crate::setting::{Choice, Step};
use crate::training::{Circumstances, Hints, Question};
use crate::tui::app::App;
use crate::tui::event::Effect;
use crate::tui::keys::{Binding, LEFT_RIGHT, UP_DOWN};
use crate::tui::theme;

pub const GLOSSARY: &[(&str, &str)] = &[
    ("Goal", "Everyone before you has folded. Decide whether your two cards are worth playing from your seat."),
    (
        "Seats",
        "SB and BB post the blinds. The button (BTN) acts last after the flop; CO, HJ, LJ and UTG sit ever further before it.",
    ),
    ("AKs, AKo", "An ace and a king of one suit, or of two."),
    ("Fuzzy", "Each rule is true to a degree, its strength. The rules blend into a score, which picks the action."),
    (
        "The paper",
        "Its systems ignore suits and play far too many weak hands. Study them; do not take them to a table.",
    ),
];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Table,
    Why,
    Grid,
}

#[derive(Debug, Default)]
pub struct State {
    page: Page,
    /// The player has asked for this question's advice, or looked at a page that gives it away.
    is_revealed: bool,
    first_rule: usize,
    first_input: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Answer(Action),
    Next,
    Reveal,
    Show(Page),
    ScrollRules(Step),
    ScrollInputs(Step),
    System,
    Hints,
}

fn opinion(app: &App) -> Opinion<'_> {
    let Question { cards, seat } = app.session.quiz.question;
    app.advisor.opinion(cards.class(), seat)
}

fn shows_advice_first(app: &App) -> bool {
    app.session.settings.hints.come_first(app.screens.poker.is_revealed)
}

pub fn bindings(app: &App) -> Vec<Binding<Command>> {
    let (page, is_open) = (app.screens.poker.page, app.session.quiz.answer.is_none());
    let answer =
        |key: char, action: Action, help| Binding::new(key, Command::Answer(action), action.word(), help).when(is_open);
    let toggle = |key: char, to: Page, label, help| {
        if page == to {
            Binding::new(key, Command::Show(Page::Table), "back", help)
        } else {
            Binding::new(key, Command::Show(to), label, help)
        }
    };
    let can_ask = is_open && app.session.settings.hints == Hints::OnRequest && !shows_advice_first(app);
    vec![
        answer('f', Action::Fold, "Fold: give up the hand"),
        answer('p', Action::Play, "Play: put in the blind"),
        answer('r', Action::Raise, "Raise the blind"),
        Binding::new(KeyCode::Enter, Command::Next, "next", "Next question").or(' ', Command::Next).when(!is_open),
        Binding::new('a', Command::Reveal, "advice", "Ask for advice").when(can_ask),
        toggle('w', Page::Why, "why", "How the advice came about").or(KeyCode::Esc, Command::Show(Page::Table)),
        toggle('g', Page::Grid, "grid", "The advice for every hand"),
        Binding::new('m', Command::System, "system", "Next fuzzy system"),
        Binding::pair(UP_DOWN, Command::ScrollRules, "rules", "Scroll the rules that fired")
            .when(page == Page::Why)
            .help_only(),
        Binding::pair(LEFT_RIGHT, Command::ScrollInputs, "inputs", "Scroll the inputs")
            .when(page == Page::Why)
            .help_only(),
        Binding::new('i', Command::Hints, "hints", "Change when hints show").help_only(),
    ]
}

pub fn perform(app: &mut App, command: Command, now: Timestamp) -> Option<Effect> {
    let (hinted, rules_fired) = (shows_advice_first(app), opinion(app).inference.fired.len());
    let (session, state) = (&mut app.session, &mut app.screens.poker);
    match command {
        Command::Answer(action) => {
            session.answer(action, &app.advisor, Circumstances { at: now, hinted });
            state.page = Page::Table;
        }
        Command::Next => {
            session.next_question();
            *state = State::default();
        }
        Command::Reveal => state.is_revealed = true,
        Command::Show(page) => {
            state.page = page;
            state.is_revealed |= page != Page::Table;
        }
        Command::ScrollRules(step) => state.first_rule = step.within(state.first_rule, rules_fired),
        Command::ScrollInputs(step) => {
            state.first_input = step.within(state.first_input, app.advisor.system().inputs().len())
        }
        Command::Hints => session.settings.hints = session.settings.hints.cycled(Step::Forward),
        Command::System => return Some(Effect::UseSystem(session.settings.next_system(Step::Forward))),
    }
    None
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    match app.screens.poker.page {
        Page::Table => {
            let side = (area.width * 2 / 5).max(34);
            let [left, right] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]).areas(area);
            felt::draw(app, left, buffer);
            advisor::draw(app, right, buffer);
        }
        Page::Why => why::draw(app, area, buffer),
        Page::Grid => grid::draw(app, area, buffer),
    }
}

/// The advice as a coloured tag, with its score.
fn advice_line(opinion: &Opinion<'_>) -> Line<'static> {
    let Some(advice) = opinion.advice else { return Line::styled(format!("No advice: {}", opinion.score), theme::BAD) };
    let tag = Span::styled(
        format!(" {} ", crate::text::capitalised(advice.label)),
        theme::poker_action(advice.action).bold(),
    );
    Line::from(vec![tag, Span::raw(format!(" score {}", plots::figure(opinion.score.value().unwrap_or_default())))])
}
