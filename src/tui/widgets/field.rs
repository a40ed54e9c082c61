//! A line of text being typed.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Paragraph, Widget};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthChar;

use crate::text::is_control;
use crate::tui::canvas::Canvas;

/// The most characters that a field holds.
/// It is past what any reader takes, so that too long a paste is refused there rather than cut short here.
const MOST_CHARACTERS: usize = 70_000;

#[derive(Debug, Clone, Default)]
pub struct Field(Input);

impl Field {
    pub fn new(text: &str) -> Self {
        let mut field = Self::default();
        field.paste(text);
        field
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// Puts text in at the cursor, on one line and without control codes.
    pub fn paste(&mut self, text: &str) {
        let (old, cursor) = (self.0.value().chars(), self.0.cursor());
        let spaced = text
            .chars()
            .map(|sign| if sign.is_whitespace() { ' ' } else { sign });
        let room = MOST_CHARACTERS.saturating_sub(old.clone().count());
        let added: Vec<char> = spaced
            .filter(|&sign| !is_control(sign))
            .take(room)
            .collect();
        let whole = old
            .clone()
            .take(cursor)
            .chain(added.iter().copied())
            .chain(old.skip(cursor))
            .collect();
        self.0 = Input::new(whole).with_cursor(cursor + added.len());
    }

    pub fn apply(&mut self, edit: InputRequest) {
        match edit {
            InputRequest::InsertChar(sign) => self.paste(&sign.to_string()),
            _ => drop(self.0.handle(edit)),
        }
    }

    /// Takes a key if it is one for typing, and says whether it was.
    pub fn edit(&mut self, key: KeyCode) -> bool {
        to_input_request(&Event::Key(key.into()))
            .map(|edit| self.apply(edit))
            .is_some()
    }

    /// Draws as much as fits around the cursor, on the first row of `area`.
    pub fn draw(&self, has_focus: bool, area: Rect, canvas: &mut Canvas) {
        let Some(last_column) = area.width.checked_sub(1).filter(|_| area.height > 0) else {
            return;
        };
        // Paragraph scrolls by at most 65,535 columns, so the hidden start is cut off here.
        let (hidden, mut columns) = (self.0.visual_scroll(last_column.into()), 0);
        let shown = self.text().trim_start_matches(|sign: char| {
            let is_hidden = columns < hidden;
            columns += sign.width().unwrap_or(0);
            is_hidden
        });
        Paragraph::new(shown).render(Rect { height: 1, ..area }, &mut canvas.buffer);
        if has_focus {
            let column = self
                .0
                .visual_cursor()
                .saturating_sub(hidden)
                .min(last_column.into());
            canvas.cursor = Some(Position::new(area.x + column as u16, area.y));
        }
    }
}
