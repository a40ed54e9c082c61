//! Widgets and drawing helpers that several screens share.

pub mod advice;
pub mod bars;
pub mod buttons;
mod card_faces;
pub mod cards;
pub mod chart;
pub mod chips;
mod field;
mod file_report;
mod frames;
pub mod hand_grid;
mod layouts;
mod list;
pub mod position;
pub mod range;
mod rows;
pub mod seats;
pub mod solver;
pub mod stages;
pub mod stakes;
mod text;
pub mod tray;
mod verdicts;

pub use field::TextField;
pub use file_report::FileReport;
pub use frames::{
    FRAME_HEIGHT, FRAME_WIDTH, draw_block, draw_dialog_frame, draw_felt_panel,
    draw_paged_dialog_frame, draw_panel, frame, tabbed_frame,
};
pub use layouts::table_and_side_panel;
pub use list::{column_width, draw_choices};
pub use rows::{take_last_rows, take_rows};
pub use text::{
    definition, draw_last_paragraphs, draw_lines, draw_note, draw_paragraph, draw_spaced,
    draw_wrapped, result_or_draw_status, wrapped_height,
};
pub use verdicts::{decision_line, verdict_line, with_lesson};
