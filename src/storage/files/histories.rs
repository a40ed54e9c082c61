//! Finding files of hand histories, and reading them in constant memory.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::MEBIBYTE;
use crate::poker::history::{DocumentFormat, HandResult, MAX_LINE_BYTES, Reader};
use crate::storage::StorageError;
use crate::text::printable;
use crate::training::poker::UnreadFile;

const READ_BUFFER_BYTES: usize = 64 * 1024;

/// How much of a file is looked at to tell its format.
const START_BYTES: u64 = 4096;

/// The largest file in a format that has to be read whole, and the most that a zip file may unpack to.
const MAX_DOCUMENT_MIB: u64 = 64;
const MAX_UNZIPPED_MIB: u64 = 1024;

/// The hand-history files that were found at some paths.
#[derive(Debug, Default)]
pub struct HistoryFiles {
    files: Vec<PathBuf>,
    /// Whatever else was found that cannot be read as a file, such as a broken link.
    unread: Vec<UnreadFile>,
    /// The player's name, for the files that do not say whose they are.
    hero_name: Option<String>,
}

impl HistoryFiles {
    /// Collects each path that is a file, and every file that is not hidden under each path that is
    /// a folder. Fails only if one of `paths` itself cannot be found.
    pub fn find(paths: &[PathBuf], hero_name: Option<String>) -> Result<Self, StorageError> {
        let mut found = Self {
            hero_name,
            ..Self::default()
        };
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
            match File::open(path) {
                Ok(file) if is_zip(path) => self.read_zip(path, file, &mut on_hand, &mut unread)?,
                Ok(file) => unread.extend(self.read_file(path, file, &mut on_hand)?),
                Err(cause) => unread.push(unreadable(path, cause)),
            }
        }
        Ok(unread)
    }

    /// Reads the files in a zip file, without unpacking them to the disk.
    fn read_zip<E>(
        &self,
        path: &Path,
        file: File,
        on_hand: &mut impl FnMut(&Path, HandResult) -> Result<(), E>,
        unread: &mut Vec<UnreadFile>,
    ) -> Result<(), E> {
        let mut archive = match ZipArchive::new(BufReader::new(file)) {
            Ok(archive) if !archive.is_empty() => archive,
            Ok(_) => {
                unread.push(unread_file(path, "it is a zip file with no files in it"));
                return Ok(());
            }
            Err(cause) => {
                unread.push(unreadable(path, cause));
                return Ok(());
            }
        };

        // The sizes that a zip file states may be false, so the bytes are counted as they come.
        let mut bytes_allowed = MAX_UNZIPPED_MIB * MEBIBYTE;
        for index in 0..archive.len() {
            let entry = match archive.by_index(index) {
                Ok(entry) => entry,
                Err(cause) => {
                    unread.push(unreadable(path, cause));
                    continue;
                }
            };
            let name = entry.mangled_name().unwrap_or_default();
            if entry.is_dir() || name.file_name().is_some_and(is_hidden) {
                continue;
            }

            let mut limited = entry.take(bytes_allowed);
            unread.extend(self.read_file(&path.join(name), &mut limited, on_hand)?);
            bytes_allowed = limited.limit();
            if bytes_allowed == 0 {
                let reason = format!(
                    "it unpacks to more than {MAX_UNZIPPED_MIB} MiB, so the rest was not read: unpack it yourself"
                );
                unread.push(unread_file(path, reason));
                break;
            }
        }
        Ok(())
    }

    /// Calls `on_hand` with each hand in one file, until that fails. Returns the reason if the file has no
    /// usable hand, or cannot be read to its end.
    fn read_file<E>(
        &self,
        path: &Path,
        bytes: impl Read,
        on_hand: &mut impl FnMut(&Path, HandResult) -> Result<(), E>,
    ) -> Result<Option<UnreadFile>, E> {
        let mut has_usable_hand = false;
        let mut first_skip_reason = None;
        let mut callback_result = Ok(());

        let read_result = read_history(bytes, self.hero_name.as_deref(), |hand| {
            match &hand {
                Ok(_) => has_usable_hand = true,
                Err(skipped) => {
                    first_skip_reason.get_or_insert(skipped.reason);
                }
            }
            if callback_result.is_ok() {
                callback_result = on_hand(path, hand);
            }
        });
        callback_result?;

        if let Err(cause) = read_result {
            return Ok(Some(unreadable(path, cause)));
        }
        if has_usable_hand {
            return Ok(None);
        }

        let reason = match first_skip_reason {
            Some(first) => format!("none of its hands can be used (the first: {first})"),
            None if is_zip(path) => "it is a zip file inside another: unpack the outer one".into(),
            None => "it holds no hand from a site that upcard knows".into(),
        };
        Ok(Some(unread_file(path, reason)))
    }

    fn add_folder(&mut self, folder: &Path) {
        let found_before = self.files.len() + self.unread.len();
        let entries = WalkDir::new(folder)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(|entry| !is_hidden(entry.file_name()));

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

fn unreadable(path: &Path, cause: impl Display) -> UnreadFile {
    unread_file(path, format!("it cannot be read: {cause}"))
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

fn is_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// Calls `on_hand` with each hand in a stream of UTF-8, or of UTF-16 with a byte-order mark.
///
/// Invalid bytes are replaced. They occur only in names and currency symbols, so they do no harm.
pub fn read_history(
    bytes: impl Read,
    hero_name: Option<&str>,
    mut on_hand: impl FnMut(HandResult),
) -> io::Result<()> {
    let mut rest = DecodeReaderBytes::new(bytes);
    let mut start = Vec::new();
    rest.by_ref().take(START_BYTES).read_to_end(&mut start)?;

    let Some(format) = DocumentFormat::of(&String::from_utf8_lossy(&start)) else {
        return read_lines(start.chain(rest), hero_name, on_hand);
    };

    let mut document = start;
    let mut rest = rest.take(MAX_DOCUMENT_MIB * MEBIBYTE);
    rest.read_to_end(&mut document)?;
    if rest.limit() == 0 {
        let cause = format!("a file in its format may have no more than {MAX_DOCUMENT_MIB} MiB");
        return Err(io::Error::other(cause));
    }
    format.read(&String::from_utf8_lossy(&document), hero_name, &mut on_hand);
    Ok(())
}

fn read_lines(
    bytes: impl Read,
    hero_name: Option<&str>,
    mut on_hand: impl FnMut(HandResult),
) -> io::Result<()> {
    let mut source = BufReader::with_capacity(READ_BUFFER_BYTES, bytes);
    let mut reader = Reader::new(hero_name);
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
            read_history(bytes, None, |hand| hands.push(hand)).unwrap();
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
