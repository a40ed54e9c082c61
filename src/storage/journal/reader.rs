//! Reading all that can be read of a journal, in constant memory, whatever has happened to it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use rayon::prelude::*;

use crate::storage::StorageError;
use crate::storage::saved::{Damage, LINE_STARTS, newer_format, read_line};
use crate::training::Decision;

/// The most bytes of a line that are taken in at once. A decision takes a few hundred.
pub const LONGEST_LINE: usize = 1 << 16;
/// How many bytes of lines are parsed at a time, on all cores.
const BATCH_BYTES: usize = 1 << 19;

pub fn path(folder: &Path) -> PathBuf {
    folder.join("journal.ron")
}

/// A decision, with its text as the journal has it.
#[derive(Debug)]
pub struct Entry {
    pub decision: Decision,
    pub text: String,
}

/// The lines that could not be read.
#[derive(Debug, Default)]
pub struct BadLines {
    pub count: usize,
    /// The first few, each with its number and what is wrong with it.
    pub examples: Vec<(usize, String)>,
    /// The format of the lines after the last decision that could be read, if that is newer than today's.
    pub newer_format: Option<u64>,
    last_number: usize,
}

impl BadLines {
    const EXAMPLES: usize = 3;

    fn add(&mut self, number: usize, Damage(problem): Damage) {
        if std::mem::replace(&mut self.last_number, number) != number {
            self.count += 1;
            let example = (number, problem.trim_start_matches("line 1: ").to_owned());
            self.examples
                .extend((self.examples.len() < Self::EXAMPLES).then_some(example));
        }
    }
}

/// A line, or a piece of one that is too long to take in whole.
struct Piece {
    number: usize,
    text: String,
    /// Whether the file ends in it, as it does when a write is under way or was cut short.
    is_unfinished: bool,
}

/// What a line says, without its line end or a byte-order mark. A comment says nothing.
pub fn content(line: &str) -> &str {
    Some(line.trim_start_matches('\u{feff}').trim())
        .filter(|content| !content.starts_with("//"))
        .unwrap_or_default()
}

/// Visits, in order, each decision in some `bytes` of the journal in `folder`. One that does not exist yet has none.
pub fn read<E: From<StorageError>>(
    folder: &Path,
    bytes: Range<u64>,
    mut visit: impl FnMut(Entry) -> Result<(), E>,
) -> Result<BadLines, E> {
    let (path, mut bad) = (path(folder), BadLines::default());
    let mut file = match File::open(&path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(bad),
        opened => opened.map_err(StorageError::reading(&path))?,
    };
    file.seek(SeekFrom::Start(bytes.start))
        .map_err(StorageError::reading(&path))?;
    let text = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build(file.take(bytes.end - bytes.start));
    let mut pieces = Pieces {
        source: BufReader::new(text),
        number: 1,
        carried: String::new(),
    };
    loop {
        let batch = pieces.batch().map_err(StorageError::reading(&path))?;
        if batch.is_empty() {
            return Ok(bad);
        }
        let parsed: Vec<_> = batch
            .par_iter()
            .map(|piece| entries(content(&piece.text)))
            .collect();
        for (piece, entries) in batch
            .iter()
            .zip(parsed)
            .filter(|(_, entries)| !entries.is_empty())
        {
            bad.newer_format = newer_format(content(&piece.text)).or(bad.newer_format);
            for entry in entries {
                match entry {
                    Ok(entry) => {
                        bad.newer_format = None;
                        visit(entry)?;
                    }
                    Err(_) if piece.is_unfinished => {}
                    Err(damage) => bad.add(piece.number, damage),
                }
            }
        }
    }
}

/// Where a decision could begin in some text.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    LINE_STARTS
        .into_iter()
        .flat_map(|start| text.match_indices(start))
        .map(|(place, _)| place)
}

/// The decision on a line. Where damage has run lines together, it is each of theirs.
fn entries(line: &str) -> Vec<Result<Entry, Damage>> {
    let entry = |text: &str| {
        if !LINE_STARTS.iter().any(|start| text.starts_with(start)) {
            return Err(Damage("it is not a decision".into()));
        }
        read_line(text).map(|decision| Entry {
            decision,
            text: text.to_owned(),
        })
    };
    if let Ok(whole) = entry(line) {
        return vec![Ok(whole)];
    }
    let mut cuts: Vec<usize> = starts(line).chain([0, line.len()]).collect();
    cuts.sort_unstable();
    let parts = cuts.windows(2).map(|ends| line[ends[0]..ends[1]].trim());
    parts.filter(|part| !part.is_empty()).map(entry).collect()
}

struct Pieces<R> {
    source: R,
    number: usize,
    /// The end of the last piece, from where a decision may have begun.
    carried: String,
}

impl<R: BufRead> Pieces<R> {
    fn batch(&mut self) -> io::Result<Vec<Piece>> {
        let (mut batch, mut size) = (Vec::new(), 0);
        while size < BATCH_BYTES
            && let Some(piece) = self.next()?
        {
            size += piece.text.len() + size_of::<Piece>();
            batch.push(piece);
        }
        Ok(batch)
    }

    fn next(&mut self) -> io::Result<Option<Piece>> {
        let mut bytes = Vec::new();
        let length = self
            .source
            .by_ref()
            .take(LONGEST_LINE as u64)
            .read_until(b'\n', &mut bytes)?;
        if length == 0 && self.carried.is_empty() {
            return Ok(None);
        }
        let (number, is_ended) = (self.number, bytes.ends_with(b"\n"));
        self.number += usize::from(is_ended);
        // A power cut can leave runs of zeros in a file, and they say nothing.
        bytes.retain(|&byte| byte != 0);
        let mut text = std::mem::take(&mut self.carried) + &String::from_utf8_lossy(&bytes);
        let goes_on = !is_ended && length == LONGEST_LINE;
        if let Some(last) = starts(if goes_on { &text } else { "" })
            .max()
            .filter(|&last| last > 0)
        {
            self.carried = text.split_off(last);
        }
        Ok(Some(Piece {
            number,
            text,
            is_unfinished: !is_ended && !goes_on,
        }))
    }
}
