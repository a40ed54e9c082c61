//! What the reader says about a file.

use std::fmt;

/// Something wrong or odd in a file, with its line and the mend.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Remark {
    pub line: usize,
    pub message: String,
}

impl Remark {
    pub(super) fn new(line: usize, message: impl fmt::Display) -> Self {
        Self {
            line,
            message: message.to_string(),
        }
    }
}
