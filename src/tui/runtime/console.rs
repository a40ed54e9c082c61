//! The event loop. It sleeps until the next event or deadline, so an idle trainer uses no CPU.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

use super::Runtime;
use super::terminal::{self, RawTerminal};
use crate::storage::{
    DamageReport, DataFolder, SessionName, SessionStore, SolutionCache, StorageError,
};
use crate::training::Session;
use crate::training::coach::RunSummary;
use crate::tui::context::RunLengths;
use crate::tui::dialogs::{RepairOffer, RepairReply};
use crate::tui::input::{ClickTargets, Event, KeyPresses};
use crate::tui::jobs::Workers;
use crate::tui::{Clock, TerminalLimits, frame};

/// The longest that a frame waits for quick jobs, so that the advisor's panel does not blink empty
/// after each key.
const MAX_FRAME_DELAY: Duration = Duration::from_millis(25);

/// Once this many events are queued, further input waits in the terminal, so that a flood of it
/// takes no memory.
const MAX_QUEUED_EVENTS: usize = 32;

/// Why the trainer stopped abnormally.
#[derive(Debug, thiserror::Error)]
pub enum TrainerError {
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
    /// Takes over the terminal, and starts listening for input and signals.
    pub fn open(limits: TerminalLimits) -> Result<Self, TrainerError> {
        let (sender, events) = mpsc::sync_channel(MAX_QUEUED_EVENTS);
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

    /// Shows what is damaged in a session that cannot be opened, and returns whether the player
    /// wants it repaired.
    pub fn offer_repair(
        &mut self,
        name: &SessionName,
        damage: DamageReport,
    ) -> Result<bool, TrainerError> {
        let offer = RepairOffer::new(name.clone(), damage);

        loop {
            let mut targets = ClickTargets::default();
            self.terminal.draw(|window| {
                let mut canvas = frame::draw_repair_offer(&offer, self.limits, window);
                targets = std::mem::take(&mut canvas.targets);
                canvas
            })?;

            let key = match self.events.recv().unwrap_or(Event::Quit) {
                Event::Key(key) => key,
                Event::Click(position) => match targets.at(position) {
                    Some(KeyPresses(keys)) if keys.len() == 1 => keys[0],
                    _ => continue,
                },
                Event::Suspend => {
                    self.terminal.suspend()?;
                    continue;
                }
                Event::Resume => {
                    self.terminal.resume()?;
                    continue;
                }
                Event::Quit => return Ok(false),
                _ => continue,
            };

            if let Some(reply) = RepairOffer::reply_at_startup(key) {
                return Ok(reply == RepairReply::Accept);
            }
        }
    }

    /// Runs the trainer until the player quits, and returns a summary of their play. The session is
    /// saved even if the event loop fails.
    pub fn train(
        mut self,
        data_folder: DataFolder,
        store: SessionStore,
        session: Session,
        clock: Clock,
    ) -> Result<RunSummary, TrainerError> {
        let mut runtime = Runtime::new(
            data_folder,
            store,
            session,
            SolutionCache::in_platform_folder(),
            RunLengths::DEFAULT,
            clock.now(),
        );

        let outcome = self.event_loop(&mut runtime, clock);
        runtime.grade_and_save()?;
        outcome?;

        Ok(runtime.app.cx.practice.run_summary().clone())
    }

    fn event_loop(&mut self, runtime: &mut Runtime, clock: Clock) -> Result<(), TrainerError> {
        let mut workers = Workers::new(self.sender.clone());
        // When the next frame must be drawn, or `None` if the screen is up to date.
        let mut frame_deadline = Some(Instant::now() + MAX_FRAME_DELAY);
        let mut is_quitting = false;

        loop {
            workers.start(runtime.app.wanted_jobs(), Instant::now());

            let event = match frame_deadline {
                Some(deadline) => self.event_before_frame(deadline, &workers),
                None => Some(self.wait_for_event(runtime, &workers)),
            };
            let Some(event) = event else {
                self.terminal
                    .draw(|window| runtime.frame(self.limits, window, clock.now()))?;
                frame_deadline = None;
                continue;
            };

            let is_suspending = matches!(event, Event::Suspend);
            match &event {
                // A terminal that has closed cannot be taken over again, and its signal to quit follows.
                Event::Resume => _ = self.terminal.resume(),
                Event::Crashed => return Err(TrainerError::Crashed),
                Event::Finished(finished) => workers.mark_finished(&finished.job, Instant::now()),
                _ => {}
            }
            if runtime.handle(event, clock.now()).is_break() {
                is_quitting = true;
            }
            // The runtime has saved the session by now.
            if is_suspending {
                self.terminal.suspend()?;
            }

            // Quitting waits for any exports and imports that are still running.
            if is_quitting && runtime.app.file_jobs.is_empty() {
                return Ok(());
            }
            if frame_deadline.is_none() {
                frame_deadline = Some(Instant::now() + MAX_FRAME_DELAY);
            }
        }
    }

    /// Returns an event to handle before the next frame, or `None` if it is time to draw. It only
    /// waits for one while a quick job is running.
    fn event_before_frame(&self, frame_deadline: Instant, workers: &Workers) -> Option<Event> {
        let now = Instant::now();

        if frame_deadline <= now {
            None
        } else if workers.is_running_quick_job() {
            self.receive_until(frame_deadline)
        } else {
            self.receive_until(now)
        }
    }

    /// Sleeps until the next event, or until the runtime or the workers reach a deadline.
    fn wait_for_event(&self, runtime: &Runtime, workers: &Workers) -> Event {
        let deadlines = [runtime.deadline(), workers.deadline()];

        let event = match deadlines.into_iter().flatten().min() {
            Some(deadline) => self.receive_until(deadline),
            None => self.events.recv().ok(),
        };
        event.unwrap_or(Event::Deadline)
    }

    /// Returns the next event, or `None` if the deadline comes first.
    fn receive_until(&self, deadline: Instant) -> Option<Event> {
        let timeout = deadline.saturating_duration_since(Instant::now());
        self.events.recv_timeout(timeout).ok()
    }
}
