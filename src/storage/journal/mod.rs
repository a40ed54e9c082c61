//! A session's journal: an append-only file with one graded decision on each line.

mod duplicates;
mod reader;
mod summary;
mod writer;

pub use duplicates::DuplicateFilter;
pub use reader::{BadLines, Entry, path, read};
pub use summary::JournalView;
pub use writer::Journal;
