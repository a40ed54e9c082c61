//! The events that drive the trainer.

use crossterm::event::{
    self as terminal, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

use crate::tui::jobs::FinishedJob;

#[derive(Debug)]
pub enum Event {
    Key(KeyCode),
    /// A key combination that edits a line of text, such as Ctrl-U.
    Edit(InputRequest),
    Paste(String),
    Click(Position),
    Resize,
    /// Ctrl-Z, which asks to go back to the shell for a while.
    Suspend,
    /// The program is running again after it was stopped.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
    Resume,
    /// A deadline has passed with no other event.
    Deadline,
    /// A background job has finished.
    Finished(FinishedJob),
    /// Ctrl-C, a signal, or the end of the input.
    Quit,
    /// A background job has panicked.
    Crashed,
}

impl Event {
    /// Converts a terminal event. Returns `None` for those that the trainer ignores, such as a key
    /// release or a key combination that belongs to the terminal or the system.
    pub fn from_terminal(event: terminal::Event) -> Option<Self> {
        match event {
            terminal::Event::Key(key) => Self::from_key(key),
            terminal::Event::Mouse(mouse) => Self::from_mouse(mouse),
            terminal::Event::Paste(text) => Some(Self::Paste(text)),
            terminal::Event::Resize(..) => Some(Self::Resize),
            _ => None,
        }
    }

    fn from_key(key: KeyEvent) -> Option<Self> {
        if key.kind == KeyEventKind::Release {
            return None;
        }

        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        let has_alt = key.modifiers.contains(KeyModifiers::ALT);

        // A plain key has neither modifier. One typed with AltGr, which some keyboards need for
        // brackets, has both on Windows.
        if has_control == has_alt {
            return Some(Self::Key(key.code));
        }

        match key.code {
            KeyCode::Char('c') if has_control => Some(Self::Quit),
            KeyCode::Char('z') if has_control => Some(Self::Suspend),
            // In ASCII, Ctrl-J is a line feed and Ctrl-H is a backspace.
            KeyCode::Char('j') if has_control => Some(Self::Key(KeyCode::Enter)),
            KeyCode::Char('h') if has_control => Some(Self::Key(KeyCode::Backspace)),
            _ => to_input_request(&terminal::Event::Key(key)).map(Self::Edit),
        }
    }

    fn from_mouse(mouse: MouseEvent) -> Option<Self> {
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Self::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::ScrollUp => Some(Self::Key(KeyCode::Up)),
            MouseEventKind::ScrollDown => Some(Self::Key(KeyCode::Down)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn releases_and_chords_are_not_moves() {
        let event = |modifiers, kind| {
            Event::from_terminal(terminal::Event::Key(KeyEvent::new_with_kind(
                KeyCode::Char('s'),
                modifiers,
                kind,
            )))
        };
        assert!(matches!(
            event(KeyModifiers::NONE, KeyEventKind::Press),
            Some(Event::Key(KeyCode::Char('s')))
        ));
        assert!(event(KeyModifiers::NONE, KeyEventKind::Release).is_none());
        assert!(event(KeyModifiers::CONTROL, KeyEventKind::Press).is_none());
    }
}
