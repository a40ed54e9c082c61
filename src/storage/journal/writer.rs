//! The journal, held for adding to.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::reader::{LONGEST_LINE, content};
use super::{History, path};
use crate::storage::StorageError;
use crate::storage::saved::{Damage, LINE_STARTS, read_line, write_line};
use crate::training::Decision;

#[derive(Debug)]
pub struct Journal {
    folder: PathBuf,
    decisions: usize,
    /// Where the last whole decision ends. Anything after it is a write that was cut short.
    end: u64,
    /// Where the part ends that the coach reads. It hears of later decisions as they are made.
    history_end: u64,
    lacks_line_end: bool,
}

impl Journal {
    /// Opens it, and gives its last decision. The others are counted without being parsed, which would take long.
    pub fn open(folder: &Path) -> Result<(Self, Option<Decision>), StorageError> {
        let path = path(folder);
        let mut journal = Self {
            folder: folder.into(),
            decisions: 0,
            end: 0,
            history_end: 0,
            lacks_line_end: false,
        };
        let mut file = match File::open(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok((journal, None)),
            opened => BufReader::with_capacity(
                LONGEST_LINE,
                opened.map_err(StorageError::reading(&path))?,
            ),
        };
        let (mut line, mut last) = (Vec::new(), String::new());
        for number in 1_usize.. {
            line.clear();
            let read = file
                .by_ref()
                .take(LONGEST_LINE as u64)
                .read_until(b'\n', &mut line);
            let (length, is_ended) = (
                read.map_err(StorageError::reading(&path))?,
                line.ends_with(b"\n"),
            );
            let text = str::from_utf8(&line).map(content);
            let damaged = |problem| {
                Err(StorageError::damaged(
                    &path,
                    format!("line {number} {problem}"),
                ))
            };
            match text {
                _ if !is_ended && length == LONGEST_LINE => {
                    return damaged("is too long to be a decision");
                }
                _ if !is_ended && !text.is_ok_and(|text| read_line(text).is_ok()) => break,
                Ok("") => {}
                Ok(text)
                    if LINE_STARTS.iter().any(|start| text.starts_with(start))
                        && text.ends_with(')') =>
                {
                    journal.decisions += 1;
                    text.clone_into(&mut last);
                }
                Ok(text) if !text.contains('\0') => return damaged("is not a decision"),
                _ => return damaged("is not plain UTF-8 text"),
            }
            (journal.end, journal.lacks_line_end) = (journal.end + length as u64, !is_ended);
        }
        journal.history_end = journal.end;
        Ok((journal, read_line(&last).ok()))
    }

    pub fn moved(&mut self, folder: &Path) {
        self.folder = folder.into();
    }

    pub const fn len(&self) -> usize {
        self.decisions
    }

    /// Makes all that it holds now part of its [`history`](Self::history).
    pub const fn extend_history(&mut self) {
        self.history_end = self.end;
    }

    /// The decisions that it held when it was opened, or when its history was last extended.
    pub fn history(&self) -> History {
        History {
            folder: self.folder.clone(),
            bytes: self.history_end,
        }
    }

    pub fn append(&mut self, decisions: &[Decision]) -> Result<(), StorageError> {
        if decisions.is_empty() {
            return Ok(());
        }
        let (path, mut text) = (
            path(&self.folder),
            String::from(if self.lacks_line_end { "\n" } else { "" }),
        );
        for decision in decisions {
            text += &write_line(decision)
                .map_err(|Damage(problem)| StorageError::invalid(&path, problem))?;
        }
        let write = || -> io::Result<()> {
            let mut file = File::options()
                .create(true)
                .write(true)
                .truncate(false)
                .open(&path)?;
            file.set_len(self.end)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(text.as_bytes())?;
            file.sync_data()
        };
        write().map_err(StorageError::writing(&path))?;
        self.decisions += decisions.len();
        self.end += text.len() as u64;
        self.lacks_line_end = false;
        Ok(())
    }
}
