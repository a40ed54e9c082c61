//! The jobs that read and write a session's files.

use std::path::{Path, PathBuf};

use super::work;
use crate::storage::export::Format;
use crate::storage::{
    DamageReport, DataFolder, HistoryFiles, JournalView, SessionName, StorageError,
};
use crate::training::coach::PlayerRecord;
use crate::training::poker::Import;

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
    /// Reads the hand histories at a path, and finds which hands are new to a session.
    OneOff PlanImport(data_folder: DataFolder, name: SessionName, path: PathBuf)
        -> Result<Import, StorageError> {
        let files = HistoryFiles::find(&[path])?;
        data_folder.plan_import(&name, &files, None)
    }
);

/// Parses a path that was typed, pasted or dropped into a field. No shell has seen it, so this
/// removes any quotes around it and expands a leading `~`.
pub fn parse_typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['\'', '"']));

    if let Ok(relative) = path.strip_prefix("~")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(relative);
    }
    path.to_owned()
}
