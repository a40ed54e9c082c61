//! The Lab: the whole Pmax/Nmax study.

mod earnings;
mod heat_map;
mod outcomes;
mod scores;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::blackjack::rules::Decks;
use crate::blackjack::threshold::{Game, Measure, Model, Tally};
use crate::setting::{Choice, Step, keywords};
use crate::text::counted;
use crate::tui::app::{App, Notice};
use crate::tui::jobs::{Job, Sampling};
use crate::tui::keys::{Binding, LEFT_RIGHT, UP_DOWN};
use crate::tui::pointer::Targets;
use crate::tui::{theme, widgets};

/// The sweep stops at a margin of 0.1 points.
const MARGIN: f64 = 0.001;
const LARGEST_SLICE: u64 = 100_000;

keywords!(Page as "the page" { HeatMap = "Heat map", Outcomes = "Outcomes", Counts = "Score counts", Bands = "Score bands", Earnings = "Earnings" });

#[derive(Debug)]
pub struct State {
    page: Page,
    chosen: Game,
    measure: Measure,
    is_exact: bool,
    decks: Decks,
    pub sweep: Sampling<Model>,
    pub earnings: earnings::Earnings,
}

impl State {
    pub fn new(chosen: Game) -> Self {
        Self {
            page: Page::HeatMap,
            chosen,
            measure: Measure::Win,
            is_exact: false,
            decks: Decks::clamped(1),
            sweep: Sampling::default(),
            earnings: earnings::Earnings::default(),
        }
    }

    fn tallies(&self) -> &[Tally] {
        self.sweep.tallies(self.chosen.model)
    }

    /// The widest margin of any figure that the map can show; the net has it.
    fn margin(&self) -> f64 {
        self.tallies().iter().map(Tally::net_margin).reduce(f64::max).unwrap_or(1.0)
    }

