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

pub use field::Field;
pub use file_report::FileReport;
pub use frames::{clear_window, felt, frame, inside, paged, panel, window};
pub use layouts::beside_panel;
pub use list::{column_width, draw_choices};
pub use rows::{take_last_rows, take_rows};
pub use verdicts::{decision, verdict, with_lesson};
pub use words::{definition, draw_latest, draw_lines, draw_note, draw_prose, draw_spaced, ready};
