//! The options dialog. It edits a draft, so nothing changes until the player applies it.

mod draft;
mod game_builder;
mod game_form;
mod rows;

use std::ops::Range;
use std::path::PathBuf;

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::poker::{self, Action, Game, RangePack};
use crate::setting::{Choice, Step};
use crate::storage::{StorageError, UserFile, read_range_pack, read_user_file};
use crate::text::{clipped, counted};
use crate::training::blackjack::IndexSet;
use crate::training::poker::Standard;
use crate::training::{BlackjackChange, Help, Session, Settings};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, Shortcut, UP_DOWN};
use crate::tui::jobs::{FinishedJob, parse_typed_path, work};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::task::Task;
use crate::tui::widgets::{
    self, FileReport, TextField, draw_lines, draw_wrapped, take_last_rows, take_rows,
};
use draft::Draft;
use game_builder::GameBuilder;
use rows::OptionRow;

const TITLE_WIDTH: usize = 30;
const LABEL_WIDTH: usize = 18;
const VALUE_WIDTH: usize = 16;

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
    AskForFile,
    BuildGame,
    Confirm,
    Cancel,
}

impl Options {
    pub fn new(session: &Session) -> Self {
        Self {
            draft: Draft::new(session),
            selected: OptionRow::BlackjackGame,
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
                counting.counter.system = system;
                OptionRow::CountingSystem
            }
            UserFile::Indices(index_plays) => {
                counting.own_indices = index_plays;
                counting.index_set = IndexSet::Own;
                OptionRow::Indices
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

    /// Loads the file whose path is being typed, or else applies the draft.
    fn confirm(&self, session: &Session) -> Vec<Request> {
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
            Request::change(draft.settings.clone()),
            Request::CloseDialog,
            Request::Task(Task::UseFuzzySystem(draft.settings.quiz.system.clone())),
        ];

        if !draft.count_scale().is_equivalent(&session.count_scale()) {
            let text =
                "Your ramp and indices now fit this count. The old ones return if you go back.";
            requests.push(Request::Notify(Notice::info(text)));
        }
        requests
    }

    fn draw_columns(&self, area: Rect, canvas: &mut Canvas) {
        let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
        let split = OptionRow::FIRST_TRAINING_ROW.index();
        let row_count = OptionRow::all().count();

        self.draw_column("The blackjack table", 0..split, left, canvas);
        self.draw_column("Training", split..row_count, right, canvas);
    }

    /// Draws a title, and as many of the rows with these indices as fit below it.
    fn draw_column(&self, title: &str, indices: Range<usize>, mut area: Rect, canvas: &mut Canvas) {
        let title_area = take_rows(&mut area, 1);
        let selected_index = self.selected.index();
        let visible = visible_rows(&indices, selected_index, area.height.into());

        let has_more = visible.end < indices.end;
        let title = Line::from(vec![
            Span::styled(format!("  {title:TITLE_WIDTH$}"), theme::STRONG),
            Span::styled(if has_more { "↓ more" } else { "" }, theme::MUTED),
        ]);
        draw_lines([title], title_area, canvas);

        let lines = OptionRow::all()
            .filter(|row| visible.contains(&row.index()))
            .map(|row| self.row_line(row));
        draw_lines(lines, area, canvas);

        canvas
            .targets
            .add_list(area, visible, selected_index, KeyCode::Right);
    }

    fn row_line(&self, row: OptionRow) -> Line<'static> {
        let label = row.word();
        let value = clipped(&self.draft.value_text(row), VALUE_WIDTH);
        if row != self.selected {
            return Line::raw(format!("  {label:LABEL_WIDTH$}  {value}"));
        }

        // The value gets a space on each side, if there is room.
        let padded_width = (value.chars().count() + 2).min(VALUE_WIDTH);
        Line::from(vec![
            Span::styled(format!("▸ {label:LABEL_WIDTH$}"), theme::ACCENT),
            Span::styled(format!("‹{value:^padded_width$}›"), theme::SELECTED),
        ])
    }

    /// Draws the field for a path if a file is being loaded, or else describes the selected row.
    fn draw_bottom(&self, mut area: Rect, canvas: &mut Canvas) {
        if let Some(field) = &self.path_field {
            let prompt = "A path to rules, a count, indices, a poker game, a .fis, or ranges:";
            let prompt_area = take_rows(&mut area, 1);
            draw_lines([Line::styled(prompt, theme::ACCENT)], prompt_area, canvas);
            field.draw(true, area, canvas);
        } else {
            let description = Line::styled(self.selected.description(), theme::MUTED);
            draw_wrapped(description, area, canvas);
        }
    }
}

/// Returns the part of a column that fits in `height` lines. The column scrolls just far enough to
/// show the selected row, or as near to it as it can if that row is in the other column.
fn visible_rows(column: &Range<usize>, selected_index: usize, height: usize) -> Range<usize> {
    let max_start = column.end.saturating_sub(height).max(column.start);
    let start = (selected_index + 1)
        .saturating_sub(height)
        .clamp(column.start, max_start);

    start..column.end.min(start + height)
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

        let is_choosing = self.path_field.is_none();
        let confirm_label = if is_choosing { "apply" } else { "load" };
        vec![
            Binding::pair(UP_DOWN, Command::Move, "choose", "").enabled_if(is_choosing),
            Binding::pair(LEFT_RIGHT, Command::Change, "change", "")
                .or(Shortcut::Continue, Command::Change(Step::Forward))
                .enabled_if(is_choosing),
            Binding::new(Shortcut::More, Command::AskForFile, "load a file", "")
                .or(Shortcut::MoreUnshifted, Command::AskForFile)
                .enabled_if(is_choosing),
            Binding::new(Shortcut::Edit, Command::BuildGame, "build a game", "")
                .enabled_if(is_choosing && self.selected == OptionRow::PokerGame),
            Binding::new(KeyCode::Enter, Command::Confirm, confirm_label, ""),
            Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
        ]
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
            Command::AskForFile => self.path_field = Some(TextField::default()),
            Command::Confirm => return self.confirm(cx.session()),
            Command::Cancel => {
                if self.path_field.is_none() {
                    return vec![Request::CloseDialog];
                }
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
            None => self.path_field.as_mut(),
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

        let mut area = widgets::draw_dialog_frame("Options", area, canvas);
        let bottom = take_last_rows(&mut area, 2);
        self.draw_columns(area, canvas);
        self.draw_bottom(bottom, canvas);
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
    let advice = "Apply the options to be graded by them. Charts shows where they lose most.";
    FileReport::new("Your ranges", summary, advice, pack.unread.clone())
}
