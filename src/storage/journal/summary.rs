//! Summing up the journal into the coach's record of the player.
//!
//! The record is cached beside the journal, so that only the newest lines need reading at each
//! start. The cache is used only if the part of the journal that it covers is unchanged.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{DuplicateFilter, reader};
use crate::storage::sessions::HandList;
use crate::storage::{StorageError, cache};
use crate::training::Decision;
use crate::training::coach::PlayerRecord;

const CACHE_FILE: &str = "coach.cache";

/// The fewest new decisions for which the cache is rewritten. Reading fewer again is quicker than
/// writing it.
const MIN_NEW_DECISIONS: u64 = 1000;

const CHECKSUM_BUFFER_BYTES: usize = 64 * 1024;

/// The journal as it stood at one moment. It can be read on any thread while the journal grows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct JournalView {
    pub(super) folder: PathBuf,
    /// The journal's length at that moment.
    pub(super) bytes: u64,
}

impl JournalView {
    /// Returns the coach's record of these decisions, and whether every line could be read.
    pub fn player_record(&self) -> Result<(PlayerRecord, bool), StorageError> {
        if let Some((fingerprint, mut record)) = self.read_cache() {
            let cached_decisions = record.decisions;
            let mut duplicates = DuplicateFilter::new(&self.folder);
            let is_intact =
                self.for_each_decision(fingerprint.journal_bytes..self.bytes, |decision| {
                    duplicates.register(decision);
                    record.add(decision);
                })?;

            // A newly imported decision may replace one that the cached record has counted.
            if !duplicates.has_imports() {
                if is_intact {
                    self.update_cache(&record, cached_decisions);
                }
                return Ok((record, is_intact));
            }
        }

        let (record, is_intact) = self.record_from_start()?;
        if is_intact {
            self.update_cache(&record, 0);
        }
        Ok((record, is_intact))
    }

    fn record_from_start(&self) -> Result<(PlayerRecord, bool), StorageError> {
        let mut record = PlayerRecord::default();
        let mut duplicates = DuplicateFilter::new(&self.folder);
        let is_intact = self.for_each_decision(0..self.bytes, |decision| {
            duplicates.register(decision);
            record.add(decision);
        })?;

        if !duplicates.keeps_all() {
            record = PlayerRecord::default();
            self.for_each_decision(0..self.bytes, |decision| {
                if duplicates.should_keep(decision) {
                    record.add(decision);
                }
            })?;
        }
        Ok((record, is_intact))
    }

    /// Visits the decisions in a range of the journal. Returns whether every line could be read.
    fn for_each_decision(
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

    /// Returns the cached record and what it covers, unless it is missing or out of date.
    fn read_cache(&self) -> Option<(Fingerprint, PlayerRecord)> {
        let (cached, record): (Fingerprint, PlayerRecord) = cache::file::read(&self.cache_path())?;
        if cached.journal_bytes > self.bytes {
            return None;
        }

        let current = Fingerprint::compute(&self.folder, cached.journal_bytes).ok()?;
        if cached != current {
            return None;
        }
        Some((cached, record))
    }

    /// Rewrites the cache, if the record has enough decisions beyond those that are cached.
    fn update_cache(&self, record: &PlayerRecord, cached_decisions: u64) {
        if record.decisions - cached_decisions < MIN_NEW_DECISIONS {
            return;
        }
        // A failure only makes the next start slower.
        if let Ok(fingerprint) = Fingerprint::compute(&self.folder, self.bytes) {
            let _ = cache::file::write(&self.cache_path(), &(fingerprint, record));
        }
    }

    fn cache_path(&self) -> PathBuf {
        self.folder.join(CACHE_FILE)
    }
}

/// Identifies the data that a cached record was made from.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Fingerprint {
    /// How much of the journal the record covers.
    journal_bytes: u64,
    /// The CRC-32 of those bytes.
    journal_checksum: u32,
    /// How many imported hands a later import has withdrawn, so that their grades do not count.
    withdrawn_hands: usize,
}

impl Fingerprint {
    fn compute(folder: &Path, journal_bytes: u64) -> io::Result<Self> {
        let covered = File::open(reader::path(folder))?.take(journal_bytes);
        Ok(Self {
            journal_bytes,
            journal_checksum: checksum(covered)?,
            withdrawn_hands: HandList::withdrawn(folder).read().len(),
        })
    }
}

fn checksum(source: impl Read) -> io::Result<u32> {
    let mut source = BufReader::with_capacity(CHECKSUM_BUFFER_BYTES, source);
    let mut hasher = crc32fast::Hasher::new();
    loop {
        let bytes = source.fill_buf()?;
        if bytes.is_empty() {
            return Ok(hasher.finalize());
        }
        hasher.update(bytes);

        let length = bytes.len();
        source.consume(length);
    }
}
