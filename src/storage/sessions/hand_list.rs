//! The lists of imported hands that a session keeps beside its journal.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::storage::StorageError;

/// An append-only text file with a line for each hand.
#[derive(Debug)]
pub struct HandList {
    path: PathBuf,
}

impl HandList {
    /// The hands that were imported but got no grade. If this list is lost, the only harm is that
    /// the next import reports them as new.
    pub fn ungraded(folder: &Path) -> Self {
        Self {
            path: folder.join("passed-over.txt"),
        }
    }

    /// The hands whose grades in the journal do not count, because a later import found them
    /// unfair.
    pub fn withdrawn(folder: &Path) -> Self {
        Self {
            path: folder.join("withdrawn.txt"),
        }
    }

    /// The hands whose opponents have been counted, each with what they did.
    pub fn observed(folder: &Path) -> Self {
        Self {
            path: folder.join("opponents.ron"),
        }
    }

    /// Returns the lines of the list. A missing list counts as empty, and importing the hands again
    /// rebuilds it.
    pub fn read(&self) -> HashSet<String> {
        let bytes = fs::read(&self.path).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        text.lines()
            .filter(|line| !line.is_empty())
            .map(String::from)
            .collect()
    }

    pub fn append(&self, lines: &[String]) -> Result<(), StorageError> {
        if lines.is_empty() {
            return Ok(());
        }

        // The newline comes before each line, so that a write that was cut short spoils no later one.
        let mut text = String::new();
        for line in lines {
            text.push('\n');
            text.push_str(line);
        }

        let mut file = File::options()
            .create(true)
            .append(true)
            .open(&self.path)
            .map_err(StorageError::writing(&self.path))?;
        file.write_all(text.as_bytes())
            .map_err(StorageError::writing(&self.path))
    }
}
