//! Reading text however it was saved, and writing it so that a crash leaves the old file or the new.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde::de::DeserializeOwned;

use crate::storage::StorageError;

pub const MEBIBYTE: u64 = 1 << 20;

/// The file's text with `\n` for every line end. A file over `limit` bytes is refused unread.
pub fn read(path: &Path, limit: u64) -> Result<String, StorageError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(StorageError::reading(path))?;
    if bytes.len() as u64 > limit {
        return Err(StorageError::invalid(
            path,
            format!(
                "it is over the limit of {} MiB: is it the right file?",
                limit / MEBIBYTE
            ),
        ));
    }
    Ok(decode(&bytes))
}

/// Text in whichever encoding it has, without the marks that editors and other systems leave in it.
fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The hint leans it to Latin-1, in which the Portuguese and Spanish `.fis` files come.
    let (text, _, _) = detector
        .guess(Some(b"br"), Utf8Detection::Allow)
        .decode(bytes);
    text.replace(['\0', '\x1a', '\u{feff}'], "")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// Parses RON, with the line and the cause of any error on one line.
pub fn parse_ron<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    if text.trim().is_empty() {
        return Err("it is empty".into());
    }
    ron::from_str(text).map_err(|error| {
        let mend = if error.code == ron::Error::ExpectedString {
            ": put it in double quotes"
        } else {
            ""
        };
        let cause: String = error.code.to_string().chars().take(300).collect();
        format!(
            "line {}: {}{mend}",
            error.span.end.line,
            crate::text::printable(&cause)
        )
    })
}

/// Where a file is written before it takes its own name. The name is fixed, so crashes leave at most one stray file.
pub fn draft_of(path: &Path) -> PathBuf {
    path.with_extension("draft")
}

/// Puts the finished draft of `path` in its place, for good.
pub fn publish(draft: File, path: &Path) -> io::Result<()> {
    draft.sync_all()?;
    drop(draft);
    fs::rename(draft_of(path), path)?;
    path.parent().map_or(Ok(()), sync_folder)
}

pub fn replace(path: &Path, text: &str) -> Result<(), StorageError> {
    let write = || -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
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
            text.chars().map(|letter| letter as u8).collect(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into_bytes(),
        ];
        for bytes in variants {
            assert_eq!(decode(&bytes), text, "{bytes:?}");
        }
    }
}
