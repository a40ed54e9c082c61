//! One session's files, held for writing.
//!
//! The snapshot is written first and carries the newest decisions; then they are added to the journal.
//! So wherever a crash falls, every decision is in one of the two, and the counts say which.

use std::fs;
use std::path::PathBuf;

use super::journal::{History, Journal};
use super::lock::Lock;
use super::{SessionName, StorageError, snapshot};
use crate::training::Session;

#[derive(Debug)]
pub struct Store {
    name: SessionName,
    folder: PathBuf,
    journal: Journal,
    lock: Lock,
    /// The snapshot's bytes at opening, to tell whether anyone wrote before the lock could be had.
    opened: Option<Vec<u8>>,
}

impl Store {
    /// Opens the session in `folder`, which holds none yet if there is no snapshot.
    pub(super) fn open(
        name: SessionName,
        folder: PathBuf,
        lock: Lock,
    ) -> Result<(Self, Option<Session>), StorageError> {
        let opened = (!lock.is_held()).then(|| fs::read(snapshot::path(&folder)).ok()).flatten();
        let (mut session, journalled) =
            snapshot::path(&folder).exists().then(|| snapshot::read(&folder)).transpose()?.unzip();
        let journalled = journalled.unwrap_or(0);
        let journal = Journal::open(&folder, journalled)?;
        if let Some(Session { unrecorded, .. }) = &mut session {
            unrecorded.drain(..unrecorded.len().min(journal.len() - journalled));
        }
        Ok((Self { name, folder, journal, lock, opened }, session))
    }

    pub const fn name(&self) -> &SessionName {
        &self.name
    }

    pub(super) const fn is_locked(&self) -> bool {
        self.lock.is_held()
    }

    /// The decisions that the journal holds now.
    pub fn history(&self) -> History {
        self.journal.history(self.journal.len())
    }

    /// After a failure the decisions stay in the session, and the next save tries them again.
    pub fn save(&mut self, session: &mut Session) -> Result<(), StorageError> {
        if !self.lock.is_held() {
            self.lock.hold()?;
            if fs::read(snapshot::path(&self.folder)).ok() != self.opened {
                self.lock.release();
                return Err(StorageError::Overtaken(self.name.clone()));
            }
        }
        snapshot::write(&self.folder, session, self.journal.len())?;
        self.journal.append(&session.unrecorded)?;
        session.unrecorded.clear();
        Ok(())
    }

    pub(super) fn moved(&mut self, name: SessionName, folder: PathBuf, lock: Option<Lock>) {
        self.journal.moved(&folder);
        (self.name, self.folder) = (name, folder);
        if let Some(lock) = lock {
            self.lock = lock;
        }
    }
}
