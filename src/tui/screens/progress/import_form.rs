//! Asking where the player's hand histories are.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Binding;
use crate::tui::jobs::typed_path;
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::task::Task;
use crate::tui::widgets::{self, Field, draw_prose, take_rows};

const ABOUT: &str = "Give the path of a file or a folder of hand histories. Only hands that are new are added, and no \
                     player's name is kept. Each kind of table is solved once, so a first import can take minutes. If \
                     you quit, import the same path again to go on.";

#[derive(Debug, Default)]
pub struct ImportForm(Field);

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Import,
    Cancel,
}

impl Controls for ImportForm {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        vec![
            Binding::new(KeyCode::Enter, Command::Import, "import", "")
                .when(!self.0.text().trim().is_empty()),
            Binding::new(KeyCode::Esc, Command::Cancel, "cancel", ""),
        ]
    }

    fn perform(&mut self, command: Command, _: &Context) -> Vec<Request> {
        match command {
            Command::Import => vec![
                Request::CloseDialog,
                Request::Task(Task::Import(typed_path(self.0.text()))),
            ],
            Command::Cancel => vec![Request::CloseDialog],
        }
    }
}

impl Pane for ImportForm {
    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.0)
    }

    fn draw(&self, _: &Context, area: Rect, canvas: &mut Canvas) {
        let mut area = widgets::window("Import hands", area, canvas);
        self.0.draw(
            true,
            widgets::panel("Path", take_rows(&mut area, 3), canvas),
            canvas,
        );
        draw_prose(ABOUT, area, canvas);
    }
}
