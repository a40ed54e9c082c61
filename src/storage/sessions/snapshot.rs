//! The small file that holds a session as it stands, replaced whole at each change.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::storage::StorageError;
use crate::storage::files::{MEBIBYTE, text_file};
use crate::storage::saved::{Damage, Snapshot, VERSION, read_snapshot, version_of, write_snapshot};
use crate::training::Session;

/// The largest snapshot that is read.
/// One is a few kilobytes, unless decisions pile up in it while the journal cannot be written.
const LARGEST: u64 = 64 * MEBIBYTE;

pub fn path(folder: &Path) -> PathBuf {
    folder.join("session.ron")
}

/// The snapshot's text. One that is missing, or far too large, is damaged.
pub fn text(folder: &Path) -> Result<String, StorageError> {
    text_file::read(&path(folder), LARGEST).map_err(|error| match error {
        StorageError::Read { path, cause } if cause.kind() == ErrorKind::NotFound => {
            StorageError::damaged(&path, "it is missing")
        }
        StorageError::Invalid { path, problem } => StorageError::Damaged { path, problem },
        other => other,
    })
}

pub fn read(folder: &Path) -> Result<Snapshot, StorageError> {
    let (path, text) = (path(folder), text(folder)?);
    match version_of(&text) {
        Ok(version) if version > VERSION => Err(StorageError::Newer { path, version }),
        version => version
            .and_then(|version| read_snapshot(&text, version))
            .map_err(|Damage(problem)| StorageError::Damaged { path, problem }),
    }
}

pub fn write(folder: &Path, session: &Session, journalled: usize) -> Result<(), StorageError> {
    let path = path(folder);
    let text = write_snapshot(session, journalled)
        .map_err(|Damage(problem)| StorageError::invalid(&path, problem))?;
    text_file::replace(&path, &text)
}
