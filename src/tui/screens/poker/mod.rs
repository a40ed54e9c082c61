//! The pre-flop quiz, with the solver and the fuzzy advisor beside it.

mod advisor;
mod felt;
mod grid;
mod plots;
mod rankings;
mod why;

use crossterm::event::KeyCode;
use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::poker::Action;
use crate::poker::advisor::Opinion;
use crate::poker::solver::{Solution, Strategy};
use crate::setting::{Choice, Step};
use crate::text::{capitalised, figure};
use crate::training::{Circumstances, Hints, Panel, Quiz, QuizSettings};
use crate::tui::app::App;
use crate::tui::dialogs::{Dialog, RangeForm};
use crate::tui::event::Effect;
use crate::tui::jobs::{Answers, Job};
use crate::tui::keys::{Binding, LEFT_RIGHT, UP_DOWN};
use crate::tui::theme;

pub const GLOSSARY: &[(&str, &str)] = &[
    (
        "Seats",
        "SB and BB post the blinds. The button (BTN) acts last after the flop; CO, HJ, LJ and UTG sit ever further before it.",
    ),
    ("Open, 3-bet, 4-bet", "The first raise, the re-raise, and the next."),
    (
        "Value",
        "The hand's average result in big blinds (bb). An answer within 0.03 of the best is right, and so is any that the solver mixes in.",
    ),
    ("Equity", "Your share of the pot if all the cards were dealt now."),
    (
        "Fuzzy",
        "Rules, each true to a degree, blend into a score that picks the action. They know nothing of earlier raises.",
    ),
];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Table,
    Why,
    Grid,
    FuzzyGrid,
    Rankings,
}

#[derive(Debug, Default)]
pub struct State {
    page: Page,
    /// The question whose advice the player has asked for, or seen on a page that gives it away.
    revealed: Option<u64>,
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

fn solution<'a>(answers: &'a Answers, quiz: &Quiz) -> Option<&'a Solution> {
    answers.solution(quiz.game(), quiz.spot.opener())
}

fn strategy<'a>(answers: &'a Answers, quiz: &Quiz) -> Option<&'a Strategy> {
    solution(answers, quiz)?.at(quiz.spot)
}

fn panel(app: &App) -> Panel<'_> {
    Panel {
        advisor: &app.advisor,
        own_ranges: &app.session.settings.quiz.own_ranges,
        strategy: strategy(&app.answers, &app.session.quiz),
    }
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

pub fn deal_if_solved(app: &mut App) {
    let session = &mut app.session;
    if let Some(strategy) = strategy(&app.answers, &session.quiz) {
        session.quiz.deal(session.seed, &session.settings.quiz, strategy);
    }
}

/// What an action is called in this question.
fn name_of(action: Action, quiz: &Quiz) -> &'static str {
    let game = quiz.game();
    if action == Action::Raise && quiz.spot.raise_to(&game) == Some(game.all_in()) {
        "all-in"
    } else {
        quiz.spot.word_for(action)
    }
}

pub fn bindings(app: &App) -> Vec<Binding<Command>> {
    let (quiz, page) = (&app.session.quiz, app.screens.poker.page);
    let choices = panel(app).choices(quiz);
    let answer = |key: char, action, help| {
        Binding::new(key, Command::Answer(action), name_of(action, quiz), help).when(choices.contains(&action))
    };
    let toggle = |key: char, to: Page, label, help| {
        Binding::new(
            key,
            Command::Show(if page == to { Page::Table } else { to }),
            if page == to { "back" } else { label },
            help,
        )
    };
    let (play_key, other_key) = if quiz.spot.facing().is_some() { ('c', 'p') } else { ('p', 'c') };
    let can_ask = !choices.is_empty() && app.session.settings.hints == Hints::OnRequest && !shows_advice_first(app);
    let is_unopened = opinion(app).is_some();
    vec![
        answer('f', Action::Fold, "Fold: give up the hand"),
        answer(play_key, Action::Play, "Call, or play: match the bet").or(other_key, Command::Answer(Action::Play)),
        answer('r', Action::Raise, "Raise, or go all-in"),
        Binding::new(KeyCode::Enter, Command::Next, "next", "Next question")
            .or(' ', Command::Next)
            .when(quiz.answer.is_some()),
        Binding::new('a', Command::Reveal, "advice", "Ask for advice").when(can_ask),
        toggle('g', Page::Grid, "grid", "The judge's play of every hand").or(KeyCode::Esc, Command::Show(Page::Table)),
        toggle('w', Page::Why, "why", "How the fuzzy advice came about").when(is_unopened),
        toggle('z', Page::FuzzyGrid, "fuzzy grid", "The fuzzy advice for every hand").when(is_unopened),
        Binding::new('m', Command::System, "system", "Next fuzzy system"),
        Binding::new('j', Command::Judge, "judge", "Change who grades you"),
        Binding::new('e', Command::EditRanges, "own range", "Your own ranges for this spot"),
        toggle('k', Page::Rankings, "rankings", "Hand rankings and their odds"),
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
    let (hinted, rules_fired) =
        (shows_advice_first(app), opinion(app).map_or(0, |opinion| opinion.inference.fired.len()));
    let (session, state) = (&mut app.session, &mut app.screens.poker);
    let settings = &session.settings.quiz;
    match command {
        Command::Answer(action) => {
            session.answer(
                action,
                &app.advisor,
                strategy(&app.answers, &session.quiz),
                Circumstances { at: now, hinted },
            );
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
    match (app.screens.poker.page, opinion(app)) {
        (Page::Why, Some(opinion)) => why::draw(app, &opinion, area, buffer),
        (Page::FuzzyGrid, Some(_)) => grid::Grid::fuzzy(app).draw(app, area, buffer),
        (Page::Grid, _) => grid::Grid::judges(app).draw(app, area, buffer),
        (Page::Rankings, _) => rankings::draw(app, area, buffer),
        _ => {
            let side = (area.width * 2 / 5).max(34);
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
