//! The side effects that the app asks the runtime for.

use std::path::PathBuf;

use super::jobs::Job;
use crate::storage::export::Format;
use crate::storage::{ImportRequest, SessionName};
use crate::training::poker::SystemChoice;

/// Something that the app cannot do itself, because it touches files or ends the program.
#[derive(Debug)]
pub enum Task {
    Quit,
    /// Runs a job before the next key is handled, and passes its result to the open dialog.
    RunNow(Job),
    /// Reads a fuzzy system, and makes it the quiz's advisor.
    UseFuzzySystem(SystemChoice),
    ListSessions,
    CreateSession(SessionName),
    SwitchSession(SessionName),
    /// Repairs a damaged session, and opens it.
    RepairSession(SessionName),
    /// Renames a session from the first name to the second.
    RenameSession(SessionName, SessionName),
    DeleteSession(SessionName),
    /// Writes a session's decisions to a new file.
    Export(SessionName, Format),
    /// Writes this text to a new file of ranges.
    ExportRanges(String),
    /// Reads hand histories, and starts grading the hands that are new.
    Import(ImportRequest),
    /// Looks for the folders in which poker sites keep their histories.
    FindSiteFolders,
    /// Stops looking for new hands in a folder.
    ForgetFolder(PathBuf),
    /// Rebuilds the player's record, because some of the decisions in it no longer count.
    RebuildRecord,
}
