//! What each way of playing earns under the table's rules, on the same shoes.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::state::LabScreen;
use crate::blackjack::simulation::{Bankroll, Estimate, Method, Results};
use crate::text::{abbreviated, percent};
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{draw_lines, draw_prose, take_last_rows, take_rows};

const HORIZON: f64 = 20_000.0;
/// The straight pieces that make up each curve of the bankroll.
const CURVE_STEPS: u32 = 60;

pub fn draw(screen: &LabScreen, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let (comparison, settings) = (&screen.earnings, &cx.session().settings.counting);
    let Some(standings) = comparison.standings(screen.chosen, cx) else {
        return draw_prose(
            Line::styled(
                if comparison.is_running {
                    "Computing your indices, and then the first rounds…"
                } else {
                    "Press Enter to start."
                },
                theme::MUTED,
            ),
            area,
            canvas,
        );
    };
    canvas.help.push(Help::Ramp);
    let progress = if comparison.next_slice(screen.chosen, cx).is_some() {
        format!("of {}", abbreviated(comparison.most_rounds().into()))
    } else {
        "in all".into()
    };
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
        format!("ruin of {}", comparison.bankroll)
    );
    let row = |(method, results): (Method, &Results)| {
        let with_error =
            |Estimate { mean, error }| format!("{:+.2} ±{:.2}", 100.0 * mean, 100.0 * error);
        let (win, outlook) = (with_error(results.win()), results.outlook());
        let lead = if method == Method::Basic {
            String::new()
        } else {
            with_error(results.lead_over(&standings.results[0]))
        };
        let [n0, score] = [
            outlook.n0().map(|n0| abbreviated(n0 as u128)),
            outlook.score().map(|score| format!("{score:.1}")),
        ]
        .map(|figure| figure.unwrap_or_else(|| "·".into()));
        let (mark, style) = if method == comparison.chosen {
            ('▸', theme::ACCENT)
        } else {
            (' ', theme::PLAIN)
        };
        let ruin = percent(outlook.risk_of_ruin(comparison.bankroll), 1);
        Line::styled(
            format!(
                "{mark} {method:10}{win:>14}{lead:>14}{:>7.2}{n0:>9}{score:>7}{ruin:>13}",
                outlook.sd
            ),
            style,
        )
    };
    let rows = comparison
        .methods()
        .into_iter()
        .zip(&standings.results)
        .map(row);
    draw_lines(
        [status, header]
            .map(|text| Line::styled(text, theme::MUTED))
            .into_iter()
            .chain(rows),
        take_rows(&mut area, 8),
        canvas,
    );

    let foreseen = comparison
        .results_of(comparison.chosen, screen.chosen, cx)
        .and_then(Results::foreseen);
    let note = foreseen.map(|Estimate { mean, error }| {
        format!(
            "By the exact edge of each round: {:+.2} ±{:.2} per 100.",
            100.0 * mean,
            100.0 * error
        )
    });
    draw_lines(note.map(Line::raw), take_last_rows(&mut area, 1), canvas);
    if let Some(results) = comparison.results_of(comparison.chosen, screen.chosen, cx) {
        let [left, right] =
            Layout::horizontal([Constraint::Length(32), Constraint::Fill(1)]).areas(area);
        draw_lines(by_count(results, left.height), left, canvas);
        spread(results, comparison.bankroll, right, canvas);
    }
}

fn by_count(results: &Results, height: u16) -> impl Iterator<Item = Line<'static>> {
    let turn = results
        .by_count()
        .find(|at| at.share > 0.01 && at.win.mean > 0.0)
        .map_or(0, |at| at.count - 1);
    let rows = results
        .by_count()
        .filter(move |at| at.is_played && at.count >= turn - i32::from(height) / 3)
        .map(|at| {
            let win = format!("{:>+7.2} ±{:.2}", 100.0 * at.win.mean, 100.0 * at.win.error);
            Line::from(vec![
                Span::raw(format!("{:>+5}{:>8}  ", at.count, percent(at.share, 1))),
                Span::styled(
                    win,
                    if at.win.mean > 0.0 {
                        theme::GOOD
                    } else {
                        theme::BAD
                    },
                ),
            ])
        });
    [Line::styled("Count  rounds  win per 100", theme::STRONG)]
        .into_iter()
        .chain(rows)
}

fn spread(results: &Results, bankroll: Bankroll, mut area: Rect, canvas: &mut Canvas) {
    draw_lines(
        [Line::styled(
            "Bankroll: 5, 25, 50, 75 and 95% of players",
            theme::STRONG,
        )],
        take_rows(&mut area, 1),
        canvas,
    );
    let mut curves: [Vec<(f64, f64)>; 5] = Default::default();
    for step in 0..=CURVE_STEPS {
        // The points are closest at the start, where the curves bend most.
        let rounds = HORIZON * (f64::from(step) / f64::from(CURVE_STEPS)).powi(2);
        let percentiles = results.outlook().spread_after(rounds, bankroll);
        for (curve, winnings) in curves.iter_mut().zip(percentiles) {
            curve.push((rounds, bankroll.get() + winnings));
        }
    }
    let heights = || curves.iter().flatten().map(|&(_, height)| height);
    let bounds = [
        heights().fold(f64::MAX, f64::min),
        heights().fold(0.0, f64::max),
    ];
    let styles = [
        theme::BAD,
        theme::MUTED,
        theme::ACCENT,
        theme::MUTED,
        theme::GOOD,
    ];
    let sets = curves.iter().zip(styles).map(|(curve, style)| {
        Dataset::default()
            .data(curve)
            .marker(Marker::Braille)
            .graph_type(GraphType::Line)
            .style(style)
    });
    let rounds = Axis::default()
        .bounds([0.0, HORIZON])
        .labels([
            "0".to_owned(),
            format!("{} rounds", abbreviated(HORIZON as u128)),
        ])
        .style(theme::MUTED);
    let money = Axis::default()
        .bounds(bounds)
        .labels(bounds.map(|bound| format!("{bound:.0}")))
        .style(theme::MUTED);
    Chart::new(sets.collect())
        .x_axis(rounds)
        .y_axis(money)
        .render(area, &mut canvas.buffer);
}
