//! The pre-flop quiz, with the solver and the fuzzy advisor beside it.

mod advisor;
mod felt;
mod plots;
mod rankings;
mod why;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::Screen;
use crate::poker::Action;
use crate::poker::advisor::Opinion;
use crate::poker::solver::Solution;
use crate::setting::{Choice, Step};
use crate::text::{capitalised, figure};
use crate::training::{Circumstances, Hints, Question, Quiz, QuizSettings, Stopwatch};
use crate::tui::app::App;
use crate::tui::dialogs::{Dialog, RangeForm};
use crate::tui::event::Effect;
use crate::tui::jobs::Job;
use crate::tui::keys::{Binding, LEFT_RIGHT, UP_DOWN};
use crate::tui::theme;
use crate::tui::widgets::range::{Grid, LABELLED_WIDTH};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Table,
    Why,
    Grid,
    FuzzyGrid,
    Rankings,
}

impl Page {
    const fn name(self) -> &'static str {
        match self {
            Self::Table => "back",
            Self::Why => "why",
            Self::Grid => "range",
            Self::FuzzyGrid => "fuzzy grid",
            Self::Rankings => "rankings",
        }
    }
}

#[derive(Debug, Default)]
pub struct State {
    page: Page,
    /// The question whose advice the player has asked for, or seen on a page that gives it away.
    revealed: Option<u64>,
    timing: (Option<Question>, Stopwatch),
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
    Judge,
    EditRanges,
    Hints,
}

/// The fuzzy advisor speaks only on an unopened pot.
fn opinion(app: &App) -> Option<Opinion<'_>> {
    let question = app.session.quiz.question().filter(|question| question.spot.facing().is_none())?;
    Some(app.advisor.opinion(question.cards.class(), question.spot.seat(), question.stack))
}

fn shows_advice_first(app: &App) -> bool {
    let state = &app.screens.poker;
    let is_given_away = matches!(state.page, Page::Why | Page::Grid | Page::FuzzyGrid);
    app.session.settings.hints.come_first(is_given_away || state.revealed == Some(app.session.quiz.number))
}

/// The question's own spot first, and then the rest of its table, so that the quiz is ready when it opens.
pub fn solving(app: &App) -> impl Iterator<Item = Job> {
    let (game, first) = (app.session.quiz.game(), app.session.quiz.spot.opener());
    let rest =
        Solution::openers(&game).filter(move |&opener| opener != first && app.session.settings.quiz.players.is_some());
    [first].into_iter().chain(rest).map(move |opener| Job::Solve(game, opener))
}

pub fn jobs(app: &App) -> Vec<Job> {
    Vec::from_iter((app.screens.poker.page == Page::Rankings).then_some(Job::Rankings()))
}

pub fn settle(app: &mut App) {
    let session = &mut app.session;
    if let Some(strategy) = app.answers.strategy(&session.quiz) {
        session.quiz.deal(session.seed, &session.settings.quiz, strategy);
    }
    let (quiz, attention) = (&app.session.quiz, app.attention(Screen::Poker));
    if !app.panel(quiz).choices(quiz).is_empty() {
        let (timed, stopwatch) = &mut app.screens.poker.timing;
        if std::mem::replace(timed, quiz.question()) != quiz.question() {
            *stopwatch = Stopwatch::default();
        }
        stopwatch.follow(attention, app.now);
    }
}

/// The keys for the answers that can be given.
pub fn answer_keys<C>(quiz: &Quiz, choices: &[Action], command: impl Fn(Action) -> C) -> Vec<Binding<C>> {
    let answer = |key: char, action, help| {
        Binding::new(key, command(action), quiz.word_for(action), help).when(choices.contains(&action))
    };
    let (play_key, other_key) = if quiz.spot.facing().is_some() { ('c', 'p') } else { ('p', 'c') };
    vec![
        answer('f', Action::Fold, "Fold: give up the hand"),
        answer(play_key, Action::Play, "Call, or play: match the bet").or(other_key, command(Action::Play)),
        answer('r', Action::Raise, "Raise, or go all-in"),
    ]
}

