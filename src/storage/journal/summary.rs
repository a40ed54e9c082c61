//! The coach's record, kept beside the journal so that only the newest lines need reading at each start.
//!
//! It is a cache, which is used only if the part of the journal that it sums up is unchanged.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Copies, reader};
use crate::storage::{StorageError, cache};
use crate::training::Decision;
use crate::training::coach::PlayerRecord;

const FILE: &str = "coach.cache";
/// The fewest new decisions that are worth a summary. Fewer are read again sooner than one is written.
const WORTH_KEEPING: u64 = 1000;

/// What a summary was made from.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Source {
    journal_bytes: u64,
    journal_checksum: u32,
    withdrawn_hands: usize,
}

impl Source {
    fn of(folder: &Path, journal_bytes: u64) -> io::Result<Self> {
        let mut journal = BufReader::with_capacity(
            1 << 16,
            File::open(reader::path(folder))?.take(journal_bytes),
        );
        let mut checksum = crc32fast::Hasher::new();
        while let bytes @ [_, ..] = journal.fill_buf()? {
            let length = bytes.len();
            checksum.update(bytes);
            journal.consume(length);
        }
        let withdrawn_hands = Copies::new(folder).withdrawn_hands();
        Ok(Self {
            journal_bytes,
            journal_checksum: checksum.finalize(),
            withdrawn_hands,
        })
    }
}

/// The journal as it stood at one moment, to be read on any thread while it grows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct History {
    pub(super) folder: PathBuf,
    pub(super) bytes: u64,
}

impl History {
    /// The coach's record of it, and whether every line could be read.
    pub fn record(&self) -> Result<(PlayerRecord, bool), StorageError> {
        if let Some((summed_up, mut record)) = self.summary() {
            let known = record.decisions;
            let mut copies = Copies::new(&self.folder);
            let is_whole = self.read(summed_up..self.bytes, |decision| {
                copies.note(decision);
                record.add(decision);
            })?;
            // An imported decision may replace one that the summary has counted.
            if !copies.has_imports() {
                self.keep_if_worthwhile(&record, known, is_whole);
                return Ok((record, is_whole));
            }
        }
        let (record, is_whole) = self.record_from_start()?;
        self.keep_if_worthwhile(&record, 0, is_whole);
        Ok((record, is_whole))
    }

    fn record_from_start(&self) -> Result<(PlayerRecord, bool), StorageError> {
        let mut record = PlayerRecord::default();
        let mut copies = Copies::new(&self.folder);
        let is_whole = self.read(0..self.bytes, |decision| {
            copies.note(decision);
            record.add(decision);
        })?;
        if !copies.all_count() {
            record = PlayerRecord::default();
            self.read(0..self.bytes, |decision| {
                if copies.counts(decision) {
                    record.add(decision);
                }
            })?;
        }
        Ok((record, is_whole))
    }

    /// Visits the decisions in some bytes of the journal, and says whether every line could be read.
    fn read(
        &self,
        bytes: Range<u64>,
        mut visit: impl FnMut(&Decision),
    ) -> Result<bool, StorageError> {
        let bad_lines = reader::read(&self.folder, bytes, |entry| {
            visit(&entry.decision);
            Ok::<_, StorageError>(())
        })?;
        Ok(bad_lines.count == 0)
    }

    /// How many bytes of the journal the summary covers, and its record.
    fn summary(&self) -> Option<(u64, PlayerRecord)> {
        let (source, record): (Source, PlayerRecord) = cache::file::read(&self.folder.join(FILE))?;
        let is_current = source.journal_bytes <= self.bytes
            && source == Source::of(&self.folder, source.journal_bytes).ok()?;
        is_current.then_some((source.journal_bytes, record))
    }

    /// Writes a new summary, if the record has enough decisions beyond the `known` ones of the last.
    fn keep_if_worthwhile(&self, record: &PlayerRecord, known: u64, is_whole: bool) {
        if is_whole
            && record.decisions - known >= WORTH_KEEPING
            && let Ok(source) = Source::of(&self.folder, self.bytes)
        {
            let _only_a_cache = cache::file::write(&self.folder.join(FILE), &(source, record));
        }
    }
}
