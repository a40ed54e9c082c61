//! Pictures of a fuzzy system: its membership functions, its aggregated output, and its scale of
//! actions.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Widget, canvas as plot};
use unicode_width::UnicodeWidthStr;

use crate::fuzzy::{Inference, Variable};
use crate::poker::Move;
use crate::poker::advisor::{Advisor, Opinion};
use crate::text::{capitalised, clipped, short_decimal};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;
use crate::tui::widgets::{bars, draw_lines};

/// The rows that [`draw_scale`] fills.
pub const SCALE_HEIGHT: u16 = 2;
/// The index of the system's output that the advisor uses as its score.
pub const SCORE_OUTPUT: usize = 0;
const BRAILLE_DOTS_PER_COLUMN: u16 = 2;
/// A membership function is drawn only where it is above this degree. Otherwise the flat tails of
/// all the sets would overlap along the bottom of the plot.
const MIN_PLOTTED_DEGREE: f64 = 0.02;
/// The spare columns that a band of the scale needs, beside its action, to print its threshold.
const BAND_PADDING: usize = 2;

/// Maps a variable's range onto a number of columns.
struct Axis {
    min: f64,
    length: f64,
    columns: u16,
}

impl Axis {
    fn new(range: &RangeInclusive<f64>, columns: u16) -> Self {
        Self {
            min: *range.start(),
            length: range.end() - range.start(),
            columns,
        }
    }

    fn for_score(advisor: &Advisor, columns: u16) -> Self {
        Self::new(advisor.system().outputs()[SCORE_OUTPUT].range(), columns)
    }

    /// The column that a value falls in. A value outside the range goes to the nearer end.
    fn column_of(&self, value: f64) -> u16 {
        let column = (value - self.min) / self.length * f64::from(self.columns);
        (column as u16).min(self.columns.saturating_sub(1))
    }

    /// The value at the middle of a column.
    fn value_at(&self, column: u16) -> f64 {
        self.min + self.length * (f64::from(column) + 0.5) / f64::from(self.columns)
    }
}

/// The style that tells an input's fuzzy set from its others.
pub fn set_style(set_index: usize) -> Style {
    theme::SERIES[set_index % theme::SERIES.len()]
}

/// Draws the membership function of each of an input's sets, and a vertical line at its `value`.
pub fn draw_memberships(input: &Variable, value: f64, area: Rect, canvas: &mut Canvas) {
    let dot_axis = Axis::new(&input.range, BRAILLE_DOTS_PER_COLUMN * area.width);
    plot::Canvas::default()
        .marker(Marker::Braille)
        .x_bounds([0.0, f64::from(dot_axis.columns) - 1.0])
        .y_bounds([0.0, 1.0])
        .paint(|context| paint_curves(input, &dot_axis, context))
        .render(area, &mut canvas.buffer);

    let x = area.x + Axis::new(&input.range, area.width).column_of(value);
    for y in area.top()..area.bottom() {
        canvas.buffer[(x, y)].set_char('│').set_style(theme::ACCENT);
    }
}

fn paint_curves(input: &Variable, dot_axis: &Axis, context: &mut plot::Context<'_>) {
    for (index, set) in input.sets.iter().enumerate() {
        let colour = set_style(index).fg.unwrap_or(Color::Reset);
        for dot in 1..dot_axis.columns {
            let left = set.definition.degree(dot_axis.value_at(dot - 1));
            let right = set.definition.degree(dot_axis.value_at(dot));
            if left.max(right) > MIN_PLOTTED_DEGREE {
                let x = f64::from(dot);
                context.draw(&plot::Line::new(x - 1.0, left, x, right, colour));
            }
        }
    }
}

/// Draws what the rules conclude, before defuzzification, as bars in the colours of the actions.
pub fn draw_output(advisor: &Advisor, inference: &Inference<'_>, area: Rect, canvas: &mut Canvas) {
    let axis = Axis::for_score(advisor, area.width);
    let heights = output_heights(inference, &axis);
    let full_height = heights.iter().copied().fold(1.0, f64::max);

    for (column, height) in (0..).zip(heights) {
        let choice = advisor.scale().advise(axis.value_at(column)).choice;
        let colour = theme::poker_move(choice).bg.unwrap_or(Color::Reset);
        for row in 0..area.height {
            canvas.buffer[(area.x + column, area.y + row)]
                .set_char(bars::vertical(height / full_height, row, area.height))
                .set_fg(colour);
        }
    }

    // Mark the thresholds between the actions, wherever no bar is in the way.
    for &threshold in &advisor.scale().thresholds {
        let x = area.x + axis.column_of(threshold);
        for y in area.top()..area.bottom() {
            let cell = &mut canvas.buffer[(x, y)];
            if cell.symbol() == " " {
                cell.set_char('┊').set_style(theme::MUTED);
            }
        }
    }
}

