//! The list of training sessions.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::setting::Step;
use crate::storage::export::Format;
use crate::storage::{Listing, SessionName, StorageError};
use crate::text::clipped;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, Presses, UP_DOWN, Verb};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::task::Task;
use crate::tui::widgets::{self, Field, draw_lines, take_last_rows, take_rows};

#[derive(Debug)]
pub struct SessionList {
    sessions: Vec<Listing>,
    row: usize,
    question: Option<Question>,
    format: Format,
}

#[derive(Debug)]
enum Question {
    NewName(Field),
    OtherName(Field),
    Delete,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Row(Step),
    New,
    Rename,
    Delete,
    Export,
    Format,
    Confirm,
    Cancel,
}

impl SessionList {
    pub fn new(sessions: Vec<Listing>, selected: &SessionName) -> Self {
        Self {
            row: sessions
                .iter()
                .position(|listing| listing.name == *selected)
                .unwrap_or(0),
            sessions,
            question: None,
            format: Format::Csv,
        }
    }

    fn selected(&self) -> Option<SessionName> {
        self.sessions
            .get(self.row)
            .map(|listing| listing.name.clone())
    }

    fn table(&self, open: &SessionName) -> Table<'static> {
        let columns = |name: String, figures: [String; 3]| {
            let figures = figures.map(|figure| Line::raw(figure).right_aligned());
            Row::new([Line::raw(clipped(&name, 31))].into_iter().chain(figures))
        };
        let row = |(place, Listing { name, session }): (usize, &Listing)| {
            let figures = match session {
                Ok(session) => [
                    session.blackjack.table.bankroll().to_string(),
                    session.blackjack.score.to_string(),
                    session.poker.score.to_string(),
                ],
                Err(StorageError::Damaged { .. }) => {
                    [String::new(), "damaged".into(), String::new()]
                }
                Err(_) => [String::new(), "cannot be opened".into(), String::new()],
            };
            let (mark, note) = (
                if place == self.row { '▸' } else { ' ' },
                if name == open { " (open)" } else { "" },
            );
            columns(format!("{mark} {name}{note}"), figures)
        };
        let header = columns(
            "  Name".into(),
            ["Bankroll", "Blackjack right", "Poker right"].map(String::from),
        );
        Table::new(self.sessions.iter().enumerate().map(row), [31, 13, 17, 15])
            .header(header.style(theme::MUTED))
            .row_highlight_style(theme::SELECTED)
    }
}

impl Controls for SessionList {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        match self.question {
            Some(Question::Delete) => {
                vec![
                    Binding::new(Verb::Yes, Command::Confirm, "delete", ""),
                    Binding::new(Verb::No, Command::Cancel, "keep", "")
                        .or(KeyCode::Esc, Command::Cancel),
                ]
            }
            Some(_) => vec![
                Binding::new(KeyCode::Enter, Command::Confirm, "confirm", ""),
                Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
            ],
            None => vec![
                Binding::pair(UP_DOWN, Command::Row, "choose", "").help_only(),
                Binding::new(KeyCode::Enter, Command::Confirm, "open", ""),
                Binding::new(Verb::More, Command::New, "new", "")
                    .or(Verb::MoreUnshifted, Command::New),
                Binding::new(Verb::Edit, Command::Rename, "rename", ""),
                Binding::new(Verb::Less, Command::Delete, "delete", ""),
                Binding::new(Verb::Export, Command::Export, "export", ""),
                Binding::new(
                    Verb::Show,
                    Command::Format,
                    if self.format == Format::Csv {
                        "as CSV"
                    } else {
                        "as JSON"
                    },
                    "",
                ),
                Binding::new(KeyCode::Esc, Command::Cancel, "close", ""),
            ],
        }
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        let is_open_one = self.selected().as_ref() == Some(&cx.session_name);
        let mut task = None;
        match (command, &self.question) {
            (Command::Cancel, None) => return vec![Request::CloseDialog],
            (Command::Confirm, None) if is_open_one => return vec![Request::CloseDialog],
            (Command::Cancel, Some(_)) => self.question = None,
            (Command::Row(step), _) => self.row = step.within(self.row, self.sessions.len()),
            (Command::New, _) => self.question = Some(Question::NewName(Field::default())),
            (Command::Rename, _) => {
                self.question = self
                    .selected()
                    .map(|name| Question::OtherName(Field::new(&name.to_string())))
            }
            (Command::Delete, _) if is_open_one => {
                return vec![Request::Notify(Notice::problem(
                    "This session is open. Open another, and then delete it.",
                ))];
            }
            (Command::Delete, _) => self.question = self.selected().map(|_| Question::Delete),
            (Command::Export, _) => {
                task = self.selected().map(|name| Task::Export(name, self.format))
            }
            (Command::Format, _) => {
                self.format = if self.format == Format::Csv {
                    Format::Json
                } else {
                    Format::Csv
                }
            }
            (Command::Confirm, None) => task = self.selected().map(Task::SwitchSession),
            (Command::Confirm, Some(Question::Delete)) => {
                task = self.selected().map(Task::DeleteSession)
            }
            (
                Command::Confirm,
                Some(question @ (Question::NewName(field) | Question::OtherName(field))),
            ) => match field.text().parse() {
                Ok(name) if matches!(question, Question::NewName(_)) => {
                    task = Some(Task::CreateSession(name))
                }
                Ok(name) => task = self.selected().map(|old| Task::RenameSession(old, name)),
                Err(problem) => return vec![Request::Notify(Notice::problem(problem))],
            },
        }
        Vec::from_iter(task.map(Request::Task))
    }
}

impl Pane for SessionList {
    fn field(&mut self) -> Option<&mut Field> {
        match self.question.as_mut()? {
            Question::NewName(field) | Question::OtherName(field) => Some(field),
            Question::Delete => None,
        }
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let mut area = widgets::window("Training sessions", area, canvas);
        // The last rows stay free for a notice.
        take_last_rows(&mut area, 4);
        let mut below = take_last_rows(&mut area, 2);
        widgets::draw_choices(
            self.table(&cx.session_name),
            (self.row, self.sessions.len()),
            1,
            area,
            canvas,
        );

        let ask = |text: String| Line::styled(text, theme::ACCENT);
        let (question, field) = match &self.question {
            None => (
                Line::styled(
                    "Each session has its own shoe, bankroll, options and history.",
                    theme::MUTED,
                ),
                None,
            ),
            Some(Question::NewName(field)) => {
                (ask("A name for the new session:".into()), Some(field))
            }
            Some(Question::OtherName(field)) => {
                (ask("Its new name (Ctrl-U clears):".into()), Some(field))
            }
            Some(Question::Delete) => (
                ask(format!(
                    "Delete '{}'? Press y or n.",
                    self.selected().unwrap_or_default()
                )),
                None,
            ),
        };
        draw_lines([question], take_rows(&mut below, 1), canvas);
        field
            .into_iter()
            .for_each(|field| field.draw(true, below, canvas));
        if self.question.is_some() {
            // A click on a row must not answer the question.
            canvas.targets.add(area, Presses::once(KeyCode::Null));
        }
    }
}
