//! The lists of imported hands that a session keeps beside its journal, with one hand's name to a line.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::storage::StorageError;

#[derive(Debug)]
pub struct HandList(PathBuf);

impl HandList {
    /// The hands that were read, and got no grade. Without this list they only count as new once more.
    pub fn passed_over(folder: &Path) -> Self {
        Self(folder.join("passed-over.txt"))
    }

    /// The hands whose grades in the journal do not count, because a later import found that they were unfair.
    pub fn withdrawn(folder: &Path) -> Self {
        Self(folder.join("withdrawn.txt"))
    }

    /// The names in the list. One that cannot be read is empty, and importing again makes it anew.
    pub fn read(&self) -> HashSet<String> {
        let text = fs::read_to_string(&self.0).unwrap_or_default();
        text.lines()
            .filter(|line| !line.is_empty())
            .map(String::from)
            .collect()
    }

    pub fn append(&self, names: &[String]) -> Result<(), StorageError> {
        if names.is_empty() {
            return Ok(());
        }
        // Each name starts its own line, so that a write that was cut short spoils no other.
        let text: String = names.iter().flat_map(|name| ["\n", name]).collect();
        let mut file = File::options()
            .create(true)
            .append(true)
            .open(&self.0)
            .map_err(StorageError::writing(&self.0))?;
        file.write_all(text.as_bytes())
            .map_err(StorageError::writing(&self.0))
    }
}
