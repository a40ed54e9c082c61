//! The dialog that says what is damaged in a session, and offers to continue with the rest.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::storage::{DamageReport, SessionName};
use crate::text::{clipped, counted, printable};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, Shortcut, command_for};
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::task::Task;
use crate::tui::widgets::{self, draw_wrapped, take_last_rows};

/// The name is clipped to this, so that the title fits the smallest window.
const MAX_NAME_WIDTH: usize = 40;

/// Each problem is clipped to this, so that a long one leaves room for the others.
const MAX_PROBLEM_WIDTH: usize = 300;

#[derive(Debug)]
pub struct RepairOffer {
    name: SessionName,
    damage: DamageReport,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RepairReply {
    Accept,
    Decline,
}

impl RepairOffer {
    pub const fn new(name: SessionName, damage: DamageReport) -> Self {
        Self { name, damage }
    }

    /// Returns the dialog's bindings. It needs no context, so it can be used at start-up.
    pub fn key_bindings() -> Vec<Binding<RepairReply>> {
        use RepairReply::{Accept, Decline};

        vec![
            Binding::new(KeyCode::Enter, Accept, "repair and go on", "").or(Shortcut::Yes, Accept),
            Binding::new(KeyCode::Esc, Decline, "not now", "").or(Shortcut::No, Decline),
        ]
    }

    /// Returns what a key means at start-up. There is no trainer to quit yet, so the key for
    /// quitting declines the offer.
    pub fn reply_at_startup(key: KeyCode) -> Option<RepairReply> {
        if key == Shortcut::Quit.into() {
            return Some(RepairReply::Decline);
        }
        command_for(key, Self::key_bindings())
    }

    /// Draws the dialog. It needs no context, so it can be used at start-up.
    pub fn draw_window(&self, area: Rect, canvas: &mut Canvas) {
        let name = clipped(&self.name.to_string(), MAX_NAME_WIDTH);
        let title = format!("The session '{name}' is damaged");
        let mut area = widgets::draw_dialog_frame(&title, area, canvas);

        let kept = counted(self.damage.readable_decisions as u64, "decision");
        let question =
            format!("Do you want to go on with the part that can be read? It has {kept}.");
        let offer = vec![
            Line::styled(question, theme::ACCENT),
            Line::raw("The damaged files will be kept, untouched, beside the repaired ones."),
        ];
        draw_wrapped(offer, take_last_rows(&mut area, 3), canvas);

        let mut lines = Vec::new();
        for problem in &self.damage.problems {
            lines.push(Line::raw(clipped(&printable(problem), MAX_PROBLEM_WIDTH)));
            lines.push(Line::default());
        }
        draw_wrapped(lines, area, canvas);
    }
}

impl Controls for RepairOffer {
    type Command = RepairReply;

    fn bindings(&self, _: &Context) -> Vec<Binding<RepairReply>> {
        Self::key_bindings()
    }

    fn perform(&mut self, reply: RepairReply, _: &Context) -> Vec<Request> {
        match reply {
            RepairReply::Accept => vec![Request::Task(Task::RepairSession(self.name.clone()))],
            RepairReply::Decline => vec![Request::CloseDialog],
        }
    }
}

impl Pane for RepairOffer {
    fn draw(&self, _: &Context, area: Rect, canvas: &mut Canvas) {
        self.draw_window(area, canvas);
    }
}
