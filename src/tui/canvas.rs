//! A frame as it is drawn, with notes on what it shows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::input::Targets;
use crate::blackjack::Money;
use crate::training::{Glyphs, Help, OpenQuestion, Theme};

#[derive(Debug)]
pub struct Canvas {
    pub buffer: Buffer,
    pub targets: Targets,
    /// The question that the frame puts to the player.
    pub question: Option<OpenQuestion>,
    /// All in the frame that an answer could be read from. Whatever draws such a thing adds it here.
    pub help: Vec<Help>,
    /// The bankroll as far as the felt has shown it, while a round is being dealt.
    pub bankroll: Option<Money>,
    /// Where typing goes, if anywhere.
    pub cursor: Option<Position>,
    /// The theme and the characters that the finished frame is fitted to.
    pub theme: Theme,
    pub glyphs: Glyphs,
}

impl Canvas {
    pub fn new(window: Rect, theme: Theme, glyphs: Glyphs) -> Self {
        let (buffer, targets) = (Buffer::empty(window), Targets::default());
        Self {
            buffer,
            targets,
            question: None,
            help: Vec::new(),
            bankroll: None,
            cursor: None,
            theme,
            glyphs,
        }
    }

    /// What has been drawn in some part of the frame, a row to a line.
    pub fn text_in(&self, area: Rect) -> String {
        let row = |row: Rect| {
            row.positions()
                .map(|position| self.buffer[position].symbol())
                .collect::<String>()
        };
        crate::text::joined(area.rows().map(row), "\n")
    }
}
