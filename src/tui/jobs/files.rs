//! Work on a session's files, as jobs.

use std::path::{Path, PathBuf};

use super::work;
use crate::storage::export::Format;
use crate::storage::{DataFolder, Findings, History, HistoryFiles, SessionName, StorageError};
use crate::training::coach::PlayerRecord;
use crate::training::poker::Import;

work!(
    /// Reads the coach's record. If it passed over any lines, it says what is damaged too.
    OneOff ReadHistory(library: DataFolder, name: SessionName, history: History)
        -> Result<(PlayerRecord, Option<Findings>), StorageError> {
        let (record, is_whole) = history.record()?;
        Ok((record, (!is_whole).then(|| library.examine(&name)).transpose()?))
    }
);

work!(OneOff ExportHistory(library: DataFolder, name: SessionName, format: Format)
    -> Result<(PathBuf, Findings), StorageError> {
    library.export(&name, format)
});

work!(OneOff PlanImport(library: DataFolder, name: SessionName, path: PathBuf) -> Result<Import, StorageError> {
    library.plan_import(&name, &HistoryFiles::find(&[path])?, None)
});

/// A path as it is typed, pasted or dropped into a field, where no shell has seen it.
pub fn typed_path(text: &str) -> PathBuf {
    let typed = Path::new(text.trim().trim_matches(['\'', '"']));
    let in_home = typed
        .strip_prefix("~")
        .ok()
        .zip(std::env::home_dir())
        .map(|(rest, home)| home.join(rest));
    in_home.unwrap_or_else(|| typed.to_owned())
}
