//! Verdicts, each as one line.

use ratatui::text::{Line, Span};

use crate::text::{padded, small_amount};
use crate::training::Decision;
use crate::training::course::Lesson;
use crate::tui::style::theme;

/// A verdict on the cloth, coloured by the mark that it begins with.
pub fn verdict(text: String) -> Line<'static> {
    let style = if text.starts_with('✓') {
        theme::felt::GOOD
    } else {
        theme::felt::BAD
    };
    Line::styled(text, style)
}

/// A correction, with the lesson that it goes against.
pub fn with_lesson(mut verdict: Line<'static>, lesson: Option<Lesson>) -> Line<'static> {
    verdict.extend(
        lesson.map(|lesson| {
            Span::styled(format!(" Lesson: {}.", lesson.word()), theme::felt::ACCENT)
        }),
    );
    verdict
}

/// One line of a list of past decisions.
pub fn decision(decision: &Decision, width: u16) -> Line<'static> {
    let (mark, style) = if decision.is_as_taught() {
        ('✓', theme::PLAIN)
    } else {
        ('✗', theme::BAD)
    };
    let cost = decision
        .cost()
        .filter(|&cost| cost > 0.0)
        .map(small_amount)
        .unwrap_or_default();
    let ([chosen, _], label) = (
        decision.answers(),
        padded(&decision.label(), usize::from(width) - 21),
    );
    Line::styled(format!("{mark} {label} {chosen:10}{cost:>8}"), style)
}
