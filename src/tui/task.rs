//! What the trainer can ask of the world outside it.

use std::path::PathBuf;

use super::jobs::Job;
use crate::storage::SessionName;
use crate::storage::export::Format;
use crate::training::poker::SystemChoice;

#[derive(Debug)]
pub enum Task {
    Quit,
    /// Does a job before the next key is taken, for a dialog that cannot go on without it.
    RunNow(Job),
    /// Reads a fuzzy system, and makes it the quiz's advisor.
    UseSystem(SystemChoice),
    ListSessions,
    CreateSession(SessionName),
    SwitchSession(SessionName),
    /// Mends a session, and goes on in it.
    RepairSession(SessionName),
    RenameSession(SessionName, SessionName),
    DeleteSession(SessionName),
    Export(SessionName, Format),
    /// Writes this text to a new file of ranges.
    ExportRanges(String),
    /// Reads hand histories, and begins to grade what is new.
    Import(PathBuf),
    /// Builds the coach's record again, since some of the decisions in it no longer count.
    ReadHistoryAgain,
}
