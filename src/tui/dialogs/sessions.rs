//! The dialog that lists the training sessions, to open, create, rename, delete or export one.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::setting::Step;
use crate::storage::export::Format;
use crate::storage::{SessionListing, SessionName, StorageError};
use crate::text::clipped;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, KeyPresses, Shortcut, UP_DOWN};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::task::Task;
use crate::tui::widgets::{self, TextField, draw_lines, take_last_rows, take_rows};

const NAME_WIDTH: u16 = 31;
const COLUMN_WIDTHS: [u16; 4] = [NAME_WIDTH, 13, 17, 15];
const HEADER_ROWS: u16 = 1;
const PROMPT_ROWS: u16 = 2;

/// The rows at the bottom that are left empty, so that a notice does not cover the prompt.
const NOTICE_ROWS: u16 = 4;

#[derive(Debug)]
pub struct SessionList {
    sessions: Vec<SessionListing>,
    selected_index: usize,
    prompt: Option<Prompt>,
    export_format: Format,
}

/// What the dialog is asking the player for.
#[derive(Debug)]
enum Prompt {
    NewName(TextField),
    Rename(TextField),
    ConfirmDelete,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Select(Step),
    New,
    Rename,
    Delete,
    Export,
    ToggleFormat,
    Confirm,
    Cancel,
}

impl SessionList {
    /// Lists `sessions`, with `selected` selected, or the first if that is not among them.
    pub fn new(sessions: Vec<SessionListing>, selected: &SessionName) -> Self {
        let selected_index = sessions
            .iter()
            .position(|listing| listing.name == *selected)
            .unwrap_or(0);

        Self {
            sessions,
            selected_index,
            prompt: None,
            export_format: Format::Csv,
        }
    }

    fn selected_name(&self) -> Option<SessionName> {
        let listing = self.sessions.get(self.selected_index)?;
        Some(listing.name.clone())
    }

    fn is_open_session_selected(&self, cx: &Context) -> bool {
        self.selected_name().as_ref() == Some(&cx.session_name)
    }

    /// Requests a task for the selected session. It requests nothing if the list is empty.
    fn task_for_selected(&self, task: impl FnOnce(SessionName) -> Task) -> Vec<Request> {
        match self.selected_name() {
            Some(name) => vec![Request::Task(task(name))],
            None => Vec::new(),
        }
    }

    fn confirm(&self, cx: &Context) -> Vec<Request> {
        match &self.prompt {
            None if self.is_open_session_selected(cx) => vec![Request::CloseDialog],
            None => self.task_for_selected(Task::SwitchSession),
            Some(Prompt::ConfirmDelete) => self.task_for_selected(Task::DeleteSession),
            Some(Prompt::NewName(field)) => match field.text().parse() {
                Ok(name) => vec![Request::Task(Task::CreateSession(name))],
                Err(error) => vec![Request::Notify(Notice::error(error))],
            },
            Some(Prompt::Rename(field)) => match field.text().parse() {
                Ok(new_name) => self.task_for_selected(|name| Task::RenameSession(name, new_name)),
                Err(error) => vec![Request::Notify(Notice::error(error))],
            },
        }
    }

    fn list_bindings(&self) -> Vec<Binding<Command>> {
        let format_label = match self.export_format {
            Format::Csv => "as CSV",
            Format::Json => "as JSON",
        };

        vec![
            Binding::pair(UP_DOWN, Command::Select, "choose", "").low_priority(),
            Binding::new(KeyCode::Enter, Command::Confirm, "open", ""),
            Binding::new(Shortcut::More, Command::New, "new", "")
                .or(Shortcut::MoreUnshifted, Command::New),
            Binding::new(Shortcut::Edit, Command::Rename, "rename", ""),
            Binding::new(Shortcut::Less, Command::Delete, "delete", ""),
            Binding::new(Shortcut::Export, Command::Export, "export", ""),
            Binding::new(
                Shortcut::ToggleView,
                Command::ToggleFormat,
                format_label,
                "",
            ),
            Binding::new(KeyCode::Esc, Command::Cancel, "close", ""),
        ]
    }

    fn table(&self, open_session: &SessionName) -> Table<'static> {
        let mut rows = Vec::new();
        for (index, listing) in self.sessions.iter().enumerate() {
            let name = &listing.name;
            let pointer = if index == self.selected_index {
                '▸'
            } else {
                ' '
            };
            let suffix = if name == open_session { " (open)" } else { "" };

            let label = format!("{pointer} {name}{suffix}");
            rows.push(table_row(&label, summary_cells(listing)));
        }

