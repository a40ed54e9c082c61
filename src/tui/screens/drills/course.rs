//! A course's page: its lessons in order, and which of them the player has learnt.

use crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::state::DrillsScreen;
use super::{jobs, lesson};
use crate::setting::Step;
use crate::text::percent;
use crate::training::coach::{DrillPlanner, Syllabus, Topic};
use crate::training::course::{Course, KnowledgeEv, Lesson, PokerLesson};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, Shortcut, UP_DOWN};
use crate::tui::jobs::Job;
use crate::tui::pane::Request;
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_lines, draw_paragraph, take_rows};

/// The columns of the list: a cursor, the lesson's number, a space, its title and its status.
const NUMBER_WIDTH: usize = 2;
const TITLE_WIDTH: usize = 20;
const STATUS_INDENT: usize = 1 + NUMBER_WIDTH + 1 + TITLE_WIDTH;
const FREQUENCY_WIDTH: usize = 6;

/// With this much room, the selected lesson's page shows beside the list.
const PREVIEW_SIZE: Size = Size::new(80, 22);

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Select(usize),
    Start {
        topic: Topic,
        /// Whether the cursor stays on this row afterwards. Otherwise it goes to the player's next lesson.
        keeps_row: bool,
    },
}

/// The rows of a course's page.
struct LessonList {
    /// The lessons in order, and then the test that lets the player skip them. Never empty.
    topics: Vec<Topic>,
    selected: usize,
    first_unlearnt: usize,
}

impl LessonList {
    /// Returns `None` while the course's lessons are still being computed.
    fn new(screen: &DrillsScreen, course: Course, planner: &DrillPlanner<'_>) -> Option<Self> {
        let lessons = planner.lessons(course);
        if lessons.is_empty() {
            return None;
        }

        let first_unlearnt = lessons
            .iter()
            .take_while(|&&lesson| planner.has_learnt(lesson))
            .count();
        let selected = screen
            .course_row
            .unwrap_or(first_unlearnt)
            .min(lessons.len());

        let mut topics: Vec<Topic> = lessons.into_iter().map(Topic::Lesson).collect();
        topics.push(Topic::TestOut(course));
        Some(Self {
            topics,
            selected,
            first_unlearnt,
        })
    }

    fn selected_topic(&self) -> Topic {
        self.topics[self.selected]
    }

    fn line(&self, index: usize, planner: &DrillPlanner<'_>) -> Line<'static> {
        let topic = self.topics[index];
        let (cursor, style) = if index == self.selected {
            ('▸', theme::ACCENT)
        } else {
            (' ', theme::PLAIN)
        };
        let (number, status) = match topic {
            Topic::Lesson(lesson) => ((index + 1).to_string(), lesson_status(lesson, planner)),
            _ => (String::new(), Span::default()),
        };

        let title = topic.title();
        let name = format!("{cursor}{number:>NUMBER_WIDTH$} {title:TITLE_WIDTH$}");
        Line::from(vec![Span::styled(name, style), status])
    }
}

pub fn bindings(screen: &DrillsScreen, course: Course, cx: &Context) -> Vec<Binding<Command>> {
    let Some(planner) = cx.drill_planner() else {
        return Vec::new();
    };
    let Some(list) = LessonList::new(screen, course, &planner) else {
        return Vec::new();
    };

    let topic = list.selected_topic();
    let keeps_row = matches!(topic, Topic::Lesson(_)) && list.selected != list.first_unlearnt;
    let start = Command::Start { topic, keeps_row };
    let select = |step: Step| {
        let index = step.cycle(0..list.topics.len(), &list.selected);
        Command::Select(index.unwrap_or(0))
    };
    vec![
        Binding::new(KeyCode::Enter, start, "start", "Start the lesson")
            .or(Shortcut::Continue, start),
        Binding::pair(UP_DOWN, select, "choose", "Choose a lesson"),
    ]
}

pub fn perform(screen: &mut DrillsScreen, command: Command) -> Vec<Request> {
    match command {
        Command::Select(index) => {
            screen.course_row = Some(index);
            Vec::new()
        }
        Command::Start { topic, keeps_row } => {
            if !keeps_row {
                screen.course_row = None;
            }
            Request::drill(topic)
        }
    }
}

/// The jobs for the preview of the selected lesson.
pub fn jobs(screen: &DrillsScreen, cx: &Context) -> Vec<Job> {
    if let Some(course) = screen.page.course()
        && let Some(planner) = cx.drill_planner()
        && let Some(list) = LessonList::new(screen, course, &planner)
        && let Topic::Lesson(lesson) = list.selected_topic()
    {
        jobs::for_lesson(lesson, cx)
    } else {
        Vec::new()
    }
}

pub fn draw(
    screen: &DrillsScreen,
    course: Course,
    cx: &Context,
    list_area: Rect,
    mut details_area: Rect,
    canvas: &mut Canvas,
) {
    if let Some(planner) = cx.drill_planner()
        && let Some(list) = LessonList::new(screen, course, &planner)
    {
        draw_list(&list, course, &planner, list_area, canvas);

        let topic = list.selected_topic();
        let details = vec![
            Line::styled(topic.title(), theme::STRONG),
            Line::raw(description(topic)),
            Line::default(),
            progress_line(course, &planner, cx),
        ];
        draw_paragraph(details, &mut details_area, canvas);

        take_rows(&mut details_area, 1);
        if let Topic::Lesson(selected) = topic
            && details_area.width >= PREVIEW_SIZE.width
            && details_area.height >= PREVIEW_SIZE.height
        {
            lesson::draw_lesson(selected, cx, details_area, canvas);
        }
    } else {
        let note = "Working out the lessons for your game…";
        widgets::draw_note(note, details_area, canvas);
    }
}

fn draw_list(
    list: &LessonList,
    course: Course,
    planner: &DrillPlanner<'_>,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let status_heading = match course {
        Course::Blackjack => "it saves you",
        Course::Counting => "",
        Course::Poker => "how often",
    };
    let header = Line::styled(
        format!("{:STATUS_INDENT$}{status_heading}", ""),
        theme::MUTED,
    );
    draw_lines([header], take_rows(&mut area, 1), canvas);

