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
mod palette;
mod pointer;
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

use jiff::{SignedDuration, Timestamp};

use self::event::Event;
pub use self::look::Look;
use self::runtime::Runtime;
pub use self::runtime::anchored;
use self::terminal::Screen;
use self::workers::Workers;
use crate::storage::{Library, StorageError, Store};
use crate::training::Session;
use crate::training::coach::Sitting;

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

/// The system's clock, or one that was set to another time and runs on from there.
#[derive(Debug, Clone, Copy, Default)]
pub struct Clock(SignedDuration);

impl Clock {
    pub fn set_to(time: Timestamp) -> Self {
        Self(time.duration_since(Timestamp::now()))
    }

    fn now(self) -> Timestamp {
        Timestamp::now().checked_add(self.0).unwrap_or(Timestamp::MAX)
    }
}

pub fn run(library: Library, store: Store, session: Session, look: Look, clock: Clock) -> Result<Sitting, Stopped> {
    let mut runtime = Runtime::new(library, store, session, clock.now());
    let ended = event_loop(&mut runtime, look, clock);
    runtime.close()?;
    ended.map(|()| runtime.sitting)
}

fn event_loop(runtime: &mut Runtime, look: Look, clock: Clock) -> Result<(), Stopped> {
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
            screen.draw(|area, buffer| runtime.app.targets = frame::draw(&runtime.app, look, area, buffer))?;
            frame_due = None;
            continue;
        };
        match &event {
            Event::Crashed => return Err(Stopped::Crashed),
            Event::Finished(job, _) => workers.finished(job),
            _ => {}
        }
        if runtime.handle(event, clock.now()) == ControlFlow::Break(()) {
            return Ok(());
        }
        frame_due.get_or_insert_with(|| Instant::now() + PATIENCE);
    }
}
