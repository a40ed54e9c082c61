//! What each way of playing earns under the table's rules, on the same shoes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use crate::blackjack::counting::Ramp;
use crate::blackjack::simulation::{Bankroll, Method, Results, Standings, Strategy};
use crate::setting::{Choice, Step};
use crate::text::{abbreviated, percent};
use crate::tui::app::App;
use crate::tui::jobs::{Job, Trial};
use crate::tui::theme;
use crate::tui::widgets::{lines, prose, take_last_rows, take_rows};

/// The run ends by itself here.
const MOST_ROUNDS: u64 = 100_000_000;
const MOST_PERFECT_ROUNDS: u64 = 10_000;
const BANKROLLS: [f64; 7] = [100.0, 200.0, 400.0, 600.0, 1000.0, 2000.0, 5000.0];
const HORIZON: f64 = 20_000.0;

#[derive(Debug)]
pub struct Earnings {
    pub is_running: bool,
    pub with_perfect: bool,
    pub chosen: Method,
    bankroll: Bankroll,
    /// The run so far, with what it is a run of.
    pub run: Option<(Trial, Standings)>,
}

impl Default for Earnings {
    fn default() -> Self {
        Self { is_running: true, with_perfect: false, chosen: Method::Count, bankroll: Bankroll::USUAL, run: None }
    }
}

impl Earnings {
    /// Basic strategy comes first, since the others are compared with it.
    fn methods(&self) -> Vec<Method> {
        let others =
            Method::all().filter(|&method| method != Method::Basic && (self.with_perfect || method != Method::Perfect));
        [Method::Basic].into_iter().chain(others).collect()
    }

    pub fn choose(&mut self, step: Step) {
        self.chosen = step.cycle(self.methods().into_iter(), &self.chosen).unwrap_or(self.chosen);
    }

    pub fn change_bankroll(&mut self, step: Step) {
        self.bankroll =
            step.neighbour(BANKROLLS.into_iter().map(Bankroll::clamped), &self.bankroll).unwrap_or(self.bankroll);
    }

    const fn most_rounds(&self) -> u64 {
        if self.with_perfect { MOST_PERFECT_ROUNDS } else { MOST_ROUNDS }
    }
}

/// None until the indices are computed.
fn trial(app: &App) -> Option<Trial> {
    let (settings, lab) = (&app.session.settings.counting, &app.screens.lab);
    let strategy = Strategy {
        counter: settings.counter.clone(),
        indices: app.indices(app.session.chosen_rules())?,
        ramp: settings.ramp.clone(),
        pmax: lab.chosen.pmax,
        nmax: lab.chosen.nmax,
    };
    Some(Trial {
        rules: app.session.chosen_rules(),
        methods: lab.earnings.methods(),
        strategy,
        seed: app.session.seed,
        rounds: lab.earnings.most_rounds(),
    })
}

fn standings(app: &App) -> Option<&Standings> {
    app.screens
        .lab
        .earnings
        .run
        .as_ref()
        .filter(|(run, _)| Some(run) == trial(app).as_ref())
        .map(|(_, standings)| standings)
}

pub fn job(app: &App) -> Option<Job> {
    let (trial, so_far) = (trial(app)?, standings(app).cloned().unwrap_or_default());
    (app.screens.lab.earnings.is_running && so_far.rounds() < trial.rounds)
        .then(|| Job::Trial(Box::new((trial, so_far))))
}

fn results_of(app: &App, method: Method) -> Option<&Results> {
    standings(app)?.results.get(app.screens.lab.earnings.methods().iter().position(|&known| known == method)?)
}

/// The Kelly ramp for the bankroll shown, within the spread of the player's own.
pub fn suggested_ramp(app: &App) -> Option<Ramp> {
    results_of(app, Method::Count)?
        .best_ramp(app.screens.lab.earnings.bankroll, app.session.settings.counting.ramp.largest())
}

