//! Lessons and flash cards: choosing one, and going through it.

mod answering;
mod counting;
mod course;
mod felt;
mod figures;
mod lesson;
mod menu;
mod side;
mod state;
mod summary;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::Tab;
use crate::setting::{Choice, Step};
use crate::training::DrillChange;
use crate::training::coach::{Drill, Flashcard, Hands, ReadingPage, Topic};
use crate::training::course::Course;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, Verb, wrapped};
use crate::tui::jobs::{Job, OrderLessons};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Pane, Request, Screen};
use crate::tui::style::theme;
use crate::tui::widgets;
use state::DrillsScreen;

pub fn tab() -> Tab {
    Tab {
        title: Screen::Drills,
        screen: Box::<DrillsScreen>::default(),
    }
}

fn leave() -> Vec<Request> {
    vec![Request::change(DrillChange::Stop), Request::GoBack]
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Page,
    Menu(menu::Command),
    Course(course::Command),
    Card(answering::Command),
    Leave,
}

impl Controls for DrillsScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let stop = Binding::new(
            KeyCode::Esc,
            Command::Leave,
            "stop",
            "Stop; every answer is kept",
        );
        match cx.practice.drill() {
            None if cx.practice.drill_in_preparation().is_some() => vec![stop],
            None => {
                let own = match self.page.course() {
                    Some(course) => wrapped(course::bindings(self, course, cx), Command::Course),
                    None => wrapped(menu::bindings(self), Command::Menu),
                };
                let label = if self.page.course().is_some() {
                    "page"
                } else {
                    "lessons"
                };
                own.into_iter()
                    .chain([Binding::new(
                        Verb::Page,
                        Command::Page,
                        label,
                        "Next page: the courses",
                    )])
                    .collect()
            }
            Some(drill) if drill.cards().is_empty() => {
                let done =
                    Binding::new(KeyCode::Enter, Command::Leave, "done", "Leave the summary");
                vec![done.or(KeyCode::Esc, Command::Leave)]
            }
            Some(drill) => wrapped(answering::bindings(cx, drill, &self.typed), Command::Card)
                .into_iter()
                .chain([stop])
                .collect(),
        }
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        match command {
            Command::Menu(command) => menu::perform(self, command, cx),
            Command::Page => {
                (self.page, self.lesson) = (self.page.cycled(Step::Forward), None);
                Vec::new()
            }
            Command::Course(course::Command::Choose(row)) => {
                self.lesson = Some(row);
                Vec::new()
            }
            Command::Course(course::Command::Start(topic)) => {
                self.lesson = None;
                Request::drill(topic)
            }
            Command::Card(answering::Command::GoOn)
                if cx.practice.drill().is_some_and(Drill::is_retry) =>
            {
                leave()
            }
            Command::Card(command) => Vec::from_iter(answering::perform(command, &mut self.typed)),
            Command::Leave => leave(),
        }
    }
}

impl Pane for DrillsScreen {
    fn jobs(&self, cx: &Context) -> Vec<Job> {
        match (cx.practice.drill(), cx.practice.drill_in_preparation()) {
            (Some(drill), _) => {
                let reading = drill.cards().iter().find_map(|card| match card {
                    Flashcard::Reading(ReadingPage::Lesson(lesson)) => {
                        Some(figures::lesson_jobs(*lesson, cx))
                    }
                    _ => None,
                });
                let summary =
                    summary::courses(drill).flat_map(|course| figures::course_jobs(course, cx));
                answering::jobs(drill, cx)
                    .chain(reading.into_iter().flatten())
                    .chain(summary)
                    .chain(cx.coaching_job())
                    .collect()
            }
            (None, Some(topic)) => jobs_to_plan(topic, cx),
            (None, None) => {
                let course =
                    figures::course_jobs(self.page.course().unwrap_or(Course::Blackjack), cx);
                course.into_iter().chain(cx.coaching_job()).collect()
            }
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_card_at
    }

    fn tick(&mut self, cx: &Context) -> Vec<Request> {
        let drill = cx.practice.drill();
        if drill.and_then(Drill::asked).is_none() {
            self.typed.clear();
        }
        if let Some(topic) = drill
            .filter(|drill| drill.is_empty())
            .and_then(Drill::topic)
        {
            return leave()
                .into_iter()
                .chain([Request::Notify(nothing_to_drill(topic))])
                .collect();
        }
        let (now, speed) = (cx.now.instant, cx.session().settings.count_speed);
        let at_once = drill
            .and_then(Drill::dealing)
            .and_then(|(skill, _)| skill.cards_at_once())
            .unwrap_or(1);
        // Cards that are seen together are counted faster.
        let next =
            now + Duration::from_secs_f64((at_once + 1) as f64 / 2.0 / speed.cards_a_second());
        let due = drill
            .is_some_and(answering::is_dealing_itself)
            .then(|| self.next_card_at.unwrap_or(next));
        let is_due = due.is_some_and(|due| due <= now);
        self.next_card_at = if is_due { Some(next) } else { due };
        Vec::from_iter(is_due.then_some(Request::change(DrillChange::TurnCard)))
    }

    fn pause(&mut self) {
        self.next_card_at = None;
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        match cx.practice.drill() {
            None if cx.practice.drill_in_preparation().is_some() => {
                widgets::draw_note("Choosing your cards…", area, canvas)
            }
            None => self.draw_page(cx, area, canvas),
            Some(drill) if drill.cards().is_empty() => summary::draw(cx, drill, area, canvas),
            Some(drill) if let Some(reading) = drill.reading() => {
                lesson::draw(reading, cx, area, canvas)
            }
            Some(drill) => {
                let [left, right] = widgets::beside_panel(area);
                felt::draw(cx, drill, &self.typed, left, canvas);
                side::draw(cx, drill, right, canvas);
            }
        }
    }
}

impl DrillsScreen {
    /// Draws the menu or a course: a list on the cloth, and beside it what the chosen row is for.
    fn draw_page(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let area = area.centered(Constraint::Max(110), Constraint::Max(34));
        let inner = widgets::inside(widgets::paged(self.page, area, canvas), area, canvas)
            .outer(Margin::new(1, 0));
        let halves: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(inner);
        canvas.buffer.set_style(halves[0], theme::felt::CLOTH);
        let halves = halves.map(|half| half.inner(Margin::new(1, 0)));
        match self.page.course() {
            Some(course) => course::draw(self, course, cx, halves, canvas),
            None => menu::draw(self, cx, halves, canvas),
        }
    }
}

/// The slow answers that a drill's cards are chosen by, besides the chart.
fn jobs_to_plan(topic: Topic, cx: &Context) -> Vec<Job> {
    let Some(needs) = cx
        .practice
        .record()
        .map(|record| topic.needs(record, cx.session()))
    else {
        return Vec::new();
    };
    let lessons = needs
        .lessons
        .then(|| OrderLessons(cx.session().blackjack.chosen_rules()).into());
    let solving = needs
        .solution
        .then(|| cx.results.solve_equilibrium(topic.game(cx.session())));
    needs
        .indices
        .then(|| cx.indices_job(cx.session().blackjack.chosen_rules()))
        .into_iter()
        .chain(lessons)
        .chain(solving)
        .collect()
}

fn nothing_to_drill(topic: Topic) -> Notice {
    let cause = match topic {
        Topic::Chart(Hands::Surrender) => "your rules have no surrender",
        Topic::Chart(_) => "your rules allow no splitting",
        Topic::Indices | Topic::IndicesByTray => "you use no indices",
        _ => "your game has no such hands",
    };
    Notice::problem(format!(
        "There is nothing to drill: {cause}. Press o to change that."
    ))
}
