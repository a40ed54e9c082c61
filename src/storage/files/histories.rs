//! Finding files of hand histories, and reading them in constant memory.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use walkdir::WalkDir;

use crate::poker::history::{HandResult, MAX_LINE_BYTES, Reader};
use crate::storage::StorageError;
use crate::text::printable;
use crate::training::poker::UnreadFile;

const READ_BUFFER_BYTES: usize = 64 * 1024;

/// The hand-history files that were found at some paths.
#[derive(Debug, Default)]
pub struct HistoryFiles {
    files: Vec<PathBuf>,
    /// Whatever else was found that cannot be read as a file, such as a broken link.
    unread: Vec<UnreadFile>,
}

impl HistoryFiles {
    /// Collects each path that is a file, and every file that is not hidden under each path that is
    /// a folder. Fails only if one of `paths` itself cannot be found.
    pub fn find(paths: &[PathBuf]) -> Result<Self, StorageError> {
        let mut found = Self::default();
        for path in paths {
            let metadata = fs::metadata(path).map_err(StorageError::reading(path))?;
            if metadata.is_dir() {
                found.add_folder(path);
            } else {
                found.files.push(path.clone());
            }
        }
        Ok(found)
    }

    /// Calls `on_hand` with each hand and the path of its file. Returns the files that had no
    /// usable hand or could not be read, and fails only if `on_hand` does.
    pub fn read<E>(
        &self,
        mut on_hand: impl FnMut(&Path, HandResult) -> Result<(), E>,
    ) -> Result<Vec<UnreadFile>, E> {
        let mut unread = self.unread.clone();
        for path in &self.files {
            if let Some(reason) = read_file(path, |hand| on_hand(path, hand))? {
                unread.push(unread_file(path, reason));
            }
        }
        Ok(unread)
    }

    fn add_folder(&mut self, folder: &Path) {
        let found_before = self.files.len() + self.unread.len();
        let entries = WalkDir::new(folder)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));

        for entry in entries {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => self.add_file_or_link(entry.into_path()),
                Err(error) => {
                    let path = error.path().unwrap_or(folder);
                    let cause = error
                        .io_error()
                        .map(io::Error::to_string)
                        .unwrap_or_default();
                    self.add_unread(path, format!("it cannot be opened: {cause}"));
                }
            }
        }

        if self.files.len() + self.unread.len() == found_before {
            self.add_unread(folder, "it is a folder with no files in it");
        }
    }

    /// A link to a folder is not followed, since it may lead anywhere.
    fn add_file_or_link(&mut self, path: PathBuf) {
        match fs::metadata(&path) {
            Ok(target) if target.is_file() => self.files.push(path),
            Ok(target) if target.is_dir() => {
                self.add_unread(
                    &path,
                    "it is a link to a folder: give its own path to read it",
                );
            }
            Ok(_) => self.add_unread(&path, "it is not an ordinary file"),
            Err(_) if path.is_symlink() => self.add_unread(&path, "it is a broken link"),
            Err(cause) => self.add_unread(&path, format!("it cannot be opened: {cause}")),
        }
    }

    fn add_unread(&mut self, path: &Path, reason: impl Display) {
        self.unread.push(unread_file(path, reason));
    }
}

fn unread_file(path: &Path, reason: impl Display) -> UnreadFile {
    UnreadFile {
        file: printable(&path.display().to_string()),
        why: reason.to_string(),
    }
}

/// Calls `on_hand` with each hand in a file, until that fails.
///
/// Returns a reason if the file has no usable hand, or cannot be read to its end.
fn read_file<E>(
    path: &Path,
    mut on_hand: impl FnMut(HandResult) -> Result<(), E>,
) -> Result<Option<String>, E> {
    let mut has_usable_hand = false;
    let mut first_skip_reason = None;
    let mut callback_result = Ok(());

    let visit = |hand: HandResult| {
        match &hand {
            Ok(_) => has_usable_hand = true,
            Err(skipped) => {
                first_skip_reason.get_or_insert(skipped.reason);
            }
        }
        if callback_result.is_ok() {
            callback_result = on_hand(hand);
        }
    };
    let read_result = File::open(path).and_then(|file| read_history(file, visit));
    callback_result?;

    if let Err(cause) = read_result {
        return Ok(Some(format!("it cannot be read: {cause}")));
    }
    if has_usable_hand {
        return Ok(None);
    }

    let reason = match first_skip_reason {
        Some(first) => format!("none of its hands can be used (the first: {first})"),
        None => "it holds no hand from a site that upcard knows".into(),
    };
    Ok(Some(reason))
}

/// Calls `on_hand` with each hand in a stream of UTF-8, or of UTF-16 with a byte-order mark.
///
/// Invalid bytes are replaced. They occur only in names and currency symbols, so they do no harm.
pub fn read_history(bytes: impl io::Read, mut on_hand: impl FnMut(HandResult)) -> io::Result<()> {
    let mut source = BufReader::with_capacity(READ_BUFFER_BYTES, DecodeReaderBytes::new(bytes));
    let mut reader = Reader::default();
    let mut line = Vec::new();

    while read_line(&mut source, &mut line)? {
        let (text, _) = encoding_rs::UTF_8.decode_without_bom_handling(&line);
        reader.push_line(&text, &mut on_hand);
    }
    reader.finish(&mut on_hand);
    Ok(())
}

/// Replaces `line` with the next line, which may end in LF, CR or CRLF. Returns `false` at the end
/// of the input.
///
/// Only enough of an overlong line is kept to show that it is too long.
fn read_line(source: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    loop {
        let buffer = source.fill_buf()?;
        if buffer.is_empty() {
            return Ok(!line.is_empty());
        }

        let line_end = memchr::memchr2(b'\n', b'\r', buffer);
        let length = line_end.unwrap_or(buffer.len());
        let room = MAX_LINE_BYTES + 1 - line.len();
        line.extend_from_slice(&buffer[..length.min(room)]);

        if line_end.is_none() {
            source.consume(length);
            continue;
        }

        let ends_with_cr = buffer[length] == b'\r';
        source.consume(length + 1);
        if ends_with_cr && source.fill_buf()?.starts_with(b"\n") {
            source.consume(1);
        }
        return Ok(true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::history::sample;

    #[test]
    fn a_history_reads_the_same_however_it_is_saved() {
        let read = |bytes: &[u8]| {
            let mut hands = Vec::new();
            read_history(bytes, |hand| hands.push(hand)).unwrap();
            hands
        };
        let text =
            (sample(1) + &sample(2).replace("Lojack: folds", "Lojack: dances")).replace('$', "€");
        let utf16: Vec<u8> = "\u{feff}"
            .encode_utf16()
            .chain(text.encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect();
        let windows: Vec<u8> = text
            .chars()
            .map(|character| {
                if character == '€' {
                    0x80
                } else {
                    character as u8
                }
            })
            .collect();
        let plain = read(text.as_bytes());
        assert!(matches!(plain[..], [Ok(_), Err(_)]));
        for bytes in [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            format!("\u{feff}{text}").into(),
            utf16,
            windows,
        ] {
            assert_eq!(read(&bytes), plain);
        }
    }
}
