//! One session's files, held for writing.
//!
//! The snapshot is written first and carries the newest decisions; then they are added to the journal.
//! So wherever a crash falls, every decision is in one of the two, and the counts say which.

use std::fs::File;
use std::path::PathBuf;

use super::journal::{History, Journal};
use super::{SessionName, StorageError, snapshot};
use crate::training::Session;

#[derive(Debug)]
pub struct Store {
    name: SessionName,
    folder: PathBuf,
    journal: Journal,
    /// Keeps other copies of the program out for as long as it is open.
    _lock: File,
}

impl Store {
    /// Opens the session in `folder`, which holds none yet if there is no snapshot.
    pub(super) fn open(
        name: SessionName,
        folder: PathBuf,
        lock: File,
    ) -> Result<(Self, Option<Session>), StorageError> {
        let (mut session, journalled) =
            snapshot::path(&folder).exists().then(|| snapshot::read(&folder)).transpose()?.unzip();
        let journalled = journalled.unwrap_or(0);
        let journal = Journal::open(&folder, journalled)?;
        if let Some(Session { unrecorded, .. }) = &mut session {
            unrecorded.drain(..unrecorded.len().min(journal.len() - journalled));
        }
        Ok((Self { name, folder, journal, _lock: lock }, session))
    }

    pub const fn name(&self) -> &SessionName {
        &self.name
    }

    /// The decisions that the journal holds now.
    pub fn history(&self) -> History {
        self.journal.history(self.journal.len())
    }

    /// After a failure the decisions stay in the session, and the next save tries them again.
    pub fn save(&mut self, session: &mut Session) -> Result<(), StorageError> {
        snapshot::write(&self.folder, session, self.journal.len())?;
        self.journal.append(&session.unrecorded)?;
        session.unrecorded.clear();
        Ok(())
    }

    pub(super) fn moved(&mut self, name: SessionName, folder: PathBuf, lock: Option<File>) {
        self.journal.moved(&folder);
        (self.name, self.folder) = (name, folder);
        if let Some(lock) = lock {
            self._lock = lock;
        }
    }
}
