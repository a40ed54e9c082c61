//! The dialog that lists the files in which the last import found no hand, each with the reason.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::setting::Step;
use crate::text::counted;
use crate::training::poker::UnreadFile;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, UP_DOWN};
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::widgets::FileReport;

#[derive(Debug)]
pub struct UnreadFiles {
    report: FileReport,
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Scroll(Step),
    Close,
}

impl UnreadFiles {
    pub fn new(files: &[UnreadFile]) -> Self {
        let summary = format!(
            "No hand could be read from {}.",
            counted(files.len() as u64, "file")
        );
        let reasons = files
            .iter()
            .map(|unread| (unread.file.clone(), unread.why.clone()))
            .collect();

        let report = FileReport::new(
            "Import hands",
            summary,
            "The hands in any other files were read.",
            reasons,
        );
        Self { report }
    }
}

impl Controls for UnreadFiles {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        vec![
            Binding::pair(UP_DOWN, Command::Scroll, "scroll", ""),
            Binding::new(KeyCode::Esc, Command::Close, "close", "")
                .or(KeyCode::Enter, Command::Close),
        ]
    }

    fn perform(&mut self, command: Command, _: &Context) -> Vec<Request> {
        match command {
            Command::Scroll(step) => {
                self.report.scroll(step);
                Vec::new()
            }
            Command::Close => vec![Request::CloseDialog],
        }
    }
}

impl Pane for UnreadFiles {
    fn draw(&self, _: &Context, area: Rect, canvas: &mut Canvas) {
        self.report.draw(area, canvas);
    }
}
