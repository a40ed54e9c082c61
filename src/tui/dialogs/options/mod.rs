//! The options. Nothing changes until they are confirmed.

mod rows;

use std::path::PathBuf;

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::poker::{Action, Game, RangePack};
use crate::setting::Step;
use crate::storage::{StorageError, UserFile, read_pack, read_user_file};
use crate::text::{clipped, counted};
use crate::training::blackjack::IndexSet;
use crate::training::poker::Standard;
use crate::training::{BlackjackChange, Help, Session, Settings};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, UP_DOWN, Verb};
use crate::tui::jobs::{Finished, typed_path, work};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::task::Task;
use crate::tui::widgets::{self, Field, draw_lines, draw_prose, take_last_rows, take_rows};
use rows::{Draft, SETTINGS};

work!(
    /// Reads a player's file, or their folder of ranges for a game.
    OneOff Load(path: PathBuf, game: Game) -> Result<UserFile, StorageError> {
        if path.is_dir() { read_pack(&path, &game).map(UserFile::Pack) } else { read_user_file(&path) }
    }
);

#[derive(Debug)]
pub struct Options {
    draft: Draft,
    row: usize,
    /// The path being typed, when the player is loading a file.
    file: Option<Field>,
    /// What came of the folder that has just been read.
    report: Option<widgets::FileReport>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Row(Step),
    Change(Step),
    AskForFile,
    Confirm,
    Cancel,
}

impl Options {
    pub fn new(session: &Session) -> Self {
        Self {
            draft: Draft {
                rules: session.blackjack.chosen_rules(),
                setup: session.blackjack.table.setup(),
                settings: session.settings.clone(),
            },
            row: 0,
            file: None,
            report: None,
        }
    }

    /// Puts a file's contents in the draft, and goes to the row that shows them.
    fn take_file(&mut self, file: UserFile, cx: &Context) -> Option<Notice> {
        let old_scale = self.draft.count_scale();
        let Settings { counting, quiz, .. } = &mut self.draft.settings;
        let mut notes = Vec::new();
        self.row = match file {
            UserFile::Rules(rules) => {
                self.draft.rules = rules;
                rows::named("Game")
            }
            UserFile::CountingSystem(system) => {
                (counting.own_system, counting.counter.system) = (Some(system.clone()), system);
                rows::named("Counting system")
            }
            UserFile::Indices(indices) => {
                (counting.own_indices, counting.index_set) = (indices, IndexSet::Own);
                rows::named("Indices")
            }
            UserFile::FuzzySystem(system) => {
                quiz.choose_system(system);
                rows::named("Fuzzy system")
            }
            UserFile::PokerGame(tables) => {
                quiz.format = tables;
                rows::named("Poker game")
            }
            UserFile::Pack(pack) => {
                self.report = Some(pack_report(&pack));
                (quiz.own_ranges, quiz.standard) = (pack.playbook, Standard::Own);
                rows::named("Poker grading")
            }
            UserFile::Ranges((ranges, read_as)) => {
                notes = read_as;
                (quiz.own_ranges, quiz.standard) = (ranges, Standard::Own);
                rows::named("Poker grading")
            }
            UserFile::Range((range, read_as)) => {
                let spot = cx.session().poker.quiz.spot();
                let action = cx
                    .session()
                    .poker
                    .quiz
                    .decision_point()
                    .actions()
                    .last()
                    .unwrap_or(Action::Call);
                quiz.own_ranges.set(spot.sequence(), action, &range);
                quiz.standard = Standard::Own;
                notes.push(format!(
                    "The file names no spot, so it is taken as '{spot} {}', the spot in the quiz. \
                     For another action, press e in the quiz and give its path there",
                    action.table_word()
                ));
                notes.extend(read_as);
                rows::named("Poker grading")
            }
        };
        self.draft.refit_counting(&old_scale);
        self.file = None;
        (!notes.is_empty()).then(|| Notice::news(notes.join(". ") + "."))
    }

    /// The requests that put the draft into effect.
    /// The fuzzy system is read again even if it is the same, so that edits to its file take effect.
    fn apply(&self, session: &Session) -> Vec<Request> {
        let Draft {
            rules,
            setup,
            settings,
        } = self.draft.clone();
        let system = Task::UseSystem(settings.quiz.system.clone());
        let mut requests = vec![
            Request::change(BlackjackChange::Setup(setup)),
            Request::change(BlackjackChange::Rules(rules)),
            Request::change(settings),
            Request::CloseDialog,
            Request::Task(system),
        ];
        if !self.draft.count_scale().is_alike(&session.count_scale()) {
            let news =
                "Your ramp and indices now fit this count. The old ones return if you go back.";
            requests.push(Request::Notify(Notice::news(news)));
        }
        requests
    }
}

