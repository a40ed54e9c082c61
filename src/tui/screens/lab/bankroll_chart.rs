//! A plot of how a bankroll fares over time, for lucky, average and unlucky players.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use crate::blackjack::simulation::{Bankroll, RoundStats};
use crate::text::{abbreviated, risk_percent, with_thousands};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;
use crate::tui::widgets::{draw_lines, take_rows};

/// The straight pieces that make up each curve.
const CURVE_STEPS: u32 = 60;

/// The styles of the curves for the 5th, 25th, 50th, 75th and 95th percentiles.
const CURVE_STYLES: [Style; 5] = [
    theme::BAD,
    theme::MUTED,
    theme::ACCENT,
    theme::MUTED,
    theme::GOOD,
];

pub fn draw(
    stats: RoundStats,
    bankroll: Bankroll,
    rounds: f64,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let title = Line::from(vec![
        Span::styled("Bankroll: ", theme::STRONG),
        Span::styled("best 5%", theme::GOOD),
        Span::raw(", "),
        Span::styled("typical", theme::ACCENT),
        Span::raw(" and "),
        Span::styled("worst 5%", theme::BAD),
    ]);
    draw_lines([title], take_rows(&mut area, 1), canvas);

    let curves = percentile_curves(stats, bankroll, rounds);
    let mut datasets = Vec::new();
    for (curve, style) in curves.iter().zip(CURVE_STYLES) {
        let dataset = Dataset::default()
            .data(curve)
            .marker(Marker::Braille)
            .graph_type(GraphType::Line)
            .style(style);
        datasets.push(dataset);
    }

    let last_label = format!("{} rounds", abbreviated(rounds as u128));
    let ruin_label = format!("{} ruin", risk_percent(stats.ruin_within(rounds, bankroll)));
    let rounds_axis = Axis::default()
        .bounds([0.0, rounds])
        .labels(["0".to_owned(), ruin_label, last_label])
        .style(theme::MUTED);

    let amounts = curves.iter().flatten().map(|&(_, amount)| amount);
    let lowest = amounts.clone().fold(f64::MAX, f64::min);
    let highest = amounts.fold(0.0, f64::max);
    let bankroll_axis = Axis::default()
        .bounds([lowest, highest])
        .labels([lowest, highest].map(|amount| with_thousands(amount.round() as u64)))
        .style(theme::MUTED);

    Chart::new(datasets)
        .x_axis(rounds_axis)
        .y_axis(bankroll_axis)
        .render(area, &mut canvas.buffer);
}

/// Returns the points (rounds, bankroll) of each percentile's curve.
fn percentile_curves(
    stats: RoundStats,
    bankroll: Bankroll,
    last_round: f64,
) -> [Vec<(f64, f64)>; 5] {
    let mut curves: [Vec<(f64, f64)>; 5] = Default::default();
    for step in 0..=CURVE_STEPS {
        // The points are closest at the start, where the curves bend most.
        let rounds = last_round * (f64::from(step) / f64::from(CURVE_STEPS)).powi(2);
        let percentiles = stats.percentiles_after(rounds, bankroll);

        for (curve, winnings) in curves.iter_mut().zip(percentiles) {
            curve.push((rounds, bankroll.get() + winnings));
        }
    }
    curves
}
