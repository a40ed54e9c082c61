//! The page that explains the fuzzy advice. From top to bottom it shows the three steps of fuzzy
//! inference: fuzzification of the inputs, the rules that fired, and defuzzification.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::plots::{self, SCALE_HEIGHT, SCORE_OUTPUT, advice_line};
use super::state::{PokerScreen, solver_correction};
use crate::fuzzy::{Inference, Output, System, Variable};
use crate::poker::advisor::Opinion;
use crate::text::{clipped, counted, padded, short_decimal};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, bars, draw_lines, solver, take_last_rows, take_rows};

const MAX_SYSTEM_NAME_WIDTH: usize = 20;
const HEADING_HEIGHT: u16 = 1;
/// A plot's height is the page's divided by this.
const PLOT_HEIGHT_DIVISOR: u16 = 5;
const MIN_PLOT_HEIGHT: u16 = 4;

const MIN_INPUT_WIDTH: u16 = 18;
const INPUT_SPACING: u16 = 2;
/// The rows under an input's plot that list its degrees of membership.
const DEGREES_HEIGHT: u16 = 2;
/// The width of a degree or a strength, with the space after it.
const DEGREE_WIDTH: usize = "0.00 ".len();
/// A lower degree of membership would print as 0.00.
const MIN_LISTED_DEGREE: f64 = 0.005;

/// From this width up, each rule's strength is also shown as a bar.
const MIN_WIDTH_FOR_BARS: u16 = 100;
const STRENGTH_BAR_WIDTH: usize = 10;
const ARROW: &str = " → ";

pub fn draw(
    screen: &PokerScreen,
    cx: &Context,
    opinion: &Opinion<'_>,
    area: Rect,
    canvas: &mut Canvas,
) {
    let advisor = &cx.practice.advisor;
    let inference = &opinion.inference;
    solver::record_advice_shown(&cx.session().poker.quiz, canvas);

    let mut area = widgets::draw_panel(&title(cx), area, canvas);
    let plot_height = (area.height / PLOT_HEIGHT_DIVISOR).max(MIN_PLOT_HEIGHT);
    let inputs_area = take_rows(&mut area, HEADING_HEIGHT + plot_height + DEGREES_HEIGHT);
    let mut output_area = take_last_rows(&mut area, HEADING_HEIGHT + plot_height + SCALE_HEIGHT);

    draw_inputs(
        advisor.system(),
        inference,
        screen.input_scroll,
        inputs_area,
        canvas,
    );
    draw_rules(
        advisor.system(),
        inference,
        screen.rule_scroll,
        area,
        canvas,
    );

    let heading_area = take_rows(&mut output_area, HEADING_HEIGHT);
    let plot_area = take_rows(&mut output_area, plot_height);
    draw_lines([output_heading(opinion, cx)], heading_area, canvas);
    plots::draw_output(advisor, inference, plot_area, canvas);
    plots::draw_scale(advisor, opinion.score.value(), output_area, canvas);
}

fn title(cx: &Context) -> String {
    let quiz = &cx.session().poker.quiz;
    let hand = quiz
        .cards
        .map(|cards| cards.class().to_string())
        .unwrap_or_default();
    let seat = quiz.spot().seat();
    let system = clipped(cx.practice.advisor.name(), MAX_SYSTEM_NAME_WIDTH);
    format!(
        "Why · {hand}, {} of {} · {system}",
        seat.full_name(),
        seat.players()
    )
}

/// The indices of the items to show from a list of `len`. They start at `scroll`, or earlier if
/// that would leave some of the `capacity` unused.
fn visible_range(scroll: usize, len: usize, capacity: usize) -> Range<usize> {
    let first = scroll.min(len.saturating_sub(capacity));
    first..len.min(first + capacity)
}

/// Draws as many inputs as fit side by side, each with its plot and its degrees of membership.
fn draw_inputs(
    system: &System,
    inference: &Inference<'_>,
    scroll: usize,
    area: Rect,
    canvas: &mut Canvas,
) {
    let inputs = system.inputs();
    let capacity = usize::from(area.width / MIN_INPUT_WIDTH);
    let visible = visible_range(scroll, inputs.len(), capacity);
    let columns = Layout::horizontal(vec![Constraint::Fill(1); visible.len()])
        .spacing(INPUT_SPACING)
        .split(area);

    for (index, mut column) in visible.clone().zip(columns.iter().copied()) {
        let input = &inputs[index];
        let value = inference.inputs[index];
        let width = usize::from(column.width);

        // Arrows show that there are more inputs to scroll to.
        let has_more_before = index == visible.start && index > 0;
        let has_more_after = index + 1 == visible.end && visible.end < inputs.len();
        let left_arrow = if has_more_before { "← " } else { "" };
        let right_arrow = if has_more_after { " →" } else { "" };

        let value_text = format!(" {}{right_arrow}", short_decimal(value));
        let name_width = width.saturating_sub(value_text.width() + left_arrow.width());
        let name = clipped(&input.name, name_width);
        let heading = Line::from(vec![
            Span::styled(format!("{left_arrow}{name}"), theme::STRONG),
            Span::styled(value_text, theme::ACCENT),
        ]);
        draw_lines([heading], take_rows(&mut column, HEADING_HEIGHT), canvas);

        let degrees = degree_lines(input, &inference.degrees[index], width);
        draw_lines(degrees, take_last_rows(&mut column, DEGREES_HEIGHT), canvas);
        plots::draw_memberships(input, value, column, canvas);
    }
}

