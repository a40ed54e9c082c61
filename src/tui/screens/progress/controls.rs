//! The Progress screen's keys.

use crossterm::event::KeyCode;

use super::import_form::ImportForm;
use super::state::{Page, ProgressScreen};
use super::unread_files::UnreadFiles;
use super::{opponents, real_hands};
use crate::setting::{Choice, Step};
use crate::training::coach::{Flashcard, Games, ReviewList, Topic};
use crate::training::course::Lesson;
use crate::training::poker::UnreadFile;
use crate::training::{DrillChange, GameKind, Screen};
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, Shortcut, UP_DOWN};
use crate::tui::pane::{Controls, Request};
use crate::tui::task::Task;

/// How many rows Page Up and Page Down move the cursor by.
const PAGE_KEY_ROWS: usize = 10;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    NextPage,
    SwitchGame,
    NextTrendSource,
    NextReviewList,
    /// Moves the cursor by a number of rows, stopping at the end of the list.
    MoveCursor(Step, usize),
    /// Drills the selected leak, or retries the selected hand.
    Drill,
    /// Opens the lesson for the selected leak.
    OpenLesson,
    Import,
    /// Starts poker hands against the opponents that are shown.
    PlayPool,
    NextGames(Step),
    NextDates,
    TogglePlot,
    ShowUnreadFiles,
}

impl Controls for ProgressScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let page = self.page;
        let row_count = self.row_count(cx);
        let has_rows = row_count > 0;
        let drill_label = if page == Page::Review {
            "try again"
        } else {
            "drill"
        };

        vec![
            Binding::new(
                KeyCode::Enter,
                Command::PlayPool,
                "practise against them",
                "Play poker against your pool",
            )
            .enabled_if(page == Page::Opponents && opponents::pool(self, cx).is_some()),
            Binding::new(
                KeyCode::Enter,
                Command::Drill,
                drill_label,
                "Drill a leak, or retry a hand",
            )
            .enabled_if(has_rows)
            .otherwise(
                "Enter drills a mistake that is listed on the Leaks, Review or Real hands page.",
            ),
            Binding::new(
                Shortcut::Why,
                Command::OpenLesson,
                "why",
                "The lesson for a leak",
            )
            .enabled_if(has_rows && page == Page::Leaks)
            .otherwise("This key opens the lesson for a mistake on the Leaks page."),
            Binding::new(
                Shortcut::Why,
                Command::ShowUnreadFiles,
                "unread files",
                "Why some files were not read",
            )
            .enabled_if(page == Page::RealHands && !unread_files(cx).is_empty()),
            Binding::new(
                Shortcut::More,
                Command::Import,
                "import",
                "Import hand histories",
            )
            .or(Shortcut::MoreUnshifted, Command::Import)
            .enabled_if(page.shows_imports())
            .otherwise("Hands are imported on the Real hands page. Press v to go there."),
            Binding::new(Shortcut::NextPage, Command::NextPage, "page", "Next page"),
            Binding::pair(
                LEFT_RIGHT,
                |_| Command::SwitchGame,
                "game",
                "Blackjack or poker",
            )
            .enabled_if(!page.shows_imports()),
            Binding::pair(
                LEFT_RIGHT,
                Command::NextGames,
                "games",
                "Cash, tournaments or one stake",
            )
            .enabled_if(page.shows_imports()),
            Binding::new(
                Shortcut::Less,
                Command::NextDates,
                "dates",
                "All dates, or recent ones",
            )
            .enabled_if(page.shows_imports())
            .otherwise("This key chooses the dates on the Real hands and Opponents pages."),
            Binding::new(
                Shortcut::ToggleView,
                Command::TogglePlot,
                "plot",
                "Tables, or the loss over time",
            )
            .enabled_if(page == Page::RealHands),
            Binding::new(
                Shortcut::ToggleView,
                Command::NextTrendSource,
                "show",
                "Trends of play, drills or both",
            )
            .enabled_if(page == Page::Trends)
            .otherwise("This key changes what the Trends and Review pages show."),
            Binding::new(
                Shortcut::ToggleView,
                Command::NextReviewList,
                "show",
                "All, wrong, costliest or real",
            )
            .enabled_if(page == Page::Review),
            cursor_binding(row_count)
                .enabled_if(has_rows)
                .low_priority(),
        ]
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        match command {
            Command::NextPage => {
                let record = cx.practice.player_record();
                let has_real_hands =
                    record.is_some_and(|record| record.real_hands.hand_count() > 0);
                // Review goes on with the hands that the player has just been looking at.
                if self.page == Page::RealHands && has_real_hands {
                    self.game_kind = GameKind::Poker;
                    self.review_list = ReviewList::Real;
                }
                self.page = self.page.cycled(Step::Forward);
                self.row = 0;
            }
            Command::SwitchGame => {
                self.game_kind = self.game_kind.cycled(Step::Forward);
                self.row = 0;
            }
            Command::NextTrendSource => self.trend_source = self.trend_source.cycled(Step::Forward),
            Command::NextReviewList => {
                self.review_list = self.review_list.cycled(Step::Forward);
                self.row = 0;
            }
            Command::MoveCursor(step, distance) => self.move_cursor(step, distance, cx),
            Command::Drill => return self.drill_selected_row(cx).unwrap_or_default(),
            Command::OpenLesson => {
                if let Some(lesson) = self.selected_leak_lesson(cx) {
                    return Request::drill(Topic::Lesson(lesson));
                }
            }
            Command::Import => {
                let form = Box::<ImportForm>::default();
                return vec![Request::Task(Task::FindSiteFolders), Request::Open(form)];
            }
            Command::PlayPool => {
                if let Some(pool) = opponents::pool(self, cx) {
                    let change = Request::settings(cx, |settings| {
                        settings.quiz.format = pool.format();
                        settings.quiz.choose_pool(pool.stats.clone());
                    });
                    return vec![change, Request::Show(Screen::Poker)];
                }
            }
            Command::NextGames(step) => {
                let choices = games_on_offer(cx).into_iter();
                self.games = step.cycle(choices, &self.games).unwrap_or_default();
                self.row = 0;
            }
            Command::NextDates => {
                self.dates = self.dates.cycled(Step::Forward);
                self.row = 0;
            }
            Command::TogglePlot => self.prefers_plot = !self.prefers_plot,
            Command::ShowUnreadFiles => {
                let dialog = UnreadFiles::new(unread_files(cx));
                return vec![Request::Open(Box::new(dialog))];
            }
        }
        Vec::new()
    }
}

