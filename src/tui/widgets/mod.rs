//! Pieces that several screens draw.

pub mod advice;
pub mod bars;
pub mod cards;
pub mod chart;
pub mod chips;
mod field;
mod file_report;
mod frames;
mod layouts;
mod list;
pub mod position;
pub mod range;
mod rows;
pub mod seats;
pub mod solver;
pub mod stages;
pub mod tray;
mod verdicts;
mod words;

pub use self::field::Field;
pub use self::file_report::FileReport;
pub use self::frames::{clear_window, felt, frame, inside, paged, panel, window};
pub use self::layouts::beside_panel;
pub use self::list::{column_width, draw_choices};
pub use self::rows::{take_last_rows, take_rows};
pub use self::verdicts::{decision, verdict, with_lesson};
pub use self::words::{
    definition, draw_latest, draw_lines, draw_note, draw_prose, draw_spaced, ready,
};
