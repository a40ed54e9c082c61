//! Strategy charts for the table's rules, what each rule is worth, and the dealer's outcomes.

mod counting;
mod detail;
mod figures;
mod strategy;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::blackjack::chart::Row;
use crate::blackjack::counting::Subject;
use crate::blackjack::{Counts, Rules, Value};
use crate::setting::{Choice, Step, keywords};
use crate::text::clipped;
use crate::training::IndexSet;
use crate::tui::app::{App, Notice};
use crate::tui::jobs::Job;
use crate::tui::keys::{Binding, LEFT_RIGHT, UP_DOWN};
use crate::tui::pointer::Targets;
use crate::tui::{theme, widgets};

keywords!(Page as "the page" { Strategy = "Strategy", Figures = "Rules and dealer", Counting = "Counting" });

#[derive(Debug)]
pub struct State {
    page: Page,
    row: Row,
    up: Value,
    /// For the shoe as it stands, rather than a full one.
    is_live: bool,
    shows_indices: bool,
}

impl Default for State {
    fn default() -> Self {
        Self { page: Page::Strategy, row: Row::Hard(16), up: Value::TEN, is_live: false, shows_indices: false }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Row(Step),
    Column(Step),
    Live,
    Indices,
    MoveIndex(Step),
    Page,
}

/// The rules, and the shoe that the screen is about.
fn subject(app: &App) -> (Rules, Counts) {
    let (session, table) = (&app.session, &app.session.table);
    match (app.screens.charts.is_live, table.is_between_rounds()) {
        (false, _) => (session.chosen_rules(), session.chosen_rules().full_shoe()),
        (true, true) => (session.chosen_rules(), session.next_shoe()),
        (true, false) => (*table.rules(), table.unseen()),
    }
}

pub fn bindings(app: &App) -> Vec<Binding<Command>> {
    let state = &app.screens.charts;
    vec![
        Binding::pair(UP_DOWN, Command::Row, "hand", "Choose a hand").when(state.page == Page::Strategy).help_only(),
        Binding::pair(LEFT_RIGHT, Command::Column, "card", "Choose an up-card")
            .when(state.page == Page::Strategy)
            .help_only(),
        Binding::new(
            'n',
            Command::Live,
            if state.is_live { "full shoe" } else { "shoe now" },
            "The shoe now, or a full one",
        ),
        Binding::new('x', Command::Indices, "indices", "Show your count's indices").when(state.page == Page::Strategy),
        Binding::pair(['-', '+'], Command::MoveIndex, "index", "Edit this cell's index")
            .or('=', Command::MoveIndex(Step::Forward))
            .when(state.page == Page::Strategy && state.shows_indices),
        Binding::new('v', Command::Page, "page", "Next page"),
    ]
}

pub fn perform(app: &mut App, command: Command) {
    let indices = app.indices(subject(app).0);
    let (state, counting) = (&mut app.screens.charts, &mut app.session.settings.counting);
    match command {
        Command::Row(step) => state.row = step.cycle(Row::all(), &state.row).unwrap_or(state.row),
        Command::Column(step) => state.move_across(step),
        Command::Indices => state.shows_indices = !state.shows_indices,
        Command::MoveIndex(_) if counting.index_set != IndexSet::Own && !counting.own_indices.is_empty() => {
            app.notice = Some(Notice::problem(
                "An edit would replace your own indices. Choose 'own' in the options, to edit those.",
            ));
        }
        Command::MoveIndex(step) => {
            let mut indices = indices.unwrap_or_default();
            if let Some(index) = indices.iter_mut().find(|index| index.subject == Subject::Hand(state.row, state.up)) {
                index.count = index.count.saturating_add(if step == Step::Forward { 1 } else { -1 });
                (counting.own_indices, counting.index_set) = (indices, IndexSet::Own);
            }
        }
        Command::Live => state.is_live = !state.is_live,
        Command::Page => state.page = state.page.cycled(Step::Forward),
    }
}

impl State {
    /// Past the edge of one chart lies the next.
    fn move_across(&mut self, step: Step) {
        if step.neighbour(Value::UP_CARDS.into_iter(), &self.up).is_none() {
            let blocks = widgets::chart::blocks().map(|(_, rows)| rows);
            let here = blocks.iter().find_map(|rows| Some((rows, rows.iter().position(|&row| row == self.row)?)));
            if let Some((rows, line)) = here.and_then(|(rows, line)| Some((step.cycle(blocks.iter(), &rows)?, line))) {
                self.row = rows[line.min(rows.len() - 1)];
            }
        }
        self.up = step.cycle(Value::UP_CARDS.into_iter(), &self.up).unwrap_or(self.up);
    }
}

pub fn jobs(app: &App) -> Vec<Job> {
    let (rules, shoe) = subject(app);
    match app.screens.charts.page {
        Page::Strategy => {
            let indices = app.screens.charts.shows_indices.then(|| app.indices_job(rules));
            [Job::Chart(rules, rules.full_shoe()), Job::Chart(rules, shoe)].into_iter().chain(indices).collect()
        }
        Page::Counting => vec![Job::Removal(rules), app.indices_job(rules)],
        Page::Figures => vec![Job::Dealer(rules, shoe), Job::Edge(rules, rules.full_shoe()), Job::RuleChanges(rules)],
    }
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    let (state, (rules, shoe)) = (&app.screens.charts, subject(app));
    let which = if state.is_live {
        Line::styled(format!(" the shoe now: {} cards ", shoe.len()), theme::ACCENT)
    } else {
        Line::raw(" l look up a hand ")
    };
    let game = clipped(&rules.to_string().replace(" · ", ", "), usize::from(area.width) - 4);
    let frame =
        widgets::paged(state.page, area, targets).title(which.right_aligned()).title_bottom(format!(" {game} "));
    let inner = widgets::inside(frame, area, buffer);
    match state.page {
        Page::Strategy => strategy::draw(app, inner, buffer),
        Page::Counting => counting::draw(app, inner, buffer),
        Page::Figures => figures::draw(app, inner, buffer),
    }
}
