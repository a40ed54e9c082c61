//! The options dialog. It edits a draft, so nothing changes until the player applies it.

mod draft;
mod game_builder;
mod game_form;
mod list;
mod rows;

use std::path::PathBuf;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::poker::{self, Action, Game, RangePack};
use crate::setting::{Choice, Step};
use crate::storage::{StorageError, UserFile, read_range_pack, read_user_file};
use crate::text::{capitalised, counted};
use crate::training::blackjack::IndexSet;
use crate::training::poker::Standard;
use crate::training::{BlackjackChange, Help, Screen, Session, Settings};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, ClickTargets, LEFT_RIGHT, Shortcut, UP_DOWN};
use crate::tui::jobs::{FinishedJob, parse_typed_path, work};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::task::Task;
use crate::tui::widgets::{self, FileReport, TextField, draw_lines, take_last_rows, take_rows};
use draft::Draft;
use game_builder::GameBuilder;
use list::OptionList;
use rows::{OptionRow, Page};

/// The characters that begin a typed value. The footer shows the first and the last, as `0-9`.
const FIRST_CHARACTERS: &str = "0-123456789";

/// The rows for the path of a file to load, with its prompt.
const PATH_ROWS: u16 = 2;

work!(
    /// Reads one of the player's files, or their folder of ranges for a game.
    OneOff LoadFile(path: PathBuf, game: Game) -> Result<UserFile, StorageError> {
        if path.is_dir() {
            read_range_pack(&path, &game).map(UserFile::RangePack)
        } else {
            read_user_file(&path)
        }
    }
);

#[derive(Debug)]
pub struct Options {
    draft: Draft,
    selected: OptionRow,
    /// The value being typed for the selected row.
    value_field: Option<TextField>,
    /// The path being typed, while the player is loading a file.
    path_field: Option<TextField>,
    /// The report on a folder of ranges that has just been read. It replaces the options until it
    /// is dismissed.
    report: Option<FileReport>,
    /// The form for a poker game, which replaces the options while the player fills it in.
    builder: Option<GameBuilder>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Selects another row or field, or scrolls the report.
    Move(Step),
    Change(Step),
    NextPage,
    /// Begins typing a value with this character.
    Type(char),
    AskForFile,
    BuildGame,
    Confirm,
    Cancel,
}

impl Options {
    /// Opens the options at the page that matters most on `screen`.
    pub fn new(session: &Session, screen: Screen) -> Self {
        let page = match screen {
            Screen::Table | Screen::Charts => Page::Rules,
            Screen::Drills | Screen::Progress => Page::Training,
            Screen::Poker => Page::Poker,
            Screen::Lab => Page::Counting,
        };
        Self {
            draft: Draft::new(session),
            selected: page.first_row(),
            value_field: None,
            path_field: None,
            report: None,
            builder: None,
        }
    }

    /// Puts a file's contents in the draft, and selects the row that shows them. Returns any notes
    /// on how the file was read.
    fn use_file(&mut self, file: UserFile, cx: &Context) -> Vec<String> {
        let old_scale = self.draft.count_scale();
        let Settings { counting, quiz, .. } = &mut self.draft.settings;
        let mut notes = Vec::new();

        self.selected = match file {
            UserFile::Rules(rules) => {
                self.draft.rules = rules;
                OptionRow::BlackjackGame
            }
            UserFile::CountingSystem(system) => {
                counting.own_system = Some(system.clone());
                counting.counter.choose_system_with_usual_count(system);
                OptionRow::CountingSystem
            }
            UserFile::Indices(index_plays) => {
                counting.own_indices = index_plays;
                counting.index_set = IndexSet::Own;
                OptionRow::Indices
            }
            UserFile::PayTables(pay_tables) => {
                self.draft.settings.pay_tables = pay_tables;
                self.draft.settings.offers_side_bets = true;
                self.draft.setup.side_bet = None;
                OptionRow::SideBets
            }
            UserFile::FuzzySystem(system) => {
                quiz.choose_system(system);
                OptionRow::FuzzySystem
            }
            UserFile::PokerGame(format) => {
                quiz.choose_format(format);
                OptionRow::PokerGame
            }
            UserFile::RangePack(pack) => {
                self.report = Some(pack_report(&pack));
                quiz.own_ranges = pack.chart;
                quiz.standard = Standard::Own;
                OptionRow::PokerGrading
            }
            UserFile::RangeChart {
                chart,
                notes: reader_notes,
            } => {
                quiz.own_ranges = chart;
                quiz.standard = Standard::Own;
                notes = reader_notes;
                OptionRow::PokerGrading
            }
            UserFile::Range {
                range,
                notes: reader_notes,
            } => {
                notes.push(self.use_range_for_quiz_spot(&range, cx));
                notes.extend(reader_notes);
                OptionRow::PokerGrading
            }
        };

        self.draft.refit_counting(&old_scale);
        self.path_field = None;
        notes
    }

