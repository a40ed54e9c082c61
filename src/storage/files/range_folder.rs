//! Reading a range pack: a folder tree with one poker range in each file.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::text_file;
use crate::poker::{Game, Range, RangePack};
use crate::storage::StorageError;
use crate::text::{joined, printable};

/// The most files in a pack. It stops the search early when a much larger folder is given.
const MAX_FILES: usize = 5000;

/// The largest range file. A range of every combination, each with a weight, takes a quarter of
/// this.
const MAX_FILE_BYTES: u64 = 128 * 1024;

/// Reads every file under `folder` that is not hidden. The pack lists those that cannot be used.
///
/// Fails if there are too many files, or if none holds a pre-flop range.
pub fn read_range_pack(folder: &Path, game: &Game) -> Result<RangePack, StorageError> {
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry));

    let mut files = Vec::new();
    for entry in entries {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => {
                let name = name_in_pack(folder, entry.path());
                files.push((name, read_range_file(entry.path())));
            }
            Err(error) => {
                let name = name_in_pack(folder, error.path().unwrap_or(folder));
                files.push((name, Err("it cannot be opened".into())));
            }
        }

        if files.len() > MAX_FILES {
            let reason =
                format!("it has more than {MAX_FILES} files: choose the folder of one game");
            return Err(StorageError::invalid(folder, reason));
        }
    }

    let pack = RangePack::read(files, game);
    if pack.spot_count == 0 {
        let mut reason = String::from("it holds no pre-flop ranges");
        if let Some((file, fault)) = pack.unread.first() {
            reason += &format!(". The first file is {file}, and {fault}");
        }
        return Err(StorageError::invalid(folder, reason));
    }
    Ok(pack)
}

fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// Returns a file's path relative to the pack's folder, with `/` as the separator on every
/// platform.
fn name_in_pack(folder: &Path, path: &Path) -> String {
    let relative = path.strip_prefix(folder).unwrap_or(path);
    let components = relative.iter().map(|component| component.display());
    printable(&joined(components, "/"))
}

/// Returns the range in a file, or why there is none.
fn read_range_file(path: &Path) -> Result<Range, String> {
    let text = text_file::read(path, MAX_FILE_BYTES).map_err(|error| error.to_string())?;
    RangePack::read_range(&path.to_string_lossy(), &text)
}