pub fn bindings(app: &App) -> Vec<Binding<Command>> {
    let (quiz, page) = (&app.session.quiz, app.screens.poker.page);
    let choices = app.panel(quiz).choices(quiz);
    let toggle = |key: char, to: Page, help| {
        let to = if page == to { Page::Table } else { to };
        Binding::new(key, Command::Show(to), to.name(), help)
    };
    let can_ask = !choices.is_empty() && app.session.settings.hints == Hints::OnRequest && !shows_advice_first(app);
    let is_unopened = opinion(app).is_some();
    let next_page = match page {
        Page::Table | Page::Why => Page::Grid,
        Page::Grid | Page::FuzzyGrid => Page::Rankings,
        Page::Rankings => Page::Table,
    };
    let mut bindings = answer_keys(quiz, &choices, Command::Answer);
    bindings.extend([
        Binding::new(KeyCode::Enter, Command::Next, "next", "Next question")
            .or(' ', Command::Next)
            .when(quiz.answer.is_some()),
        Binding::new('a', Command::Reveal, "advice", "Ask for advice").when(can_ask),
        Binding::new('v', Command::Show(next_page), next_page.name(), "The range, and hand rankings")
            .or(KeyCode::Esc, Command::Show(Page::Table)),
        toggle('w', Page::Why, "How the fuzzy advice came about").when(is_unopened),
        toggle('z', Page::FuzzyGrid, "The fuzzy advice for every hand").when(is_unopened),
        Binding::new('m', Command::System, "system", "Next fuzzy system"),
        Binding::new('g', Command::Judge, "grading", "Change who grades you"),
        Binding::new('e', Command::EditRanges, "own range", "Your own ranges for this spot"),
        Binding::pair(UP_DOWN, Command::ScrollRules, "rules", "Scroll the rules that fired")
            .when(page == Page::Why)
            .help_only(),
        Binding::pair(LEFT_RIGHT, Command::ScrollInputs, "inputs", "Scroll the inputs")
            .when(page == Page::Why)
            .help_only(),
        Binding::new('i', Command::Hints, "hints", "Change when hints show").help_only(),
    ]);
    bindings
}

pub fn perform(app: &mut App, command: Command) -> Option<Effect> {
    let (hinted, rules_fired) =
        (shows_advice_first(app), opinion(app).map_or(0, |opinion| opinion.inference.fired.len()));
    let (session, state) = (&mut app.session, &mut app.screens.poker);
    let settings = &session.settings.quiz;
    match command {
        Command::Answer(action) => {
            let circumstances = Circumstances::in_play(app.now, hinted, state.timing.1.stop(app.now));
            session.answer(action, &app.advisor, app.answers.strategy(&session.quiz), circumstances);
            state.page = Page::Table;
        }
        Command::Next => {
            session.next_question();
            *state = State::default();
        }
        Command::Reveal => state.revealed = Some(session.quiz.number),
        Command::Show(page) => {
            (state.page, state.revealed) =
                (page, hinted.then_some(session.quiz.number).filter(|_| session.settings.hints != Hints::Always))
        }
        Command::ScrollRules(step) => state.first_rule = step.within(state.first_rule, rules_fired),
        Command::ScrollInputs(step) => {
            state.first_input = step.within(state.first_input, app.advisor.system().inputs().len())
        }
        Command::Hints => session.settings.hints = session.settings.hints.cycled(Step::Forward),
        Command::Judge => {
            session.change_quiz(QuizSettings { judge: settings.judge.cycled(Step::Forward), ..settings.clone() })
        }
        Command::EditRanges => {
            app.dialog = Some(Dialog::OwnRange(RangeForm::new(session.quiz.spot, &settings.own_ranges)))
        }
        Command::System => return Some(Effect::UseSystem(settings.next_system(Step::Forward))),
    }
    None
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let quiz = &app.session.quiz;
    match (app.screens.poker.page, opinion(app)) {
        (Page::Why, Some(opinion)) => why::draw(app, &opinion, area, buffer),
        (Page::FuzzyGrid, Some(_)) => Grid::fuzzy(quiz, &app.advisor).draw(quiz, area, buffer),
        (Page::Grid, _) => Grid::judges(quiz, app.panel(quiz)).draw(quiz, area, buffer),
        (Page::Rankings, _) => rankings::draw(app, area, buffer),
        _ => {
            let side = if area.width >= 140 { LABELLED_WIDTH + 4 } else { (area.width * 2 / 5).max(34) };
            let [left, right] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]).areas(area);
            felt::draw(app, left, buffer);
            advisor::draw(app, right, buffer);
        }
    }
}

/// The fuzzy advice as a coloured tag, with its score.
fn advice_line(opinion: &Opinion<'_>) -> Line<'static> {
    let Some(advice) = opinion.advice else { return Line::styled(format!("No advice: {}", opinion.score), theme::BAD) };
    let tag = Span::styled(format!(" {} ", capitalised(advice.label)), theme::poker_action(advice.action).bold());
    Line::from(vec![tag, Span::raw(format!(" score {}", figure(opinion.score.value().unwrap_or_default())))])
}
