//! A line of text being typed.

use crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::text::is_control;
use crate::tui::theme;

/// Past what any reader takes, so that too long a paste is refused there rather than cut short here.
const MOST_CHARACTERS: usize = 70_000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Field(String);

impl Field {
    pub fn new(text: &str) -> Self {
        let mut field = Self::default();
        field.paste(text);
        field
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn paste(&mut self, text: &str) {
        let room = MOST_CHARACTERS - self.0.chars().count();
        let spaced = text.chars().map(|sign| if sign.is_whitespace() { ' ' } else { sign });
        self.0.extend(spaced.filter(|&sign| !is_control(sign)).take(room));
    }

    /// Says whether the key was one for typing.
    pub fn edit(&mut self, key: KeyCode) -> bool {
        match key {
            KeyCode::Char(sign) => self.paste(&sign.to_string()),
            KeyCode::Backspace => drop(self.0.pop()),
            KeyCode::Delete => self.0.clear(),
            _ => return false,
        }
        true
    }

    /// As much of the end as fits, with a caret if it has the focus.
    pub fn line(&self, width: u16, has_focus: bool) -> Line<'_> {
        let ends = self.0.char_indices().rev().map(|(start, _)| &self.0[start..]);
        let end =
            ends.take(4 * usize::from(width)).take_while(|end| end.width() < width.into()).last().unwrap_or_default();
        Line::from_iter([Span::raw(end)].into_iter().chain(has_focus.then(|| Span::styled("_", theme::ACCENT))))
    }
}
