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
use crate::sorting::SharedSort;
use crate::text::{clipped, counted, short_decimal};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{
    self, draw_lines, draw_wrapped, solver, take_last_rows, take_rows, wrapped_height,
};

const MAX_SYSTEM_NAME_WIDTH: usize = 20;
const MAX_SENTENCE_HEIGHT: u16 = 2;
const HEADING_HEIGHT: u16 = 1;
/// A plot's height is the page's divided by this.
const PLOT_HEIGHT_DIVISOR: u16 = 5;
const MIN_PLOT_HEIGHT: u16 = 4;

const MIN_INPUT_WIDTH: u16 = 25;
const INPUT_SPACING: u16 = 2;
/// The rows under an input's plot that list its degrees of membership.
const DEGREES_HEIGHT: u16 = 2;
/// The width of a degree or a strength, with the space after it.
const DEGREE_WIDTH: usize = "0.00 ".len();
/// A lower degree of membership would print as 0.00.
const MIN_LISTED_DEGREE: f64 = 0.005;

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
    let output_plot_height = plot_height / 2;

    let mut sentence = Line::styled(advisor.sentence(opinion), theme::ACCENT);
    if let Some(correction) = solver_correction(opinion, cx) {
        sentence.push_span(Span::styled(format!(" {correction}"), theme::MUTED));
    }
    let sentence_height = wrapped_height(sentence.clone(), area.width).min(MAX_SENTENCE_HEIGHT);
    draw_wrapped(sentence, take_rows(&mut area, sentence_height), canvas);

    let inputs_area = take_rows(&mut area, HEADING_HEIGHT + plot_height + DEGREES_HEIGHT);
    let mut output_area = take_last_rows(
        &mut area,
        HEADING_HEIGHT + output_plot_height + SCALE_HEIGHT,
    );
    draw_inputs(
        advisor.system(),
        opinion,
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
    let plot_area = take_rows(&mut output_area, output_plot_height);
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

/// Draws as many inputs as fit side by side, each with its plot and its degrees of membership. Those that the
/// deciding rule asks about come first.
fn draw_inputs(
    system: &System,
    opinion: &Opinion<'_>,
    scroll: usize,
    area: Rect,
    canvas: &mut Canvas,
) {
    let inference = &opinion.inference;
    let inputs = system.inputs();
    let deciding_inputs: Vec<usize> = opinion
        .deciding_rule
        .into_iter()
        .flat_map(|rule| system.inputs_of_rule(rule))
        .collect();
    let mut order: Vec<usize> = (0..inputs.len()).collect();
    order.order_by_key(|input| !deciding_inputs.contains(input));

    let capacity = usize::from(area.width / MIN_INPUT_WIDTH);
    let visible = visible_range(scroll, inputs.len(), capacity);
    let columns = Layout::horizontal(vec![Constraint::Fill(1); visible.len()])
        .spacing(INPUT_SPACING)
        .split(area);

    for (slot, mut column) in visible.clone().zip(columns.iter().copied()) {
        let index = order[slot];
        let input = &inputs[index];
        let value = inference.inputs[index];
        let width = usize::from(column.width);

        // Arrows show that there are more inputs to scroll to.
        let has_more_before = slot == visible.start && slot > 0;
        let has_more_after = slot + 1 == visible.end && visible.end < inputs.len();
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
    set_indices.order_by(|&a, &b| {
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

/// Draws the rules that fired, each one whole, from the one at `scroll` for as many as fit.
fn draw_rules(
    system: &System,
    inference: &Inference<'_>,
    scroll: usize,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let fired = &inference.fired;
    let heading_area = take_rows(&mut area, HEADING_HEIGHT);
    let first = scroll.min(fired.len().saturating_sub(1));

    let mut end = first;
    for firing in &fired[first..] {
        let rule = Line::from(vec![
            Span::raw(format!("If {}, ", system.describe_conditions(firing.rule))),
            Span::styled(system.describe_conclusions(firing.rule), theme::STRONG),
            Span::raw("."),
        ]);
        let text_width = area.width - DEGREE_WIDTH as u16;
        let height = wrapped_height(rule.clone(), text_width);
        if height > area.height && end > first {
            break;
        }

        let widths = [Constraint::Fill(1), Constraint::Length(text_width)];
        let [strength_area, text_area] =
            Layout::horizontal(widths).areas(take_rows(&mut area, height));
        let strength = Line::styled(format!("{:.2}", firing.strength), theme::COOL);
        draw_lines([strength], strength_area, canvas);
        draw_wrapped(rule, text_area, canvas);
        end += 1;
    }
    draw_lines(
        [rules_heading(fired.len(), first..end)],
        heading_area,
        canvas,
    );
}

fn rules_heading(fired_count: usize, visible: Range<usize>) -> Line<'static> {
    let count = format!("{} fired", counted(fired_count as u64, "rule"));
    let note = if visible.len() < fired_count {
        let first = visible.start + 1;
        format!(" · {first} to {} shown, ↑ ↓ for more", visible.end)
    } else {
        ", the strongest first".into()
    };
    Line::from(vec![
        Span::styled(count, theme::STRONG),
        Span::styled(note, theme::MUTED),
    ])
}

/// The defuzzification method and the advice that it gives.
fn output_heading(opinion: &Opinion<'_>, cx: &Context) -> Line<'static> {
    let method = match &cx.practice.advisor.system().outputs()[SCORE_OUTPUT] {
        Output::Mamdani(_, method) => format!("The {} of the clipped sets ", method.label()),
        Output::Sugeno(..) => "The rules' values, weighted ".into(),
    };

    let mut heading = Line::from(vec![Span::styled(method, theme::STRONG), Span::raw("→ ")]);
    heading.extend(advice_line(opinion));
    heading
}