/// The height of each column. For a Mamdani system it is that of the aggregated output set. For a
/// Sugeno system it is the total strength of the rules whose values fall in the column.
fn output_heights(inference: &Inference<'_>, axis: &Axis) -> Vec<f64> {
    if let Some(aggregated_set) = inference.aggregated_set(SCORE_OUTPUT) {
        return (0..axis.columns)
            .map(|column| aggregated_set.height(axis.value_at(column)))
            .collect();
    }

    let weighted_values = inference.weighted_values(SCORE_OUTPUT);
    let total_strength = |column: u16| -> f64 {
        weighted_values
            .iter()
            .filter(|(value, _)| axis.column_of(*value) == column)
            .map(|(_, strength)| strength)
            .sum()
    };
    (0..axis.columns).map(total_strength).collect()
}

/// Draws a coloured band for each grade of the advisor's scale, and under them a pointer at the
/// score.
pub fn draw_scale(advisor: &Advisor, score: Option<f64>, area: Rect, canvas: &mut Canvas) {
    let axis = Axis::for_score(advisor, area.width);
    let scale = advisor.scale();

    let mut bands = Line::default();
    let mut lower_threshold = None;
    for (index, grade) in scale.bands.iter().enumerate() {
        let upper_threshold = scale.thresholds.get(index).copied();
        let end = upper_threshold.map_or(area.width, |threshold| axis.column_of(threshold));
        let width = usize::from(end).saturating_sub(bands.width());

        let edge = band_edge(lower_threshold, grade.choice, width);
        let label_width = width - edge.width();
        let label = band_label(&grade.label, grade.choice, label_width);
        let text = format!("{edge}{label:^label_width$}");
        bands.push_span(Span::styled(text, theme::poker_move(grade.choice)));

        lower_threshold = upper_threshold;
    }

    let mut lines = vec![bands];
    if let Some(score) = score {
        lines.push(score_pointer(score, &axis));
    }
    draw_lines(lines, area, canvas);
}

/// The left edge of a band, with its threshold if there is room. The lowest band has no edge.
fn band_edge(threshold: Option<f64>, choice: Move, band_width: usize) -> String {
    let Some(threshold) = threshold else {
        return String::new();
    };

    let with_threshold = format!("│{}", short_decimal(threshold));
    if with_threshold.width() + choice.word().len() + BAND_PADDING <= band_width {
        with_threshold
    } else if band_width > 0 {
        "│".into()
    } else {
        String::new()
    }
}

/// The first of these that fits in `width`: the set's name, its action, and the action's initial.
fn band_label(set_name: &str, choice: Move, width: usize) -> String {
    for label in [set_name, choice.word()] {
        if label.width() <= width {
            return clipped(label, width);
        }
    }
    choice.word().chars().take(width.min(1)).collect()
}

/// A pointer at the score. The number goes after it, or before it where there is no room.
fn score_pointer(score: f64, axis: &Axis) -> Line<'static> {
    let column = usize::from(axis.column_of(score));
    let number = short_decimal(score);

    let pointer_first = format!("▲ {number}");
    let text = if column + pointer_first.width() <= axis.columns.into() {
        " ".repeat(column) + &pointer_first
    } else {
        let pointer_last = format!("{number} ▲");
        let width = column + 1;
        format!("{pointer_last:>width$}")
    };
    Line::styled(text, theme::ACCENT)
}

/// The fuzzy advice as a coloured tag, followed by its score.
pub fn advice_line(opinion: &Opinion<'_>) -> Line<'static> {
    let Some(advice) = opinion.advice else {
        return Line::styled(format!("No advice: {}", opinion.score), theme::BAD);
    };

    let tag = format!(" {} ", capitalised(advice.label));
    let score = short_decimal(opinion.score.value().unwrap_or_default());
    Line::from(vec![
        Span::styled(tag, theme::poker_move(advice.choice).bold()),
        Span::raw(format!(" score {score}")),
    ])
}
