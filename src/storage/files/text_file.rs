//! Reading text files, and writing them so that a crash leaves the old file or the new.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use crate::storage::StorageError;

pub const MEBIBYTE: u64 = 1 << 20;
/// The most characters of a parser's message that are shown. It may quote the file.
const MAX_CAUSE_LENGTH: usize = 300;

/// The file's text with `\n` for every line end. A file of over `limit` bytes is refused.
pub fn read(path: &Path, limit: u64) -> Result<String, StorageError> {
    let file = File::open(path).map_err(StorageError::reading(path))?;
    let mut bytes = Vec::new();
    file.take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(StorageError::reading(path))?;
    if bytes.len() as u64 > limit {
        let mebibytes = limit / MEBIBYTE;
        let reason = format!("it is over the limit of {mebibytes} MiB: is it the right file?");
        return Err(StorageError::invalid(path, reason));
    }
    // This also reads UTF-16 that starts with a byte-order mark.
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Parses RON, with the line and the cause of any error on one line.
pub fn parse_ron<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    if text.trim().is_empty() {
        return Err("it is empty".into());
    }
    ron::from_str(text).map_err(|error| {
        let advice = if error.code == ron::Error::ExpectedString {
            ": put it in double quotes"
        } else {
            ""
        };
        let cause: String = error
            .code
            .to_string()
            .chars()
            .take(MAX_CAUSE_LENGTH)
            .collect();
        format!(
            "line {}: {}{advice}",
            error.span.end.line,
            crate::text::printable(&cause)
        )
    })
}

/// Where a file is written before it takes its own name. The name is fixed, so crashes leave at
/// most one stray file.
pub fn draft_of(path: &Path) -> PathBuf {
    path.with_extension("draft")
}

/// Puts the finished draft of `path` in its place, for good.
pub fn publish(draft: File, path: &Path) -> io::Result<()> {
    draft.sync_all()?;
    drop(draft);
    fs::rename(draft_of(path), path)?;
    match path.parent() {
        Some(folder) => sync_folder(folder),
        None => Ok(()),
    }
}

/// Replaces a file's text in one step.
pub fn replace(path: &Path, text: &str) -> Result<(), StorageError> {
    let write = || -> io::Result<()> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut draft = File::create(draft_of(path))?;
        draft.write_all(text.as_bytes())?;
        publish(draft, path)
    };
    write().map_err(StorageError::writing(path))
}

/// Makes a rename last through a power cut, where a folder can be opened to ask for that.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder)?.sync_all()
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_reads_the_same_in_every_usual_encoding() {
        let text = "Name='posição'\nRange=[0 9]\n";
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
        };
        let marked = format!("\u{feff}{text}");
        let variants = [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into_bytes(),
        ];
        let file = tempfile::NamedTempFile::new().unwrap();
        for bytes in variants {
            fs::write(&file, &bytes).unwrap();
            assert_eq!(read(file.path(), MEBIBYTE).unwrap(), text, "{bytes:?}");
        }
    }
}
