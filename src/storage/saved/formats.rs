//! Reads a snapshot or a line of the journal in any format, and writes it in the current one.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Damage, v1, v3, writing};
use crate::storage::files::text_file::parse_ron;
use crate::training::{Decision, Session};

/// The ways that a decision's text can begin. In format 1 it has no version, and begins with its
/// kind.
pub const LINE_STARTS: [&str; 6] = ["V3(", "V2(", "Blackjack(", "Bet(", "Count(", "Poker("];

/// A session, and how many decisions the journal held before its unrecorded ones.
#[derive(Debug)]
pub struct Snapshot {
    pub session: Session,
    pub journalled: usize,
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Damage> {
    parse_ron(text).map_err(Damage)
}

/// A snapshot's version. It is read first and alone, since a newer format may differ in everything
/// else.
pub fn snapshot_version(text: &str) -> Result<u64, Damage> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    parse::<Header>(text).map(|header| header.version)
}

pub fn read_snapshot(text: &str, version: u64) -> Result<Snapshot, Damage> {
    let saved: v3::SavedSession = match version {
        1 => parse::<v1::Session>(text)?.try_into()?,
        2 | v3::VERSION => parse(text)?,
        _ => return Err(Damage(format!("there is no version {version}"))),
    };
    Ok(Snapshot {
        journalled: saved.journalled,
        session: saved.try_into()?,
    })
}

pub fn write_snapshot(session: &Session, journalled: usize) -> Result<String, Damage> {
    let saved = v3::SavedSession::new(session, journalled);
    Ok(writing::indented(&saved)? + "\n")
}

/// Rewrites one value of a format 1 snapshot in the current format. `path` names its field, as in
/// `table.round`. Returns `None` if the value is unreadable, or is the same in both formats.
pub fn upgraded_part(path: &str, text: &str) -> Option<String> {
    match path {
        "table.round" => {
            let round: Option<v1::Round> = parse(text).ok()?;
            writing::on_one_line(&round.map(v3::SavedRound::from)).ok()
        }
        "quiz" => {
            let quiz: v1::Quiz = parse(text).ok()?;
            let quiz = v3::SavedQuiz::try_from(quiz).ok()?;
            writing::on_one_line(&quiz).ok()
        }
        "latest" => upgraded_list::<v1::Decision, v3::SavedDecision>(text),
        "ungraded" => upgraded_list::<v1::Attempt, v3::SavedAttempt>(text),
        _ => None,
    }
}

fn upgraded_list<Old, New>(text: &str) -> Option<String>
where
    Old: DeserializeOwned,
    New: TryFrom<Old> + Serialize,
{
    let mut upgraded = Vec::new();
    for old in parse::<Vec<Old>>(text).ok()? {
        upgraded.push(New::try_from(old).ok()?);
    }
    writing::on_one_line(&upgraded).ok()
}

/// Reads one line of the journal.
pub fn read_line(text: &str) -> Result<Decision, Damage> {
    let has_version = text.starts_with('V');
    let saved = if has_version {
        match parse(text)? {
            v3::JournalLine::V2(saved) | v3::JournalLine::V3(saved) => saved,
        }
    } else {
        parse::<v1::Decision>(text)?.try_into()?
    };
    saved.try_into()
}

/// Writes one line of the journal, with its line ending.
pub fn write_line(decision: &Decision) -> Result<String, Damage> {
    let line = v3::JournalLine::V3(decision.into());
    Ok(writing::on_one_line(&line)? + "\n")
}

/// The version of a journal line, if it is newer than the current one.
pub fn newer_line_version(text: &str) -> Option<u64> {
    let (version, _) = text.strip_prefix('V')?.split_once('(')?;
    version
        .parse()
        .ok()
        .filter(|&version| version > v3::VERSION)
}
