//! A plot of what the best ramps win against their risk of ruin, with the plan's own bets marked.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::plan::{Plan, PlannedGame};
use crate::blackjack::simulation::{Frontier, RoundStats};
use crate::setting::Step;
use crate::text::risk_percent;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{draw_lines, draw_wrapped, take_rows};

/// The plot reaches twice the risk of the plan's bets, rounded up to a multiple of this, in percent.
const RISK_STEP: f64 = 20.0;

/// A risk of ruin in percent, and a win per hour.
type Point = (f64, f64);

/// What is plotted of one game.
struct Curve {
    best_ramps: Vec<Point>,
    planned: [Point; 1],
    style: Style,
}

pub fn draw(plan: &Plan, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let Some(curves) = plan
        .games()
        .map(|game| curve(plan, game, cx))
        .collect::<Option<Vec<_>>>()
    else {
        let text = Line::styled("Finding the best ramps…", theme::MUTED);
        draw_lines([text], area, canvas);
        return;
    };
    if curves.iter().all(|curve| curve.best_ramps.is_empty()) {
        take_rows(&mut area, 1);
        draw_wrapped(Line::styled(Frontier::UNBEATABLE, theme::BAD), area, canvas);
        return;
    }
    draw_lines([title(plan, cx)], take_rows(&mut area, 1), canvas);

    let planned_risk = curves
        .iter()
        .map(|curve| curve.planned[0].0)
        .fold(1.0, f64::max);
    let max_risk = ((2.0 * planned_risk / RISK_STEP).ceil() * RISK_STEP).min(100.0);
    let points = curves
        .iter()
        .flat_map(|curve| curve.best_ramps.iter().chain(&curve.planned));
    let wins = points
        .filter(|(risk, _)| *risk <= max_risk)
        .map(|&(_, win)| win);
    let min_win = wins.clone().fold(0.0, f64::min).floor();
    let max_win = wins.fold(0.0, f64::max).ceil();

    let mut datasets = Vec::new();
    for curve in &curves {
        let line = Dataset::default()
            .data(&curve.best_ramps)
            .graph_type(GraphType::Line);
        datasets.push(line.marker(Marker::Braille).style(curve.style));
    }
    for curve in &curves {
        let point = Dataset::default().data(&curve.planned);
        datasets.push(point.marker(Marker::Dot).style(curve.style.bold()));
    }

    let risk_labels = ["0".into(), "risk of ruin".into(), format!("{max_risk}%")];
    let axis = |bounds| Axis::default().bounds(bounds).style(theme::MUTED);
    Chart::new(datasets)
        .x_axis(axis([0.0, max_risk]).labels(risk_labels))
        .y_axis(axis([min_win, max_win]).labels([min_win, max_win].map(|win| win.to_string())))
        .render(area, &mut canvas.buffer);
}

fn curve(plan: &Plan, game: PlannedGame, cx: &Context) -> Option<Curve> {
    let point = |stats: RoundStats| {
        let risk = stats.risk_of_ruin(plan.trip.bankroll);
        (100.0 * risk, stats.ev * plan.trip.rounds_per_hour.get())
    };
    let proposals = plan.frontier(game, cx)?.proposals.iter();
    Some(Curve {
        best_ramps: proposals.map(|proposal| point(proposal.stats)).collect(),
        planned: [point(plan.earnings(game, cx)?.stats)],
        style: match game {
            PlannedGame::Own => theme::ACCENT,
            PlannedGame::Compared(_) => theme::COOL,
        },
    })
}

/// Names the plot, and says what the next bolder ramp would make.
fn title(plan: &Plan, cx: &Context) -> Line<'static> {
    let mut line = Line::from(Span::styled("Win per hour", theme::STRONG));
    if let Some(next) = plan.next_proposal(Step::Forward, cx)
        && next.ramp != plan.betting.ramp
    {
        let forecast = next.stats.forecast(plan.trip);
        let risk = risk_percent(forecast.risk_of_ruin);
        let text = format!(" (press + for {:.2} at {risk})", forecast.per_hour);
        line.push_span(Span::styled(text, theme::MUTED));
    }
    line
}
