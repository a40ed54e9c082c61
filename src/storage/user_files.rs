//! The files that players write themselves.

use std::path::Path;

use super::StorageError;
use super::text_file::{self, MEBIBYTE};
use crate::blackjack::Rules;
use crate::fuzzy::fis;
use crate::poker::Playbook;
use crate::poker::advisor::Advisor;
use crate::training::SystemChoice;

const LARGEST_FIS: u64 = 4 * MEBIBYTE;

pub fn read_rules(path: &Path) -> Result<Rules, StorageError> {
    text_file::parse_ron(&text_file::read(path, MEBIBYTE)?).map_err(|problem| StorageError::invalid(path, problem))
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
