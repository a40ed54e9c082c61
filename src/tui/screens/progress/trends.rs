//! The Trends page: plots of accuracy, answer time and EV lost, above a summary of the game.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::losses;
use super::state::ProgressScreen;
use crate::text::{ago, capitalised, counted, percent};
use crate::training::GameKind;
use crate::training::coach::{PlayerRecord, Totals};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_lines, stages, take_last_rows, take_rows};

/// The rows above the plots, for a heading and a blank line.
const HEADING_HEIGHT: u16 = 2;

/// The blank rows between the plots and the summary.
const SUMMARY_GAP: u16 = 1;
const POKER_SUMMARY_HEIGHT: u16 = 8;
/// The columns between the two halves of the blackjack summary.
const SUMMARY_COLUMN_GAP: u16 = 4;

const PLOT_COUNT: usize = 3;
/// With at least this many rows the plots are stacked. With fewer they stand side by side.
const MIN_HEIGHT_TO_STACK: u16 = 24;
const PLOT_ROW_GAP: u16 = 1;
const PLOT_COLUMN_GAP: u16 = 2;
const AXIS_LABEL_WIDTH: usize = 6;

/// The highest value that the accuracy axis starts from. A good player stays above it.
const MAX_ACCURACY_AXIS_START: f64 = 0.9;

/// A statistic that is plotted over time.
struct Metric {
    name: String,
    /// Computes it for a run of decisions, or returns `None` if the run has no data for it.
    value: fn(&Totals) -> Option<f64>,
    format: fn(f64) -> String,
    style: Style,
    /// Whether it lies between 0 and 1. The axis of any other metric starts at 0.
    is_share: bool,
}

fn metrics(game_kind: GameKind) -> [Metric; PLOT_COUNT] {
    [
        Metric {
            name: "Right".into(),
            value: Totals::accuracy,
            format: |share| percent(share, 0),
            style: theme::GOOD,
            is_share: true,
        },
        Metric {
            name: "Answer time".into(),
            value: Totals::mean_seconds,
            format: |seconds| format!("{seconds:.1} s"),
            style: theme::COOL,
            is_share: false,
        },
        Metric {
            name: format!("{} lost per 100", capitalised(game_kind.unit())),
            value: Totals::ev_lost_per_100,
            format: |lost| format!("{lost:.1}"),
            style: theme::BAD,
            is_share: false,
        },
    ]
}

pub fn draw(
    screen: &ProgressScreen,
    cx: &Context,
    record: &PlayerRecord,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    match screen.game_kind {
        GameKind::Blackjack => {
            let summary_area = take_last_rows(&mut area, stages::HEIGHT);
            draw_blackjack_summary(cx, summary_area, canvas);
        }
        GameKind::Poker => {
            let summary_area = take_last_rows(&mut area, POKER_SUMMARY_HEIGHT);
            let lines = losses::by_poker_lesson(record, summary_area.width);
            draw_lines(lines, summary_area, canvas);
        }
    }
    take_last_rows(&mut area, SUMMARY_GAP);

    draw_trends(screen, cx, record, area, canvas);
}

/// Draws the breakdown of the player's winnings, and beside it their learning path.
fn draw_blackjack_summary(cx: &Context, area: Rect, canvas: &mut Canvas) {
    let [left, right] = Layout::horizontal([Constraint::Fill(1); 2])
        .spacing(SUMMARY_COLUMN_GAP)
        .areas(area);

    let blackjack = &cx.session().blackjack;
    let breakdown = blackjack.ledger.breakdown(blackjack.table.winnings());
    draw_lines(
        losses::blackjack_breakdown(breakdown, left.width),
        left,
        canvas,
    );

    if let Some(path) = cx.learning_path() {
        stages::draw(&path, None, right, canvas);
    }
}

/// Draws a plot for each metric, between a heading and a note on how to read them.
fn draw_trends(
    screen: &ProgressScreen,
    cx: &Context,
    record: &PlayerRecord,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let game_kind = screen.game_kind;
    let source = screen.trend_source;
    let trend = record.trend(game_kind, source);
    let Some([began_at, _]) = trend.span else {
        let note = format!("No {game_kind} decisions yet ({source}).");
        widgets::draw_note(&note, area, canvas);
        return;
    };
    let overall = trend.overall();
    let runs = trend.points();

    let share_aided = f64::from(overall.aided) / f64::from(overall.decisions);
    let heading = format!(
        "{}: {}, {} with hints · began {}",
        capitalised(source.word()),
        counted(overall.decisions, "decision"),
        percent(share_aided, 0),
        ago(began_at, cx.now.date)
    );
    let heading_area = take_rows(&mut area, HEADING_HEIGHT);
    draw_lines([Line::styled(heading, theme::MUTED)], heading_area, canvas);

    let note = if runs.len() == 1 {
        "The curves begin after a few more decisions.".into()
    } else {
        let run_length = trend.bucket_size();
        format!("The oldest are on the left. Each point is {run_length} decisions.")
    };
    let note_area = take_last_rows(&mut area, 1);
    draw_lines([Line::styled(note, theme::MUTED)], note_area, canvas);

    for (metric, plot_area) in metrics(game_kind).iter().zip(plot_areas(area)) {
        draw_plot(metric, &overall, &runs, plot_area, canvas);
    }
}

fn plot_areas(area: Rect) -> [Rect; PLOT_COUNT] {
    let equal_parts = [Constraint::Fill(1); PLOT_COUNT];
    let layout = if area.height >= MIN_HEIGHT_TO_STACK {
        Layout::vertical(equal_parts).spacing(PLOT_ROW_GAP)
    } else {
        Layout::horizontal(equal_parts).spacing(PLOT_COLUMN_GAP)
    };
    layout.areas(area)
}

/// Draws a metric's overall value, and under it a curve with a point for each run of decisions.
fn draw_plot(
    metric: &Metric,
    overall: &Totals,
    runs: &[Totals],
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let overall_value = (metric.value)(overall).map_or("·".into(), metric.format);
    let heading = Line::from(vec![
        Span::styled(format!("{} ", metric.name), theme::STRONG),
        Span::styled(overall_value, metric.style.bold()),
    ]);
    draw_lines([heading], take_rows(&mut area, 1), canvas);

    let mut points = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        if let Some(value) = (metric.value)(run) {
            points.push((index as f64, value));
        }
    }

    let last_index = runs.len() as f64 - 1.0;
    let x_axis = Axis::default().bounds([0.0, last_index.max(1.0)]);
    let curve = Dataset::default()
        .data(&points)
        .marker(Marker::Braille)
        .graph_type(GraphType::Line)
        .style(metric.style);
    Chart::new(vec![curve])
        .x_axis(x_axis)
        .y_axis(y_axis(metric, &points))
        .render(area, &mut canvas.buffer);
}

/// An axis that covers all the points and reaches at least 1.
fn y_axis(metric: &Metric, points: &[(f64, f64)]) -> Axis<'static> {
    let values = points.iter().map(|&(_, value)| value);
    let top = values.clone().fold(1.0, f64::max);
    let bottom = if metric.is_share {
        let lowest = values.fold(MAX_ACCURACY_AXIS_START, f64::min);
        // Rounds down to a tenth.
        (10.0 * lowest).floor() / 10.0
    } else {
        0.0
    };

    let label = |value| format!("{:>AXIS_LABEL_WIDTH$}", (metric.format)(value));
    Axis::default()
        .bounds([bottom, top])
        .labels([label(bottom), label(top)])
        .style(theme::MUTED)
}