impl ProgressScreen {
    fn move_cursor(&mut self, step: Step, distance: usize, cx: &Context) {
        let row_count = self.row_count(cx);
        self.row = self.selected_row(cx);
        for _ in 0..distance {
            self.row = step.next_index(self.row, row_count);
        }
    }

    /// The requests that start a drill on the selected row, or `None` if it has nothing to drill.
    fn drill_selected_row(&self, cx: &Context) -> Option<Vec<Request>> {
        match self.page {
            Page::Review => {
                let card = Flashcard::from_decision(self.selected_hand(cx)?)?;
                Some(vec![
                    Request::change(DrillChange::TryAgain(Box::new(card))),
                    Request::Show(Screen::Drills),
                ])
            }
            Page::RealHands => {
                let record = cx.practice.player_record()?;
                let &(_, leak) = self.real_hands(cx)?.leaks().get(self.selected_row(cx))?;
                let (item, _) = real_hands::weakest_item(leak, record)?;
                Some(Request::drill(Topic::Leak(item)))
            }
            Page::Leaks => {
                let lesson = self.selected_leak_lesson(cx)?;
                Some(Request::drill(Topic::Mistakes(lesson)))
            }
            Page::Trends | Page::ErrorMap | Page::Opponents => None,
        }
    }

    /// The lesson of the leak under the cursor on the Leaks page.
    fn selected_leak_lesson(&self, cx: &Context) -> Option<Lesson> {
        Some(self.leaks(cx).get(self.selected_row(cx))?.lesson)
    }
}

/// The keys that move the cursor through a list of `row_count` rows.
fn cursor_binding(row_count: usize) -> Binding<Command> {
    let up = |rows| Command::MoveCursor(Step::Back, rows);
    let down = |rows| Command::MoveCursor(Step::Forward, rows);
    let one_row = |step| Command::MoveCursor(step, 1);

    Binding::pair(UP_DOWN, one_row, "choose", "Choose; PgUp and PgDn jump")
        .or(KeyCode::PageUp, up(PAGE_KEY_ROWS))
        .or(KeyCode::PageDown, down(PAGE_KEY_ROWS))
        .or(KeyCode::Home, up(row_count))
        .or(KeyCode::End, down(row_count))
}

/// Every game, cash games, and then each stake that the player has imported.
fn games_on_offer(cx: &Context) -> Vec<Games> {
    let mut games = vec![Games::All, Games::Cash];
    if let Some(record) = cx.practice.player_record() {
        games.extend(record.real_hands.stakes.iter().copied().map(Games::Only));
    }
    games
}

/// The files in which the last import found no hand.
fn unread_files(cx: &Context) -> &[UnreadFile] {
    match &cx.imports.last_summary {
        Some(summary) => &summary.unread_files,
        None => &[],
    }
}
