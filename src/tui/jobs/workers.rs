//! Runs jobs off the drawing thread, at most one of each type at a time.

use std::any::TypeId;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::{Duration, Instant};

use super::{Job, Kind};
use crate::tui::input::Event;

/// How long a simulation rests between slices, or it would converge faster than anyone could watch.
const REST: Duration = Duration::from_millis(60);

#[derive(Debug)]
pub struct Workers {
    events: SyncSender<Event>,
    running: Vec<Job>,
    /// The types of work that wait before their next slice, and until when.
    resting: Vec<(TypeId, Instant)>,
}

impl Workers {
    pub const fn new(events: SyncSender<Event>) -> Self {
        Self {
            events,
            running: Vec::new(),
            resting: Vec::new(),
        }
    }

    /// Starts the wanted jobs.
    /// One whose type is busy is simply wanted again later, unless a newer one has replaced it by then.
    pub fn start(&mut self, wanted: Vec<Job>, now: Instant) {
        self.resting.retain(|&(_, until)| now < until);
        for job in wanted {
            let mut busy = self
                .running
                .iter()
                .map(Job::work_type)
                .chain(self.resting.iter().map(|&(work, _)| work));
            if busy.all(|work| work != job.work_type()) {
                self.running.push(job.clone());
                let events = self.events.clone();
                thread::spawn(move || {
                    let finished = panic::catch_unwind(AssertUnwindSafe(|| job.run()));
                    events
                        .send(finished.map_or(Event::Crashed, Event::Finished))
                        .is_ok()
                });
            }
        }
    }

    pub fn finished(&mut self, job: &Job, now: Instant) {
        self.running
            .retain(|running| running.work_type() != job.work_type());
        self.resting
            .extend((job.kind() == Kind::Slice).then_some((job.work_type(), now + REST)));
    }

    /// When the first rest ends.
    pub fn deadline(&self) -> Option<Instant> {
        self.resting.iter().map(|&(_, until)| until).min()
    }

    /// Whether a job that the player is waiting for is under way.
    pub fn is_advising(&self) -> bool {
        self.running.iter().any(|job| job.kind() == Kind::Quick)
    }
}
