//! The small file that holds a session as it stands, replaced whole at each change.

use std::path::{Path, PathBuf};

use super::StorageError;
use super::saved::{Damage, SavedSession, VERSION};
use super::text_file::{self, MEBIBYTE};
use crate::training::Session;

/// A snapshot is a few kilobytes, unless decisions pile up in it while the journal cannot be written.
const LARGEST: u64 = 64 * MEBIBYTE;

pub fn path(folder: &Path) -> PathBuf {
    folder.join("session.ron")
}

/// The session, and how many decisions come before its unrecorded ones.
pub fn read(folder: &Path) -> Result<(Session, usize), StorageError> {
    /// Read first and alone, since a newer format may differ in everything else.
    #[derive(serde::Deserialize)]
    struct Header {
        version: u64,
    }

    let path = path(folder);
    let text = text_file::read(&path, LARGEST)?;
    let damaged = |problem: String| StorageError::damaged(&path, problem);
    match text_file::parse_ron::<Header>(&text).map_err(damaged)?.version {
        VERSION => {
            let saved: SavedSession = text_file::parse_ron(&text).map_err(damaged)?;
            let journalled = saved.journalled;
            Ok((saved.try_into().map_err(|Damage(problem)| damaged(problem))?, journalled))
        }
        0 => Err(damaged("there is no version 0".into())),
        version => Err(StorageError::Newer { path, version }),
    }
}

pub fn write(folder: &Path, session: &Session, journalled: usize) -> Result<(), StorageError> {
    let path = path(folder);
    let style = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
    let text = ron::ser::to_string_pretty(&SavedSession::new(session, journalled), style);
    text_file::replace(&path, &(text.map_err(|problem| StorageError::invalid(&path, problem))? + "\n"))
}
