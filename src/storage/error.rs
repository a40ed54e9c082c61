//! The error type for reading and writing files.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use super::SessionName;

/// A failure to read, write or lock a file. Each message is written for the player.
#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    /// A file's contents cannot be used.
    #[error("{}: {reason}", path.display())]
    Invalid { path: PathBuf, reason: String },
    #[error(
        "the save {} is damaged ({reason}), and is left as it is: \
         `upcard sessions repair` recovers all that can be read",
        path.display()
    )]
    Damaged { path: PathBuf, reason: String },
    #[error(
        "the save {} is from a newer upcard (format {version}), and is left as it is: \
         upgrade, or use another session",
        path.display()
    )]
    NewerFormat { path: PathBuf, version: u64 },
    #[error("the session '{0}' is open in another upcard: close that one, or use another session")]
    InUse(SessionName),
    #[error(
        "another upcard changed the session '{0}' while this one could not save: \
         start again, to go on from that"
    )]
    ChangedElsewhere(SessionName),
    #[error("there is no session named '{0}': `upcard sessions list` shows your sessions")]
    NoSuchSession(SessionName),
    #[error("there is already a session named '{0}': choose another name")]
    NameTaken(SessionName),
    #[error("this system has no folder for a user's data: name one with --data-dir")]
    NoDataFolder,
}

impl StorageError {
    /// Returns a function for `map_err` that makes a read error for `path`.
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Read {
            path: path.into(),
            cause,
        }
    }

    /// Returns a function for `map_err` that makes a write error for `path`.
    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Write {
            path: path.into(),
            cause,
        }
    }

    pub(super) fn invalid(path: &Path, reason: impl Display) -> Self {
        Self::Invalid {
            path: path.into(),
            reason: reason.to_string(),
        }
    }

    pub(super) fn damaged(path: &Path, reason: impl Display) -> Self {
        Self::Damaged {
            path: path.into(),
            reason: reason.to_string(),
        }
    }

    /// Whether the fault is in a file or session that the user named, rather than in the system or
    /// another process.
    pub const fn is_bad_input(&self) -> bool {
        !matches!(
            self,
            Self::Write { .. } | Self::InUse(_) | Self::ChangedElsewhere(_) | Self::NoDataFolder
        )
    }
}
