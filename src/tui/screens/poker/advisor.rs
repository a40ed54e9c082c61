//! The panel beside the table: the solver's EVs, the fuzzy advice, and the grid of the whole range.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::plots::{self, advice_line};
use super::state::{PokerScreen, fuzzy_opinion, solver_correction};
use crate::poker::advisor::{Advisor, Opinion};
use crate::text::clipped;
use crate::training::Hints;
use crate::training::poker::Standard;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_paragraph, draw_wrapped, solver, take_last_rows, take_rows};

/// The rows that the grid leaves for the fuzzy advice.
const FUZZY_ADVICE_HEIGHT: u16 = 8;
const PAPER_WARNING_HEIGHT: u16 = 2;
/// The columns that a rule takes besides its conclusion and conditions: nine for its strength and
/// the word "if", and an allowance for what wrapping at spaces wastes.
const RULE_EXTRA_WIDTH: usize = 17;

pub fn draw(screen: &PokerScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let quiz = &cx.session().poker.quiz;
    let hints = cx.session().settings.hints;
    let is_answered = quiz.answer.is_some();
    let area = draw_frame(cx, area, canvas);

    // The panel is about the question on screen, and there is none while the hand plays on.
    let has_moved_on = is_answered && hints != Hints::Off && !screen.playback.is_held(cx);
    if quiz.cards.is_none() || has_moved_on || screen.playback.is_running(cx) {
        return;
    }

    let shows_advice =
        screen.shows_advice_before_answer(cx) || (is_answered && hints != Hints::Off);
    if shows_advice {
        draw_advice(cx, area, canvas);
    } else {
        draw_wrapped(hidden_advice_note(hints), area, canvas);
    }
}

/// Draws the panel's frame, and returns the area inside it.
fn draw_frame(cx: &Context, area: Rect, canvas: &mut Canvas) -> Rect {
    let quiz = &cx.session().poker.quiz;
    let is_fuzzy = quiz.standard == Standard::Fuzzy;
    let title = if is_fuzzy {
        "Fuzzy advisor"
    } else {
        solver::title(quiz)
    };

    let footnote = format!(" hints: {} ", cx.session().settings.hints);
    let footnote = Line::styled(footnote, theme::MUTED).right_aligned();
    widgets::draw_block(widgets::frame(title).title_bottom(footnote), area, canvas)
}

const fn hidden_advice_note(hints: Hints) -> &'static str {
    match hints {
        Hints::OnRequest => "Answer on your own, or press a for advice.",
        Hints::Off => "Hints are off. Your answers are still graded and saved.",
        Hints::Always | Hints::AfterMove => "Answer first, and then see the advice here.",
    }
}

fn draw_advice(cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let quiz = &cx.session().poker.quiz;
    let grader = cx.grader(quiz);
    solver::record_advice_shown(quiz, canvas);

    if quiz.standard != Standard::Fuzzy {
        solver::draw_advice(quiz, grader, &mut area, canvas);
        take_rows(&mut area, 1);
    }
    solver::draw_range(quiz, grader, FUZZY_ADVICE_HEIGHT, &mut area, canvas);

    if let Some(opinion) = fuzzy_opinion(cx) {
        let differs = solver_correction(&opinion, cx).is_some();
        draw_fuzzy_advice(&cx.practice.advisor, &opinion, differs, area, canvas);
    }
}

/// Draws the system's name, its advice, its score on the scale of actions, and the rules behind it.
fn draw_fuzzy_advice(
    advisor: &Advisor,
    opinion: &Opinion<'_>,
    solver_differs: bool,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    if advisor.is_from_paper() {
        let warning = "This system is from a 2018 paper, and is not best play.";
        let warning_area = take_last_rows(&mut area, PAPER_WARNING_HEIGHT);
        draw_wrapped(Line::styled(warning, theme::MUTED), warning_area, canvas);
    }

    let prefix = "Fuzzy system: ";
    let name = clipped(advisor.name(), usize::from(area.width) - prefix.len());
    let name_line = Line::styled(format!("{prefix}{name}"), theme::STRONG);
    let advice = advice_line(opinion);
    let mut lines = vec![name_line, advice];
    if solver_differs {
        lines.push(Line::styled("The solver disagrees.", theme::MUTED));
    }
    if let Some(also) = opinion.advice.and_then(|advice| advice.alternative) {
        let note = format!("Borderline: it may also {also}.");
        lines.push(Line::styled(note, theme::ACCENT));
    }
    draw_paragraph(lines, &mut area, canvas);
    if area.height < plots::SCALE_HEIGHT {
        return;
    }

    let scale_area = take_rows(&mut area, plots::SCALE_HEIGHT);
    plots::draw_scale(advisor, opinion.score.value(), scale_area, canvas);

    draw_wrapped(strongest_rules(advisor, opinion, area), area, canvas);
}

/// A heading, and the strongest rule for each conclusion. A rule that would not fit whole in `area`
/// is passed over.
fn strongest_rules(advisor: &Advisor, opinion: &Opinion<'_>, area: Rect) -> Vec<Line<'static>> {
    let mut lines = vec![Line::styled("Strongest rule for each action", theme::MUTED)];
    let mut rows_left = usize::from(area.height).saturating_sub(1);
    let mut conclusions_shown = Vec::new();

    for firing in &opinion.inference.fired {
        let (conditions, conclusion) = advisor.system().summarise_rule(firing.rule);
        let length = conclusion.len() + conditions.len() + RULE_EXTRA_WIDTH;
        let height = length.div_ceil(area.width.into());
        if height > rows_left || conclusions_shown.contains(&conclusion) {
            continue;
        }

        lines.push(Line::from(vec![
            Span::styled(format!("{:.2} ", firing.strength), theme::COOL),
            Span::styled(conclusion.clone(), theme::STRONG),
            Span::raw(format!(" if {conditions}")),
        ]));
        rows_left -= height;
        conclusions_shown.push(conclusion);
    }

    if conclusions_shown.is_empty() {
        lines.clear();
    }
    lines
}
