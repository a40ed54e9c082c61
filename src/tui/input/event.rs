//! What can happen to the trainer.

use crossterm::event::{
    self as terminal, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

use crate::tui::jobs::Finished;

#[derive(Debug)]
pub enum Event {
    Key(KeyCode),
    /// A chord that edits a line of text, such as Ctrl-U.
    Edit(InputRequest),
    Paste(String),
    Click(Position),
    Resize,
    /// A time that something was waiting for has come.
    Deadline,
    Finished(Finished),
    /// Ctrl-C, a signal, or the end of the input.
    Quit,
    Crashed,
}

impl Event {
    /// The event for one of the terminal's.
    /// There is none for a key release, or a chord that belongs to the terminal or the system.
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
                    (control, alt, code) if control == alt => Some(Self::Key(code)),
                    _ => to_input_request(&event).map(Self::Edit),
                }
            }
            terminal::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Self::Click(Position::new(mouse.column, mouse.row)))
                }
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

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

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
