//! Files and folders of hand histories, read in memory that does not grow with them.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use walkdir::WalkDir;

use super::StorageError;
use crate::poker::history::{LONGEST_LINE, Read, Reader};

/// The file at a path, or all those in a folder but the hidden ones, by name.
pub fn history_files(path: &Path) -> Result<Vec<PathBuf>, StorageError> {
    let walk = WalkDir::new(path).sort_by_file_name().into_iter();
    let shown =
        walk.filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let entries = shown.collect::<Result<Vec<_>, _>>().map_err(io::Error::from).map_err(StorageError::reading(path))?;
    Ok(entries.into_iter().filter(|entry| !entry.path().is_dir()).map(walkdir::DirEntry::into_path).collect())
}

pub fn read_history_file(path: &Path, each: impl FnMut(Read)) -> Result<(), StorageError> {
    File::open(path).and_then(|file| read_history(file, each)).map_err(StorageError::reading(path))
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
        let (taken, is_return) = (end.map_or(own.len(), |end| end + 1), end.is_some_and(|end| buffer[end] == b'\r'));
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
        let text = (sample(1) + &sample(2).replace("Lojack: folds", "Lojack: dances")).replace('$', "€");
        let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
        let windows: Vec<u8> = text.chars().map(|sign| if sign == '€' { 0x80 } else { sign as u8 }).collect();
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
