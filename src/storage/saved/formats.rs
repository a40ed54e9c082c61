//! Reading a snapshot or a line of the journal in whichever format it has, and writing it in today's.

use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Damage, v1, v2};
use crate::storage::files::text_file::parse_ron;
use crate::training::{Decision, Session};

/// The ways that a decision's text can begin. In format 1 it has no version, and begins with its kind.
pub const LINE_STARTS: [&str; 5] = ["V2(", "Blackjack(", "Bet(", "Count(", "Poker("];

/// A session, and how many decisions the journal held before its unrecorded ones.
#[derive(Debug)]
pub struct Snapshot {
    pub session: Session,
    pub journalled: usize,
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Damage> {
    parse_ron(text).map_err(Damage)
}

/// A snapshot's version. It is read first and alone, since a newer format may differ in everything else.
pub fn version_of(text: &str) -> Result<u64, Damage> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: u64,
    }
    parse::<Header>(text).map(|header| header.version)
}

pub fn read_snapshot(text: &str, version: u64) -> Result<Snapshot, Damage> {
    let saved: v2::SavedSession = match version {
        1 => parse::<v1::Session>(text)?.try_into()?,
        v2::VERSION => parse(text)?,
        _ => return Err(Damage(format!("there is no version {version}"))),
    };
    Ok(Snapshot {
        journalled: saved.journalled,
        session: saved.try_into()?,
    })
}

pub fn write_snapshot(session: &Session, journalled: usize) -> Result<String, Damage> {
    let style = PrettyConfig::new().depth_limit(3).new_line("\n");
    Ok(ron::ser::to_string_pretty(&v2::SavedSession::new(session, journalled), style)? + "\n")
}

/// One value from a snapshot in today's format, if it is a part that format 1 wrote in another way.
pub fn upgraded_part(path: &str, text: &str) -> Option<String> {
    fn each<Old: DeserializeOwned, New: TryFrom<Old> + Serialize>(text: &str) -> Option<String> {
        let new: Result<Vec<New>, _> = parse::<Vec<Old>>(text)
            .ok()?
            .into_iter()
            .map(New::try_from)
            .collect();
        ron::to_string(&new.ok()?).ok()
    }
    match path {
        "table.round" => ron::to_string(
            &parse::<Option<v1::Round>>(text)
                .ok()?
                .map(v2::SavedRound::from),
        )
        .ok(),
        "quiz" => {
            ron::to_string(&v2::SavedQuiz::try_from(parse::<v1::Quiz>(text).ok()?).ok()?).ok()
        }
        "latest" => each::<v1::Decision, v2::SavedDecision>(text),
        "ungraded" => each::<v1::Attempt, v2::SavedAttempt>(text),
        _ => None,
    }
}

pub fn read_line(text: &str) -> Result<Decision, Damage> {
    let saved = if text.starts_with('V') {
        let v2::JournalLine::V2(saved) = parse(text)?;
        saved
    } else {
        parse::<v1::Decision>(text)?.try_into()?
    };
    saved.try_into()
}

pub fn write_line(decision: &Decision) -> Result<String, Damage> {
    Ok(ron::to_string(&v2::JournalLine::V2(decision.into()))? + "\n")
}

/// The format of a line, if it says that it is in a newer one than today's.
pub fn newer_format(text: &str) -> Option<u64> {
    let (version, _) = text.strip_prefix('V')?.split_once('(')?;
    version
        .parse()
        .ok()
        .filter(|&version| version > v2::VERSION)
}
