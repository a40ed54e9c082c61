//! The dialog that asks for the path of the hand histories to import.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Binding;
use crate::tui::jobs::parse_typed_path;
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::task::Task;
use crate::tui::widgets::{self, TextField, draw_wrapped, take_rows};

const INSTRUCTIONS: &str = "Give the path of a file or a folder of hand histories. Only hands that \
    are new are added, and no player's name is kept. Each kind of table is solved once, so a first \
    import can take minutes. If you quit, import the same path again to go on.";

/// The height of the text field, with its border.
const FIELD_HEIGHT: u16 = 3;

#[derive(Debug, Default)]
pub struct ImportForm {
    path: TextField,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Import,
    Cancel,
}

impl Controls for ImportForm {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        let has_path = !self.path.text().trim().is_empty();
        vec![
            Binding::new(KeyCode::Enter, Command::Import, "import", "").enabled_if(has_path),
            Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
        ]
    }

    fn perform(&mut self, command: Command, _: &Context) -> Vec<Request> {
        match command {
            Command::Import => {
                let path = parse_typed_path(self.path.text());
                vec![Request::CloseDialog, Request::Task(Task::Import(path))]
            }
            Command::Cancel => vec![Request::CloseDialog],
        }
    }
}

impl Pane for ImportForm {
    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.path)
    }

    fn draw(&self, _: &Context, area: Rect, canvas: &mut Canvas) {
        let mut area = widgets::draw_dialog_frame("Import hands", area, canvas);
        let field_area = widgets::draw_panel("Path", take_rows(&mut area, FIELD_HEIGHT), canvas);
        self.path.draw(true, field_area, canvas);
        draw_wrapped(INSTRUCTIONS, area, canvas);
    }
}
