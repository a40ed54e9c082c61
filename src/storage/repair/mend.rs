//! Writing a damaged session's files again, with the damaged ones kept beside them.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::{Findings, salvage};
use crate::storage::files::text_file;
use crate::storage::sessions::snapshot;
use crate::storage::{StorageError, journal};

/// What a repair did.
#[derive(Debug)]
pub struct Repair {
    pub findings: Findings,
    /// The copies of the files as they were. A sound session is left alone, and has none.
    pub originals: Vec<PathBuf>,
}

/// Mends the session in `folder`, which the caller has locked. A kill at any point leaves one that can be mended.
pub fn repair(folder: &Path, findings: Findings) -> Result<Repair, StorageError> {
    if findings.problems.is_empty() {
        return Ok(Repair {
            findings,
            originals: Vec::new(),
        });
    }
    let originals = keep_originals(folder)?;
    let (path, mut lines) = (journal::path(folder), 0);
    let draft = text_file::draft_of(&path);
    let mut mended = BufWriter::new(File::create(&draft).map_err(StorageError::writing(&draft))?);
    let (session, _) = salvage(folder, |entry| {
        lines += 1;
        writeln!(mended, "{}", entry.text).map_err(StorageError::writing(&draft))
    })?;
    let written = mended
        .into_inner()
        .map_err(|unwritten| unwritten.into_error());
    written
        .and_then(|file| text_file::publish(file, &path))
        .map_err(StorageError::writing(&path))?;
    snapshot::write(folder, &session, lines)?;
    Ok(Repair {
        findings,
        originals,
    })
}

/// Copies both files to `session.damaged.ron` and `journal.damaged.ron`, numbered if those are taken.
fn keep_originals(folder: &Path) -> Result<Vec<PathBuf>, StorageError> {
    let files = [snapshot::path(folder), journal::path(folder)];
    let mut copies = files
        .each_ref()
        .map(|file| file.with_extension("damaged.ron"));
    for number in 2_u32.. {
        if !copies.iter().any(|copy| copy.exists()) {
            break;
        }
        copies = files
            .each_ref()
            .map(|file| file.with_extension(format!("damaged-{number}.ron")));
    }
    let keep = |(file, copy): (&PathBuf, PathBuf)| {
        let copied = File::create(&copy).and_then(|mut kept| {
            io::copy(&mut File::open(file)?, &mut kept)?;
            kept.sync_all()
        });
        copied.map_err(StorageError::writing(&copy)).map(|()| copy)
    };
    files
        .iter()
        .zip(copies)
        .filter(|(file, _)| file.exists())
        .map(keep)
        .collect()
}
