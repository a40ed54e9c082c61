//! What came of a drill: the score, what got better, and what comes next.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use super::{course, felt as card};
use crate::setting::Choice;
use crate::text::{all_of, counted, joined};
use crate::training::coach::{Drill, DrillPlanner, Exam, LeakState, Topic};
use crate::training::course::Course;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme::felt;
use crate::tui::widgets::{self, draw_prose};

pub fn draw(cx: &Context, drill: &Drill, area: Rect, canvas: &mut Canvas) {
    let area = widgets::felt(&format!("{} · done", card::title(drill)), area, canvas);
    let area = area.centered(Constraint::Max(76), Constraint::Max(22));
    let score = drill.tally().summary().into_iter().map(Line::raw).collect();
    let news = cx
        .planner()
        .map(|planner| [better(drill, &planner, cx), ahead(drill, &planner)])
        .unwrap_or_default();
    let parts: Vec<Vec<Line<'_>>> = news
        .into_iter()
        .chain([score])
        .filter(|part| !part.is_empty())
        .collect();
    draw_prose(parts.join(&Line::default()), area, canvas);
}

fn better(drill: &Drill, planner: &DrillPlanner<'_>, cx: &Context) -> Vec<Line<'static>> {
    let (passed, failed): (Vec<&Exam>, Vec<&Exam>) =
        drill.exams().iter().partition(|exam| exam.is_passed());
    let names = |exams: &[&Exam]| joined(exams.iter().map(|exam| exam.lesson.word()), "; ");
    let brought = |state, what| {
        let count = drill.leaks_brought_to(state, planner.record);
        (count > 0).then(|| format!("✓ {} {what}.", counted(count as u64, "old mistake")))
    };
    let good = [
        (!passed.is_empty()).then(|| format!("✓ Learnt: {}.", names(&passed))),
        brought(LeakState::Mended, "mended"),
        brought(
            LeakState::Mending,
            "put right, to be asked again on another day",
        ),
    ];
    let mut lines: Vec<Line<'_>> = good
        .into_iter()
        .flatten()
        .map(|text| Line::styled(text, felt::GOOD))
        .collect();
    let not_yet = format!(
        "Not yet: {}. It takes {}% right, without help.",
        names(&failed),
        Exam::PASS_MARK
    );
    lines.extend((!failed.is_empty()).then(|| Line::styled(not_yet, felt::BAD)));
    lines.extend(courses(drill).map(|course| course::standing(course, planner, cx)));
    lines
}

/// The courses that a drill has lessons from.
pub fn courses(drill: &Drill) -> impl Iterator<Item = Course> {
    Course::all().filter(|&course| {
        drill
            .exams()
            .iter()
            .any(|exam| exam.lesson.course() == course)
    })
}

fn ahead(drill: &Drill, planner: &DrillPlanner<'_>) -> Vec<Line<'static>> {
    let due = planner
        .record
        .schedule(&planner.games(), planner.now)
        .filter(|&(_, days)| days <= 1)
        .count();
    let parts = [
        (due > 0).then(|| format!("{} to go over", counted(due as u64, "card"))),
        planner
            .next_lessons()
            .first()
            .map(|lesson| format!("new lessons, beginning with {}", lesson.word())),
    ];
    let what = match Vec::from_iter(parts.into_iter().flatten()) {
        parts if parts.is_empty() => "the hands that are most worth keeping fresh".into(),
        parts => all_of(&parts),
    };
    let text = if drill.topic() == Some(Topic::Today) {
        "That is all for today. Tomorrow"
    } else {
        "Today's practice (u)"
    };
    vec![Line::styled(format!("{text} holds {what}."), felt::ACCENT)]
}