    /// Takes a range that names no spot as the most aggressive action in the quiz's current spot.
    /// Returns a note that tells the player so.
    fn use_range_for_quiz_spot(&mut self, range: &poker::Range, cx: &Context) -> String {
        let quiz = &cx.session().poker.quiz;
        let spot = quiz.spot().sequence();
        let action = quiz
            .decision_point()
            .actions()
            .last()
            .unwrap_or(Action::Call);

        let settings = &mut self.draft.settings.quiz;
        settings.own_ranges.set(spot, action.into(), range);
        settings.standard = Standard::Own;

        format!(
            "The file names no spot, so it is taken as '{spot} {}', the spot in the quiz. \
             For another action, press e in the quiz and give its path there",
            action.table_word()
        )
    }

    /// Takes the value or loads the file that is being typed, or else applies the draft.
    fn confirm(&mut self, session: &Session) -> Vec<Request> {
        if let Some(field) = &self.value_field {
            if let Err(error) = self.draft.set_typed(self.selected, field.text()) {
                let text = format!("{}.", capitalised(&error.to_string()));
                return vec![Request::Notify(Notice::error(text))];
            }
            self.value_field = None;
            return Vec::new();
        }

        let Some(field) = &self.path_field else {
            return self.apply(session);
        };

        let path = parse_typed_path(field.text());
        let game = self.draft.settings.quiz.format.typical();
        vec![Request::Task(Task::RunNow(LoadFile(path, game).into()))]
    }

    /// Returns the requests that put the draft into effect. The fuzzy system is read again even if
    /// it is the same one, so that edits to its file take effect.
    fn apply(&self, session: &Session) -> Vec<Request> {
        let draft = &self.draft;
        let mut requests = vec![
            Request::change(BlackjackChange::Setup(draft.setup)),
            Request::change(BlackjackChange::Rules(draft.rules)),
            Request::change(draft.settings_to_apply(&session.settings)),
            Request::CloseDialog,
            Request::Task(Task::UseFuzzySystem(draft.settings.quiz.system.clone())),
        ];

        if !draft.count_scale().is_equivalent(&session.count_scale()) {
            let text = "Your ramp and indices were converted for this count. The old ones return if you change back.";
            requests.push(Request::Notify(Notice::info(text)));
        }
        requests
    }
}

impl Controls for Options {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        if self.report.is_some() {
            return vec![
                Binding::pair(UP_DOWN, Command::Move, "scroll", ""),
                Binding::new(KeyCode::Enter, Command::Confirm, "go on", "")
                    .or(KeyCode::Esc, Command::Confirm),
            ];
        }

        if self.builder.is_some() {
            return vec![
                Binding::pair(UP_DOWN, Command::Move, "field", "")
                    .or(KeyCode::Tab, Command::Move(Step::Forward)),
                Binding::new(KeyCode::Enter, Command::Confirm, "keep this game", ""),
                Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
            ];
        }

        let cancel = Binding::new(KeyCode::Esc, Command::Cancel, "cancel", "");
        let confirm = |label| Binding::new(KeyCode::Enter, Command::Confirm, label, "");
        if self.path_field.is_some() {
            return vec![confirm("load"), cancel];
        }
        if self.value_field.is_some() {
            return vec![confirm("set"), cancel];
        }

        let mut bindings = vec![
            confirm("apply"),
            cancel,
            Binding::pair(LEFT_RIGHT, Command::Change, "change", "")
                .or(Shortcut::Continue, Command::Change(Step::Forward)),
            Binding::new(Shortcut::NextPage, Command::NextPage, "page", "")
                .or(KeyCode::Tab, Command::NextPage),
            Binding::new(Shortcut::Edit, Command::BuildGame, "build a game", "")
                .enabled_if(self.selected.page() == Page::Poker)
                .otherwise("This key builds your own poker game, on the Poker page."),
        ];
        let first_keys = FIRST_CHARACTERS
            .chars()
            .map(|character| (character, Command::Type(character)));
        if let Some(typing) = Binding::series(first_keys, "type", "") {
            let typing = typing.enabled_if(Draft::takes_typing(self.selected));
            bindings.push(typing.otherwise("This option is not a number. Change it with ← and →."));
        }
        bindings.extend([
            Binding::new(Shortcut::More, Command::AskForFile, "load a file", "")
                .or(Shortcut::MoreUnshifted, Command::AskForFile),
            Binding::pair(UP_DOWN, Command::Move, "choose", "").low_priority(),
        ]);
        bindings
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        if let Some(report) = &mut self.report {
            match command {
                Command::Move(step) => report.scroll(step),
                _ => self.report = None,
            }
            return Vec::new();
        }

