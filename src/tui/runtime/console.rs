//! The event loop: it waits for an event or the earliest deadline, and with neither it does nothing at all.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use super::Runtime;
use super::terminal::{self, RawTerminal};
use crate::storage::{
    DataFolder, Findings, SessionName, SessionStore, SolutionCache, StorageError,
};
use crate::training::Session;
use crate::training::coach::RunSummary;
use crate::tui::context::RunLengths;
use crate::tui::dialogs::RepairOffer;
use crate::tui::input::Event;
use crate::tui::jobs::Workers;
use crate::tui::{Clock, TerminalLimits, frame};

/// How long a frame waits for its advice, so that the panel does not blink empty after each key.
const WAIT_FOR_ADVICE: Duration = Duration::from_millis(25);

/// The most events that are queued. Past it, input waits in the terminal, so that a flood of it takes no memory.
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

/// The terminal, taken over until this is dropped, and the events that come from it.
pub struct Console {
    terminal: RawTerminal,
    events: Receiver<Event>,
    sender: SyncSender<Event>,
    limits: TerminalLimits,
}

impl Console {
    pub fn open(limits: TerminalLimits) -> Result<Self, Stopped> {
        let (sender, events) = mpsc::sync_channel(EVENTS_WAITING);
        terminal::forward_signals(sender.clone())?;
        let terminal = RawTerminal::open()?;
        terminal::forward_input(sender.clone());
        Ok(Self {
            terminal,
            events,
            sender,
            limits,
        })
    }

    /// Says what is damaged in a session that will not open, and gives whether the player wants it mended.
    pub fn offer_repair(
        &mut self,
        name: &SessionName,
        findings: Findings,
    ) -> Result<bool, Stopped> {
        let offer = RepairOffer::new(name.clone(), findings);
        loop {
            let mut targets = None;
            self.terminal.draw(|window| {
                let mut canvas = frame::draw_alone(&offer, self.limits, window);
                targets = Some(std::mem::take(&mut canvas.targets));
                canvas
            })?;
            let key = match self.events.recv().unwrap_or(Event::Quit) {
                Event::Key(key) => key,
                Event::Click(place) => targets
                    .and_then(|targets| targets.at(place))
                    .map_or(KeyCode::Null, |click| click.0),
                Event::Quit => return Ok(false),
                _ => continue,
            };
            if let Some(choice) = RepairOffer::choice(key) {
                return Ok(choice);
            }
        }
    }

    /// Runs the trainer until the player leaves.
    pub fn train(
        mut self,
        library: DataFolder,
        store: SessionStore,
        session: Session,
        clock: Clock,
    ) -> Result<RunSummary, Stopped> {
        let mut runtime = Runtime::new(
            library,
            store,
            session,
            SolutionCache::usual(),
            RunLengths::USUAL,
            clock.now(),
        );
        let ended = self.event_loop(&mut runtime, clock);
        runtime.grade_and_save()?;
        ended.map(|()| runtime.app.cx.practice.run_summary().clone())
    }

    fn event_loop(&mut self, runtime: &mut Runtime, clock: Clock) -> Result<(), Stopped> {
        let mut workers = Workers::new(self.sender.clone());
        let mut frame_due = Some(Instant::now() + WAIT_FOR_ADVICE);
        let mut is_leaving = false;
        loop {
            workers.start(runtime.app.wanted_jobs(), Instant::now());
            let event = match frame_due {
                None => {
                    let deadline = runtime
                        .deadline()
                        .into_iter()
                        .chain(workers.deadline())
                        .min();
                    Some(self.next_event(deadline).unwrap_or(Event::Deadline))
                }
                Some(due) if due <= Instant::now() => None,
                Some(due) => self.next_event(Some(if workers.is_advising() {
                    due
                } else {
                    Instant::now()
                })),
            };
            let Some(event) = event else {
                self.terminal
                    .draw(|window| runtime.frame(self.limits, window, clock.now()))?;
                frame_due = None;
                continue;
            };
            match &event {
                Event::Crashed => return Err(Stopped::Crashed),
                Event::Finished(finished) => workers.finished(&finished.job, Instant::now()),
                _ => {}
            }
            is_leaving |= runtime.handle(event, clock.now()).is_break();
            if is_leaving && runtime.app.file_jobs.is_empty() {
                return Ok(());
            }
            frame_due.get_or_insert_with(|| Instant::now() + WAIT_FOR_ADVICE);
        }
    }

    /// The next event, or none if the deadline comes first.
    fn next_event(&self, deadline: Option<Instant>) -> Option<Event> {
        match deadline {
            Some(deadline) => self
                .events
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                .ok(),
            None => self.events.recv().ok(),
        }
    }
}
