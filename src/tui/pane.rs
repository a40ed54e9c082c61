//! What a screen or a dialog is: something that owns its state, reads a [`Context`], and asks for changes.

use std::fmt::Debug;
use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::context::Context;
use super::input::{Binding, command_for, wrapped};
use super::jobs::{Finished, Job};
use super::notice::Notice;
use super::task::Task;
use super::widgets::Field;
use crate::setting::keywords;
use crate::training::coach::Topic;
use crate::training::{Answer, Change, DrillChange, Settings};

keywords!(Screen as "the screen" {
    Table = "Table",
    Drills = "Drills",
    Poker = "Poker",
    Charts = "Charts",
    Lab = "Lab",
    Progress = "Progress",
});

/// A change outside a pane, which the app makes for it.
#[derive(Debug)]
pub enum Request {
    Answer(Answer),
    Change(Change),
    Notify(Notice),
    /// Opens a dialog over the screen.
    Open(Box<dyn Pane>),
    CloseDialog,
    Show(Screen),
    /// Returns to the screen that last asked for another.
    GoBack,
    Task(Task),
}

impl Request {
    pub fn change(change: impl Into<Change>) -> Self {
        Self::Change(change.into())
    }

    /// Begins a drill, which ends back on the screen that asked for it.
    pub fn drill(topic: Topic) -> Vec<Self> {
        vec![
            Self::change(DrillChange::Start(topic)),
            Self::Show(Screen::Drills),
        ]
    }

    /// Asks for the settings as `edit` leaves them.
    pub fn settings(cx: &Context, edit: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = cx.session().settings.clone();
        edit(&mut settings);
        Self::change(settings)
    }
}

/// A pane's keys, and what they do.
pub trait Controls {
    type Command;

    /// The keys as things stand. They drive dispatch, the footer and the help.
    fn bindings(&self, cx: &Context) -> Vec<Binding<Self::Command>>;
    fn perform(&mut self, command: Self::Command, cx: &Context) -> Vec<Request>;
}

pub trait Pane: AnyControls + Debug {
    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas);

    /// The field that typing goes to.
    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    /// The slow work that it needs done while it shows.
    fn jobs(&self, _: &Context) -> Vec<Job> {
        Vec::new()
    }

    /// Hears that a job has finished. A result that is kept needs no hearing: it is in the context.
    fn receive(&mut self, _: &Finished, _: &Context) -> Vec<Request> {
        Vec::new()
    }

    /// When it must next have a [`Self::tick`], if no other event brings one first.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Does what is due. It follows every event while the pane is in front.
    fn tick(&mut self, _: &Context) -> Vec<Request> {
        Vec::new()
    }

    /// Stops whatever runs by itself. It follows every event while the pane is not in front.
    fn pause(&mut self) {}
}

/// [`Controls`] without their type of command, so that any pane can stand in one list.
pub trait AnyControls {
    fn keys(&self, cx: &Context) -> Vec<Binding<()>>;
    /// Acts on a key and gives its requests, or none if the key means nothing here.
    fn press(&mut self, key: KeyCode, cx: &Context) -> Option<Vec<Request>>;
}

impl<T: Controls> AnyControls for T {
    fn keys(&self, cx: &Context) -> Vec<Binding<()>> {
        wrapped(self.bindings(cx), drop)
    }

    fn press(&mut self, key: KeyCode, cx: &Context) -> Option<Vec<Request>> {
        command_for(key, self.bindings(cx)).map(|command| self.perform(command, cx))
    }
}
