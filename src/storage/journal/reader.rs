//! Reading every decision that can be read from a journal, however damaged, in constant memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use rayon::prelude::*;

use crate::storage::StorageError;
use crate::storage::saved::{Damage, LINE_STARTS, newer_line_version, read_line};
use crate::training::Decision;

/// The most bytes of a line that are read at once. A decision takes a few hundred.
pub const MAX_LINE_BYTES: usize = 64 * 1024;

/// How many bytes of lines are parsed at a time, in parallel. A larger batch keeps the cores
/// busier, and takes more memory.
const BATCH_BYTES: usize = 512 * 1024;

/// How many unreadable lines are described in full. The rest are only counted.
const MAX_EXAMPLES: usize = 3;

/// Returns the path of the journal of the session in `folder`.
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
    /// The first few of them.
    pub examples: Vec<BadLine>,
    /// The format version that lines after the last readable decision claim, if it is newer than
    /// this program's.
    pub newer_format: Option<u64>,
    /// The line that was last counted, so that none is counted twice.
    last_line_number: usize,
}

#[derive(Debug)]
pub struct BadLine {
    pub line_number: usize,
    pub reason: String,
}

impl BadLines {
    /// Counts a line as bad. A line with several faults counts once.
    fn add(&mut self, line_number: usize, Damage(reason): Damage) {
        if line_number == self.last_line_number {
            return;
        }
        self.last_line_number = line_number;
        self.count += 1;

        if self.examples.len() < MAX_EXAMPLES {
            // The parser sees each line alone, so it always reports line 1.
            let reason = reason.trim_start_matches("line 1: ").to_owned();
            self.examples.push(BadLine {
                line_number,
                reason,
            });
        }
    }
}

/// Visits each decision in a range of `bytes` of the journal in `folder`, in order, and returns the
/// lines that could not be read. A journal that does not exist yet is empty.
///
/// Fails only if the file cannot be read, or if `visit` fails.
pub fn read<E: From<StorageError>>(
    folder: &Path,
    bytes: Range<u64>,
    mut visit: impl FnMut(Entry) -> Result<(), E>,
) -> Result<BadLines, E> {
    let path = path(folder);
    let mut bad_lines = BadLines::default();
    let Some(mut file) = open_if_exists(&path)? else {
        return Ok(bad_lines);
    };

    file.seek(SeekFrom::Start(bytes.start))
        .map_err(StorageError::reading(&path))?;
    // A journal that an editor saved as UTF-16 is decoded. Other bytes pass through unchanged.
    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build(file.take(bytes.end - bytes.start));
    let mut chunks = ChunkReader::new(BufReader::new(decoded));

    loop {
        let batch = chunks.next_batch().map_err(StorageError::reading(&path))?;
        if batch.is_empty() {
            return Ok(bad_lines);
        }

        let parsed: Vec<_> = batch
            .par_iter()
            .map(|chunk| parse_entries(line_content(&chunk.text)))
            .collect();

        for (chunk, entries) in batch.iter().zip(parsed) {
            if let Some(version) = newer_line_version(line_content(&chunk.text)) {
                bad_lines.newer_format = Some(version);
            }
            for entry in entries {
                match entry {
                    Ok(entry) => {
                        bad_lines.newer_format = None;
                        visit(entry)?;
                    }
                    Err(_) if chunk.is_unfinished => {}
                    Err(damage) => bad_lines.add(chunk.line_number, damage),
                }
            }
        }
    }
}

pub fn open_if_exists(path: &Path) -> Result<Option<File>, StorageError> {
    match File::open(path) {
        Ok(file) => Ok(Some(file)),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(StorageError::reading(path)(cause)),
    }
}

/// Returns a line without surrounding whitespace or a byte-order mark. A comment becomes empty.
pub fn line_content(line: &str) -> &str {
    let content = line.trim_start_matches('\u{feff}').trim();
    if content.starts_with("//") {
        ""
    } else {
        content
    }
}

pub fn starts_like_decision(text: &str) -> bool {
    LINE_STARTS.iter().any(|start| text.starts_with(start))
}

/// Returns the indices in `text` at which a decision could begin, in no particular order.
fn decision_starts(text: &str) -> impl Iterator<Item = usize> {
    LINE_STARTS
        .into_iter()
        .flat_map(|start| text.match_indices(start))
        .map(|(index, _)| index)
}

/// Parses the decision on a line, or each of them if damage has run several lines together.
fn parse_entries(line: &str) -> Vec<Result<Entry, Damage>> {
    if let Ok(entry) = parse_entry(line) {
        return vec![Ok(entry)];
    }

    let mut boundaries: Vec<usize> = decision_starts(line).collect();
    boundaries.extend([0, line.len()]);
    boundaries.sort_unstable();

    let mut entries = Vec::new();
    for pair in boundaries.windows(2) {
        let part = line[pair[0]..pair[1]].trim();
        if !part.is_empty() {
            entries.push(parse_entry(part));
        }
    }
    entries
}

fn parse_entry(text: &str) -> Result<Entry, Damage> {
    if !starts_like_decision(text) {
        return Err(Damage("it is not a decision".into()));
    }
    Ok(Entry {
        decision: read_line(text)?,
        text: text.to_owned(),
    })
}

/// A line, or a part of one that is longer than [`MAX_LINE_BYTES`].
struct Chunk {
    line_number: usize,
    text: String,
    /// Whether the file ends before the line does, as when a write is under way or was cut short.
    is_unfinished: bool,
}

struct ChunkReader<R> {
    source: R,
    line_number: usize,
    /// The tail of an overlong line's last chunk, from where a decision may begin. It starts the
    /// next chunk, so that the decision is not cut in two.
    carried_over: String,
}

impl<R: BufRead> ChunkReader<R> {
    fn new(source: R) -> Self {
        Self {
            source,
            line_number: 1,
            carried_over: String::new(),
        }
    }

    /// Reads about [`BATCH_BYTES`] of chunks. The batch is empty at the end of the file.
    fn next_batch(&mut self) -> io::Result<Vec<Chunk>> {
        let mut batch = Vec::new();
        let mut batch_bytes = 0;
        while batch_bytes < BATCH_BYTES
            && let Some(chunk) = self.next_chunk()?
        {
            batch_bytes += chunk.text.len() + size_of::<Chunk>();
            batch.push(chunk);
        }
        Ok(batch)
    }

    fn next_chunk(&mut self) -> io::Result<Option<Chunk>> {
        let mut bytes = Vec::new();
        let length = read_limited_line(&mut self.source, &mut bytes)?;
        if length == 0 && self.carried_over.is_empty() {
            return Ok(None);
        }

        let line_number = self.line_number;
        let has_newline = bytes.ends_with(b"\n");
        if has_newline {
            self.line_number += 1;
        }

        // A power cut can leave runs of zero bytes in a file.
        bytes.retain(|&byte| byte != 0);
        let mut text = std::mem::take(&mut self.carried_over);
        text.push_str(&String::from_utf8_lossy(&bytes));

        let line_continues = !has_newline && length == MAX_LINE_BYTES;
        if line_continues
            && let Some(last_start) = decision_starts(&text).max()
            && last_start > 0
        {
            self.carried_over = text.split_off(last_start);
        }

        Ok(Some(Chunk {
            line_number,
            text,
            is_unfinished: !has_newline && !line_continues,
        }))
    }
}

/// Appends the next line and its newline to `line`, but no more than [`MAX_LINE_BYTES`] of it.
/// Returns the number of bytes read.
pub fn read_limited_line(source: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<usize> {
    source.take(MAX_LINE_BYTES as u64).read_until(b'\n', line)
}
