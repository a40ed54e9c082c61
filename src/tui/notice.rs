//! A message for the player.

use std::fmt::Display;
use std::io::ErrorKind;

use crate::storage::{SessionName, StorageError};
use crate::text::printable;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
}

impl Notice {
    pub fn news(text: impl Display) -> Self {
        Self {
            text: printable(&text.to_string()),
            is_problem: false,
        }
    }

    pub fn problem(text: impl Display) -> Self {
        Self {
            is_problem: true,
            ..Self::news(text)
        }
    }

    /// The notice that a session was left before all its imported hands had been graded.
    pub fn import_stopped(session: &SessionName) -> Self {
        Self::problem(format!(
            "The import into '{session}' has stopped. Import the same path there to go on."
        ))
    }

    /// The notice that the session is not saved, short enough for the header.
    pub fn unsaved(problem: &StorageError) -> Self {
        let StorageError::Write { cause, .. } = problem else {
            return Self::problem("Not saved");
        };
        Self::problem(match cause.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                "Not saved: disk full"
            }
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => "Not saved: read-only",
            _ => "Not saved: cannot write",
        })
    }
}
