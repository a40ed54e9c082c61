//! The files that players write themselves.

use std::path::Path;

use ron::Value;
use serde::de::DeserializeOwned;

use super::StorageError;
use super::text_file::{self, MEBIBYTE};
use crate::blackjack::Rules;
use crate::blackjack::counting::{Index, System};
use crate::fuzzy::fis;
use crate::poker::Playbook;
use crate::poker::advisor::Advisor;
use crate::training::SystemChoice;

const LARGEST_FIS: u64 = 4 * MEBIBYTE;

/// Every cell of a chart can have three.
const MOST_INDICES: usize = 1200;

fn read_ron<T: DeserializeOwned>(path: &Path) -> Result<T, StorageError> {
    text_file::parse_ron(&text_file::read(path, MEBIBYTE)?).map_err(|problem| StorageError::invalid(path, problem))
}

pub fn read_rules(path: &Path) -> Result<Rules, StorageError> {
    read_ron(path)
}

pub fn read_counting_system(path: &Path) -> Result<System, StorageError> {
    read_ron(path)
}

pub fn read_indices(path: &Path) -> Result<Vec<Index>, StorageError> {
    let indices: Vec<Index> = read_ron(path)?;
    let too_many =
        || StorageError::invalid(path, format!("it has more than {MOST_INDICES} indices: keep one for each choice"));
    (indices.len() <= MOST_INDICES).then_some(indices).ok_or_else(too_many)
}

#[derive(Debug)]
pub enum BlackjackFile {
    Rules(Rules),
    System(System),
    Indices(Vec<Index>),
}

/// Tells the three kinds of RON file apart by their shape and their keys.
pub fn read_blackjack_file(path: &Path) -> Result<BlackjackFile, StorageError> {
    let is_system_key = |key: &Value| matches!(key, Value::String(key) if key == "tags" || key == "name");
    match read_ron(path)? {
        Value::Seq(_) => read_indices(path).map(BlackjackFile::Indices),
        Value::Map(fields) if fields.keys().any(is_system_key) => read_counting_system(path).map(BlackjackFile::System),
        _ => read_rules(path).map(BlackjackFile::Rules),
    }
}

pub fn read_fis(path: &Path) -> Result<fis::Reading, StorageError> {
    fis::read(&text_file::read(path, LARGEST_FIS)?).map_err(|problem| StorageError::invalid(path, problem))
}

pub fn read_advisor(choice: &SystemChoice) -> Result<Advisor, StorageError> {
    match choice {
        SystemChoice::BuiltIn(system) => Ok(system.advisor()),
        SystemChoice::File(path) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            Advisor::read(&name, &text_file::read(path, LARGEST_FIS)?)
                .map_err(|problem| StorageError::invalid(path, problem))
        }
    }
}

pub fn read_playbook(path: &Path) -> Result<Playbook, StorageError> {
    Playbook::read(&text_file::read(path, MEBIBYTE)?).map_err(|problem| StorageError::invalid(path, problem))
}
