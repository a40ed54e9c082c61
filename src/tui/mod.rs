//! The trainer's terminal interface.
//!
//! One thread owns the state. Keys, signals and finished jobs reach it through one channel; it
//! updates, saves, starts the jobs that the new state wants, and draws.

mod app;
mod dialogs;
mod event;
mod frame;
mod jobs;
mod keys;
mod look;
mod runtime;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod workers;

use std::ops::ControlFlow;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use self::event::Event;
pub use self::look::{Look, Palette};
use self::runtime::Runtime;
pub use self::runtime::anchored;
use self::terminal::Screen;
use self::workers::Workers;
use crate::storage::{Library, StorageError, Store};
use crate::training::Session;

/// How long a frame waits for its advice, so that the panel does not blink empty after each key.
const PATIENCE: Duration = Duration::from_millis(25);

#[derive(Debug, thiserror::Error)]
pub enum Stopped {
    #[error("the terminal failed: {0}")]
    Terminal(#[from] std::io::Error),
    #[error("the last changes were not saved: {0}")]
    Unsaved(#[from] StorageError),
    #[error("a calculation crashed; the session is saved")]
    Crashed,
}

pub fn run(library: Library, store: Store, session: Session, look: Look) -> Result<(), Stopped> {
    let mut runtime = Runtime::new(library, store, session);
    let ended = event_loop(&mut runtime, look);
    runtime.close()?;
    ended
}

fn event_loop(runtime: &mut Runtime, look: Look) -> Result<(), Stopped> {
    let (sender, events) = mpsc::channel();
    terminal::forward_signals(sender.clone())?;
    let mut screen = Screen::open()?;
    terminal::forward_input(sender.clone());
    let mut workers = Workers::new(sender);

    let mut frame_due = Some(Instant::now() + PATIENCE);
    loop {
        workers.start(runtime.app.wanted_jobs());
        let event = match frame_due {
            None => events.recv().ok(),
            Some(due) if due <= Instant::now() => None,
            Some(due) if workers.is_advising() => {
                events.recv_timeout(due.saturating_duration_since(Instant::now())).ok()
            }
            Some(_) => events.try_recv().ok(),
        };
        let Some(event) = event else {
            screen.draw(|area, buffer| frame::draw(&runtime.app, look, area, buffer))?;
            frame_due = None;
            continue;
        };
        match &event {
            Event::Crashed => return Err(Stopped::Crashed),
            Event::Finished(job, _) => workers.finished(job),
            _ => {}
        }
        if runtime.handle(event, Timestamp::now()) == ControlFlow::Break(()) {
            return Ok(());
        }
        frame_due.get_or_insert_with(|| Instant::now() + PATIENCE);
    }
}