pub fn draw(app: &App, mut area: Rect, buffer: &mut Buffer) {
    let (state, settings) = (&app.screens.lab.earnings, &app.session.settings.counting);
    let Some(standings) = standings(app) else {
        return prose(
            Line::styled(
                if state.is_running {
                    "Computing your indices, and then the first rounds…"
                } else {
                    "Press Enter to start."
                },
                theme::MUTED,
            ),
            area,
            buffer,
        );
    };
    let progress =
        if job(app).is_some() { format!("of {}", abbreviated(state.most_rounds().into())) } else { "in all".into() };
    let status = format!(
        "{} rounds {progress} · {}, ramp {} · in minimum bets",
        abbreviated(standings.rounds().into()),
        settings.counter.system.name(),
        settings.ramp
    );
    let header = format!(
        "{:12}{:>14}{:>14}{:>7}{:>9}{:>7}{:>13}",
        "",
        "win per 100",
        "over basic",
        "sd",
        "N0",
        "SCORE",
        format!("ruin of {}", state.bankroll)
    );
    let row = |(method, results): (Method, &Results)| {
        let with_error = |(mean, error): (f64, f64)| format!("{:+.2} ±{:.2}", 100.0 * mean, 100.0 * error);
        let win = with_error((results.all.mean(), results.all.standard_error()));
        let lead =
            if method == Method::Basic { String::new() } else { with_error(results.lead_over(&standings.results[0])) };
        let [n0, score] =
            [results.n0().map(|n0| abbreviated(n0 as u128)), results.score().map(|score| format!("{score:.1}"))]
                .map(|figure| figure.unwrap_or_else(|| "·".into()));
        let (mark, style) = if method == state.chosen { ('▸', theme::ACCENT) } else { (' ', theme::PLAIN) };
        let ruin = percent(results.risk_of_ruin(state.bankroll), 1);
        Line::styled(
            format!("{mark} {method:10}{win:>14}{lead:>14}{:>7.2}{n0:>9}{score:>7}{ruin:>13}", results.all.deviation()),
            style,
        )
    };
    let rows = state.methods().into_iter().zip(&standings.results).map(row);
    lines(
        [status, header].map(|text| Line::styled(text, theme::MUTED)).into_iter().chain(rows),
        take_rows(&mut area, 8),
        buffer,
    );

    let foreseen = results_of(app, state.chosen).and_then(Results::foreseen);
    let note = match (foreseen, suggested_ramp(app)) {
        (Some((mean, error)), _) => format!(
            "By the exact edges, without the luck of the hands: {:+.2} ±{:.2} per 100.",
            100.0 * mean,
            100.0 * error
        ),
        (None, Some(ramp)) => format!("Kelly bets for this bankroll and spread: {ramp}. Press r to use them."),
        (None, None) => String::new(),
    };
    lines([Line::raw(note)], take_last_rows(&mut area, 1), buffer);
    if let Some(results) = results_of(app, state.chosen) {
        let [left, right] = Layout::horizontal([Constraint::Length(32), Constraint::Fill(1)]).areas(area);
        lines(by_count(results, left.height), left, buffer);
        spread(results, state.bankroll, right, buffer);
    }
}

fn by_count(results: &Results, height: u16) -> impl Iterator<Item = Line<'static>> {
    let lowest = -i32::from(height) / 3;
    let rows = results.by_count().filter(move |&(count, _)| count >= lowest).map(|(count, sums)| {
        let share = percent(sums.rounds as f64 / results.all.rounds as f64, 1);
        let win = format!("{:>+7.2} ±{:.2}", 100.0 * sums.mean(), 100.0 * sums.standard_error());
        Line::from(vec![
            Span::raw(format!("{count:>+5}{share:>8}  ")),
            Span::styled(win, if sums.mean() > 0.0 { theme::GOOD } else { theme::BAD }),
        ])
    });
    [Line::styled("Count  rounds  win per 100", theme::STRONG)].into_iter().chain(rows)
}

fn spread(results: &Results, bankroll: Bankroll, mut area: Rect, buffer: &mut Buffer) {
    lines([Line::styled("Bankroll: 5, 25, 50, 75 and 95% of players", theme::STRONG)], take_rows(&mut area, 1), buffer);
    let curve = |percentile: usize| -> Vec<(f64, f64)> {
        let rounds = (0..=60).map(|step| HORIZON * (f64::from(step) / 60.0).powi(2));
        rounds.map(|rounds| (rounds, (bankroll.get() + results.spread_after(rounds)[percentile]).max(0.0))).collect()
    };
    let curves: [_; 5] = std::array::from_fn(curve);
    let heights = || curves.iter().flatten().map(|&(_, height)| height);
    let bounds = [heights().fold(f64::MAX, f64::min), heights().fold(0.0, f64::max)];
    let styles = [theme::BAD, theme::MUTED, theme::ACCENT, theme::MUTED, theme::GOOD];
    let sets = curves.iter().zip(styles).map(|(curve, style)| {
        Dataset::default().data(curve).marker(Marker::Braille).graph_type(GraphType::Line).style(style)
    });
    let rounds = Axis::default()
        .bounds([0.0, HORIZON])
        .labels(["0".to_owned(), format!("{} rounds", abbreviated(HORIZON as u128))])
        .style(theme::MUTED);
    let money = Axis::default().bounds(bounds).labels(bounds.map(|bound| format!("{bound:.0}"))).style(theme::MUTED);
    Chart::new(sets.collect()).x_axis(rounds).y_axis(money).render(area, buffer);
}
