//! The fuzzy advisor's panel beside the quiz.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{advice_line, opinion, plots, shows_advice_first};
use crate::fuzzy::Inference;
use crate::training::Hints;
use crate::tui::app::App;
use crate::tui::theme;
use crate::tui::widgets::{self, clipped, prose, take_last_rows, take_rows};

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let hints = app.session.settings.hints;
    let footnote = Line::styled(format!(" hints {hints} "), theme::MUTED).right_aligned();
    let title = format!("Fuzzy advisor · {}", clipped(app.advisor.name(), usize::from(area.width) - 20));
    let mut area = widgets::inside(widgets::frame(&title).title_bottom(footnote), area, buffer);
    if app.advisor.is_from_paper() {
        prose(
            Line::styled("A 2018 paper's system: good to study, but not best play.", theme::MUTED),
            take_last_rows(&mut area, 2),
            buffer,
        );
    }

    if !shows_advice_first(app) && (app.session.quiz.answer.is_none() || hints == Hints::Off) {
        let text = match hints {
            Hints::OnRequest => "Answer on your own, or press a for advice.",
            Hints::Off => "Hints are off. Your answers are still graded and saved.",
            Hints::Always | Hints::AfterMove => "Answer first, and then see the advice here.",
        };
        return prose(text, area, buffer);
    }

    let opinion = opinion(app);
    let borderline = opinion
        .advice
        .and_then(|advice| advice.also)
        .map(|also| Line::styled(format!("Borderline: {also} is right too."), theme::ACCENT));
    prose([advice_line(&opinion)].into_iter().chain(borderline).collect::<Vec<_>>(), take_rows(&mut area, 2), buffer);
    plots::scale(&app.advisor, opinion.score.value(), take_rows(&mut area, 3), buffer);

    // A rule is shown whole or not at all.
    let mut room = usize::from(area.height).saturating_sub(1);
    let rules = each_side_first(app, &opinion.inference).map_while(|(strength, conditions, conclusion)| {
        let text = format!("if {conditions}");
        room = room.checked_sub(1 + (text.len() + 8).div_ceil(area.width.into()))?;
        Some([
            Line::from(vec![
                Span::styled(format!("{strength:.2} "), theme::COOL),
                Span::styled(conclusion, theme::STRONG),
            ]),
            Line::raw(text),
        ])
    });
    prose(
        [Line::styled("Strongest rules", theme::MUTED)].into_iter().chain(rules.flatten()).collect::<Vec<_>>(),
        area,
        buffer,
    );
}

/// The strongest rule for each conclusion and then the rest, so that a short list shows both sides of a close call.
fn each_side_first(app: &App, inference: &Inference<'_>) -> impl Iterator<Item = (f64, String, String)> {
    let (mut leading, mut rest) = (Vec::new(), Vec::new());
    for firing in &inference.fired {
        let (conditions, conclusion) = app.advisor.system().rule_in_brief(firing.rule);
        let is_new = leading.iter().all(|(_, _, known)| *known != conclusion);
        if is_new { &mut leading } else { &mut rest }.push((firing.strength, conditions, conclusion));
    }
    leading.into_iter().chain(rest)
}
