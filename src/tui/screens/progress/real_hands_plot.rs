//! The plot of what the mistakes in real hands have cost over time, in all and for one leak.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use crate::training::coach::{Period, RealHands, RealLeak};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_lines, take_rows};

const GAP: u16 = 3;
const DATE_FORMAT: &str = "%-d %b %Y";

pub fn draw(real_hands: &RealHands, leak: Option<&RealLeak>, area: Rect, canvas: &mut Canvas) {
    let in_all = real_hands.losses_over_time(None);
    if in_all.len() < 2 {
        let note =
            "The loss over time shows once you have a few hundred hands from different days.";
        widgets::draw_note(note, area, canvas);
        return;
    }

    let halves = Layout::horizontal([Constraint::Fill(1); 2]).spacing(GAP);
    let [left, right] = halves.areas(area);
    draw_curve("Lost per 100 hands", &in_all, theme::BAD, left, canvas);
    if leak.is_some() {
        let periods = real_hands.losses_over_time(leak);
        draw_curve(
            "Lost to the chosen leak",
            &periods,
            theme::COOL,
            right,
            canvas,
        );
    }
}

/// Draws a point for each period, evenly spaced, since they hold about equal numbers of hands.
fn draw_curve(title: &str, periods: &[Period], style: Style, mut area: Rect, canvas: &mut Canvas) {
    let [first, .., last] = periods else {
        return;
    };
    draw_lines(
        [Line::styled(title, style)],
        take_rows(&mut area, 1),
        canvas,
    );

    let mut points = Vec::new();
    for (index, period) in periods.iter().enumerate() {
        points.push((index as f64, period.losses.per_100().unwrap_or(0.0)));
    }
    let top = points.iter().map(|&(_, lost)| lost).fold(1.0, f64::max);

    let dates = [first.first_day, last.last_day].map(|day| day.strftime(DATE_FORMAT).to_string());
    let x_axis = Axis::default()
        .bounds([0.0, (periods.len() - 1) as f64])
        .labels(dates)
        .labels_alignment(Alignment::Right)
        .style(theme::MUTED);
    let y_axis = Axis::default()
        .bounds([0.0, top])
        .labels(["0".to_owned(), format!("{top:.1}")])
        .style(theme::MUTED);
    let curve = Dataset::default()
        .data(&points)
        .marker(Marker::Braille)
        .graph_type(GraphType::Line)
        .style(style);
    Chart::new(vec![curve])
        .x_axis(x_axis)
        .y_axis(y_axis)
        .render(area, &mut canvas.buffer);
}
