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

    /// Returns the keys in the list. An unreadable list counts as empty, and importing the hands
    /// again rebuilds it.
    pub fn read(&self) -> HashSet<String> {
        let text = fs::read_to_string(&self.path).unwrap_or_default();
        text.lines()
            .filter(|line| !line.is_empty())
            .map(String::from)
            .collect()
    }

    pub fn append(&self, keys: &[String]) -> Result<(), StorageError> {
        if keys.is_empty() {
            return Ok(());
        }

        // The newline comes before each key, so that a write that was cut short spoils no later
        // key.
        let mut text = String::new();
        for key in keys {
            text.push('\n');
            text.push_str(key);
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
