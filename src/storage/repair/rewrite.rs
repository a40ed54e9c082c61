//! Rewriting a damaged session's files, after backing them up.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::{DamageReport, salvage};
use crate::storage::files::text_file;
use crate::storage::sessions::snapshot;
use crate::storage::{StorageError, journal};

/// What a repair found and did.
#[derive(Debug)]
pub struct RepairReport {
    pub damage: DamageReport,
    /// The backups of the damaged files. An undamaged session is left alone, and has none.
    pub backups: Vec<PathBuf>,
}

/// Repairs the session in `folder`, if `damage` lists any problem. The caller must hold its lock.
///
/// If the process is killed at any point, the session can still be repaired.
pub fn repair(folder: &Path, damage: DamageReport) -> Result<RepairReport, StorageError> {
    let mut backups = Vec::new();
    if !damage.problems.is_empty() {
        backups = back_up_files(folder)?;
        rewrite_files(folder)?;
    }

    Ok(RepairReport { damage, backups })
}

/// Replaces the journal with its readable decisions, and then writes a snapshot that matches it.
fn rewrite_files(folder: &Path) -> Result<(), StorageError> {
    let journal_path = journal::path(folder);
    let draft_path = text_file::draft_of(&journal_path);
    let draft = File::create(&draft_path).map_err(StorageError::writing(&draft_path))?;

    let mut writer = BufWriter::new(draft);
    let mut decision_count = 0;
    let (session, _) = salvage(folder, |entry| {
        decision_count += 1;
        writeln!(writer, "{}", entry.text).map_err(StorageError::writing(&draft_path))
    })?;

    let write_error = StorageError::writing(&journal_path);
    let draft = writer
        .into_inner()
        .map_err(|error| write_error(error.into_error()))?;
    text_file::publish(draft, &journal_path).map_err(write_error)?;

    snapshot::write(folder, &session, decision_count)
}

/// Copies the snapshot and the journal to `session.damaged.ron` and `journal.damaged.ron`, and
/// returns the paths of the copies. A file that is missing is skipped.
fn back_up_files(folder: &Path) -> Result<Vec<PathBuf>, StorageError> {
    let files = [snapshot::path(folder), journal::path(folder)];
    let extension = unused_backup_extension(&files);

    let mut backups = Vec::new();
    for file in &files {
        if file.exists() {
            let backup = file.with_extension(&extension);
            copy_and_sync(file, &backup).map_err(StorageError::writing(&backup))?;
            backups.push(backup);
        }
    }
    Ok(backups)
}

/// Returns the first of `damaged.ron`, `damaged-2.ron` and so on that is free for all the files.
fn unused_backup_extension(files: &[PathBuf]) -> String {
    let mut extension = String::from("damaged.ron");
    let mut number = 1_u32;
    while files
        .iter()
        .any(|file| file.with_extension(&extension).exists())
    {
        number += 1;
        extension = format!("damaged-{number}.ron");
    }
    extension
}

fn copy_and_sync(from: &Path, to: &Path) -> io::Result<()> {
    let mut target = File::create(to)?;
    let mut source = File::open(from)?;
    io::copy(&mut source, &mut target)?;
    target.sync_all()
}
