//! The summary of a finished drill: what the player achieved, what comes next, and the score.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use super::{course, flashcard, jobs};
use crate::text::{and_list, counted, joined};
use crate::training::coach::{Drill, DrillPlanner, Exam, LeakState, Topic};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme::felt;
use crate::tui::widgets::{self, draw_wrapped};

/// The largest size of the text. A larger window centres it.
const MAX_WIDTH: u16 = 76;
const MAX_HEIGHT: u16 = 22;

pub fn draw(cx: &Context, drill: &Drill, area: Rect, canvas: &mut Canvas) {
    let title = format!("{} · done", flashcard::drill_title(drill));
    let area = widgets::draw_felt_panel(&title, area, canvas);
    let area = area.centered(Constraint::Max(MAX_WIDTH), Constraint::Max(MAX_HEIGHT));

    let mut paragraphs = Vec::new();
    if let Some(planner) = cx.drill_planner() {
        paragraphs.push(achievements(drill, &planner, cx));
        paragraphs.push(vec![next_practice(drill, &planner)]);
    }
    let score = drill.summary().lines();
    paragraphs.push(score.into_iter().map(Line::raw).collect());
    paragraphs.retain(|lines| !lines.is_empty());

    draw_wrapped(paragraphs.join(&Line::default()), area, canvas);
}

/// Lists the lessons passed, the old mistakes corrected, the lessons failed, and the progress in
/// each of the drill's courses.
fn achievements(drill: &Drill, planner: &DrillPlanner<'_>, cx: &Context) -> Vec<Line<'static>> {
    let (passed, failed): (Vec<&Exam>, Vec<&Exam>) =
        drill.exams().iter().partition(|exam| exam.is_passed());
    let mut lines = Vec::new();

    if !passed.is_empty() {
        let text = format!("✓ Learnt: {}.", lesson_names(&passed));
        lines.push(Line::styled(text, felt::GOOD));
    }

    for (state, description) in [
        (LeakState::Mended, "mended"),
        (
            LeakState::Mending,
            "put right, to be asked again on another day",
        ),
    ] {
        let count = drill.lapses_improved_to(state, planner.record);
        if count > 0 {
            let text = format!("✓ {} {description}.", counted(count as u64, "old mistake"));
            lines.push(Line::styled(text, felt::GOOD));
        }
    }

    if !failed.is_empty() {
        let text = format!(
            "Not yet: {}. It takes {}% right, without help.",
            lesson_names(&failed),
            Exam::PASS_PERCENT
        );
        lines.push(Line::styled(text, felt::BAD));
    }

    for course in jobs::examined_courses(drill) {
        lines.push(course::progress_line(course, planner, cx));
    }
    lines
}

fn lesson_names(exams: &[&Exam]) -> String {
    joined(exams.iter().map(|exam| exam.lesson.word()), "; ")
}

/// Says what the next daily practice holds.
fn next_practice(drill: &Drill, planner: &DrillPlanner<'_>) -> Line<'static> {
    let due_by_tomorrow = planner
        .record
        .schedule(&planner.current_games(), planner.now)
        .filter(|&(_, days)| days <= 1)
        .count();

    let mut parts = Vec::new();
    if due_by_tomorrow > 0 {
        let cards = counted(due_by_tomorrow as u64, "card");
        parts.push(format!("{cards} to go over"));
    }
    if let Some(lesson) = planner.next_lessons().first() {
        parts.push(format!("new lessons, beginning with {}", lesson.word()));
    }

    let contents = if parts.is_empty() {
        "the hands that are most worth keeping fresh".into()
    } else {
        and_list(&parts)
    };
    let opening = if drill.topic() == Some(Topic::Today) {
        "That is all for today. Tomorrow"
    } else {
        "Today's practice (u)"
    };
    Line::styled(format!("{opening} holds {contents}."), felt::ACCENT)
}
