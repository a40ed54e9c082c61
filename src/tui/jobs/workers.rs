//! Runs jobs off the drawing thread, at most one of each kind at a time.

use std::mem::discriminant;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::SyncSender;
use std::thread;

use super::Job;
use crate::tui::event::Event;

#[derive(Debug)]
pub struct Workers {
    events: SyncSender<Event>,
    running: Vec<Job>,
}

impl Workers {
    pub const fn new(events: SyncSender<Event>) -> Self {
        Self { events, running: Vec::new() }
    }

    /// A job whose kind is busy is simply wanted again later, unless a newer one has replaced it by then.
    pub fn start(&mut self, wanted: Vec<Job>) {
        for job in wanted {
            if self.running.iter().all(|running| discriminant(running) != discriminant(&job)) {
                self.running.push(job.clone());
                let events = self.events.clone();
                thread::spawn(move || {
                    thread::sleep(job.pause());
                    let answer = panic::catch_unwind(AssertUnwindSafe(|| job.clone().run()));
                    events
                        .send(answer.map_or(Event::Crashed, |answer| Event::Finished(job.into(), answer.into())))
                        .is_ok()
                });
            }
        }
    }

    pub fn finished(&mut self, job: &Job) {
        self.running.retain(|running| running != job);
    }

    /// Whether a job that the player is waiting for is under way.
    pub fn is_advising(&self) -> bool {
        self.running.iter().any(Job::is_quick)
    }
}