        if let Some(builder) = &mut self.builder {
            match command {
                Command::Move(step) => builder.move_focus(step),
                Command::Confirm => {
                    if let Some(format) = builder.finish() {
                        self.draft.settings.quiz.choose_format(format);
                        self.builder = None;
                    }
                }
                _ => self.builder = None,
            }
            return Vec::new();
        }

        match command {
            Command::BuildGame => {
                self.builder = Some(GameBuilder::new(&self.draft.settings.quiz.format));
            }
            Command::Move(step) => self.selected = self.selected.cycled(step),
            Command::Change(step) => self.draft.change(self.selected, step),
            Command::NextPage => {
                self.selected = self.selected.page().cycled(Step::Forward).first_row()
            }
            Command::Type(character) => {
                self.value_field = Some(TextField::new(&character.to_string()))
            }
            Command::AskForFile => self.path_field = Some(TextField::default()),
            Command::Confirm => return self.confirm(cx.session()),
            Command::Cancel => {
                if self.field().is_none() {
                    return vec![Request::CloseDialog];
                }
                self.value_field = None;
                self.path_field = None;
            }
        }
        Vec::new()
    }
}

impl Pane for Options {
    fn field(&mut self) -> Option<&mut TextField> {
        match &mut self.builder {
            Some(builder) => Some(builder.focused_field()),
            None => self.value_field.as_mut().or(self.path_field.as_mut()),
        }
    }

    fn receive(&mut self, finished: &FinishedJob, cx: &Context) -> Vec<Request> {
        let file = match finished.downcast::<LoadFile>() {
            Some((_, Ok(file))) => file.clone(),
            Some((_, Err(error))) => return vec![Request::Notify(Notice::error(error))],
            None => return Vec::new(),
        };

        let notes = self.use_file(file, cx);
        if notes.is_empty() {
            return Vec::new();
        }
        vec![Request::Notify(Notice::info(notes.join(". ") + "."))]
    }

    fn draw(&self, _: &Context, area: Rect, canvas: &mut Canvas) {
        // A theme shows as soon as it is chosen, so that it can be judged before it is applied.
        canvas.theme = self.draft.settings.theme;
        canvas.glyphs = self.draft.settings.glyphs;
        // The options show the bet ramp, which gives away the answer to a question about a bet.
        canvas.help.push(Help::Ramp);

        if let Some(report) = &self.report {
            report.draw(area, canvas);
            return;
        }

        if let Some(builder) = &self.builder {
            builder.draw(area, canvas);
            return;
        }

        let mut area =
            widgets::draw_paged_dialog_frame("Options", self.selected.page(), area, canvas);
        if let Some(field) = &self.path_field {
            let mut path_area = take_last_rows(&mut area, PATH_ROWS);
            let prompt = "Type the path of rules, a count, indices, pay tables, or a poker file:";
            draw_lines(
                [Line::styled(prompt, theme::ACCENT)],
                take_rows(&mut path_area, 1),
                canvas,
            );
            field.draw(true, path_area, canvas);
        }

        let list = OptionList {
            draft: &self.draft,
            selected: self.selected,
            typed_value: self.value_field.as_ref(),
        };
        list.draw(area, canvas);
        if canvas.cursor.is_some() {
            // A click presses keys, which would go into the field.
            canvas.targets = ClickTargets::default();
        }
    }
}

/// Returns the report on a folder of ranges: how many spots it gave, and which files were not used.
fn pack_report(pack: &RangePack) -> FileReport {
    let spots = counted(pack.spot_count as u64, "spot");
    let unused = match pack.unread.len() {
        0 => "Every file was used.".into(),
        count => format!("Not used: {}.", counted(count as u64, "file")),
    };

    let summary = format!("Read {spots}. {unused}");
    let advice = "Apply the options to be graded by these ranges. The Charts screen shows where they lose most.";
    FileReport::new("Your ranges", summary, advice, pack.unread.clone())
}
