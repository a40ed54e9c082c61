//! Pictures of a fuzzy system: its membership curves, its output shape, and its scale of actions.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Widget, canvas as plot};
use unicode_width::UnicodeWidthStr;

use crate::fuzzy::{Inference, Variable};
use crate::poker::advisor::{Advisor, Opinion};
use crate::text::{capitalised, clipped, figure};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;
use crate::tui::widgets::{bars, draw_lines};

/// A variable's range, laid across some columns.
struct Axis {
    low: f64,
    span: f64,
    columns: u16,
}

impl Axis {
    fn new(range: &RangeInclusive<f64>, columns: u16) -> Self {
        Self {
            low: *range.start(),
            span: range.end() - range.start(),
            columns,
        }
    }

    fn of_output(advisor: &Advisor, columns: u16) -> Self {
        Self::new(advisor.system().outputs()[0].range(), columns)
    }

    fn column(&self, x: f64) -> u16 {
        (((x - self.low) / self.span * f64::from(self.columns)) as u16)
            .min(self.columns.saturating_sub(1))
    }

    fn middle(&self, column: u16) -> f64 {
        self.low + self.span * (f64::from(column) + 0.5) / f64::from(self.columns)
    }
}

pub fn series(set: usize) -> Style {
    theme::SERIES[set % theme::SERIES.len()]
}

/// Draws each set's curve, and a line where the input falls.
pub fn memberships(input: &Variable, value: f64, area: Rect, canvas: &mut Canvas) {
    let dots = Axis::new(&input.range, 2 * area.width);
    let picture = plot::Canvas::default()
        .marker(Marker::Braille)
        .x_bounds([0.0, f64::from(dots.columns) - 1.0])
        .y_bounds([0.0, 1.0]);
    let curves = |context: &mut plot::Context<'_>| {
        for (index, set) in input.sets.iter().enumerate() {
            let height = |dot| set.definition.degree(dots.middle(dot));
            for dot in (1..dots.columns).filter(|&dot| height(dot - 1).max(height(dot)) > 0.02) {
                let colour = series(index).fg.unwrap_or(Color::Reset);
                context.draw(&plot::Line::new(
                    f64::from(dot - 1),
                    height(dot - 1),
                    f64::from(dot),
                    height(dot),
                    colour,
                ));
            }
        }
    };
    picture.paint(curves).render(area, &mut canvas.buffer);
    let marked = area.x + Axis::new(&input.range, area.width).column(value);
    for y in area.top()..area.bottom() {
        canvas.buffer[(marked, y)]
            .set_char('│')
            .set_style(theme::ACCENT);
    }
}

/// Draws the output sets as the rules cut them; for a Sugeno system, a spike for each rule.
pub fn output_shape(advisor: &Advisor, inference: &Inference<'_>, area: Rect, canvas: &mut Canvas) {
    let axis = Axis::of_output(advisor, area.width);
    let (outline, proposals) = (inference.outline(0), inference.proposals(0));
    let height = |column: u16| match &outline {
        Some(outline) => outline.height(axis.middle(column)),
        None => proposals
            .iter()
            .filter(|(value, _)| axis.column(*value) == column)
            .map(|(_, strength)| strength)
            .sum(),
    };
    let heights: Vec<f64> = (0..area.width).map(height).collect();
    let top = heights.iter().copied().fold(1.0, f64::max);
    for (column, height) in (0..).zip(heights) {
        let colour = theme::poker_action(advisor.scale().advise(axis.middle(column)).action)
            .bg
            .unwrap_or(Color::Reset);
        for row in 0..area.height {
            canvas.buffer[(area.x + column, area.y + row)]
                .set_char(bars::vertical(height / top, row, area.height))
                .set_fg(colour);
        }
    }
    for &threshold in &advisor.scale().thresholds {
        for y in area.top()..area.bottom() {
            let cell = &mut canvas.buffer[(area.x + axis.column(threshold), y)];
            if cell.symbol() == " " {
                cell.set_char('┊').set_style(theme::MUTED);
            }
        }
    }
}

/// Draws two rows: the actions along the output's range, and a pointer at the score.
pub fn scale(advisor: &Advisor, score: Option<f64>, area: Rect, canvas: &mut Canvas) {
    let (axis, scale) = (Axis::of_output(advisor, area.width), advisor.scale());
    let mut bands = Line::default();
    for (place, grade) in scale.grades.iter().enumerate() {
        let end = scale
            .thresholds
            .get(place)
            .map_or(area.width, |&threshold| axis.column(threshold));
        let width = usize::from(end).saturating_sub(bands.width());
        let start = place.checked_sub(1).map(|below| scale.thresholds[below]);
        let edge = match start.map(|start| format!("│{}", figure(start))) {
            Some(edge) if edge.width() + grade.action.word().len() + 2 <= width => edge,
            Some(_) if width > 0 => "│".into(),
            _ => String::new(),
        };
        let room = width - edge.width();
        let label = [grade.label.as_str(), grade.action.word()]
            .into_iter()
            .find(|label| label.width() <= room);
        let label = label.map_or_else(
            || grade.action.word().chars().take(room.min(1)).collect(),
            |label| clipped(label, room),
        );
        bands.push_span(Span::styled(
            format!("{edge}{label:^room$}"),
            theme::poker_action(grade.action),
        ));
    }
    let pointer = score.map(|score| {
        let (column, text) = (usize::from(axis.column(score)), figure(score));
        let fits_after = column + 2 + text.len() <= area.width.into();
        Line::styled(
            if fits_after {
                format!("{:column$}▲ {text}", "")
            } else {
                format!("{:>1$}", format!("{text} ▲"), column + 1)
            },
            theme::ACCENT,
        )
    });
    draw_lines([bands].into_iter().chain(pointer), area, canvas);
}

/// The fuzzy advice as a coloured tag, with its score.
pub fn advice_line(opinion: &Opinion<'_>) -> Line<'static> {
    let Some(advice) = opinion.advice else {
        return Line::styled(format!("No advice: {}", opinion.score), theme::BAD);
    };
    let tag = Span::styled(
        format!(" {} ", capitalised(advice.label)),
        theme::poker_action(advice.action).bold(),
    );
    Line::from(vec![
        tag,
        Span::raw(format!(
            " score {}",
            figure(opinion.score.value().unwrap_or_default())
        )),
    ])
}
