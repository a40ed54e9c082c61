//! The parts that every lesson's page is made of.

use ratatui::text::Line;

use crate::training::Help;
use crate::training::course::LessonText;

/// The width of the illustration beside the text.
pub const ILLUSTRATION_WIDTH: u16 = 34;

pub struct LessonContent {
    /// The rule and its reason.
    pub text: LessonText,
    /// Further text, under the reason.
    pub notes: Vec<Line<'static>>,
    /// A chart or a table. If it is empty, the text takes its room.
    pub illustration: Vec<Line<'static>>,
    /// A plot that goes under the text if there is room.
    pub background: Vec<Line<'static>>,
    /// What the page shows that an answer could be read from.
    pub help: Vec<Help>,
}
