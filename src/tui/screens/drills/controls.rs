//! The Drills screen's keys. Most belong to the menu, a course or the current flashcard.

use crossterm::event::KeyCode;

use super::state::{DrillsScreen, Page};
use super::{answering, course, lesson, menu};
use crate::setting::{Choice, Step};
use crate::training::DrillChange;
use crate::training::coach::Drill;
use crate::tui::context::Context;
use crate::tui::input::{Binding, Shortcut, map_commands};
use crate::tui::pane::{Controls, Request};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    NextPage,
    Menu(menu::Command),
    Course(course::Command),
    Flashcard(answering::Command),
    ShowMenu,
    ToggleRulesOfThumb,
    /// Goes to the summary without the cards that are left.
    StopDrill,
    LeaveDrill,
}

impl Controls for DrillsScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        if let Some(drill) = cx.practice.drill() {
            self.drill_bindings(drill, cx)
        } else if cx.practice.drill_in_preparation().is_some() {
            vec![stop_binding(Command::LeaveDrill)]
        } else {
            self.page_bindings(cx)
        }
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        match command {
            Command::NextPage => {
                self.page = self.page.cycled(Step::Forward);
                self.course_row = None;
                Vec::new()
            }
            Command::ShowMenu => {
                self.page = Page::Drills;
                Vec::new()
            }
            Command::ToggleRulesOfThumb => {
                self.shows_rules_of_thumb = !self.shows_rules_of_thumb;
                Vec::new()
            }
            Command::StopDrill => vec![Request::change(DrillChange::Stop)],
            Command::Menu(command) => menu::perform(self, command, cx),
            Command::Course(command) => course::perform(self, command),
            Command::Flashcard(command) => {
                self.shows_rules_of_thumb = false;
                // A retried hand is a drill of one card, and has no summary to continue to.
                let is_retry = cx.practice.drill().is_some_and(Drill::is_retry);
                if is_retry && matches!(command, answering::Command::Continue) {
                    leave_drill()
                } else {
                    answering::perform(command, &mut self.typed)
                }
            }
            Command::LeaveDrill => leave_drill(),
        }
    }
}

impl DrillsScreen {
    /// The keys of the menu or of a course.
    fn page_bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let mut bindings = match self.page.course() {
            Some(course) => map_commands(course::bindings(self, course, cx), Command::Course),
            None => map_commands(menu::bindings(self), Command::Menu),
        };
        bindings.push(Binding::new(
            Shortcut::NextPage,
            Command::NextPage,
            "page",
            "Next page",
        ));
        if self.page.course().is_some() {
            bindings.push(
                Binding::new(
                    KeyCode::Esc,
                    Command::ShowMenu,
                    "back",
                    "Back to Today and the drills",
                )
                .low_priority(),
            );
        }
        bindings
    }

    /// The keys of the current flashcard, or of the summary once no card is left.
    fn drill_bindings(&self, drill: &Drill, cx: &Context) -> Vec<Binding<Command>> {
        if drill.cards().is_empty() {
            let done = Binding::new(
                KeyCode::Enter,
                Command::LeaveDrill,
                "done",
                "Leave the summary",
            );
            return vec![done.or(KeyCode::Esc, Command::LeaveDrill)];
        }

        let card_bindings = answering::bindings(cx, drill, &self.typed);
        let mut bindings = map_commands(card_bindings, Command::Flashcard);
        if lesson::poker_lesson_in(drill).is_some() {
            let label = if self.shows_rules_of_thumb {
                "range"
            } else {
                "rules of thumb"
            };
            bindings.push(Binding::new(
                Shortcut::ToggleView,
                Command::ToggleRulesOfThumb,
                label,
                "The range, or rules of thumb",
            ));
        }
        bindings.push(escape_binding(drill));
        bindings
    }
}

/// Esc stops a drill, except that it only closes a lesson that was opened from a mistake.
fn escape_binding(drill: &Drill) -> Binding<Command> {
    if drill.is_reviewing_lesson() {
        let command = Command::Flashcard(answering::Command::Continue);
        return Binding::new(KeyCode::Esc, command, "back", "Back to the drill");
    }

    let has_summary = !drill.is_retry() && drill.summary().decisions() > 0;
    if has_summary {
        stop_binding(Command::StopDrill)
    } else {
        stop_binding(Command::LeaveDrill)
    }
}

fn stop_binding(command: Command) -> Binding<Command> {
    Binding::new(KeyCode::Esc, command, "stop", "Stop; every answer is kept")
}

/// The requests that end the drill and return to the screen that started it.
pub fn leave_drill() -> Vec<Request> {
    vec![Request::change(DrillChange::Leave), Request::GoBack]
}
