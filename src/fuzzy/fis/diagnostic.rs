//! The errors and warnings of the `.fis` reader.

use std::fmt;

/// An error or a warning about one line of a file. The message of an error says how to fix it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Diagnostic {
    /// The line's number, from 1.
    pub line: usize,
    pub message: String,
}

impl Diagnostic {
    pub(super) fn new(line: usize, message: impl fmt::Display) -> Self {
        Self {
            line,
            message: message.to_string(),
        }
    }
}
