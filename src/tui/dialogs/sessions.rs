//! The list of training sessions.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Dialog;
use crate::setting::Step;
use crate::storage::export::Format;
use crate::storage::{Listing, SessionName};
use crate::text::padded;
use crate::tui::app::{App, Notice};
use crate::tui::event::{Effect, SessionTask};
use crate::tui::keys::{Binding, UP_DOWN};
use crate::tui::pointer::Targets;
use crate::tui::theme;
use crate::tui::widgets::{Field, lines, take_last_rows, take_rows, visible};

#[derive(Debug)]
pub struct SessionList {
    sessions: Vec<Listing>,
    row: usize,
    question: Option<Question>,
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
    Export(Format),
    Confirm,
    Cancel,
}

impl SessionList {
    pub fn new(sessions: Vec<Listing>, selected: &SessionName) -> Self {
        Self {
            row: sessions.iter().position(|listing| listing.name == *selected).unwrap_or(0),
            sessions,
            question: None,
        }
    }

    pub fn field(&mut self) -> Option<&mut Field> {
        match self.question.as_mut()? {
            Question::NewName(field) | Question::OtherName(field) => Some(field),
            Question::Delete => None,
        }
    }

    pub const fn is_typing(&self) -> bool {
        matches!(self.question, Some(Question::NewName(_) | Question::OtherName(_)))
    }

    fn selected(&self) -> Option<SessionName> {
        self.sessions.get(self.row).map(|listing| listing.name.clone())
    }

    pub fn bindings(&self) -> Vec<Binding<Command>> {
        match self.question {
            Some(Question::Delete) => {
                vec![
                    Binding::new('y', Command::Confirm, "delete", ""),
                    Binding::new('n', Command::Cancel, "keep", "").or(KeyCode::Esc, Command::Cancel),
                ]
            }
            Some(_) => vec![
                Binding::new(KeyCode::Enter, Command::Confirm, "confirm", ""),
                Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
            ],
            None => vec![
                Binding::pair(UP_DOWN, Command::Row, "choose", "").help_only(),
                Binding::new(KeyCode::Enter, Command::Confirm, "open", ""),
                Binding::new('n', Command::New, "new", ""),
                Binding::new('r', Command::Rename, "rename", ""),
                Binding::new('d', Command::Delete, "delete", ""),
                Binding::new('e', Command::Export(Format::Csv), "export", ""),
                Binding::new('j', Command::Export(Format::Json), "JSON", ""),
                Binding::new(KeyCode::Esc, Command::Cancel, "close", ""),
            ],
        }
    }

    pub fn perform(mut self, command: Command, app: &mut App) -> Option<Effect> {
        let is_open_one = self.selected().as_ref() == Some(&app.name);
        let mut task = None;
        match (command, &self.question) {
            (Command::Cancel, None) => return None,
            (Command::Confirm, None) if is_open_one => return None,
            (Command::Cancel, Some(_)) => self.question = None,
            (Command::Row(step), _) => self.row = step.within(self.row, self.sessions.len()),
            (Command::New, _) => self.question = Some(Question::NewName(Field::default())),
            (Command::Rename, _) => {
                self.question = self.selected().map(|name| Question::OtherName(Field::new(&name.to_string())))
            }
            (Command::Delete, _) if is_open_one => {
                app.notice = Some(Notice::problem("This session is open. Open another, and then delete it."))
            }
            (Command::Delete, _) => self.question = self.selected().map(|_| Question::Delete),
            (Command::Export(format), _) => task = self.selected().map(|name| SessionTask::Export(name, format)),
            (Command::Confirm, None) => task = self.selected().map(SessionTask::Switch),
            (Command::Confirm, Some(Question::Delete)) => task = self.selected().map(SessionTask::Delete),
            (Command::Confirm, Some(question @ (Question::NewName(field) | Question::OtherName(field)))) => {
                match field.text().parse() {
                    Ok(name) if matches!(question, Question::NewName(_)) => task = Some(SessionTask::Create(name)),
                    Ok(name) => task = self.selected().map(|old| SessionTask::Rename(old, name)),
                    Err(problem) => app.notice = Some(Notice::problem(problem)),
                }
            }
        }
        app.dialog = Some(Dialog::Sessions(self));
        task.map(Effect::Manage)
    }

    pub fn draw(&self, open: &SessionName, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let mut area = super::window("Training sessions", area, buffer);
        let columns = |name: &str, rest: [String; 3]| {
            format!("{}{:>13}{:>17}{:>15}", padded(name, 31), rest[0], rest[1], rest[2])
        };
        let header = columns("  Name", ["Bankroll", "Blackjack right", "Poker right"].map(String::from));
        lines([Line::styled(header, theme::MUTED)], take_rows(&mut area, 1), buffer);

        // The last rows stay free for a notice.
        take_last_rows(&mut area, 4);
        let below = take_last_rows(&mut area, 2);
        let row = |(index, Listing { name, session }): (usize, &Listing)| {
            let figures = match session {
                Ok(session) => [
                    session.table.bankroll().to_string(),
                    session.blackjack_score.to_string(),
                    session.poker_score.to_string(),
                ],
                Err(_) => [String::new(), "cannot be opened".into(), String::new()],
            };
            let label = format!(
                "{} {name}{}",
                if index == self.row { '▸' } else { ' ' },
                if name == open { " (open)" } else { "" }
            );
            Line::styled(columns(&label, figures), if index == self.row { theme::SELECTED } else { theme::PLAIN })
        };
        let first = visible(self.row, self.sessions.len(), area.height).start;
        lines(self.sessions.iter().enumerate().skip(first).map(row), area, buffer);
        if self.question.is_none() {
            targets.list(area, first..self.sessions.len(), self.row, KeyCode::Enter);
        }

        let ask = |text: &str| Line::styled(text.to_owned(), theme::ACCENT);
        let question = match &self.question {
            None => vec![Line::styled("Each session has its own shoe, bankroll, options and history.", theme::MUTED)],
            Some(Question::NewName(field)) => vec![ask("A name for the new session:"), field.line(below.width, true)],
            Some(Question::OtherName(field)) => {
                vec![ask("Its new name (Delete clears):"), field.line(below.width, true)]
            }
            Some(Question::Delete) => {
                vec![ask(&format!("Delete '{}'? Press y or n.", self.selected().unwrap_or_default()))]
            }
        };
        lines(question, below, buffer);
    }
}
