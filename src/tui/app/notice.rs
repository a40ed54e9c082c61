//! A message for the player.

use std::fmt::Display;

use crate::storage::StorageError;
use crate::text::printable;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
}

impl Notice {
    pub fn news(text: impl Display) -> Self {
        Self { text: printable(&text.to_string()), is_problem: false }
    }

    pub fn problem(text: impl Display) -> Self {
        Self { is_problem: true, ..Self::news(text) }
    }

    /// Short enough for the header.
    pub fn unsaved(problem: StorageError) -> Self {
        match problem {
            StorageError::Write { cause, .. } => Self::problem(format!("Not saved: {}", cause.kind())),
            other => Self::problem(format!("Not saved: {other}")),
        }
    }
}
