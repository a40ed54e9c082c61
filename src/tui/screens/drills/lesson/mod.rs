//! A lesson's page: the rule, its reason, and an illustration such as a part of the chart.

mod blackjack;
mod content;
mod counting;
mod poker;
mod rules_of_thumb;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::jobs;
use crate::training::coach::{Drill, ReadingPage};
use crate::training::course::{Lesson, PokerLesson};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::dialogs::help::game_rules;
use crate::tui::style::theme;
use crate::tui::widgets::buttons::{self, Button};
use crate::tui::widgets::{self, draw_lines, draw_paragraph, result_or_draw_status, take_rows};
pub use blackjack::describe_result;
use content::{ILLUSTRATION_WIDTH, LessonContent};

/// The widest that a page's contents run. Longer lines would be hard to read.
const MAX_WIDTH: u16 = 110;
const MIN_HEIGHT_FOR_MARGIN: u16 = 26;

/// The columns between the text and the illustration.
const COLUMN_GAP: u16 = 2;

/// Draws a page of a drill, with the button that goes on from it.
pub fn draw(page: ReadingPage, cx: &Context, area: Rect, canvas: &mut Canvas) {
    match page {
        ReadingPage::HowToPlay(game) => {
            let inner = draw_page_frame(&format!("How to play {game}"), area, canvas);
            game_rules::draw(game, inner, canvas);
        }
        ReadingPage::Lesson(lesson) => draw_lesson(lesson, cx, area, canvas),
    }
    draw_go_on_button(area, canvas);
}

/// Draws the rules of thumb of a poker lesson, in place of its page.
pub fn draw_rules_of_thumb(lesson: PokerLesson, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let inner = draw_page_frame(&format!("Rules of thumb · {lesson}"), area, canvas);
    if let Some(planner) = cx.drill_planner() {
        let strategies = planner.syllabus.lesson_strategies(lesson);
        if let Some(example) = poker::example(&strategies) {
            rules_of_thumb::draw(example, inner, canvas);
        }
    }
    draw_go_on_button(area, canvas);
}

fn draw_go_on_button(area: Rect, canvas: &mut Canvas) {
    let mut bottom_border = area.rows().next_back().unwrap_or_default();
    buttons::draw(&[Button::enter("go on")], &mut bottom_border, canvas);
}

/// The poker lesson that a drill is showing, if it is showing one.
pub fn poker_lesson_in(drill: &Drill) -> Option<PokerLesson> {
    match drill.current_page()? {
        ReadingPage::Lesson(Lesson::Poker(lesson)) => Some(lesson),
        _ => None,
    }
}

pub fn draw_lesson(lesson: Lesson, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let area = draw_page_frame(&format!("Lesson · {lesson}"), area, canvas);
    let Some(planner) = cx.drill_planner() else {
        return;
    };
    let syllabus = &planner.syllabus;

    match lesson {
        Lesson::Hands(section) => {
            let result = cx.results.get(&jobs::dealer_odds(cx));
            if let Some(dealer_odds) = result_or_draw_status(result, area, canvas) {
                let rule = if planner.has_learnt(lesson) {
                    None
                } else {
                    syllabus
                        .rules_of_thumb
                        .iter()
                        .find(|rule| rule.section == section)
                };
                let content = blackjack::chart_lesson(section, syllabus.chart, dealer_odds, rule);
                draw_content(content, area, canvas);
            }
        }
        Lesson::Insurance => {
            draw_content(
                blackjack::insurance_lesson(&syllabus.rules, planner.settings),
                area,
                canvas,
            );
        }
        Lesson::Counting(lesson) => {
            let result = cx.results.get(&jobs::study_count(cx));
            if let Some(effects) = result_or_draw_status(result, area, canvas) {
                let content = counting::content(lesson, effects, &planner, cx.session());
                draw_content(content, area, canvas);
            }
        }
        Lesson::Poker(lesson) => poker::draw(lesson, syllabus, area, canvas),
    }
}

/// Draws a page's frame, and returns the area for its text, which has margins in a large window.
fn draw_page_frame(title: &str, area: Rect, canvas: &mut Canvas) -> Rect {
    let inner = widgets::draw_panel(title, area, canvas);
    let margin_rows = u16::from(inner.height >= MIN_HEIGHT_FOR_MARGIN);
    inner
        .inner(Margin::new(0, margin_rows))
        .centered_horizontally(Constraint::Max(MAX_WIDTH))
}

fn draw_content(content: LessonContent, area: Rect, canvas: &mut Canvas) {
    canvas.help.extend(content.help);

    let illustration_width = if content.illustration.is_empty() {
        0
    } else {
        ILLUSTRATION_WIDTH
    };
    let [mut text_area, illustration_area] =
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
    draw_paragraph(text, &mut text_area, canvas);

    take_rows(&mut text_area, 1);
    let fits = |line: &Line<'_>| line.width() <= text_area.width.into();
    if content.background.len() <= text_area.height.into() && content.background.iter().all(fits) {
        draw_lines(content.background, text_area, canvas);
    }
    draw_lines(content.illustration, illustration_area, canvas);
}
