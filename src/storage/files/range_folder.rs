//! A folder of poker ranges.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::text_file;
use crate::poker::{Game, Range, RangePack};
use crate::storage::StorageError;
use crate::text::{joined, printable};

const MOST_FILES: usize = 5000;
/// The most bytes in one file. A range of every combination, each with a weight, takes a quarter of this.
const LARGEST: u64 = 128 * 1024;

pub fn read_pack(folder: &Path, game: &Game) -> Result<RangePack, StorageError> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown);
    let name = |path: &Path| {
        printable(&joined(
            path.strip_prefix(folder)
                .unwrap_or(path)
                .iter()
                .map(|part| part.display()),
            "/",
        ))
    };
    let file = |entry: Result<DirEntry, walkdir::Error>| match entry {
        Ok(entry) => {
            (!entry.file_type().is_dir()).then(|| (name(entry.path()), range_in(entry.path())))
        }
        Err(problem) => Some((
            name(problem.path().unwrap_or(folder)),
            Err("it cannot be opened".into()),
        )),
    };
    let files: Vec<_> = entries.filter_map(file).take(MOST_FILES + 1).collect();
    if files.len() > MOST_FILES {
        return Err(StorageError::invalid(
            folder,
            format!("it has more than {MOST_FILES} files: choose the folder of one game"),
        ));
    }
    match RangePack::read(files, game) {
        RangePack {
            spots: 0, unread, ..
        } => {
            let example = unread
                .first()
                .map(|(file, reason)| format!(". The first file is {file}, and {reason}"));
            Err(StorageError::invalid(
                folder,
                format!("it holds no pre-flop ranges{}", example.unwrap_or_default()),
            ))
        }
        pack => Ok(pack),
    }
}

/// The range in a file. An empty one is an action that no hand takes.
fn range_in(path: &Path) -> Result<Range, String> {
    match text_file::read(path, LARGEST).map_err(|problem| problem.to_string())? {
        text if text.trim().is_empty() => Ok(Range::default()),
        text => Range::read_file_text(&text)
            .map(|(range, _)| range)
            .map_err(|problem| problem.to_string()),
    }
}