        let titles = ["Bankroll", "Blackjack right", "Poker right"].map(String::from);
        Table::new(rows, COLUMN_WIDTHS)
            .header(table_row("  Name", titles).style(theme::MUTED))
            .row_highlight_style(theme::SELECTED)
    }

    fn draw_prompt(&self, mut area: Rect, canvas: &mut Canvas) {
        let line = match &self.prompt {
            None => Line::styled(
                "Each session has its own shoe, bankroll, options and history.",
                theme::MUTED,
            ),
            Some(Prompt::NewName(_)) => Line::styled("A name for the new session:", theme::ACCENT),
            Some(Prompt::Rename(_)) => Line::styled("Its new name (Ctrl-U clears):", theme::ACCENT),
            Some(Prompt::ConfirmDelete) => {
                let name = self.selected_name().unwrap_or_default();
                Line::styled(format!("Delete '{name}'? Press y or n."), theme::ACCENT)
            }
        };
        draw_lines([line], take_rows(&mut area, 1), canvas);

        if let Some(Prompt::NewName(field) | Prompt::Rename(field)) = &self.prompt {
            field.draw(true, area, canvas);
        }
    }
}

fn table_row(name: &str, values: [String; 3]) -> Row<'static> {
    let mut cells = vec![Line::raw(clipped(name, NAME_WIDTH.into()))];
    for value in values {
        cells.push(Line::raw(value).right_aligned());
    }
    Row::new(cells)
}

/// Returns a session's bankroll and its two scores, or why they cannot be shown.
fn summary_cells(listing: &SessionListing) -> [String; 3] {
    match &listing.session {
        Ok(session) => [
            session.blackjack.table.bankroll().to_string(),
            session.blackjack.score.to_string(),
            session.poker.score.to_string(),
        ],
        Err(StorageError::Damaged { .. }) => [String::new(), "damaged".into(), String::new()],
        Err(_) => [String::new(), "cannot be opened".into(), String::new()],
    }
}

impl Controls for SessionList {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        match self.prompt {
            None => self.list_bindings(),
            Some(Prompt::ConfirmDelete) => vec![
                Binding::new(Shortcut::Yes, Command::Confirm, "delete", ""),
                Binding::new(Shortcut::No, Command::Cancel, "keep", "")
                    .or(KeyCode::Esc, Command::Cancel),
            ],
            Some(Prompt::NewName(_) | Prompt::Rename(_)) => vec![
                Binding::new(KeyCode::Enter, Command::Confirm, "confirm", ""),
                Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
            ],
        }
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        match command {
            Command::Select(step) => {
                self.selected_index = step.next_index(self.selected_index, self.sessions.len());
            }
            Command::New => self.prompt = Some(Prompt::NewName(TextField::default())),
            Command::Rename => {
                if let Some(name) = self.selected_name() {
                    self.prompt = Some(Prompt::Rename(TextField::new(&name.to_string())));
                }
            }
            Command::Delete => {
                if self.is_open_session_selected(cx) {
                    let text = "This session is open. Open another, and then delete it.";
                    return vec![Request::Notify(Notice::error(text))];
                }
                if self.selected_name().is_some() {
                    self.prompt = Some(Prompt::ConfirmDelete);
                }
            }
            Command::Export => {
                return self.task_for_selected(|name| Task::Export(name, self.export_format));
            }
            Command::ToggleFormat => {
                self.export_format = match self.export_format {
                    Format::Csv => Format::Json,
                    Format::Json => Format::Csv,
                };
            }
            Command::Confirm => return self.confirm(cx),
            Command::Cancel => {
                if self.prompt.is_none() {
                    return vec![Request::CloseDialog];
                }
                self.prompt = None;
            }
        }
        Vec::new()
    }
}

impl Pane for SessionList {
    fn field(&mut self) -> Option<&mut TextField> {
        match self.prompt.as_mut()? {
            Prompt::NewName(field) | Prompt::Rename(field) => Some(field),
            Prompt::ConfirmDelete => None,
        }
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let mut area = widgets::draw_dialog_frame("Training sessions", area, canvas);
        take_last_rows(&mut area, NOTICE_ROWS);
        let prompt_area = take_last_rows(&mut area, PROMPT_ROWS);

        widgets::draw_choices(
            self.table(&cx.session_name),
            (self.selected_index, self.sessions.len()),
            HEADER_ROWS,
            area,
            canvas,
        );
        self.draw_prompt(prompt_area, canvas);

        if self.prompt.is_some() {
            // A click on a row must not answer the prompt.
            canvas.targets.add(area, KeyPresses::once(KeyCode::Null));
        }
    }
}
