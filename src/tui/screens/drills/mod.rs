//! The Drills screen: choosing a drill or a lesson, and working through its flashcards.

mod answering;
mod cheat_sheet;
mod controls;
mod counting;
mod course;
mod flashcard;
mod jobs;
mod lesson;
mod menu;
mod side_panel;
mod state;
mod summary;

use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};

use super::Tab;
use crate::setting::Choice;
use crate::training::coach::{ChartPart, Drill, Topic};
use crate::training::course::Course;
use crate::training::{DrillChange, Screen};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::Job;
use crate::tui::notice::Notice;
use crate::tui::pane::{Pane, Request};
use crate::tui::widgets;
#[cfg(test)]
pub use jobs::{StudyCount, ValueGame};
use state::DrillsScreen;

/// The width of the list on the menu and the course pages, and the gap between it and the details.
const LIST_WIDTH: u16 = 36;
const WIDE_LIST_WIDTH: u16 = 38;
const COLUMN_GAP: u16 = 2;
/// A page at least this large has the wide list, and margins.
const ROOMY_PAGE: Size = Size::new(110, 28);
const ROOMY_MARGIN: Margin = Margin::new(2, 1);

pub fn tab() -> Tab {
    Tab {
        title: Screen::Drills,
        pane: Box::<DrillsScreen>::default(),
    }
}

impl Pane for DrillsScreen {
    fn jobs(&self, cx: &Context) -> Vec<Job> {
        if let Some(drill) = cx.practice.drill() {
            return jobs::for_drill(drill, cx);
        }
        if let Some(topic) = cx.practice.drill_in_preparation() {
            return jobs::for_planning(topic, cx);
        }

        let mut jobs = Vec::new();
        for course in Course::all() {
            // The menu says how far the player is in every course.
            if self.page.course().is_none_or(|shown| shown == course) {
                jobs.extend(jobs::for_course(course, cx));
            }
        }
        if self.page.course().is_some() {
            jobs.extend(course::jobs(self, cx));
        }
        jobs.extend(cx.coaching_job());
        jobs
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_card_at
    }

    fn tick(&mut self, cx: &Context) -> Vec<Request> {
        let drill = cx.practice.drill();
        if drill.and_then(Drill::current_question).is_none() {
            self.typed.clear();
        }

        if let Some(drill) = drill
            && drill.is_empty()
            && let Some(topic) = drill.topic()
        {
            let mut requests = controls::leave_drill();
            requests.push(Request::Notify(nothing_to_drill(topic)));
            return requests;
        }

        self.deal_if_due(cx)
    }

    fn pause(&mut self) {
        self.next_card_at = None;
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        if let Some(drill) = cx.practice.drill() {
            self.draw_drill(drill, cx, area, canvas);
        } else if cx.practice.drill_in_preparation().is_some() {
            widgets::draw_note("Choosing your cards…", area, canvas);
        } else {
            self.draw_page(cx, area, canvas);
        }
    }
}

impl DrillsScreen {
    /// Runs the timer of a counting exercise that is dealt automatically, and asks for the next
    /// cards when it expires.
    fn deal_if_due(&mut self, cx: &Context) -> Vec<Request> {
        let Some(cards_at_once) = cx.practice.drill().and_then(answering::auto_deal_size) else {
            self.next_card_at = None;
            return Vec::new();
        };

        let now = cx.now.instant;
        let next_deadline = now + time_on_screen(cards_at_once, cx);
        let deadline = *self.next_card_at.get_or_insert(next_deadline);
        if now < deadline {
            return Vec::new();
        }

        self.next_card_at = Some(next_deadline);
        vec![Request::change(DrillChange::TurnCard)]
    }

    fn draw_drill(&self, drill: &Drill, cx: &Context, area: Rect, canvas: &mut Canvas) {
        if drill.cards().is_empty() {
            summary::draw(cx, drill, area, canvas);
        } else if let Some(poker_lesson) = lesson::poker_lesson_in(drill)
            && self.shows_rules_of_thumb
        {
            lesson::draw_rules_of_thumb(poker_lesson, cx, area, canvas);
        } else if let Some(page) = drill.current_page() {
            lesson::draw(page, cx, area, canvas);
        } else {
            let [card_area, side] = widgets::table_and_side_panel(area);
            flashcard::draw(cx, drill, &self.typed, card_area, canvas);
            side_panel::draw(cx, drill, side, canvas);
        }
    }

    /// Draws the menu or a course: a list on the left, and the selected row's details on the right.
    fn draw_page(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let frame = widgets::tabbed_frame(self.page, area, canvas);
        let mut inner = widgets::draw_block(frame, area, canvas);

        let mut list_width = LIST_WIDTH;
        if inner.width >= ROOMY_PAGE.width && inner.height >= ROOMY_PAGE.height {
            inner = inner.inner(ROOMY_MARGIN);
            list_width = WIDE_LIST_WIDTH;
        }
        let columns = [Constraint::Length(list_width), Constraint::Fill(1)];
        let [list, details] = Layout::horizontal(columns).spacing(COLUMN_GAP).areas(inner);

        match self.page.course() {
            Some(course) => course::draw(self, course, cx, list, details, canvas),
            None => menu::draw(self, cx, list, details, canvas),
        }
    }
}

/// How long a group of cards shows at the player's chosen speed.
///
/// Cards that are seen together are counted faster, so each card after the first adds only half
/// the time of a single card.
fn time_on_screen(cards_at_once: usize, cx: &Context) -> Duration {
    let single_cards = (cards_at_once + 1) as f64 / 2.0;
    let cards_per_second = cx.session().settings.count_speed.cards_per_second();
    Duration::from_secs_f64(single_cards / cards_per_second)
}

/// Explains why the player's options leave a topic without flashcards.
fn nothing_to_drill(topic: Topic) -> Notice {
    let cause = match topic {
        Topic::Chart(ChartPart::Surrender) => "your rules have no surrender",
        Topic::Chart(_) => "your rules allow no splitting",
        Topic::Indices | Topic::IndicesByTray => "you use no indices",
        _ => "your game has no such hands",
    };
    Notice::error(format!(
        "There is nothing to drill: {cause}. Press o to change that."
    ))
}
