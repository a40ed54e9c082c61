//! Every graded decision, one to a line, in a file that only grows.

mod copies;
mod reader;
mod summary;
mod writer;

pub use copies::Copies;
pub use reader::{BadLines, Entry, path, read};
pub use summary::History;
pub use writer::Journal;
