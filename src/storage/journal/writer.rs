//! Appending decisions to the journal.

use std::fs::File;
use std::io::{self, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::reader::{
    MAX_LINE_BYTES, line_content, open_if_exists, read_limited_line, starts_like_decision,
};
use super::{JournalView, path};
use crate::storage::StorageError;
use crate::storage::saved::{Damage, read_line, write_line};
use crate::training::Decision;

/// A journal that has been checked, and can be appended to.
#[derive(Debug)]
pub struct Journal {
    folder: PathBuf,
    decision_count: usize,
    /// The byte offset at which the last complete line ends. Anything after it is left from a write
    /// that was cut short.
    end: u64,
    /// The byte offset at which [`Self::history`] ends. The coach reads the file only that far,
    /// because it is handed each later decision directly.
    history_end: u64,
    lacks_final_newline: bool,
}

impl Journal {
    /// Opens the journal in `folder`, and returns it with its last decision. The other decisions
    /// are counted without being parsed, which would be slow.
    ///
    /// Fails if the file cannot be read, or has a line that does not look like a decision.
    pub fn open(folder: &Path) -> Result<(Self, Option<Decision>), StorageError> {
        let path = path(folder);
        let mut journal = Self {
            folder: folder.into(),
            decision_count: 0,
            end: 0,
            history_end: 0,
            lacks_final_newline: false,
        };
        let Some(file) = open_if_exists(&path)? else {
            return Ok((journal, None));
        };

        let mut file = BufReader::with_capacity(MAX_LINE_BYTES, file);
        let mut line = Vec::new();
        let mut last_decision = String::new();
        for line_number in 1_usize.. {
            line.clear();
            read_limited_line(&mut file, &mut line).map_err(StorageError::reading(&path))?;

            match ScannedLine::classify(&line) {
                ScannedLine::EndOfJournal => break,
                ScannedLine::Blank => {}
                ScannedLine::Decision(text) => {
                    journal.decision_count += 1;
                    text.clone_into(&mut last_decision);
                }
                ScannedLine::Damaged(fault) => {
                    let reason = format!("line {line_number} {fault}");
                    return Err(StorageError::damaged(&path, reason));
                }
            }
            journal.end += line.len() as u64;
            journal.lacks_final_newline = !line.ends_with(b"\n");
        }

        journal.history_end = journal.end;
        Ok((journal, read_line(&last_decision).ok()))
    }

    /// Follows the session's folder after it has been renamed.
    pub fn set_folder(&mut self, folder: &Path) {
        self.folder = folder.into();
    }

    pub const fn decision_count(&self) -> usize {
        self.decision_count
    }

    /// Makes every decision so far part of the [`history`](Self::history).
    pub const fn extend_history(&mut self) {
        self.history_end = self.end;
    }

    /// Returns the journal as it was when it was opened, or when its history was last extended.
    pub fn history(&self) -> JournalView {
        JournalView {
            folder: self.folder.clone(),
            bytes: self.history_end,
        }
    }

    /// Appends decisions and syncs them to disk. After a failure, none of them counts as added.
    pub fn append(&mut self, decisions: &[Decision]) -> Result<(), StorageError> {
        if decisions.is_empty() {
            return Ok(());
        }
        let path = path(&self.folder);

        let mut text = String::new();
        if self.lacks_final_newline {
            text.push('\n');
        }
        for decision in decisions {
            let line = write_line(decision)
                .map_err(|Damage(reason)| StorageError::invalid(&path, reason))?;
            text.push_str(&line);
        }

        truncate_and_append(&path, self.end, &text).map_err(StorageError::writing(&path))?;
        self.decision_count += decisions.len();
        self.end += text.len() as u64;
        self.lacks_final_newline = false;
        Ok(())
    }
}

/// What a quick look at one line of the journal finds.
enum ScannedLine<'a> {
    /// The end of the file, or the remains of a write that was cut short.
    EndOfJournal,
    /// An empty line or a comment.
    Blank,
    /// Text that starts and ends as a decision does.
    Decision(&'a str),
    /// What is wrong, worded to follow "line 7".
    Damaged(&'static str),
}

impl<'a> ScannedLine<'a> {
    fn classify(line: &'a [u8]) -> Self {
        let text = str::from_utf8(line).map(line_content);

        // A last line without its newline counts only if it parses.
        if !line.ends_with(b"\n") {
            if line.len() == MAX_LINE_BYTES {
                return Self::Damaged("is too long to be a decision");
            }
            if !text.is_ok_and(|text| read_line(text).is_ok()) {
                return Self::EndOfJournal;
            }
        }

        match text {
            Ok("") => Self::Blank,
            Ok(text) if starts_like_decision(text) && text.ends_with(')') => Self::Decision(text),
            Ok(text) if !text.contains('\0') => Self::Damaged("is not a decision"),
            _ => Self::Damaged("is not plain UTF-8 text"),
        }
    }
}

/// Cuts the file to `length` bytes, which drops any unfinished write, and then appends `text`.
fn truncate_and_append(path: &Path, length: u64, text: &str) -> io::Result<()> {
    let mut file = File::options()
        .create(true)
        .write(true)
        .truncate(false)
        .open(path)?;
    file.set_len(length)?;
    file.seek(SeekFrom::End(0))?;
    file.write_all(text.as_bytes())?;
    file.sync_data()
}
