//! A course: its lessons in order, and which of them are learnt.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::figures;
use super::state::DrillsScreen;
use crate::setting::Step;
use crate::text::{percent, signed_percent};
use crate::training::coach::{DrillPlanner, Topic};
use crate::training::course::{Course, Lesson};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, UP_DOWN, Verb};
use crate::tui::style::theme::{self, felt};
use crate::tui::widgets::{self, draw_lines, draw_prose, take_rows};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Choose(usize),
    Start(Topic),
}

/// The rows of a course, and the chosen one. The last is the test.
fn rows(screen: &DrillsScreen, course: Course, planner: &DrillPlanner<'_>) -> (Vec<Topic>, usize) {
    let lessons = planner.lessons(course);
    let next = lessons
        .iter()
        .take_while(|&&lesson| planner.has_learnt(lesson))
        .count();
    let test = (!lessons.is_empty()).then_some(Topic::TestOut(course));
    let chosen = screen.lesson.unwrap_or(next).min(lessons.len());
    (
        lessons.into_iter().map(Topic::Lesson).chain(test).collect(),
        chosen,
    )
}

pub fn bindings(screen: &DrillsScreen, course: Course, cx: &Context) -> Vec<Binding<Command>> {
    let (rows, chosen) = cx
        .planner()
        .map(|planner| rows(screen, course, &planner))
        .unwrap_or_default();
    let Some(&topic) = rows.get(chosen) else {
        return Vec::new();
    };
    let choose = |step: Step| Command::Choose(step.cycle(0..rows.len(), &chosen).unwrap_or(0));
    vec![
        Binding::new(
            KeyCode::Enter,
            Command::Start(topic),
            "start",
            "Start the lesson",
        )
        .or(Verb::GoOn, Command::Start(topic)),
        Binding::pair(UP_DOWN, choose, "choose", "Choose a lesson"),
    ]
}

pub fn draw(
    screen: &DrillsScreen,
    course: Course,
    cx: &Context,
    [mut list, side]: [Rect; 2],
    canvas: &mut Canvas,
) {
    let listed = cx
        .planner()
        .map(|planner| (rows(screen, course, &planner), planner));
    let Some(((rows, chosen), planner)) = listed.filter(|((rows, _), _)| !rows.is_empty()) else {
        return widgets::draw_note("Working out the lessons for your game…", side, canvas);
    };
    let row = |(place, &topic): (usize, &Topic)| {
        let (mark, style) = if place == chosen {
            ('▸', felt::ACCENT)
        } else {
            (' ', theme::PLAIN)
        };
        let (number, status) = match topic {
            Topic::Lesson(lesson) if planner.has_learnt(lesson) => (
                (place + 1).to_string(),
                Span::styled("✓ learnt", felt::GOOD),
            ),
            Topic::Lesson(lesson) => (
                (place + 1).to_string(),
                Span::styled(stake(lesson, &planner).unwrap_or_default(), felt::MUTED),
            ),
            _ => (String::new(), Span::default()),
        };
        Line::from(vec![
            Span::styled(format!("{mark}{number:>2} {:20}", topic.title()), style),
            status,
        ])
    };
    let heading = match course {
        Course::Blackjack => "earns",
        Course::Counting => "",
        Course::Poker => "how often",
    };
    draw_lines(
        [Line::styled(format!("{:24}{heading}", ""), felt::MUTED)],
        take_rows(&mut list, 1),
        canvas,
    );
    canvas
        .targets
        .list(list, 0..rows.len(), chosen, KeyCode::Enter);
    draw_lines(rows.iter().enumerate().map(row), list, canvas);
    let mut text = vec![
        Line::styled(rows[chosen].title(), theme::STRONG),
        Line::raw(about(rows[chosen])),
        Line::default(),
    ];
    text.push(standing(course, &planner, cx));
    draw_prose(text, side, canvas);
}

/// What a lesson adds to a round's value in its turn, or how many of a poker player's turns it covers.
fn stake(lesson: Lesson, planner: &DrillPlanner<'_>) -> Option<String> {
    match lesson {
        Lesson::Hands(idea) => {
            let rule = planner
                .syllabus
                .rules_of_thumb
                .iter()
                .find(|rule| rule.idea == idea)?;
            Some(signed_percent(rule.gain, 2))
        }
        Lesson::Poker(lesson) => {
            let own: f64 = planner
                .syllabus
                .spots_of(lesson)
                .iter()
                .map(|strategy| strategy.chance)
                .sum();
            let all: f64 = planner
                .syllabus
                .solution?
                .strategies()
                .iter()
                .map(|strategy| strategy.chance)
                .sum();
            Some(format!("{:>6}", percent(own / all, 1)))
        }
        Lesson::Insurance | Lesson::Counting(_) => None,
    }
}

const fn about(topic: Topic) -> &'static str {
    match topic {
        Topic::TestOut(_) => {
            "Know it all already? Answer a few hard cards from each lesson, and those that you get right count as learnt."
        }
        _ => "A rule and its reason, and then a drill. Get four in five right, and it is learnt.",
    }
}

/// How far the player has got in a course, and for blackjack what their game is now worth.
pub fn standing(course: Course, planner: &DrillPlanner<'_>, cx: &Context) -> Line<'static> {
    let (all, left) = (
        planner.lessons(course).len(),
        planner.lessons_left(course).len(),
    );
    let worth = figures::worth(cx).filter(|_| course == Course::Blackjack).map(|worth| {
        let [now, best] = [worth.now, worth.by_the_chart].map(|value| signed_percent(value, 2));
        match left {
            0 => format!(" Your game is worth {now} of your bet a round, as the whole chart is. Play it at the table, or go on to counting."),
            _ => format!(" Playing the rest like the dealer, your game is worth {now} of your bet a round. The whole chart is worth {best}."),
        }
    });
    Line::raw(format!(
        "You have learnt {} of {all} lessons in {course}.{}",
        all - left,
        worth.unwrap_or_default()
    ))
}