/// A line for each set that an input belongs to, the most informative first. `degrees` holds the
/// input's degree of membership in each of its sets.
fn degree_lines(input: &Variable, degrees: &[f64], width: usize) -> Vec<Line<'static>> {
    let mut set_indices: Vec<usize> = (0..degrees.len())
        .filter(|&index| degrees[index] >= MIN_LISTED_DEGREE)
        .collect();

    // Where sets are nested, partial memberships say the most, so full ones go last.
    let is_full = |index: usize| degrees[index] == 1.0;
    set_indices.sort_by(|&a, &b| {
        let partial_first = is_full(a).cmp(&is_full(b));
        let highest_first = degrees[b].total_cmp(&degrees[a]);
        partial_first.then(highest_first)
    });

    let mut lines = Vec::new();
    for index in set_indices {
        let name = clipped(&input.sets[index].name, width - DEGREE_WIDTH);
        let text = format!("{:.2} {name}", degrees[index]);
        lines.push(Line::styled(text, plots::set_style(index)));
    }
    lines
}

/// A rule that fired, as it is listed.
struct RuleRow {
    strength: f64,
    conditions: String,
    conclusion: String,
}

fn draw_rules(
    system: &System,
    inference: &Inference<'_>,
    scroll: usize,
    area: Rect,
    canvas: &mut Canvas,
) {
    let fired = &inference.fired;
    let capacity = usize::from(area.height) - usize::from(HEADING_HEIGHT);
    let visible = visible_range(scroll, fired.len(), capacity);

    let mut rows = Vec::new();
    for firing in &fired[visible.clone()] {
        let (conditions, conclusion) = system.summarise_rule(firing.rule);
        rows.push(RuleRow {
            strength: firing.strength,
            conditions,
            conclusion,
        });
    }

    let mut lines = vec![rules_heading(fired.len(), visible)];
    lines.extend(rule_lines(&rows, area.width));
    draw_lines(lines, area, canvas);
}

fn rules_heading(fired_count: usize, visible: Range<usize>) -> Line<'static> {
    let count = format!("{} fired", counted(fired_count as u64, "rule"));
    let note = if visible.len() < fired_count {
        let first = visible.start + 1;
        format!(" · {first} to {} shown, ↑ ↓ for more", visible.end)
    } else {
        ", each as strong as it is true".into()
    };
    Line::from(vec![
        Span::styled(count, theme::STRONG),
        Span::styled(note, theme::MUTED),
    ])
}

/// Lays the rules out in columns. The conclusions get at most half of the width for text.
fn rule_lines(rows: &[RuleRow], width: u16) -> Vec<Line<'static>> {
    let bar_width = if width >= MIN_WIDTH_FOR_BARS {
        STRENGTH_BAR_WIDTH
    } else {
        0
    };
    let text_width = usize::from(width) - DEGREE_WIDTH - ARROW.width() - bar_width;

    let widest_conclusion = rows.iter().map(|row| row.conclusion.width()).max();
    let widest_conditions = rows.iter().map(|row| row.conditions.width()).max();
    let conclusion_width = widest_conclusion.unwrap_or(0).min(text_width / 2);
    let conditions_width = widest_conditions
        .unwrap_or(0)
        .min(text_width - conclusion_width);

    let mut lines = Vec::new();
    for row in rows {
        let bar = bars::horizontal(row.strength, bar_width);
        lines.push(Line::from(vec![
            Span::styled(format!("{bar}{:.2} ", row.strength), theme::COOL),
            Span::raw(padded(&row.conditions, conditions_width) + ARROW),
            Span::styled(clipped(&row.conclusion, conclusion_width), theme::STRONG),
        ]));
    }
    lines
}

/// The defuzzification method and the advice that it gives, with the solver's action if it
/// disagrees.
fn output_heading(opinion: &Opinion<'_>, cx: &Context) -> Line<'static> {
    let method = match &cx.practice.advisor.system().outputs()[SCORE_OUTPUT] {
        Output::Mamdani(_, method) => format!("The {} of the clipped sets ", method.label()),
        Output::Sugeno(..) => "The rules' values, weighted ".into(),
    };

    let mut heading = Line::from(vec![Span::styled(method, theme::STRONG), Span::raw("→ ")]);
    heading.extend(advice_line(opinion));
    if let Some(action) = solver_correction(opinion, cx) {
        let name = cx.session().poker.quiz.decision_point().word_for(action);
        heading.push_span(Span::styled(format!(" · solver: {name}"), theme::ACCENT));
    }
    heading
}
