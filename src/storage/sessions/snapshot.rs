//! A session's snapshot: the small file that holds its current state, replaced whole at each save.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::storage::StorageError;
use crate::storage::files::{MEBIBYTE, text_file};
use crate::storage::saved::{
    Damage, Snapshot, VERSION, read_snapshot, snapshot_version, write_snapshot,
};
use crate::training::Session;

/// The largest snapshot that is read. One takes a few kilobytes, unless decisions pile up in it
/// while the journal cannot be written.
const MAX_SNAPSHOT_BYTES: u64 = 64 * MEBIBYTE;

/// Returns the path of the snapshot of the session in `folder`.
pub fn path(folder: &Path) -> PathBuf {
    folder.join("session.ron")
}

/// Returns the snapshot's text. A file that is missing or far too large counts as damaged.
pub fn read_text(folder: &Path) -> Result<String, StorageError> {
    text_file::read(&path(folder), MAX_SNAPSHOT_BYTES).map_err(|error| match error {
        StorageError::Read { path, cause } if cause.kind() == ErrorKind::NotFound => {
            StorageError::damaged(&path, "it is missing")
        }
        StorageError::Invalid { path, reason } => StorageError::Damaged { path, reason },
        other => other,
    })
}

/// Fails if the snapshot cannot be read, is damaged, or is in a newer format.
pub fn read(folder: &Path) -> Result<Snapshot, StorageError> {
    let path = path(folder);
    let text = read_text(folder)?;
    let damaged = |Damage(reason)| StorageError::damaged(&path, reason);

    let version = snapshot_version(&text).map_err(damaged)?;
    if version > VERSION {
        return Err(StorageError::NewerFormat { path, version });
    }
    read_snapshot(&text, version).map_err(damaged)
}

/// Replaces the snapshot atomically. `journalled` is how many decisions the journal holds before
/// the session's unrecorded ones.
pub fn write(folder: &Path, session: &Session, journalled: usize) -> Result<(), StorageError> {
    let path = path(folder);
    let text = write_snapshot(session, journalled)
        .map_err(|Damage(reason)| StorageError::invalid(&path, reason))?;
    text_file::replace(&path, &text)
}
