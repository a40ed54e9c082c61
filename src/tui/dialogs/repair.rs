//! Saying what is damaged in a session, and offering to go on with the rest.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::storage::{Findings, SessionName};
use crate::text::{clipped, counted, printable};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, Verb, command_for};
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::task::Task;
use crate::tui::widgets::{self, draw_prose, take_last_rows};

#[derive(Debug)]
pub struct RepairOffer {
    name: SessionName,
    findings: Findings,
}

impl RepairOffer {
    pub const fn new(name: SessionName, findings: Findings) -> Self {
        Self { name, findings }
    }

    /// The keys, each with whether it takes the offer.
    pub fn choices() -> Vec<Binding<bool>> {
        vec![
            Binding::new(KeyCode::Enter, true, "mend and go on", "").or(Verb::Yes, true),
            Binding::new(KeyCode::Esc, false, "not now", "").or(Verb::No, false),
        ]
    }

    /// Whether a key takes the offer or turns it down, where there is no trainer behind it to quit.
    pub fn choice(key: KeyCode) -> Option<bool> {
        command_for(key, Self::choices()).or_else(|| (key == Verb::Quit.into()).then_some(false))
    }

    pub fn draw_over(&self, area: Rect, canvas: &mut Canvas) {
        let title = format!(
            "The session '{}' is damaged",
            clipped(&self.name.to_string(), 40)
        );
        let mut area = widgets::window(&title, area, canvas);
        let kept = counted(self.findings.kept as u64, "decision");
        let offer = vec![
            Line::styled(
                format!("Go on with all that can be read, and its {kept}?"),
                theme::ACCENT,
            ),
            Line::raw("The damaged files will be kept, untouched, beside the mended ones."),
        ];
        draw_prose(offer, take_last_rows(&mut area, 3), canvas);
        let problem = |problem: &String| {
            [
                Line::raw(clipped(&printable(problem), 300)),
                Line::default(),
            ]
        };
        draw_prose(
            self.findings
                .problems
                .iter()
                .flat_map(problem)
                .collect::<Vec<_>>(),
            area,
            canvas,
        );
    }
}

impl Controls for RepairOffer {
    type Command = bool;

    fn bindings(&self, _: &Context) -> Vec<Binding<bool>> {
        Self::choices()
    }

    fn perform(&mut self, is_taken: bool, _: &Context) -> Vec<Request> {
        vec![if is_taken {
            Request::Task(Task::RepairSession(self.name.clone()))
        } else {
            Request::CloseDialog
        }]
    }
}

impl Pane for RepairOffer {
    fn draw(&self, _: &Context, area: Rect, canvas: &mut Canvas) {
        self.draw_over(area, canvas);
    }
}
