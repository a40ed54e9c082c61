//! What can happen to the trainer, and what it can ask of the world in return.

use std::path::PathBuf;

use crossterm::event::{self as terminal, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::jobs::{Answer, Job};
use crate::storage::SessionName;
use crate::storage::export::Format;
use crate::training::SystemChoice;

#[derive(Debug)]
pub enum Event {
    Key(KeyCode),
    Paste(String),
    Click(Position),
    Resize,
    Finished(Box<Job>, Box<Answer>),
    /// Ctrl-C, a signal, or the end of the input.
    Quit,
    Crashed,
}

impl Event {
    /// Key releases, and chords that belong to the terminal or the system, are nothing to us.
    pub fn from_terminal(event: terminal::Event) -> Option<Self> {
        match event {
            terminal::Event::Key(key) if key.kind != KeyEventKind::Release => {
                // Windows reports AltGr, which some keyboards need for brackets, as both of these.
                match (
                    key.modifiers.contains(KeyModifiers::CONTROL),
                    key.modifiers.contains(KeyModifiers::ALT),
                    key.code,
                ) {
                    (true, false, KeyCode::Char('c')) => Some(Self::Quit),
                    (true, false, KeyCode::Char('j')) => Some(Self::Key(KeyCode::Enter)),
                    (true, false, KeyCode::Char('h')) => Some(Self::Key(KeyCode::Backspace)),
                    (control, alt, code) => (control == alt).then_some(Self::Key(code)),
                }
            }
            terminal::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Self::Click(Position::new(mouse.column, mouse.row))),
                MouseEventKind::ScrollUp => Some(Self::Key(KeyCode::Up)),
                MouseEventKind::ScrollDown => Some(Self::Key(KeyCode::Down)),
                _ => None,
            },
            terminal::Event::Paste(text) => Some(Self::Paste(text)),
            terminal::Event::Resize(..) => Some(Self::Resize),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    Quit,
    UseSystem(SystemChoice),
    /// Reads any of the player's own files into the settings dialog.
    LoadFile(PathBuf),
    ListSessions,
    Manage(SessionTask),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SessionTask {
    Create(SessionName),
    Switch(SessionName),
    Rename(SessionName, SessionName),
    Delete(SessionName),
    Export(SessionName, Format),
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    #[test]
    fn releases_and_chords_are_not_moves() {
        let event = |modifiers, kind| {
            Event::from_terminal(terminal::Event::Key(KeyEvent::new_with_kind(KeyCode::Char('s'), modifiers, kind)))
        };
        assert!(matches!(event(KeyModifiers::NONE, KeyEventKind::Press), Some(Event::Key(KeyCode::Char('s')))));
        assert!(event(KeyModifiers::NONE, KeyEventKind::Release).is_none());
        assert!(event(KeyModifiers::CONTROL, KeyEventKind::Press).is_none());
    }
}
