//! The panel beside the table: the solver's EVs, the fuzzy advice, and the grid of the whole range.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::state::{PokerScreen, fuzzy_opinion, solver_correction};
use crate::poker::advisor::{BuiltIn, Gauge, Opinion};
use crate::text::{capitalised, clipped, padded};
use crate::training::Hints;
use crate::training::poker::{Standard, SystemChoice};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{
    self, draw_lines, draw_paragraph, draw_wrapped, solver, take_rows, wrapped_height,
};

/// The rows that the grid leaves for the fuzzy advice.
const FUZZY_ADVICE_HEIGHT: u16 = 8;
const GAUGE_LABEL_WIDTH: usize = 10;
const GAUGE_WIDTH: usize = 10;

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
        "Advice"
    } else {
        solver::title(quiz, cx.grader(quiz))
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
        draw_fuzzy_advice(&opinion, cx, area, canvas);
    }
}

/// Draws the advisor's sentence, under as many of its gauges as there is room for.
fn draw_fuzzy_advice(opinion: &Opinion<'_>, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let advisor = &cx.practice.advisor;
    let text = fuzzy_advice_lines(opinion, cx);

    let heading = clipped(
        &format!("Fuzzy advisor · {}", advisor.name()),
        area.width.into(),
    );
    draw_paragraph(Line::styled(heading, theme::STRONG), &mut area, canvas);

    let spare_rows = area
        .height
        .saturating_sub(wrapped_height(text.clone(), area.width));
    let gauges = advisor.gauges(opinion).into_iter().take(spare_rows.into());
    let lines: Vec<Line<'_>> = gauges.map(|gauge| gauge_line(gauge, area.width)).collect();
    draw_lines(
        lines.clone(),
        take_rows(&mut area, lines.len() as u16),
        canvas,
    );
    draw_wrapped(text, area, canvas);
}

/// The advisor's sentence, and any remarks on it. A player who is graded by the solver, and has not chosen a
/// system to study, is not given advice that would be marked wrong.
fn fuzzy_advice_lines(opinion: &Opinion<'_>, cx: &Context) -> Vec<Line<'static>> {
    let advisor = &cx.practice.advisor;
    let correction = solver_correction(opinion, cx);
    let is_studied = cx.session().poker.quiz.standard == Standard::Fuzzy
        || cx.session().settings.quiz.system != SystemChoice::BuiltIn(BuiltIn::Full);
    if correction.is_some() && !is_studied {
        let note = "Its rules of thumb get this hand wrong, so follow the solver.";
        return vec![Line::styled(note, theme::MUTED)];
    }

    let mut lines = vec![Line::raw(advisor.sentence(opinion))];
    if let Some(also) = opinion.advice.and_then(|advice| advice.alternative) {
        let note = format!("It is borderline, so it may also {also}.");
        lines.push(Line::styled(note, theme::ACCENT));
    }
    if let Some(correction) = correction {
        lines.push(Line::styled(correction, theme::MUTED));
    }
    if advisor.is_from_paper() {
        let warning = "This system is from a 2018 paper, and is not best play.";
        lines.push(Line::styled(warning, theme::MUTED));
    }
    lines
}

fn gauge_line(gauge: Gauge<'_>, width: u16) -> Line<'static> {
    let label = padded(&capitalised(gauge.label), GAUGE_LABEL_WIDTH);
    let filled = (gauge.level * GAUGE_WIDTH as f64).round() as usize;
    let room = usize::from(width).saturating_sub(GAUGE_LABEL_WIDTH + GAUGE_WIDTH + 1);
    Line::from(vec![
        Span::styled(label, theme::MUTED),
        Span::styled("█".repeat(filled), theme::COOL),
        Span::styled("░".repeat(GAUGE_WIDTH - filled), theme::MUTED),
        Span::raw(format!(" {}", clipped(gauge.reading, room))),
    ])
}
