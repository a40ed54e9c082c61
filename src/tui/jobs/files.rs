//! The jobs that read and write a session's files.

use std::path::PathBuf;

use super::work;
use crate::storage::export::Format;
use crate::storage::{DamageReport, DataFolder, JournalView, SessionName, StorageError};
use crate::training::coach::{HandFilter, PlayerRecord, RealHands};
use crate::training::poker::{Pool, StyleMix};

/// The result of [`ReadHistory`].
#[derive(Debug)]
pub struct LoadedRecord {
    pub record: PlayerRecord,
    /// What is wrong with the session's files, if any lines had to be skipped.
    pub damage: Option<DamageReport>,
}

work!(
    /// Builds the player's record from a session's history.
    OneOff ReadHistory(data_folder: DataFolder, name: SessionName, history: JournalView)
        -> Result<LoadedRecord, StorageError> {
        let (record, is_intact) = history.player_record()?;
        let damage = if is_intact {
            None
        } else {
            Some(data_folder.check_for_damage(&name)?)
        };
        Ok(LoadedRecord { record, damage })
    }
);

/// The result of [`ExportHistory`].
#[derive(Debug)]
pub struct Exported {
    pub path: PathBuf,
    /// How many lines of the journal could not be read, and were left out.
    pub damaged_lines: usize,
}

work!(
    /// Writes a session's decisions to a new file.
    OneOff ExportHistory(data_folder: DataFolder, name: SessionName, format: Format)
        -> Result<Exported, StorageError> {
        let (path, damage) = data_folder.export(&name, format)?;
        Ok(Exported { path, damaged_lines: damage.unreadable_lines })
    }
);

work!(
    /// Sums up the imported hands that pass a filter. The last input is how many there are in all, so that the
    /// work is done again when more arrive.
    Slow FilterRealHands(data_folder: DataFolder, name: SessionName, filter: HandFilter, _hand_count: u32)
        -> Result<RealHands, StorageError> {
        data_folder.real_hands(&name, filter)
    }
);

work!(
    /// Sums up the opponents in the imported hands that pass a filter. The last input is how many imports have
    /// ended, so that the work is done again after the next.
    Slow ReadPool(data_folder: DataFolder, name: SessionName, filter: HandFilter, _imports_ended: u32)
        -> Result<Option<ShownPool>, StorageError> {
        let commonest = data_folder.pools(&name, filter)?.into_iter().next();
        Ok(commonest.map(|pool| ShownPool {
            styles: data_folder.classifier().map(|classifier| pool.styles(&classifier)),
            pool,
        }))
    }
);

#[derive(Debug)]
pub struct ShownPool {
    pub pool: Pool,
    /// It is an error if the player's own classifier cannot be read.
    pub styles: Result<StyleMix, StorageError>,
}

/// Parses a path that was typed, pasted or dropped into a field. No shell has seen it, so this
/// removes any quotes around it or escapes within it, and expands a leading `~`.
pub fn parse_typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let unquoted = text.trim_matches(['\'', '"']);
    // On Windows a backslash separates folders.
    let path = if unquoted == text && !cfg!(windows) {
        PathBuf::from(without_escapes(text))
    } else {
        PathBuf::from(unquoted)
    };

    if let Ok(relative) = path.strip_prefix("~")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(relative);
    }
    path
}

/// Removes the backslashes that a terminal puts before spaces and brackets in a file that is dropped on it.
fn without_escapes(text: &str) -> String {
    let mut plain = String::new();
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        if character == '\\' {
            plain.extend(characters.next());
        } else {
            plain.push(character);
        }
    }
    plain
}
