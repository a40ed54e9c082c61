//! The surface that one frame is drawn on.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::input::ClickTargets;
use crate::blackjack::Money;
use crate::text::joined;
use crate::training::{Glyphs, Help, OpenQuestion, Theme};

/// The cells of a frame, together with what the app needs to know about their contents.
#[derive(Debug)]
pub struct Canvas {
    pub buffer: Buffer,
    /// The areas that can be clicked.
    pub targets: ClickTargets,
    /// The question that the frame asks the player, if any.
    pub question: Option<OpenQuestion>,
    /// Everything in the frame that could give an answer away, such as a chart. Code that draws
    /// such a thing must add it here.
    pub help: Vec<Help>,
    /// The bankroll to show while a round is being dealt. It leaves out any result that the
    /// player has not seen yet.
    pub bankroll: Option<Money>,
    /// The position of the text cursor, if a field has the focus.
    pub cursor: Option<Position>,
    /// The theme that is applied to the finished frame.
    pub theme: Theme,
    /// The character set that is applied to the finished frame.
    pub glyphs: Glyphs,
}

impl Canvas {
    pub fn new(window: Rect, theme: Theme, glyphs: Glyphs) -> Self {
        Self {
            buffer: Buffer::empty(window),
            targets: ClickTargets::default(),
            question: None,
            help: Vec::new(),
            bankroll: None,
            cursor: None,
            theme,
            glyphs,
        }
    }

    /// Returns the text drawn so far in `area`, with one line for each row.
    pub fn text_in(&self, area: Rect) -> String {
        joined(area.rows().map(|row| self.text_in_row(row)), "\n")
    }

    fn text_in_row(&self, row: Rect) -> String {
        row.positions()
            .map(|position| self.buffer[position].symbol())
            .collect()
    }
}
