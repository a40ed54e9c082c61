//! Verdicts on the player's answers, each as one line.

use ratatui::text::{Line, Span};

use crate::text::{padded, small_amount};
use crate::training::Decision;
use crate::training::course::Lesson;
use crate::tui::style::theme::{self, felt};

const RIGHT_MARKER: char = '✓';
const SLIGHTLY_OFF_MARKER: char = '≈';
const WRONG_MARKER: char = '✗';

const ANSWER_WIDTH: usize = 10;
const COST_WIDTH: usize = 8;
/// The columns of a decision's line that its label cannot use. Three are the marker and two spaces.
const WIDTH_WITHOUT_LABEL: usize = 3 + ANSWER_WIDTH + COST_WIDTH;

/// Styles a verdict for the felt: as good, slightly off or bad, by the marker that it begins with.
pub fn verdict_line(text: String) -> Line<'static> {
    let style = if text.starts_with(RIGHT_MARKER) {
        felt::GOOD
    } else if text.starts_with(SLIGHTLY_OFF_MARKER) {
        felt::CLOTH
    } else {
        felt::BAD
    };
    Line::styled(text, style)
}

/// Appends to a verdict the name of the lesson that covers the mistake, if there is one.
pub fn with_lesson(mut verdict: Line<'static>, lesson: Option<Lesson>) -> Line<'static> {
    if let Some(lesson) = lesson {
        let text = format!(" Lesson: {}.", lesson.word());
        verdict.push_span(Span::styled(text, felt::ACCENT));
    }
    verdict
}

/// One line of a list of past decisions: the question, the player's answer, and what it cost.
pub fn decision_line(decision: &Decision, width: u16) -> Line<'static> {
    let (marker, style) = if decision.is_as_taught() {
        (RIGHT_MARKER, theme::PLAIN)
    } else if decision.is_slightly_off() {
        (SLIGHTLY_OFF_MARKER, theme::PLAIN)
    } else {
        (WRONG_MARKER, theme::BAD)
    };
    let label = padded(&decision.label(), usize::from(width) - WIDTH_WITHOUT_LABEL);
    let [chosen, _] = decision.chosen_and_best();
    let cost = match decision.cost() {
        Some(cost) if cost > 0.0 => small_amount(cost),
        _ => String::new(),
    };

    let text = format!("{marker} {label} {chosen:ANSWER_WIDTH$}{cost:>COST_WIDTH$}");
    Line::styled(text, style)
}
