//! Runs jobs off the drawing thread, at most one of each type at a time.

use std::any::TypeId;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::{Duration, Instant};

use super::{Job, JobKind};
use crate::tui::input::Event;

/// The pause between a simulation's slices. Without it, the estimates would converge faster than
/// anyone could watch.
const SLICE_PAUSE: Duration = Duration::from_millis(60);

/// The jobs that are running, each on a thread of its own.
#[derive(Debug)]
pub struct Workers {
    events: SyncSender<Event>,
    running: Vec<Job>,
    pauses: Vec<Pause>,
}

/// A wait before the next slice of one type of work.
#[derive(Debug)]
struct Pause {
    work_type: TypeId,
    until: Instant,
}

impl Workers {
    /// Returns idle workers, which will send their results to `events`.
    pub const fn new(events: SyncSender<Event>) -> Self {
        Self {
            events,
            running: Vec::new(),
            pauses: Vec::new(),
        }
    }

    /// Starts the wanted jobs. A job whose type is busy is skipped rather than queued: the app will
    /// ask for it again, unless a newer job has replaced it by then.
    pub fn start(&mut self, wanted: Vec<Job>, now: Instant) {
        self.pauses.retain(|pause| now < pause.until);

        for job in wanted {
            if !self.is_busy(job.work_type()) {
                self.spawn(job);
            }
        }
    }

    /// Records that a job has finished, so that another of its type can start.
    pub fn mark_finished(&mut self, job: &Job, now: Instant) {
        let work_type = job.work_type();
        self.running
            .retain(|running| running.work_type() != work_type);

        if job.kind() == JobKind::Slice {
            self.pauses.push(Pause {
                work_type,
                until: now + SLICE_PAUSE,
            });
        }
    }

    /// Returns when the first pause ends.
    pub fn deadline(&self) -> Option<Instant> {
        self.pauses.iter().map(|pause| pause.until).min()
    }

    /// Returns whether a job is running that the next frame should wait for.
    pub fn is_running_quick_job(&self) -> bool {
        self.running.iter().any(|job| job.kind() == JobKind::Quick)
    }

    fn is_busy(&self, work_type: TypeId) -> bool {
        let is_running = self.running.iter().any(|job| job.work_type() == work_type);
        let is_paused = self.pauses.iter().any(|pause| pause.work_type == work_type);
        is_running || is_paused
    }

    fn spawn(&mut self, job: Job) {
        self.running.push(job.clone());

        let events = self.events.clone();
        thread::spawn(move || {
            let event = match panic::catch_unwind(AssertUnwindSafe(|| job.run())) {
                Ok(finished) => Event::Finished(finished),
                Err(_) => Event::Crashed,
            };
            // Sending only fails once the trainer has quit.
            let _ = events.send(event);
        });
    }
}
