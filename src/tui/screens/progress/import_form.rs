//! The dialog that asks which hand histories to import, and what a tournament among them was played for.

use std::path::PathBuf;
use std::str::FromStr;

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::poker::history::Prizes;
use crate::setting::{SettingError, Step};
use crate::storage::ImportRequest;
use crate::text::{capitalised, clipped, printable};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, UP_DOWN};
use crate::tui::jobs::parse_typed_path;
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::task::Task;
use crate::tui::widgets::{self, TextField, draw_lines, draw_wrapped, take_last_rows, take_rows};

/// Each field's label and help.
const FIELDS: [(&str, &str); 5] = [
    (
        "File or folder",
        "Type the path of your hand histories, or drop them on this window. A zip file will do. A folder \
         without prizes is remembered, and its new hands are added at each start.",
    ),
    (
        "Your name",
        "Only for files that do not say which player you are, such as PokerNow's.",
    ),
    (
        "Prizes",
        "Leave this empty to value tournament hands in chips. Or give the prizes from first place down, \
         such as 50,30,20. Hands that you imported before are then graded again.",
    ),
    (
        "Other tables",
        "Leave this empty for a final table. Or give the stacks at the other tables in big blinds, where \
         31x24 is 31 players of 24.",
    ),
    (
        "Bounty",
        "What is paid at once for knocking out a player, in the same units as the prizes.",
    ),
];

const FOLDER_HELP: &str =
    "Press Enter to import this folder. Its new hands are then added at each start.";

const LABEL_WIDTH: u16 = 18;
const HELP_HEIGHT: u16 = 3;

#[derive(Debug, Default)]
pub struct ImportForm {
    fields: [TextField; FIELDS.len()],
    /// The row under the cursor. The folders on offer follow the fields.
    row: usize,
    /// Why the form was last refused.
    error: Option<String>,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Move(Step),
    Import,
    ForgetFolder,
    Cancel,
}

/// A folder that the form offers.
struct Folder {
    path: PathBuf,
    is_watched: bool,
}

/// The folders that the session watches, and then the sites' other folders.
fn folders(cx: &Context) -> Vec<Folder> {
    let mut folders = Vec::new();
    for watched in &cx.imports.watched_folders {
        folders.push(Folder {
            path: watched.path.clone(),
            is_watched: true,
        });
    }
    for path in &cx.imports.site_folders {
        if folders.iter().all(|folder| folder.path != *path) {
            folders.push(Folder {
                path: path.clone(),
                is_watched: false,
            });
        }
    }
    folders
}

impl ImportForm {
    fn selected_folder(&self, cx: &Context) -> Option<Folder> {
        folders(cx)
            .into_iter()
            .nth(self.row.checked_sub(FIELDS.len())?)
    }

    fn request(&self, cx: &Context) -> Result<ImportRequest, SettingError> {
        let [path, name, payouts, field, bounty] =
            self.fields.each_ref().map(|field| field.text().trim());
        let path = match self.selected_folder(cx) {
            Some(folder) => folder.path,
            None => parse_typed_path(path),
        };

        let watched = cx
            .imports
            .watched_folders
            .iter()
            .find(|folder| folder.path == path);
        let hero_name = match name {
            "" => watched.and_then(|folder| folder.hero_name.clone()),
            name => Some(name.to_owned()),
        };
        Ok(ImportRequest {
            paths: vec![path],
            hero_name,
            prizes: Prizes::new(
                unless_empty(payouts)?,
                unless_empty(field)?,
                unless_empty(bounty)?,
            )?,
        })
    }

    fn draw_field(&self, index: usize, area: Rect, canvas: &mut Canvas) {
        let widths = [Constraint::Length(LABEL_WIDTH), Constraint::Fill(1)];
        let [label_area, text_area] = Layout::horizontal(widths).areas(area);
        let (label, _) = FIELDS[index];
        draw_lines(
            [Line::from(self.row_label(index, label))],
            label_area,
            canvas,
        );
        self.fields[index].draw(index == self.row, text_area, canvas);
    }

    fn row_label(&self, row: usize, label: &str) -> Span<'static> {
        if row == self.row {
            Span::styled(format!("▸ {label}"), theme::ACCENT)
        } else {
            Span::raw(format!("  {label}"))
        }
    }

    fn draw_folders(&self, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
        const WATCHED: &str = "  remembered";

        let folders = folders(cx);
        let heading = if folders.is_empty() {
            "No poker site's folder was found on this machine."
        } else {
            "Or choose a folder on this machine:"
        };
        draw_lines(
            [Line::styled(heading, theme::MUTED)],
            take_rows(&mut area, 1),
            canvas,
        );

        let path_width = usize::from(area.width).saturating_sub(WATCHED.len() + 2);
        let first_shown = (self.row + 1).saturating_sub(FIELDS.len() + usize::from(area.height));
        let lines = folders
            .iter()
            .enumerate()
            .skip(first_shown)
            .map(|(index, folder)| {
                let path = clipped(&printable(&folder.path.display().to_string()), path_width);
                let note = if folder.is_watched { WATCHED } else { "" };
                Line::from(vec![
                    self.row_label(FIELDS.len() + index, &path),
                    Span::styled(note, theme::MUTED),
                ])
            });
        draw_lines(lines, area, canvas);
    }
}

fn unless_empty<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    if text.is_empty() {
        return Ok(None);
    }
    text.parse().map(Some)
}

impl Controls for ImportForm {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let folder = self.selected_folder(cx);
        let has_path = folder.is_some() || !self.fields[0].text().trim().is_empty();
        vec![
            Binding::new(KeyCode::Enter, Command::Import, "import", "").enabled_if(has_path),
            Binding::pair(UP_DOWN, Command::Move, "choose", ""),
            Binding::new(KeyCode::Delete, Command::ForgetFolder, "forget", "")
                .enabled_if(folder.is_some_and(|folder| folder.is_watched)),
            Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
        ]
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        self.error = None;
        match command {
            Command::Move(step) => {
                let rows = 0..FIELDS.len() + folders(cx).len();
                self.row = step.cycle(rows, &self.row).unwrap_or(0);
            }
            Command::Import => match self.request(cx) {
                Ok(request) if !request.paths.iter().all(|path| path.exists()) => {
                    self.error = Some("There is no file or folder at that path.".into());
                }
                Ok(request) => {
                    return vec![Request::CloseDialog, Request::Task(Task::Import(request))];
                }
                Err(error) => self.error = Some(format!("{}.", capitalised(&error.to_string()))),
            },
            Command::ForgetFolder => {
                if let Some(folder) = self.selected_folder(cx) {
                    self.row = 0;
                    return vec![Request::Task(Task::ForgetFolder(folder.path))];
                }
            }
            Command::Cancel => return vec![Request::CloseDialog],
        }
        Vec::new()
    }
}

impl Pane for ImportForm {
    fn field(&mut self) -> Option<&mut TextField> {
        self.fields.get_mut(self.row)
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let mut area = widgets::draw_dialog_frame("Import hands", area, canvas);

        let help = match (&self.error, FIELDS.get(self.row)) {
            (Some(error), _) => Line::styled(error.as_str(), theme::BAD),
            (None, Some(&(_, help))) => Line::raw(help),
            (None, None) => Line::raw(FOLDER_HELP),
        };
        draw_wrapped(help, take_last_rows(&mut area, HELP_HEIGHT), canvas);
        take_last_rows(&mut area, 1);

        for index in 0..FIELDS.len() {
            self.draw_field(index, take_rows(&mut area, 1), canvas);
        }
        take_rows(&mut area, 1);
        self.draw_folders(cx, area, canvas);
    }
}
