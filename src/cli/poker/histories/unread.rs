//! Reporting the files that gave no hand.

use crate::cli::failure::note;
use crate::training::poker::UnreadFile;

/// Names the files that gave no hand on the standard error, for output that has no place for them.
pub fn note_unread(files: &[UnreadFile]) {
    for UnreadFile { file, why } in files {
        note(format_args!("{file}: {why}"));
    }
}
