//! One session's files, held for writing.
//!
//! The snapshot is written first and carries the newest decisions; then they are added to the journal.
//! So wherever a crash falls, every decision is in one of the two, and the counts say which.

use std::fs;
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::snapshot;
use crate::storage::journal::{self, Journal};
use crate::storage::saved::Snapshot;
use crate::storage::{History, SessionName, StorageError};
use crate::training::Session;

#[derive(Debug)]
pub struct SessionStore {
    name: SessionName,
    folder: PathBuf,
    journal: Journal,
    lock: Lock,
    /// The snapshot's bytes at opening, to tell whether anyone wrote before the lock could be had.
    snapshot_at_opening: Option<Vec<u8>>,
}

pub fn holds_a_session(folder: &Path) -> bool {
    snapshot::path(folder).exists() || journal::path(folder).exists()
}

/// The journal in `folder`, and the session if there is one yet, without the decisions that the journal has.
pub fn load(folder: &Path) -> Result<(Journal, Option<Session>), StorageError> {
    let snapshot = holds_a_session(folder)
        .then(|| snapshot::read(folder))
        .transpose()?;
    let (journal, last) = Journal::open(folder)?;
    let Some(Snapshot {
        mut session,
        journalled,
    }) = snapshot
    else {
        return Ok((journal, None));
    };
    let short = || {
        StorageError::damaged(
            &journal::path(folder),
            "it holds fewer decisions than the session has made",
        )
    };
    let recorded = journal.len().checked_sub(journalled).ok_or_else(short)?;
    if recorded > session.unrecorded.len() {
        // The snapshot is an old one, from a backup, and its waiting moves have been graded since.
        session.blackjack.ungraded.clear();
    }
    let was_last = session
        .unrecorded
        .drain(..recorded.min(session.unrecorded.len()))
        .next_back();
    // A lost line would otherwise pass for a write that never came, and the last decision would be added twice.
    if last != was_last && last.is_some_and(|last| session.unrecorded.contains(&last)) {
        return Err(short());
    }
    Ok((journal, Some(session)))
}

impl SessionStore {
    pub(super) fn open(
        name: SessionName,
        folder: PathBuf,
        lock: Lock,
    ) -> Result<(Self, Option<Session>), StorageError> {
        let snapshot_at_opening = (!lock.is_held())
            .then(|| fs::read(snapshot::path(&folder)).ok())
            .flatten();
        let (journal, session) = load(&folder)?;
        Ok((
            Self {
                name,
                folder,
                journal,
                lock,
                snapshot_at_opening,
            },
            session,
        ))
    }

    pub const fn name(&self) -> &SessionName {
        &self.name
    }

    pub(super) const fn is_locked(&self) -> bool {
        self.lock.is_held()
    }

    /// The decisions that the journal held when the session was opened.
    pub fn history(&self) -> History {
        self.journal.history()
    }

    /// Makes all that the journal holds now part of its [`history`](Self::history).
    pub const fn extend_history(&mut self) {
        self.journal.extend_history();
    }

    /// Writes the session, and adds its unrecorded decisions to the journal. After a failure, none has been added.
    pub fn save(&mut self, session: &Session) -> Result<(), StorageError> {
        if !self.lock.is_held() {
            self.lock.hold()?;
            if fs::read(snapshot::path(&self.folder)).ok() != self.snapshot_at_opening {
                self.lock.release();
                return Err(StorageError::Overtaken(self.name.clone()));
            }
        }
        snapshot::write(&self.folder, session, self.journal.len())?;
        self.journal.append(&session.unrecorded)
    }

    /// Reads the files again, after a repair.
    pub(super) fn reload(&mut self) -> Result<Session, StorageError> {
        let session;
        (self.journal, session) = load(&self.folder)?;
        session.ok_or_else(|| StorageError::Missing(self.name.clone()))
    }

    pub(super) fn moved(&mut self, name: SessionName, folder: PathBuf, lock: Option<Lock>) {
        self.journal.moved(&folder);
        (self.name, self.folder) = (name, folder);
        if let Some(lock) = lock {
            self.lock = lock;
        }
    }
}
