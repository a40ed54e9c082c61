//! The interface between the app and its panes.
//!
//! A pane is a screen or a dialog. It owns its state, reads the shared [`Context`], and returns
//! [`Request`]s for any change outside itself.

use std::fmt::Debug;
use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::context::Context;
use super::input::{Binding, command_for, map_commands};
use super::jobs::{FinishedJob, Job};
use super::notice::Notice;
use super::task::Task;
use super::widgets::TextField;
use crate::training::coach::Topic;
use crate::training::{Answer, Change, DrillChange, Screen, Settings};

/// Something that a pane asks the app to do.
#[derive(Debug)]
pub enum Request {
    /// Answers the open question.
    Answer(Answer),
    /// Changes the session.
    Change(Change),
    Notify(Notice),
    /// Opens a dialog over the screen.
    Open(Box<dyn Pane>),
    CloseDialog,
    /// Switches to another screen.
    Show(Screen),
    /// Returns to the screen that made the last [`Self::Show`].
    GoBack,
    /// Asks the runtime for a side effect, such as writing a file or quitting.
    Task(Task),
}

impl Request {
    pub fn change(change: impl Into<Change>) -> Self {
        Self::Change(change.into())
    }

    /// Returns the requests that start a drill. When it ends, the current screen is shown again.
    pub fn drill(topic: Topic) -> Vec<Self> {
        vec![
            Self::change(DrillChange::Start(topic)),
            Self::Show(Screen::Drills),
        ]
    }

    /// Returns the request that applies `edit` to the settings.
    pub fn settings(cx: &Context, edit: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = cx.session().settings.clone();
        edit(&mut settings);
        Self::change(settings)
    }
}

/// A pane's keys, and what they do.
pub trait Controls {
    type Command;

    /// Returns the bindings for the current state. Key dispatch, the footer and the help all use
    /// this one list.
    fn bindings(&self, cx: &Context) -> Vec<Binding<Self::Command>>;

    /// Carries out the command of a key that was pressed.
    fn perform(&mut self, command: Self::Command, cx: &Context) -> Vec<Request>;
}

/// A screen or a dialog.
pub trait Pane: AnyControls + Debug {
    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas);

    /// Returns the text field that has the focus, if any.
    fn field(&mut self) -> Option<&mut TextField> {
        None
    }

    /// Returns the background jobs whose results the pane needs while it is shown.
    fn jobs(&self, _: &Context) -> Vec<Job> {
        Vec::new()
    }

    /// Handles a finished job. This is only needed for results that the context does not keep.
    fn receive(&mut self, _: &FinishedJob, _: &Context) -> Vec<Request> {
        Vec::new()
    }

    /// Returns the latest time at which [`Self::tick`] must next be called.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Does any timed work that is due. It is called after every event while the pane is in front.
    fn tick(&mut self, _: &Context) -> Vec<Request> {
        Vec::new()
    }

    /// Stops any timers and animations. It is called after every event while the pane is not in
    /// front.
    fn pause(&mut self) {}
}

/// [`Controls`] with the command type erased, so that every pane can be used as a `dyn Pane`.
pub trait AnyControls {
    /// Returns the current bindings, without their commands.
    fn keys(&self, cx: &Context) -> Vec<Binding<()>>;

    /// Handles a key and returns the resulting requests, or `None` if the key is not bound.
    fn press(&mut self, key: KeyCode, cx: &Context) -> Option<Vec<Request>>;
}

impl<T: Controls> AnyControls for T {
    fn keys(&self, cx: &Context) -> Vec<Binding<()>> {
        map_commands(self.bindings(cx), |_command| ())
    }

    fn press(&mut self, key: KeyCode, cx: &Context) -> Option<Vec<Request>> {
        let command = command_for(key, self.bindings(cx))?;
        Some(self.perform(command, cx))
    }
}
