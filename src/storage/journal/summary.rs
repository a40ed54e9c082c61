//! The coach's record, kept beside the journal so that only the newest lines need reading at each start.
//!
//! It is a cache, which is used only if the part of the journal that it sums up is unchanged.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::reader;
use crate::storage::{StorageError, cache};
use crate::training::coach::Record;

const FILE: &str = "coach.cache";
/// The fewest new decisions that are worth a summary. Fewer are read again sooner than one is written.
const WORTH_KEEPING: u64 = 1000;

/// What a summary was made from.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Source {
    journal_bytes: u64,
    journal_checksum: u32,
}

impl Source {
    fn of(folder: &Path, journal_bytes: u64) -> io::Result<Self> {
        let mut journal = BufReader::with_capacity(1 << 16, File::open(reader::path(folder))?.take(journal_bytes));
        let mut checksum = crc32fast::Hasher::new();
        while let bytes @ [_, ..] = journal.fill_buf()? {
            let length = bytes.len();
            checksum.update(bytes);
            journal.consume(length);
        }
        Ok(Self { journal_bytes, journal_checksum: checksum.finalize() })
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
    pub fn record(&self) -> Result<(Record, bool), StorageError> {
        let (summed_up, mut record) = self.summary().unwrap_or_default();
        let known = record.decisions;
        let bad = reader::read(&self.folder, summed_up..self.bytes, |entry| {
            record.add(&entry.decision);
            Ok::<_, StorageError>(())
        })?;
        if bad.count == 0 && record.decisions - known >= WORTH_KEEPING {
            let _only_a_cache = self.keep(&record);
        }
        Ok((record, bad.count == 0))
    }

    /// How many bytes of the journal the summary covers, and its record.
    fn summary(&self) -> Option<(u64, Record)> {
        let (source, record): (Source, Record) = cache::read(&self.folder.join(FILE))?;
        let is_current =
            source.journal_bytes <= self.bytes && source == Source::of(&self.folder, source.journal_bytes).ok()?;
        is_current.then_some((source.journal_bytes, record))
    }

    fn keep(&self, record: &Record) -> Option<()> {
        cache::write(&self.folder.join(FILE), &(Source::of(&self.folder, self.bytes).ok()?, record))
    }
}
