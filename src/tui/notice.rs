//! A message for the player.

use std::fmt::Display;
use std::io::ErrorKind;

use crate::storage::{SessionName, StorageError};
use crate::text::printable;

/// A message in a banner or in the header. Its text is safe to print to the terminal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

impl Notice {
    /// Returns a notice that only informs.
    pub fn info(text: impl Display) -> Self {
        Self {
            text: printable(&text.to_string()),
            is_error: false,
        }
    }

    /// Returns a notice that something went wrong.
    pub fn error(text: impl Display) -> Self {
        Self {
            is_error: true,
            ..Self::info(text)
        }
    }

    /// Returns the notice that a session was left before all its imported hands were graded.
    pub fn import_stopped(session: &SessionName) -> Self {
        Self::error(format!(
            "The import into '{session}' has stopped. Import the same path there to go on."
        ))
    }

    /// Returns the notice that saving failed, short enough for the header.
    pub fn unsaved(error: &StorageError) -> Self {
        let StorageError::Write { cause, .. } = error else {
            return Self::error("Not saved");
        };

        let text = match cause.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                "Not saved: disk full"
            }
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => "Not saved: read-only",
            _ => "Not saved: cannot write",
        };
        Self::error(text)
    }
}
