//! The trainer's terminal interface.
//!
//! One thread owns the state. Keys, signals and finished jobs reach it through one channel; it
//! updates, saves, starts the jobs that the new state wants, and draws.

mod app;
mod clock;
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

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

pub use self::clock::Clock;
use self::event::Event;
use self::jobs::Workers;
pub use self::look::Look;
use self::runtime::Runtime;
pub use self::runtime::anchored;
use self::terminal::Screen;
use crate::storage::{Library, StorageError, Store};
use crate::training::Session;
use crate::training::coach::Sitting;

/// How long a frame waits for its advice, so that the panel does not blink empty after each key.
const PATIENCE: Duration = Duration::from_millis(25);

/// Past this, input waits in the terminal, so that a flood of it takes no memory.
const EVENTS_WAITING: usize = 32;

#[derive(Debug, thiserror::Error)]
pub enum Stopped {
    #[error("the terminal failed: {0}")]
    Terminal(#[from] std::io::Error),
    #[error("the last changes were not saved: {0}")]
    Unsaved(#[from] StorageError),
    #[error("a calculation crashed; the session is saved")]
    Crashed,
}

pub fn run(library: Library, store: Store, session: Session, look: Look, clock: Clock) -> Result<Sitting, Stopped> {
    let (sender, events) = mpsc::sync_channel(EVENTS_WAITING);
    terminal::forward_signals(sender.clone())?;
    let mut runtime = Runtime::new(library, store, session, clock.now());
    let ended = event_loop(&mut runtime, (sender, events), look, clock);
    runtime.close()?;
    ended.map(|()| runtime.sitting)
}

fn event_loop(
    runtime: &mut Runtime,
    (sender, events): (SyncSender<Event>, Receiver<Event>),
    look: Look,
    clock: Clock,
) -> Result<(), Stopped> {
    let mut screen = Screen::open()?;
    terminal::forward_input(sender.clone());
    let mut workers = Workers::new(sender);

    let mut frame_due = Some(Instant::now() + PATIENCE);
    let mut is_leaving = false;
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
        is_leaving |= runtime.handle(event, clock.now()).is_break();
        if is_leaving && runtime.app.exports.is_empty() {
            return Ok(());
        }
        frame_due.get_or_insert_with(|| Instant::now() + PATIENCE);
    }
}
