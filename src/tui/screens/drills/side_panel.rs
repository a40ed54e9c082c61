//! The panel beside a flashcard, which explains the last answer.
//!
//! It shows the numbers for the current card only once that card has been answered.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{answering, cheat_sheet};
use crate::text::clipped;
use crate::training::blackjack::Skill;
use crate::training::coach::{Drill, Flashcard, GradedCard};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, advice, draw_wrapped, solver};

/// The columns of the top border that a title cannot use: a corner and a space at each end.
const TITLE_MARGIN: usize = 4;

pub fn draw(cx: &Context, drill: &Drill, area: Rect, canvas: &mut Canvas) {
    if let Some((skill, turned)) = drill.dealing() {
        draw_card_values(cx, skill, turned, area, canvas);
    } else if let Some(last) = drill.last_answer() {
        draw_explanation(cx, last, drill.is_paused(), area, canvas);
    } else {
        draw_instructions(drill, area, canvas);
    }
}

/// Draws the counting system's card values, which are hidden once the first card is turned.
fn draw_card_values(cx: &Context, skill: Skill, turned: usize, area: Rect, canvas: &mut Canvas) {
    let lines = if turned == 0 {
        cheat_sheet::lines(skill, cx.session())
    } else {
        vec![Line::styled("Hidden while the cards go by.", theme::MUTED)]
    };
    let area = widgets::draw_panel("Card values", area, canvas);
    draw_wrapped(lines, area, canvas);
}

fn draw_instructions(drill: &Drill, area: Rect, canvas: &mut Canvas) {
    let text = match drill.cards().front() {
        Some(Flashcard::Count(_)) => "Type the figure, and press Enter.",
        _ => "Answer with one key, and then see the figures here. A card that you miss comes back.",
    };
    let area = widgets::draw_panel("Coach", area, canvas);
    draw_wrapped(text, area, canvas);
}

/// Explains the last answer. Unless the drill `is_paused`, the next card is already showing.
fn draw_explanation(
    cx: &Context,
    last: &GradedCard,
    is_paused: bool,
    area: Rect,
    canvas: &mut Canvas,
) {
    let prefix = if is_paused { "Answer" } else { "Last" };
    let title = format!("{prefix} · {}", last.decision().label());
    let title = clipped(&title, usize::from(area.width) - TITLE_MARGIN);
    let area = widgets::draw_panel(&title, area, canvas);

    match last {
        GradedCard::Hand(graded) => {
            let question = &graded.attempt.question;
            match &graded.hint {
                Some(hint) => advice::draw(hint, question, area, canvas),
                None => advice::draw_insurance(question, false, area, canvas),
            }
        }
        GradedCard::Preflop(graded) => {
            let mut quiz = answering::quiz(cx, graded.question);
            quiz.answer = Some((graded.chosen, Some(graded.verdict.clone())));
            if is_paused {
                solver::draw(&quiz, cx.grader(&quiz), area, canvas);
            } else {
                // The whole range could give away the answer to the next card.
                solver::draw_evs(&quiz, cx.grader(&quiz), area, canvas);
            }
        }
        GradedCard::Count(exercise, _) => {
            if is_paused {
                let lines = cheat_sheet::lines(exercise.skill, cx.session());
                draw_wrapped(lines, area, canvas);
            } else {
                draw_wrapped(format!("{}.", exercise.explanation), area, canvas);
            }
        }
    }
}
