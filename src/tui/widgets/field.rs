//! A one-line text input.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Paragraph, Widget};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthChar;

use crate::text::is_control;
use crate::tui::canvas::Canvas;

/// The most characters that a field holds. It is more than any parser accepts, so that too long a
/// paste is refused there rather than cut short here.
const MAX_CHARACTERS: usize = 70_000;

/// A line of text that is being edited, with its cursor.
#[derive(Debug, Clone, Default)]
pub struct TextField(Input);

impl TextField {
    pub fn new(text: &str) -> Self {
        let mut field = Self::default();
        field.paste(text);
        field
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// Inserts text at the cursor. Whitespace becomes spaces, and control codes are dropped.
    pub fn paste(&mut self, text: &str) {
        let mut characters: Vec<char> = self.text().chars().collect();
        let room = MAX_CHARACTERS.saturating_sub(characters.len());
        let inserted: Vec<char> = text
            .chars()
            .map(whitespace_as_space)
            .filter(|&character| !is_control(character))
            .take(room)
            .collect();

        let cursor = self.0.cursor();
        let new_cursor = cursor + inserted.len();
        characters.splice(cursor..cursor, inserted);
        self.0 = Input::new(String::from_iter(characters)).with_cursor(new_cursor);
    }

    /// Makes an edit. A typed character is cleaned as pasted text is.
    pub fn apply(&mut self, edit: InputRequest) {
        if let InputRequest::InsertChar(character) = edit {
            self.paste(&character.to_string());
        } else {
            self.0.handle(edit);
        }
    }

    /// Applies `key` if it is an editing key, and returns whether it was.
    pub fn handle_key(&mut self, key: KeyCode) -> bool {
        let Some(edit) = to_input_request(&Event::Key(key.into())) else {
            return false;
        };
        self.apply(edit);
        true
    }

    /// Draws as much as fits around the cursor, on the first row of `area`.
    pub fn draw(&self, has_focus: bool, area: Rect, canvas: &mut Canvas) {
        if area.is_empty() {
            return;
        }
        let last_column = usize::from(area.width - 1);

        // Paragraph scrolls by at most 65,535 columns, so the hidden start is cut off here.
        let hidden_columns = self.0.visual_scroll(last_column);
        let shown = skip_columns(self.text(), hidden_columns);
        Paragraph::new(shown).render(Rect { height: 1, ..area }, &mut canvas.buffer);

        if has_focus {
            let column = self.0.visual_cursor().saturating_sub(hidden_columns);
            let column = column.min(last_column) as u16;
            canvas.cursor = Some(Position::new(area.x + column, area.y));
        }
    }
}

fn whitespace_as_space(character: char) -> char {
    if character.is_whitespace() {
        ' '
    } else {
        character
    }
}

/// Returns `text` without the characters that start in its first `columns` columns.
fn skip_columns(text: &str, columns: usize) -> &str {
    let mut skipped = 0;
    for (offset, character) in text.char_indices() {
        if skipped >= columns {
            return &text[offset..];
        }
        skipped += character.width().unwrap_or(0);
    }
    ""
}
