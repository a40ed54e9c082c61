//! What can go wrong with a file.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use super::SessionName;

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{}: {problem}", path.display())]
    Invalid { path: PathBuf, problem: String },
    #[error("the save {} is damaged ({problem}), and is left as it is: `upcard sessions repair` goes on with all that can be read", path.display())]
    Damaged { path: PathBuf, problem: String },
    #[error("the save {} is from a newer upcard (format {version}), and is left as it is: upgrade, or use another session", path.display())]
    Newer { path: PathBuf, version: u64 },
    #[error("the session '{0}' is open in another upcard: close that one, or use another session")]
    InUse(SessionName),
    #[error(
        "another upcard changed the session '{0}' while this one could not save: start again, to go on from that"
    )]
    Overtaken(SessionName),
    #[error("there is no session named '{0}': `upcard sessions list` shows those there are")]
    Missing(SessionName),
    #[error("there is already a session named '{0}': choose another name")]
    Taken(SessionName),
    #[error("this system has no folder for a user's data: name one with --data-dir")]
    NoDataFolder,
}

impl StorageError {
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Read {
            path: path.into(),
            cause,
        }
    }

    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Write {
            path: path.into(),
            cause,
        }
    }

    pub(super) fn invalid(path: &Path, problem: impl Display) -> Self {
        Self::Invalid {
            path: path.into(),
            problem: problem.to_string(),
        }
    }

    pub(super) fn damaged(path: &Path, problem: impl Display) -> Self {
        Self::Damaged {
            path: path.into(),
            problem: problem.to_string(),
        }
    }

    /// Whether the cause lies in what the user named, rather than in the machine.
    pub const fn is_bad_input(&self) -> bool {
        !matches!(
            self,
            Self::Write { .. } | Self::InUse(_) | Self::Overtaken(_) | Self::NoDataFolder
        )
    }
}
