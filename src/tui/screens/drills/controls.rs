//! The Drills screen's keys. Most belong to the menu, a course or the current flashcard.

use crossterm::event::KeyCode;

use super::state::DrillsScreen;
use super::{answering, course, menu};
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
    LeaveDrill,
}

impl Controls for DrillsScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        if let Some(drill) = cx.practice.drill() {
            self.drill_bindings(drill, cx)
        } else if cx.practice.drill_in_preparation().is_some() {
            vec![stop_binding()]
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
            Command::Menu(command) => menu::perform(self, command, cx),
            Command::Course(command) => course::perform(self, command),
            Command::Flashcard(command) => {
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
        let next_page = |label| {
            Binding::new(
                Shortcut::NextPage,
                Command::NextPage,
                label,
                "Next page: the courses",
            )
        };

        if let Some(course) = self.page.course() {
            let mut bindings = map_commands(course::bindings(self, course, cx), Command::Course);
            bindings.push(next_page("page"));
            bindings
        } else {
            let mut bindings = map_commands(menu::bindings(self), Command::Menu);
            bindings.push(next_page("lessons"));
            bindings
        }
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
        bindings.push(stop_binding());
        bindings
    }
}

fn stop_binding() -> Binding<Command> {
    Binding::new(
        KeyCode::Esc,
        Command::LeaveDrill,
        "stop",
        "Stop; every answer is kept",
    )
}

/// The requests that end the drill and return to the screen that started it.
pub fn leave_drill() -> Vec<Request> {
    vec![Request::change(DrillChange::Stop), Request::GoBack]
}
