//! Files and folders of hand histories, read in memory that does not grow with them.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use walkdir::{DirEntry, WalkDir};

use crate::poker::history::{LONGEST_LINE, Read, Reader};
use crate::storage::StorageError;
use crate::text::printable;
use crate::training::poker::UnreadFile;

/// The files at some paths, and what was found there that cannot be read as a file.
#[derive(Debug, Default)]
pub struct HistoryFiles {
    files: Vec<PathBuf>,
    unread: Vec<UnreadFile>,
}

fn unread(path: &Path, why: impl Display) -> UnreadFile {
    UnreadFile {
        file: printable(&path.display().to_string()),
        why: why.to_string(),
    }
}

impl HistoryFiles {
    /// Finds the file at each path, or all but the hidden ones in its folder. It fails only if a path leads nowhere.
    pub fn find(paths: &[PathBuf]) -> Result<Self, StorageError> {
        let mut found = Self::default();
        for path in paths {
            if fs::metadata(path)
                .map_err(StorageError::reading(path))?
                .is_dir()
            {
                found.add_folder(path);
            } else {
                found.files.push(path.clone());
            }
        }
        Ok(found)
    }

    fn add_folder(&mut self, folder: &Path) {
        let found_before = self.files.len() + self.unread.len();
        let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in WalkDir::new(folder)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_shown)
        {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => self.add_entry(entry.into_path()),
                Err(problem) => {
                    let cause = problem
                        .io_error()
                        .map(io::Error::to_string)
                        .unwrap_or_default();
                    let path = problem.path().unwrap_or(folder);
                    self.unread
                        .push(unread(path, format!("it cannot be opened: {cause}")));
                }
            }
        }
        if self.files.len() + self.unread.len() == found_before {
            self.unread
                .push(unread(folder, "it is a folder with no files in it"));
        }
    }

    /// Takes a file or a link from a folder. A link to a folder is not followed, since it may lead anywhere.
    fn add_entry(&mut self, path: PathBuf) {
        let why = match fs::metadata(&path) {
            Ok(target) if target.is_file() => return self.files.push(path),
            Ok(target) if target.is_dir() => {
                "it is a link to a folder: give its own path to read it".into()
            }
            Ok(_) => "it is not an ordinary file".into(),
            Err(_) if path.is_symlink() => "it is a broken link".into(),
            Err(cause) => format!("it cannot be opened: {cause}"),
        };
        self.unread.push(unread(&path, why));
    }

    /// Hands on each hand with the path of its file, and gives the files that had no usable hand.
    pub fn read<E>(
        &self,
        mut each: impl FnMut(&Path, Read) -> Result<(), E>,
    ) -> Result<Vec<UnreadFile>, E> {
        let mut unread_files = self.unread.clone();
        for path in &self.files {
            if let Some(why) = read_file(path, |hand| each(path, hand))? {
                unread_files.push(unread(path, why));
            }
        }
        Ok(unread_files)
    }
}

/// Hands on each hand in a file, and says why if it has no usable one or cannot be read to its end.
fn read_file<E>(
    path: &Path,
    mut each: impl FnMut(Read) -> Result<(), E>,
) -> Result<Option<String>, E> {
    let mut has_usable_hand = false;
    let mut first_fault = None;
    let mut handed_on = Ok(());
    let take = |hand: Read| {
        match &hand {
            Ok(_) => has_usable_hand = true,
            Err(skipped) => first_fault = first_fault.or(Some(skipped.why)),
        }
        if handed_on.is_ok() {
            handed_on = each(hand);
        }
    };
    let reading = File::open(path).and_then(|file| read_history(file, take));
    handed_on?;
    Ok(match (reading, first_fault) {
        (Err(cause), _) => Some(format!("it cannot be read: {cause}")),
        _ if has_usable_hand => None,
        (Ok(()), Some(fault)) => Some(format!(
            "none of its hands can be used (the first: {fault})"
        )),
        (Ok(()), None) => Some("it holds no hand from a site that upcard knows".into()),
    })
}

/// Hands on each hand in some bytes. Signs that are not UTF-8 occur only in names and currencies, and do no harm.
pub fn read_history(bytes: impl io::Read, mut each: impl FnMut(Read)) -> io::Result<()> {
    let mut text = BufReader::with_capacity(1 << 16, DecodeReaderBytes::new(bytes));
    let (mut reader, mut line) = (Reader::default(), Vec::new());
    while read_line(&mut text, &mut line)? {
        reader.take(&String::from_utf8_lossy(&line), &mut each);
    }
    reader.finish(&mut each);
    Ok(())
}

/// Reads to any of the three line ends, keeping only enough of a long line to show that it is too long.
fn read_line(text: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    loop {
        let buffer = text.fill_buf()?;
        let end = memchr::memchr2(b'\n', b'\r', buffer);
        let own = &buffer[..end.unwrap_or(buffer.len())];
        line.extend_from_slice(&own[..own.len().min(LONGEST_LINE + 1 - line.len())]);
        let (taken, is_return) = (
            end.map_or(own.len(), |end| end + 1),
            end.is_some_and(|end| buffer[end] == b'\r'),
        );
        text.consume(taken);
        if is_return && text.fill_buf()?.starts_with(b"\n") {
            text.consume(1);
        }
        if end.is_some() || taken == 0 {
            return Ok(taken > 0 || !line.is_empty());
        }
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
            .map(|sign| if sign == '€' { 0x80 } else { sign as u8 })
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
