//! The Earnings page: what each method of play earns under the table's rules, on the same shoes.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::bankroll_chart;
use super::comparison::Comparison;
use super::state::LabScreen;
use crate::blackjack::simulation::{Bankroll, Estimate, Method, Results, RunProgress};
use crate::text::{abbreviated, percent};
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{draw_lines, draw_wrapped, take_rows};

/// The rows for the status line and the table of methods.
const SUMMARY_ROWS: u16 = 8;
const ROWS_ABOVE_METHODS: u16 = 2;
const BY_COUNT_WIDTH: u16 = 32;
/// A win at a count that comes in no more than this share of rounds may well be noise.
const RARE_COUNT_SHARE: f64 = 0.01;

/// The rounds that the chart of the bankroll covers.
const CHART_ROUNDS: f64 = 20_000.0;

pub fn draw(screen: &LabScreen, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let comparison = &screen.comparison;
    let Some(progress) = comparison.progress(screen.thresholds, cx) else {
        let text = if comparison.is_running {
            "Computing your indices, and then the first rounds…"
        } else {
            "Press Enter to start."
        };
        draw_wrapped(Line::styled(text, theme::MUTED), area, canvas);
        return;
    };
    canvas.help.push(Help::Ramp);

    let mut summary = vec![status_line(screen, progress, cx)];
    summary.extend(methods_table(comparison, progress));
    let mut summary_area = take_rows(&mut area, SUMMARY_ROWS);
    draw_lines(summary, summary_area, canvas);

    take_rows(&mut summary_area, ROWS_ABOVE_METHODS);
    let methods = comparison.methods();
    let selected = methods
        .iter()
        .position(|&method| method == comparison.selected_method);
    canvas.targets.add_list(
        summary_area,
        0..methods.len(),
        selected.unwrap_or(0),
        KeyCode::Null,
    );

    if let Some(results) = comparison.selected_results(progress) {
        draw_details(results, comparison.bankroll, area, canvas);
    }
}

fn status_line(screen: &LabScreen, progress: &RunProgress, cx: &Context) -> Line<'static> {
    let comparison = &screen.comparison;
    let rounds = abbreviated(progress.rounds().into());
    let status = if comparison.next_slice(screen.thresholds, cx).is_some() {
        format!("of {}", abbreviated(comparison.max_rounds().into()))
    } else {
        "in all".into()
    };

    let counting = &cx.session().settings.counting;
    let system = counting.counter.system.name();
    let ramp = &counting.ramp;
    let text = format!("{rounds} rounds {status} · {system}, ramp {ramp} · in minimum bets");
    Line::styled(text, theme::MUTED)
}

/// Returns a header, and a row for each method.
fn methods_table(comparison: &Comparison, progress: &RunProgress) -> Vec<Line<'static>> {
    let ruin = format!("ruin of {}", comparison.bankroll);
    let header = format!(
        "{:12}{:>14}{:>14}{:>7}{:>9}{:>7}{ruin:>13}",
        "", "win per 100", "over basic", "st dev", "N0", "SCORE"
    );

    let mut lines = vec![Line::styled(header, theme::MUTED)];
    for (method, results) in comparison.methods().into_iter().zip(&progress.results) {
        let basic = &progress.results[0];
        lines.push(method_row(method, results, basic, comparison));
    }
    lines
}

fn method_row(
    method: Method,
    results: &Results,
    basic: &Results,
    comparison: &Comparison,
) -> Line<'static> {
    let win = per_hundred(results.ev());
    let lead = if method == Method::Basic {
        String::new()
    } else {
        per_hundred(results.lead_over(basic))
    };

    let stats = results.round_stats();
    let sd = stats.sd;
    let n0 = stats.n0().map_or("·".into(), |n0| abbreviated(n0 as u128));
    let score = stats
        .score()
        .map_or("·".into(), |score| format!("{score:.1}"));
    let ruin = percent(stats.risk_of_ruin(comparison.bankroll), 1);

    let (marker, style) = if method == comparison.selected_method {
        ('▸', theme::ACCENT)
    } else {
        (' ', theme::PLAIN)
    };
    let text =
        format!("{marker} {method:10}{win:>14}{lead:>14}{sd:>7.2}{n0:>9}{score:>7}{ruin:>13}");
    Line::styled(text, style)
}

/// Writes a win per round as the win per 100 rounds, with its standard error.
fn per_hundred(estimate: Estimate) -> String {
    let mean = 100.0 * estimate.mean;
    let standard_error = 100.0 * estimate.standard_error;
    format!("{mean:+.2} ±{standard_error:.2}")
}

/// Draws one method's win at each count, beside the chart of its bankroll.
fn draw_details(results: &Results, bankroll: Bankroll, area: Rect, canvas: &mut Canvas) {
    let [left, right] =
        Layout::horizontal([Constraint::Length(BY_COUNT_WIDTH), Constraint::Fill(1)]).areas(area);
    draw_lines(by_count_table(results, left.height), left, canvas);
    bankroll_chart::draw(results.round_stats(), bankroll, CHART_ROUNDS, right, canvas);
}

/// Returns the win at each count that was played. About a third of the `height` rows go to the
/// counts below the first winning one.
fn by_count_table(results: &Results, height: u16) -> Vec<Line<'static>> {
    let first_winning = results
        .by_count()
        .find(|row| row.share > RARE_COUNT_SHARE && row.ev.mean > 0.0);
    let last_losing_count = first_winning.map_or(0, |row| row.count - 1);
    let first_count = last_losing_count - i32::from(height) / 3;

    let mut lines = vec![Line::styled("Count  rounds  win per 100", theme::STRONG)];
    for row in results.by_count() {
        if !row.is_played || row.count < first_count {
            continue;
        }

        let Estimate {
            mean,
            standard_error,
        } = row.ev;
        let win = format!("{:>+7.2} ±{:.2}", 100.0 * mean, 100.0 * standard_error);
        let style = if mean > 0.0 { theme::GOOD } else { theme::BAD };
        lines.push(Line::from(vec![
            Span::raw(format!("{:>+5}{:>8}  ", row.count, percent(row.share, 1))),
            Span::styled(win, style),
        ]));
    }
    lines
}
