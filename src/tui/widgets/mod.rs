//! Widgets and drawing helpers that several screens share.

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
mod text;
pub mod tray;
mod verdicts;

pub use field::Field;
pub use file_report::FileReport;
pub use frames::{
    FRAME_HEIGHT, FRAME_WIDTH, clear_window, felt, frame, inside, paged, panel, window,
};
pub use layouts::beside_panel;
pub use list::{column_width, draw_choices};
pub use rows::{take_last_rows, take_rows};
pub use text::{definition, draw_latest, draw_lines, draw_note, draw_prose, draw_spaced, ready};
pub use verdicts::{decision, verdict, with_lesson};
