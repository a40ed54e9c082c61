//! Loading and saving one session's snapshot and journal.
//!
//! A save first writes the snapshot, which carries the newest decisions, and then appends those to
//! the journal. So after a crash at any point, every decision is in one of the two files. Comparing
//! the journal's length with the length that the snapshot recorded shows which.

use std::fs;
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::snapshot;
use crate::storage::journal::{self, Journal};
use crate::storage::{JournalView, SessionName, StorageError};
use crate::training::Session;

/// A session's files, open for writing.
#[derive(Debug)]
pub struct SessionStore {
    name: SessionName,
    folder: PathBuf,
    journal: Journal,
    lock: Lock,
    /// The snapshot's bytes, if the session was opened without its lock. They show whether another
    /// process has saved by the time the lock is acquired.
    snapshot_at_opening: Option<Vec<u8>>,
}

impl SessionStore {
    /// Returns the store, and the session if one has been saved in `folder`.
    pub(super) fn open(
        name: SessionName,
        folder: PathBuf,
        lock: Lock,
    ) -> Result<(Self, Option<Session>), StorageError> {
        let snapshot_at_opening = if lock.is_held() {
            None
        } else {
            snapshot_bytes(&folder)
        };
        let (journal, session) = load(&folder)?;

        let store = Self {
            name,
            folder,
            journal,
            lock,
            snapshot_at_opening,
        };
        Ok((store, session))
    }

    pub const fn name(&self) -> &SessionName {
        &self.name
    }

    pub(super) const fn is_locked(&self) -> bool {
        self.lock.is_held()
    }

    /// Returns the journal as it was when the session was opened, or when its history was last
    /// extended.
    pub fn history(&self) -> JournalView {
        self.journal.history()
    }

    /// Makes every decision in the journal so far part of the [`history`](Self::history).
    pub const fn extend_history(&mut self) {
        self.journal.extend_history();
    }

    /// Writes the snapshot, and appends the session's unrecorded decisions to the journal. After a
    /// failure, none of them has been added.
    pub fn save(&mut self, session: &Session) -> Result<(), StorageError> {
        if !self.lock.is_held() {
            self.lock.acquire()?;
            if snapshot_bytes(&self.folder) != self.snapshot_at_opening {
                self.lock.release();
                return Err(StorageError::ChangedElsewhere(self.name.clone()));
            }
        }

        snapshot::write(&self.folder, session, self.journal.decision_count())?;
        self.journal.append(&session.unrecorded)
    }

    /// Reads the files again, after a repair.
    pub(super) fn reload(&mut self) -> Result<Session, StorageError> {
        let (journal, session) = load(&self.folder)?;
        self.journal = journal;
        session.ok_or_else(|| StorageError::NoSuchSession(self.name.clone()))
    }

    /// Follows the session to its new name and folder. Without a new lock, the old one is kept.
    pub(super) fn follow_rename(&mut self, name: SessionName, folder: PathBuf, lock: Option<Lock>) {
        self.journal.set_folder(&folder);
        self.name = name;
        self.folder = folder;
        if let Some(lock) = lock {
            self.lock = lock;
        }
    }
}

pub fn contains_session(folder: &Path) -> bool {
    snapshot::path(folder).exists() || journal::path(folder).exists()
}

/// Returns the journal in `folder`, and the session if one has been saved there. The session's
/// unrecorded decisions are only those that never reached the journal.
///
/// Fails if either file is damaged, or if the journal has lost decisions.
pub fn load(folder: &Path) -> Result<(Journal, Option<Session>), StorageError> {
    if !contains_session(folder) {
        let (journal, _) = Journal::open(folder)?;
        return Ok((journal, None));
    }

    let snapshot = snapshot::read(folder)?;
    let (journal, last_in_journal) = Journal::open(folder)?;
    let mut session = snapshot.session;

    let Some(appended_since) = journal.decision_count().checked_sub(snapshot.journalled) else {
        return Err(short_journal_error(folder));
    };
    if appended_since > session.unrecorded.len() {
        // The snapshot is an old one, from a backup, and its ungraded moves have been graded since.
        session.blackjack.ungraded.clear();
    }

    let recorded = appended_since.min(session.unrecorded.len());
    let last_recorded = session.unrecorded.drain(..recorded).next_back();

    // If the journal ends with a decision that the counts say it lacks, it has lost an earlier
    // line. That would otherwise look like an append that never happened, and add the decision
    // twice.
    if last_in_journal != last_recorded
        && let Some(last) = &last_in_journal
        && session.unrecorded.contains(last)
    {
        return Err(short_journal_error(folder));
    }
    Ok((journal, Some(session)))
}

fn short_journal_error(folder: &Path) -> StorageError {
    StorageError::damaged(
        &journal::path(folder),
        "it holds fewer decisions than the session has made",
    )
}

fn snapshot_bytes(folder: &Path) -> Option<Vec<u8>> {
    fs::read(snapshot::path(folder)).ok()
}