    const fn is_about_strategies(&self) -> bool {
        matches!(self.page, Page::HeatMap | Page::Outcomes)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Pmax(Step),
    Nmax(Step),
    Decks(Step),
    Measure,
    Exact,
    Model,
    Send,
    Run,
    Method(Step),
    Bankroll(Step),
    Perfect,
    TakeRamp,
    Page,
}

pub fn bindings(app: &App) -> Vec<Binding<Command>> {
    let state = &app.screens.lab;
    let next_page = Binding::new('v', Command::Page, "page", "Next page");
    if state.page == Page::Earnings {
        return vec![
            next_page,
            Binding::new(
                KeyCode::Enter,
                Command::Run,
                if state.earnings.is_running { "stop" } else { "run" },
                "Stop or go on",
            ),
            Binding::pair(UP_DOWN, Command::Method, "strategy", "Choose a strategy").help_only(),
            Binding::pair(['-', '+'], Command::Bankroll, "bankroll", "Change the bankroll")
                .or('=', Command::Bankroll(Step::Forward)),
            Binding::new('p', Command::Perfect, "perfect", "Add perfect play, which is slow"),
            Binding::new('r', Command::TakeRamp, "ramp", "Use the suggested ramp")
                .when(earnings::suggested_ramp(app).is_some()),
        ];
    }
    let (has_strategies, is_map) = (state.is_about_strategies(), state.page == Page::HeatMap);
    // The arrows follow the picture: Pmax runs down the map, and Nmax down the bars.
    let (pmax_keys, nmax_keys) = if is_map { (UP_DOWN, LEFT_RIGHT) } else { (LEFT_RIGHT, UP_DOWN) };
    let strategy = |keys, [back, forward]: [char; 2], command: fn(Step) -> Command, label, help| {
        let binding =
            Binding::pair(keys, command, label, help).or(back, command(Step::Back)).or(forward, command(Step::Forward));
        if is_map { binding.help_only() } else { binding.when(has_strategies) }
    };
    vec![
        next_page,
        strategy(pmax_keys, ['[', ']'], Command::Pmax, "Pmax", "Choose Pmax"),
        strategy(nmax_keys, ['{', '}'], Command::Nmax, "Nmax", "Choose Nmax"),
        Binding::new('w', Command::Measure, "show", "Show wins, losses, ties or net").when(is_map),
        Binding::new(
            'e',
            Command::Exact,
            if state.is_exact { "sample" } else { "exact" },
            "Exact or simulated figures",
        )
        .when(is_map),
        Binding::new('m', Command::Model, "model", "The paper's model, or corrected").when(has_strategies),
        Binding::new(KeyCode::Enter, Command::Send, "send", "Send to the table's side panel").when(has_strategies),
        Binding::pair(['-', '+'], Command::Decks, "decks", "Decks for the scores")
            .or('=', Command::Decks(Step::Forward))
            .or(KeyCode::Left, Command::Decks(Step::Back))
            .or(KeyCode::Right, Command::Decks(Step::Forward))
            .when(!has_strategies),
    ]
}

pub fn perform(app: &mut App, command: Command) {
    let suggested = earnings::suggested_ramp(app);
    let state = &mut app.screens.lab;
    let game = &mut state.chosen;
    match command {
        Command::Pmax(step) => game.pmax = game.pmax.stepped(step),
        Command::Nmax(step) => game.nmax = game.nmax.stepped(step),
        Command::Model => game.model = game.model.cycled(Step::Forward),
        Command::Decks(step) => state.decks = state.decks.stepped(step),
        Command::Measure => state.measure = state.measure.cycled(Step::Forward),
        Command::Exact => state.is_exact = !state.is_exact,
        Command::Page => state.page = state.page.cycled(Step::Forward),
        Command::Run => state.earnings.is_running = !state.earnings.is_running,
        Command::Method(step) => state.earnings.choose(step),
        Command::Bankroll(step) => state.earnings.change_bankroll(step),
        Command::Perfect => state.earnings.with_perfect = !state.earnings.with_perfect,
        Command::TakeRamp => {
            let ramp = &mut app.session.settings.counting.ramp;
            *ramp = suggested.unwrap_or_else(|| ramp.clone());
        }
        Command::Send => {
            app.session.settings.simulated = *game;
            app.notice = Some(Notice::news(format!(
                "The table's side panel now runs Pmax {}, Nmax {}, {} model.",
                game.pmax, game.nmax, game.model
            )));
        }
    }
}

pub fn jobs(app: &App) -> Vec<Job> {
    let state = &app.screens.lab;
    if state.page == Page::Earnings {
        return [app.indices_job(app.session.chosen_rules())].into_iter().chain(earnings::job(app)).collect();
    }
    let model = state.chosen.model;
    let is_sampling = state.page == Page::HeatMap && !state.is_exact && state.margin() > MARGIN;
    let sweep = is_sampling.then(|| Job::Sweep(model, state.sweep.next_slice(model, app.session.seed, LARGEST_SLICE)));
    Model::all().map(Job::Study).chain(sweep).collect()
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    let state = &app.screens.lab;
    let subject = match state.page {
        Page::HeatMap | Page::Outcomes => format!("{} model", state.chosen.model),
        Page::Counts | Page::Bands => counted(state.decks.get(), "deck"),
        Page::Earnings => "table's rules".into(),
    };
    let frame = widgets::paged(state.page, area, targets)
        .title(Line::styled(format!(" {subject} "), theme::ACCENT).right_aligned());
    let inner = widgets::inside(frame, area, buffer);
    match state.page {
        Page::HeatMap => heat_map::draw(app, inner, buffer),
        Page::Outcomes => outcomes::draw(app, inner, buffer),
        Page::Counts => scores::table(state.decks, inner, buffer),
        Page::Earnings => earnings::draw(app, inner, buffer),
        Page::Bands => scores::bands(state.decks, inner, buffer),
    }
}
