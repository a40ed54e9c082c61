//! Every graded decision, one to a line, in a file that only grows.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::saved::{Damage, SavedDecision};
use super::{StorageError, text_file};
use crate::training::Decision;

const FILE: &str = "journal.ron";
/// A decision takes a few hundred bytes.
const LONGEST_LINE: u64 = 1 << 16;

#[derive(Debug)]
pub struct Journal {
    path: PathBuf,
    decisions: usize,
    /// Where the last whole decision ends. Anything after it is a write that was cut short.
    end: u64,
    lacks_line_end: bool,
}

impl Journal {
    /// Counts the decisions without parsing them, so that a long history opens quickly.
    pub fn open(folder: &Path, at_least: usize) -> Result<Self, StorageError> {
        let mut journal = Self { path: folder.join(FILE), decisions: 0, end: 0, lacks_line_end: false };
        let path = journal.path.clone();
        each_line(&path, |number, line| {
            let is_ended = line.ends_with(b"\n");
            if is_ended && !is_blank(line) && !looks_whole(content(line)) {
                return Err(StorageError::damaged(&path, format!("line {number} is not a decision")));
            }
            if is_ended || parse(line).is_ok() {
                journal.decisions += usize::from(!is_blank(line));
                journal.end += line.len() as u64;
                journal.lacks_line_end = !is_ended;
            }
            Ok(())
        })?;
        if journal.decisions < at_least {
            let problem = format!("it holds {} decisions, and the session has made {at_least}", journal.decisions);
            return Err(StorageError::damaged(&journal.path, problem));
        }
        Ok(journal)
    }

    pub fn moved(&mut self, folder: &Path) {
        self.path = folder.join(FILE);
    }

    pub const fn len(&self) -> usize {
        self.decisions
    }

    /// The first `decisions`, to be read on any thread while the journal grows.
    pub fn history(&self, decisions: usize) -> History {
        History { path: self.path.clone(), decisions }
    }

    pub fn append(&mut self, decisions: &[Decision]) -> Result<(), StorageError> {
        if decisions.is_empty() {
            return Ok(());
        }
        let mut text = String::from(if self.lacks_line_end { "\n" } else { "" });
        for decision in decisions {
            text += &ron::to_string(&SavedDecision::from(decision))
                .map_err(|problem| StorageError::invalid(&self.path, problem))?;
            text.push('\n');
        }
        let write = || -> io::Result<()> {
            let mut file = File::options().create(true).write(true).truncate(false).open(&self.path)?;
            file.set_len(self.end)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(text.as_bytes())?;
            file.sync_data()
        };
        write().map_err(StorageError::writing(&self.path))?;
        self.decisions += decisions.len();
        self.end += text.len() as u64;
        self.lacks_line_end = false;
        Ok(())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct History {
    path: PathBuf,
    decisions: usize,
}

impl History {
    /// Lines are parsed this many at a time, on all cores.
    const BATCH: usize = 2048;

    /// The same decisions, in the place where the journal of `to` is.
    #[must_use]
    pub fn moved(&self, to: &Self) -> Self {
        Self { path: to.path.clone(), ..*self }
    }

    /// Visits each decision in order, in constant memory. A damaged line is passed over, and the first is the error.
    pub fn read(&self, mut visit: impl FnMut(Decision)) -> Result<(), StorageError> {
        let (mut batch, mut left, mut damage) = (Vec::new(), self.decisions, None);
        let mut flush = |batch: &mut Vec<(usize, Vec<u8>)>| {
            let parsed: Vec<_> = batch.par_drain(..).map(|(number, line)| (number, parse(&line))).collect();
            for (number, decision) in parsed {
                match decision {
                    Ok(decision) => visit(decision),
                    Err(problem) => {
                        damage.get_or_insert(format!("line {number}: {}", problem.trim_start_matches("line 1: ")));
                    }
                }
            }
        };
        each_line(&self.path, |number, line| {
            if left > 0 && !is_blank(line) {
                left -= 1;
                batch.push((number, line.to_vec()));
            }
            if batch.len() == Self::BATCH {
                flush(&mut batch);
            }
            Ok(())
        })?;
        flush(&mut batch);
        let missing = (left > 0).then(|| format!("{left} decisions are missing"));
        damage.or(missing).map_or(Ok(()), |problem| Err(StorageError::damaged(&self.path, problem)))
    }
}

fn content(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii()
}

fn is_blank(line: &[u8]) -> bool {
    content(line).is_empty() || content(line).starts_with(b"//")
}

fn looks_whole(content: &[u8]) -> bool {
    [b"Blackjack".as_slice(), b"Bet", b"Count", b"Poker"].iter().any(|game| content.starts_with(game))
        && content.ends_with(b")")
}

fn parse(line: &[u8]) -> Result<Decision, String> {
    let saved: SavedDecision = text_file::parse_ron(&String::from_utf8_lossy(content(line)))?;
    saved.try_into().map_err(|Damage(problem)| problem)
}

/// Visits each line with its number and its line end. A journal that does not exist yet has none.
fn each_line(path: &Path, mut visit: impl FnMut(usize, &[u8]) -> Result<(), StorageError>) -> Result<(), StorageError> {
    let mut file = match File::open(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(()),
        opened => BufReader::new(opened.map_err(StorageError::reading(path))?),
    };
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        match file.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(StorageError::reading(path))? as u64
        {
            0 => break,
            LONGEST_LINE => {
                return Err(StorageError::damaged(path, format!("line {number} is too long to be a decision")));
            }
            _ if number == 1
                && line.iter().take(4).any(|&byte| byte == 0)
                && line.iter().any(u8::is_ascii_alphabetic) =>
            {
                return Err(StorageError::damaged(path, "it must be saved as UTF-8"));
            }
            _ => visit(number, &line)?,
        }
    }
    Ok(())
}
