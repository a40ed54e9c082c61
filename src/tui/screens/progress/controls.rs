//! The progress screen's keys.

use crossterm::event::KeyCode;

use super::import_form::ImportForm;
use super::real;
use super::state::{Page, ProgressScreen};
use super::unread_files::UnreadFiles;
use crate::setting::{Choice, Step};
use crate::training::DrillChange;
use crate::training::coach::{Flashcard, Topic};
use crate::training::poker::UnreadFile;
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, UP_DOWN, Verb};
use crate::tui::pane::{Controls, Request, Screen};

/// The rows that Page Up and Page Down move by.
const LEAP: usize = 10;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Page,
    Game,
    Source,
    List,
    Rows(Step, usize),
    Drill,
    Why,
    Import,
    UnreadFiles,
}

fn unread_files(cx: &Context) -> &[UnreadFile] {
    cx.practice
        .last_import()
        .map_or(&[], |import| &import.unread)
}

impl Controls for ProgressScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let (page, rows) = (self.page, self.rows(cx));
        let has_rows = rows > 0;
        let drill = if page == Page::Review {
            "try again"
        } else {
            "drill"
        };
        vec![
            Binding::new(
                KeyCode::Enter,
                Command::Drill,
                drill,
                "Drill a leak, or retry a hand",
            )
            .when(has_rows),
            Binding::new(Verb::Why, Command::Why, "why", "The lesson for a leak")
                .when(has_rows && page == Page::Leaks),
            Binding::new(
                Verb::Why,
                Command::UnreadFiles,
                "unread files",
                "Why some files gave no hand",
            )
            .when(page == Page::Real && !unread_files(cx).is_empty()),
            Binding::new(
                Verb::More,
                Command::Import,
                "import",
                "Import hand histories",
            )
            .or(Verb::MoreUnshifted, Command::Import)
            .when(page == Page::Real),
            Binding::new(Verb::Page, Command::Page, "page", "Next page"),
            Binding::pair(LEFT_RIGHT, |_| Command::Game, "game", "Blackjack or poker")
                .when(page != Page::Real),
            Binding::new(
                Verb::Show,
                Command::Source,
                "show",
                "Trends of play, drills or both",
            )
            .when(page == Page::Trends),
            Binding::new(
                Verb::Show,
                Command::List,
                "show",
                "All, wrong, costliest or real",
            )
            .when(page == Page::Review),
            Binding::pair(
                UP_DOWN,
                |step| Command::Rows(step, 1),
                "choose",
                "Choose; PgUp and PgDn leap",
            )
            .or(KeyCode::PageUp, Command::Rows(Step::Back, LEAP))
            .or(KeyCode::PageDown, Command::Rows(Step::Forward, LEAP))
            .or(KeyCode::Home, Command::Rows(Step::Back, rows))
            .or(KeyCode::End, Command::Rows(Step::Forward, rows))
            .when(has_rows)
            .help_only(),
        ]
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        let (row, rows) = (self.chosen_row(cx), self.rows(cx));
        match command {
            Command::Page => (self.page, self.row) = (self.page.cycled(Step::Forward), 0),
            Command::Game => (self.game, self.row) = (self.game.cycled(Step::Forward), 0),
            Command::Source => self.source = self.source.cycled(Step::Forward),
            Command::List => (self.list, self.row) = (self.list.cycled(Step::Forward), 0),
            Command::Rows(step, count) => {
                self.row = (0..count).fold(row, |row, _| step.within(row, rows))
            }
            Command::Import => return vec![Request::Open(Box::<ImportForm>::default())],
            Command::UnreadFiles => {
                return vec![Request::Open(Box::new(UnreadFiles::new(unread_files(cx))))];
            }
            Command::Drill if self.page == Page::Review => {
                let again = |card| {
                    vec![
                        Request::change(DrillChange::TryAgain(Box::new(card))),
                        Request::Show(Screen::Drills),
                    ]
                };
                return self
                    .chosen_hand(cx)
                    .and_then(Flashcard::again)
                    .map(again)
                    .unwrap_or_default();
            }
            Command::Drill if self.page == Page::Real => {
                let weakest = cx.practice.record().and_then(|record| {
                    real::weakest(record.real_hands.leaks().get(row)?.1, record)
                });
                return weakest
                    .map(|(item, _)| Request::drill(Topic::Leak(item)))
                    .unwrap_or_default();
            }
            Command::Drill => {
                return self
                    .leaks(cx)
                    .get(row)
                    .map(|leak| Request::drill(Topic::Mistakes(leak.lesson)))
                    .unwrap_or_default();
            }
            Command::Why => {
                return self
                    .leaks(cx)
                    .get(row)
                    .map(|leak| Request::drill(Topic::Lesson(leak.lesson)))
                    .unwrap_or_default();
            }
        }
        Vec::new()
    }
}