impl Controls for Options {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        if self.report.is_some() {
            return vec![
                Binding::pair(UP_DOWN, Command::Row, "scroll", ""),
                Binding::new(KeyCode::Enter, Command::Confirm, "go on", "")
                    .or(KeyCode::Esc, Command::Confirm),
            ];
        }
        let is_choosing = self.file.is_none();
        vec![
            Binding::pair(UP_DOWN, Command::Row, "choose", "").when(is_choosing),
            Binding::pair(LEFT_RIGHT, Command::Change, "change", "")
                .or(Verb::GoOn, Command::Change(Step::Forward))
                .when(is_choosing),
            Binding::new(Verb::More, Command::AskForFile, "load a file", "")
                .or(Verb::MoreUnshifted, Command::AskForFile)
                .when(is_choosing),
            Binding::new(
                KeyCode::Enter,
                Command::Confirm,
                if is_choosing { "apply" } else { "load" },
                "",
            ),
            Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
        ]
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        if let Some(report) = &mut self.report {
            match command {
                Command::Row(step) => report.scroll(step),
                _ => self.report = None,
            }
            return Vec::new();
        }
        match (command, &self.file) {
            (Command::Row(step), _) => {
                self.row = step.cycle(0..SETTINGS.len(), &self.row).unwrap_or(0)
            }
            (Command::Change(step), _) => {
                let old_scale = self.draft.count_scale();
                (SETTINGS[self.row].change)(&mut self.draft, step);
                self.draft.refit_counting(&old_scale);
            }
            (Command::AskForFile, _) => self.file = Some(Field::default()),
            (Command::Confirm, Some(file)) => {
                let (path, game) = (
                    typed_path(file.text()),
                    self.draft.settings.quiz.format.typical(),
                );
                return vec![Request::Task(Task::RunNow(Load(path, game).into()))];
            }
            (Command::Cancel, Some(_)) => self.file = None,
            (Command::Confirm, None) => return self.apply(cx.session()),
            (Command::Cancel, None) => return vec![Request::CloseDialog],
        }
        Vec::new()
    }
}

impl Pane for Options {
    fn field(&mut self) -> Option<&mut Field> {
        self.file.as_mut()
    }

    fn receive(&mut self, finished: &Finished, cx: &Context) -> Vec<Request> {
        let notice = finished.of::<Load>().and_then(|(_, read)| match read {
            Ok(file) => self.take_file(file.clone(), cx),
            Err(problem) => Some(Notice::problem(problem)),
        });
        Vec::from_iter(notice.map(Request::Notify))
    }

    fn draw(&self, _: &Context, area: Rect, canvas: &mut Canvas) {
        // A theme shows as soon as it is chosen, so that it can be judged before it is applied.
        (canvas.theme, canvas.glyphs) = (self.draft.settings.theme, self.draft.settings.glyphs);
        canvas.help.push(Help::Ramp);
        if let Some(report) = &self.report {
            return report.draw(area, canvas);
        }
        let mut area = widgets::window("Options", area, canvas);
        let mut below = take_last_rows(&mut area, 2);
        let row = |index: usize| {
            let (name, value) = (
                SETTINGS[index].name,
                clipped(&(SETTINGS[index].show)(&self.draft), 16),
            );
            if index == self.row {
                Line::from(vec![
                    Span::styled(format!("▸ {name:18}"), theme::ACCENT),
                    Span::styled(
                        format!("‹{value:^0$}›", (value.chars().count() + 2).min(16)),
                        theme::SELECTED,
                    ),
                ])
            } else {
                Line::raw(format!("  {name:18}  {value}"))
            }
        };
        let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
        let training = rows::named("Hints");
        let groups = [
            ("The blackjack table", 0..training),
            ("Training", training..SETTINGS.len()),
        ];
        for ((title, rows), mut column) in groups.into_iter().zip(columns) {
            let (heading, room) = (take_rows(&mut column, 1), usize::from(column.height));
            let first = (self.row + 1)
                .saturating_sub(room)
                .clamp(rows.start, rows.end.saturating_sub(room).max(rows.start));
            let more = if first + room < rows.end {
                "↓ more"
            } else {
                ""
            };
            let rows = first..rows.end.min(first + room);
            draw_lines(
                [Line::from(vec![
                    Span::styled(format!("  {title:30}"), theme::STRONG),
                    Span::styled(more, theme::MUTED),
                ])],
                heading,
                canvas,
            );
            canvas
                .targets
                .list(column, rows.clone(), self.row, KeyCode::Right);
            draw_lines(rows.map(row), column, canvas);
        }
        match &self.file {
            Some(file) => {
                let prompt = "A path to rules, a count, indices, a poker game, a .fis, or ranges:";
                draw_lines(
                    [Line::styled(prompt, theme::ACCENT)],
                    take_rows(&mut below, 1),
                    canvas,
                );
                file.draw(true, below, canvas);
            }
            None => draw_prose(
                Line::styled(SETTINGS[self.row].about, theme::MUTED),
                below,
                canvas,
            ),
        }
    }
}

/// What came of reading a folder of ranges.
fn pack_report(pack: &RangePack) -> widgets::FileReport {
    let unread = match pack.unread.len() {
        0 => "Every file was used.".into(),
        files => format!("Not used: {}.", counted(files as u64, "file")),
    };
    let summary = format!("Read {}. {unread}", counted(pack.spots as u64, "spot"));
    let advice = "Apply the options to be graded by them. Charts shows where they lose most.";
    widgets::FileReport::new("Your ranges", summary, advice, pack.unread.clone())
}
