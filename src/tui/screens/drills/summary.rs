//! The summary of a drill: the score, what improved, what did not, and one next step.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{course, flashcard, jobs};
use crate::text::{capitalised, counted, percent};
use crate::training::Decision;
use crate::training::coach::{Drill, DrillPlanner, Exam, LeakState, Topic};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::buttons::{self, Button};
use crate::tui::widgets::{self, draw_paragraph, take_last_rows, take_rows, wrapped_height};

const MAX_WIDTH: u16 = 90;
const SCORE_BAR_WIDTH: usize = 20;
const MAX_MISTAKES: usize = 3;

pub fn draw(cx: &Context, drill: &Drill, area: Rect, canvas: &mut Canvas) {
    let state = if drill.was_stopped() {
        "stopped"
    } else {
        "done"
    };
    let title = format!("{} · {state}", flashcard::drill_title(drill));
    let mut bottom_border = area.rows().next_back().unwrap_or_default();
    let area = widgets::draw_panel(&title, area, canvas);
    buttons::draw(&[Button::enter("done")], &mut bottom_border, canvas);

    let mut area = area
        .inner(Margin::new(0, 1))
        .centered_horizontally(Constraint::Max(MAX_WIDTH));
    draw_paragraph(score(drill), &mut area, canvas);
    let Some(planner) = cx.drill_planner() else {
        return;
    };

    // The next step always has its room, and the sections above it give way from the last.
    let next_step = Line::styled(next_step(drill, &planner), theme::ACCENT);
    let mut sections_area = area;
    take_last_rows(
        &mut sections_area,
        wrapped_height(next_step.clone(), area.width) + 1,
    );
    for section in [
        improvements(drill, &planner),
        shortcomings(drill),
        course_progress(drill, &planner, cx),
    ] {
        let height = wrapped_height(section.clone(), area.width) + 1;
        if !section.is_empty() && height <= sections_area.height {
            take_rows(&mut sections_area, height);
            take_rows(&mut area, 1);
            draw_paragraph(section, &mut area, canvas);
        }
    }

    take_rows(&mut area, 1);
    draw_paragraph(next_step, &mut area, canvas);
}

/// The score, with a bar. For a lesson it is the score of its exam, which decides whether it is learnt.
fn score(drill: &Drill) -> Line<'static> {
    let (right, asked, which) = match (drill.topic(), drill.exams()) {
        (Some(Topic::Lesson(_)), [exam]) if exam.answered > 0 => {
            (exam.right, exam.answered, " at the first try")
        }
        _ => (
            drill.summary().right() as usize,
            drill.summary().decisions() as usize,
            "",
        ),
    };
    let share = right as f64 / asked.max(1) as f64;
    let filled = (share * SCORE_BAR_WIDTH as f64).round() as usize;

    let text = format!(
        "You got {right} of {asked} right{which} ({}).  ",
        percent(share, 0)
    );
    Line::from(vec![
        Span::styled(text, theme::STRONG),
        Span::styled("█".repeat(filled), theme::GOOD),
        Span::styled("░".repeat(SCORE_BAR_WIDTH - filled), theme::MUTED),
    ])
}

/// Lists the lessons that were passed, and the earlier mistakes that were put right.
fn improvements(drill: &Drill, planner: &DrillPlanner<'_>) -> Vec<Line<'static>> {
    let mut sentences = Vec::new();
    for exam in drill.exams().iter().filter(|exam| exam.is_passed()) {
        sentences.push(format!(
            "✓ You learnt \"{}\", with {} of {} right.",
            exam.lesson, exam.right, exam.answered
        ));
    }

    let fixed = drill.lapses_improved_to(LeakState::Fixed, planner.record);
    if fixed > 0 {
        sentences.push(format!(
            "✓ You fixed {} from an earlier day.",
            counted(fixed as u64, "mistake")
        ));
    }
    let improving = drill.lapses_improved_to(LeakState::Improving, planner.record);
    if improving > 0 {
        sentences.push(format!(
            "✓ You now get {} right that you had missed. Each comes back on a later day.",
            counted(improving as u64, "hand")
        ));
    }
    sentences
        .into_iter()
        .map(|sentence| Line::styled(sentence, theme::GOOD))
        .collect()
}

/// Lists the lessons that were failed, and the costliest mistakes.
fn shortcomings(drill: &Drill) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for exam in failed_exams(drill) {
        let text = format!(
            "✗ \"{}\" is not learnt yet. You got {} of {} right without help, and it takes {}.",
            exam.lesson,
            exam.right,
            exam.answered,
            exam.pass_mark()
        );
        lines.push(Line::styled(text, theme::BAD));
    }

    let mut labels = Vec::new();
    let mut corrections = Vec::new();
    for mistake in drill.summary().costliest_mistakes() {
        let label = describe_hand(mistake);
        if corrections.len() < MAX_MISTAKES && !labels.contains(&label) {
            let correction = describe_correction(mistake);
            corrections.push(Line::raw(format!("  {label}: {correction}.")));
            labels.push(label);
        }
    }
    if !corrections.is_empty() {
        lines.push(Line::styled("Worth remembering:", theme::STRONG));
        lines.extend(corrections);
    }
    lines
}

/// Names a mistake's hand. One of three cards or more cannot double, so its play may not be the chart's.
fn describe_hand(mistake: &Decision) -> String {
    let label = capitalised(&mistake.label());
    if let Decision::Blackjack(attempt, _) = mistake {
        let cards = attempt.question.position.hand.cards.len();
        if cards > 2 {
            return format!("{label} with {cards} cards");
        }
    }
    label
}

/// Says what to do next time. A move that depends on the count is given with its index.
fn describe_correction(mistake: &Decision) -> String {
    if let Decision::Blackjack(attempt, verdict) = mistake
        && let Some(index) = attempt.deciding_index(verdict.best)
    {
        return index.describe();
    }
    let [chosen, best] = mistake.chosen_and_best();
    format!("{best}, not {chosen}")
}

fn failed_exams(drill: &Drill) -> impl Iterator<Item = &Exam> {
    drill
        .exams()
        .iter()
        .filter(|exam| exam.is_finished() && !exam.is_passed())
}

fn course_progress(drill: &Drill, planner: &DrillPlanner<'_>, cx: &Context) -> Vec<Line<'static>> {
    jobs::examined_courses(drill)
        .map(|course| course::progress_line(course, planner, cx))
        .collect()
}

fn next_step(drill: &Drill, planner: &DrillPlanner<'_>) -> String {
    let next_lesson = planner.next_lessons().first().copied();

    match drill.topic() {
        Some(Topic::Today) if drill.was_stopped() => {
            "Next: press u when you have time for another ten minutes.".into()
        }
        Some(Topic::Today) => match next_lesson {
            Some(lesson) => format!(
                "That is all for today. Come back tomorrow for a review, and the lesson \"{lesson}\"."
            ),
            None => "That is all for today. Come back tomorrow to keep it fresh.".into(),
        },
        Some(Topic::Lesson(lesson)) => match planner.lessons_left(lesson.course()).first() {
            _ if !planner.has_learnt(lesson) => format!("Next: take \"{lesson}\" again."),
            Some(next) => format!("Next: take the lesson \"{next}\"."),
            None => "Next: press u each day for ten minutes that keep it fresh.".into(),
        },
        _ => "Next: press u for today's ten minutes, which bring back what you missed.".into(),
    }
}