    let indices = 0..list.topics.len();
    canvas
        .targets
        .add_list(area, indices.clone(), list.selected, KeyCode::Enter);
    draw_lines(indices.map(|index| list.line(index, planner)), area, canvas);
}

/// Says that a lesson is learnt, or else how much it matters.
fn lesson_status(lesson: Lesson, planner: &DrillPlanner<'_>) -> Span<'static> {
    if planner.has_learnt(lesson) {
        return Span::styled("✓ learnt", theme::GOOD);
    }
    let importance = importance(lesson, &planner.syllabus);
    Span::styled(importance.unwrap_or_default(), theme::MUTED)
}

/// For a blackjack lesson, the EV that it adds to a round after the lessons before it. For a poker
/// lesson, how often it applies. `None` for other lessons, and until the number is computed.
fn importance(lesson: Lesson, syllabus: &Syllabus<'_>) -> Option<String> {
    match lesson {
        Lesson::Hands(section) => {
            let rule = syllabus
                .rules_of_thumb
                .iter()
                .find(|rule| rule.section == section)?;
            Some(format!("{:.2} per 100", 100.0 * rule.gain))
        }
        Lesson::Poker(lesson) => {
            let frequency = percent(share_of_decisions(lesson, syllabus)?, 1);
            Some(format!("{frequency:>FREQUENCY_WIDTH$}"))
        }
        Lesson::Insurance | Lesson::Counting(_) => None,
    }
}

/// The share of all pre-flop decisions that a lesson covers, or `None` until the game is solved.
fn share_of_decisions(lesson: PokerLesson, syllabus: &Syllabus<'_>) -> Option<f64> {
    let all_spots = syllabus.solution?.strategies();
    let lesson_spots = syllabus.lesson_strategies(lesson);

    let covered: f64 = lesson_spots
        .iter()
        .map(|strategy| strategy.probability)
        .sum();
    let total: f64 = all_spots.iter().map(|strategy| strategy.probability).sum();
    Some(covered / total)
}

const fn description(topic: Topic) -> &'static str {
    match topic {
        Topic::TestOut(_) => {
            "If you know all this already, answer a few hard questions from each lesson. The lessons \
             that you get right count as learnt."
        }
        _ => {
            "You read a rule and its reason, and then answer some questions. Get four in five right, \
              and the lesson is learnt."
        }
    }
}

/// Says how many of a course's lessons the player has learnt, and for blackjack their EV so far.
pub fn progress_line(course: Course, planner: &DrillPlanner<'_>, cx: &Context) -> Line<'static> {
    let total = planner.lessons(course).len();
    let remaining = planner.lessons_left(course).len();
    let learnt = total - remaining;
    let mut text = format!("You have learnt {learnt} of {total} lessons in {course}.");

    if course == Course::Blackjack
        && let Some(knowledge_ev) = jobs::knowledge_ev(cx)
    {
        text.push(' ');
        text.push_str(&describe_ev(knowledge_ev, remaining));
    }
    Line::raw(text)
}

fn describe_ev(knowledge_ev: &KnowledgeEv, lessons_remaining: usize) -> String {
    let result_now = lesson::describe_result(knowledge_ev.current_ev);
    if lessons_remaining == 0 {
        return format!(
            "You now {result_now} for every 100 that you bet, which is the best that the chart can do. \
             Play at the table, or go on to counting."
        );
    }

    let best_result = lesson::describe_result(knowledge_ev.full_chart_ev);
    format!(
        "If you play all other hands as the dealer would, you {result_now} for every 100 that you bet. \
         After the whole course you {best_result}."
    )
}
