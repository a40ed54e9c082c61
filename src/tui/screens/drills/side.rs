//! The figures behind the last answer. Those for the card that is up stay hidden until it is answered.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{answering, counting};
use crate::text::clipped;
use crate::training::coach::{Drill, Flashcard, GradedCard};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, advice, draw_prose, solver};

pub fn draw(cx: &Context, drill: &Drill, area: Rect, canvas: &mut Canvas) {
    if let Some((skill, turned)) = drill.dealing() {
        let area = widgets::panel("Card values", area, canvas);
        let hidden = || vec![Line::styled("Hidden while the cards go by.", theme::MUTED)];
        return draw_prose(
            if turned == 0 {
                counting::crib(skill, cx.session())
            } else {
                hidden()
            },
            area,
            canvas,
        );
    }
    let Some(last) = drill.last() else {
        let text = match drill.cards().front() {
            Some(Flashcard::Count(_)) => "Type the figure, and press Enter.",
            _ => {
                "Answer with one key, and then see the figures here. A card that you miss comes back."
            }
        };
        return draw_prose(text, widgets::panel("Coach", area, canvas), canvas);
    };
    let title = format!(
        "{} · {}",
        if drill.is_paused() { "Answer" } else { "Last" },
        last.decision().label()
    );
    let area = widgets::panel(&clipped(&title, usize::from(area.width) - 4), area, canvas);
    match last {
        GradedCard::Hand(grade) => match &grade.hint {
            Some(hint) => advice::draw(hint, &grade.attempt.question, area, canvas),
            None => advice::insurance(&grade.attempt.question, false, area, canvas),
        },
        GradedCard::Preflop(answer) => {
            let quiz = answering::quiz(cx, answer.question);
            // The whole range could give the next card away.
            if drill.is_paused() {
                solver::draw(&quiz, cx.grader(&quiz), area, canvas);
            } else {
                solver::draw_values(&quiz, cx.grader(&quiz), area, canvas);
            }
        }
        GradedCard::Count(exercise, _) if drill.is_paused() => {
            draw_prose(counting::crib(exercise.skill, cx.session()), area, canvas)
        }
        GradedCard::Count(exercise, _) => {
            draw_prose(format!("{}.", exercise.working), area, canvas)
        }
    }
}
