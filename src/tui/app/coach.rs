//! The coach's record, which is read from the journal in the background so that a long history delays nothing.

use crate::storage::History;
use crate::training::Decision;
use crate::training::coach::Record;
use crate::tui::jobs::Job;

#[derive(Debug)]
pub enum Coach {
    /// With the decisions that come after that history.
    Reading(History, Vec<Decision>),
    Ready(Box<Record>),
}

impl Coach {
    pub fn record(&self) -> Option<&Record> {
        if let Self::Ready(record) = self { Some(record) } else { None }
    }

    pub fn job(&self) -> Option<Job> {
        if let Self::Reading(history, _) = self { Some(Job::Recall(history.clone())) } else { None }
    }

    pub fn add(&mut self, decision: &Decision) {
        match self {
            Self::Reading(_, since) => since.push(decision.clone()),
            Self::Ready(record) => record.add(decision),
        }
    }

    pub fn finish_reading(&mut self, mut record: Box<Record>) {
        if let Self::Reading(_, since) = self {
            since.iter().for_each(|decision| record.add(decision));
            *self = Self::Ready(record);
        }
    }

    pub fn journal_moved(&mut self, to: &History) {
        if let Self::Reading(history, _) = self {
            *history = history.moved(to);
        }
    }
}
