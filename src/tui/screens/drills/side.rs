//! The figures behind the last answer. Those for the card that is up stay hidden until it is answered.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{counting, round};
use crate::text::clipped;
use crate::training::coach::{Drill, Flashcard, Outcome};
use crate::tui::app::App;
use crate::tui::theme;
use crate::tui::widgets::{self, advice, lines, prose, solver};

pub fn draw(app: &App, drill: &Drill, area: Rect, buffer: &mut Buffer) {
    let settings = &app.session.settings.counting;
    if let Some((skill, turned)) = drill.dealing() {
        let area = widgets::panel("Card values", area, buffer);
        let hidden = || vec![Line::styled("Hidden while the cards go by.", theme::MUTED)];
        return prose(if turned == 0 { counting::crib(skill, settings) } else { hidden() }, area, buffer);
    }
    let Some(last) = drill.last() else {
        let text = match drill.cards().front() {
            Some(Flashcard::Count(_)) => "Press the letter over the right figure.",
            _ => "Answer with one key, and then see the figures here. A card that you miss comes back.",
        };
        return prose(text, widgets::panel("Coach", area, buffer), buffer);
    };
    let title = format!("{} · {}", if drill.is_paused() { "Answer" } else { "Last" }, last.decision().label());
    let area = widgets::panel(&clipped(&title, usize::from(area.width) - 4), area, buffer);
    match last {
        Outcome::Hand(grade) => match &grade.hint {
            Some(hint) => advice::draw(hint, &grade.attempt.problem, area, buffer),
            None => prose(advice::insurance(&grade.attempt.problem, false), area, buffer),
        },
        Outcome::Preflop(answer) => {
            let quiz = round::quiz(app, answer.question);
            // The whole range could give the next card away.
            if drill.is_paused() {
                solver::draw(&quiz, app.panel(&quiz), area, buffer);
            } else {
                lines(solver::values(&quiz, app.panel(&quiz)), area, buffer);
            }
        }
        Outcome::Count(exercise, _) if drill.is_paused() => {
            prose(counting::crib(exercise.skill, settings), area, buffer)
        }
        Outcome::Count(exercise, _) => prose(format!("{}.", exercise.working), area, buffer),
    }
}
