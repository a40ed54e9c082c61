//! A lesson's page: the rule, its reason, and an illustration such as a part of the chart.

mod blackjack;
mod content;
mod counting;
mod poker;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::jobs;
use crate::training::coach::{DrillPlanner, ReadingPage};
use crate::training::course::Lesson;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::dialogs::help::game_rules;
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_lines, draw_wrapped, result_or_draw_status};
use content::{ILLUSTRATION_WIDTH, LessonContent};

/// The largest size of the page. A larger window centres it.
const MAX_WIDTH: u16 = 100;
const MAX_HEIGHT: u16 = 26;

/// The columns between the text and the illustration.
const COLUMN_GAP: u16 = 2;

pub fn draw(page: ReadingPage, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let area = area.centered(Constraint::Max(MAX_WIDTH), Constraint::Max(MAX_HEIGHT));
    match page {
        ReadingPage::HowToPlay(game) => {
            let area = widgets::draw_panel(&format!("How to play {game}"), area, canvas);
            game_rules::draw(game, area, canvas);
        }
        ReadingPage::Lesson(lesson) => {
            let area = widgets::draw_panel(&format!("Lesson · {lesson}"), area, canvas);
            if let Some(planner) = cx.drill_planner()
                && let Some(content) = content_or_draw_status(lesson, &planner, cx, area, canvas)
            {
                draw_content(content, area, canvas);
            }
        }
    }
}

/// Returns a lesson's content. If there is none, it draws the reason in `area` instead, except
/// that a poker lesson stays blank until its game is solved.
fn content_or_draw_status(
    lesson: Lesson,
    planner: &DrillPlanner<'_>,
    cx: &Context,
    area: Rect,
    canvas: &mut Canvas,
) -> Option<LessonContent> {
    let syllabus = &planner.syllabus;
    match lesson {
        Lesson::Hands(section) => {
            let dealer_odds =
                result_or_draw_status(cx.results.get(&jobs::dealer_odds(cx)), area, canvas)?;
            let knowledge_ev = jobs::knowledge_ev(cx);
            Some(blackjack::chart_lesson(
                section,
                syllabus.chart,
                dealer_odds,
                knowledge_ev,
            ))
        }
        Lesson::Insurance => Some(blackjack::insurance_lesson(&syllabus.rules)),
        Lesson::Counting(lesson) => {
            let effects =
                result_or_draw_status(cx.results.get(&jobs::study_count(cx)), area, canvas)?;
            Some(counting::content(lesson, effects, planner, cx.session()))
        }
        Lesson::Poker(lesson) => {
            let content = poker::content(lesson, syllabus);
            if content.is_none() && syllabus.solution.is_some() {
                let note = "Such spots hardly ever arise in your game, so they have no lesson.";
                widgets::draw_note(note, area, canvas);
            }
            content
        }
    }
}

fn draw_content(content: LessonContent, area: Rect, canvas: &mut Canvas) {
    canvas.help.extend(content.help);

    let illustration_width = if content.illustration.is_empty() {
        0
    } else {
        ILLUSTRATION_WIDTH
    };
    let [text_area, illustration_area] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(illustration_width)])
            .spacing(COLUMN_GAP)
            .areas(area);

    let mut text = vec![
        Line::styled(content.text.rule, theme::ACCENT),
        Line::default(),
        Line::raw(content.text.reason),
        Line::default(),
    ];
    text.extend(content.notes);
    draw_wrapped(text, text_area, canvas);
    draw_lines(content.illustration, illustration_area, canvas);
}
