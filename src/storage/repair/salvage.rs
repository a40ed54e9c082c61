//! Reading all that can be read of a session, and saying what cannot. Nothing here writes.

use std::path::Path;

use super::snapshot_recovery::{self, graft};
use crate::blackjack::{CardCounts, Rules};
use crate::random::Seed;
use crate::storage::StorageError;
use crate::storage::journal::{self, BadLines, Entry};
use crate::storage::saved::{Damage, Snapshot, VERSION};
use crate::storage::sessions::snapshot;
use crate::text::{counted, joined};
use crate::training::{Decision, Session};

/// What is damaged in a session, in sentences. A sound one has none.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Findings {
    pub problems: Vec<String>,
    /// How many decisions can be read.
    pub kept: usize,
    /// How many lines of the journal cannot be read.
    pub unreadable: usize,
}

/// Visits each decision in the journal, and gives the session that goes on from there.
///
/// Its unrecorded decisions and ungraded moves are only those that the journal lacks.
pub fn salvage<E: From<StorageError>>(
    folder: &Path,
    mut visit: impl FnMut(&Entry) -> Result<(), E>,
) -> Result<(Session, Findings), E> {
    let (
        Snapshot {
            mut session,
            journalled,
        },
        damage,
    ) = read_snapshot(folder)?;
    let expected = journalled.saturating_add(session.unrecorded.len());
    let (mut recount, mut last_rules, mut found) =
        (Session::new(Rules::default(), Seed(0)), None, 0);
    let bad = journal::read(folder, 0..u64::MAX, |entry| {
        found += 1;
        recount.score(&entry.decision);
        if let Some(place) = session
            .unrecorded
            .iter()
            .position(|waiting| *waiting == entry.decision)
        {
            session.unrecorded.remove(place);
        }
        if let Decision::Blackjack(attempt, _) = &entry.decision {
            last_rules = Some(attempt.question.position.rules);
            session
                .blackjack
                .ungraded
                .retain(|waiting| waiting != attempt);
        }
        visit(&entry)
    })?;
    // Among the lines that the snapshot has counted, one that claims a newer format is only damaged.
    if let Some(version) = bad.newer_format.filter(|_| found + bad.count > expected) {
        return Err(StorageError::Newer {
            path: journal::path(folder),
            version,
        }
        .into());
    }

    let kept = found + session.unrecorded.len();
    let mut problems = journal_problems(&bad, expected.saturating_sub(kept + bad.count));
    if let Some(SnapshotLoss { problem, mut lost }) = damage {
        session
            .unrecorded
            .iter()
            .for_each(|decision| recount.score(decision));
        let mut was_lost = |path: &str| lost.extract_if(.., |part| part == path).count() > 0;
        if was_lost("blackjack_score") {
            session.blackjack.score = recount.blackjack.score;
        }
        if was_lost("poker_score") {
            session.poker.score = recount.poker.score;
        }
        let has_no_game = session.blackjack.new_shoe.is_none()
            && ["table.rules.decks", "table.shoe"]
                .iter()
                .all(|path| lost.iter().any(|part| part == path));
        if let Some(rules) = last_rules.filter(|_| has_no_game) {
            session.change_game(rules, CardCounts::default(), None);
        }
        problems.splice(
            0..0,
            [format!("session.ron is damaged: {problem}.")]
                .into_iter()
                .chain(losses(&lost)),
        );
    }
    Ok((
        session,
        Findings {
            problems,
            kept,
            unreadable: bad.count,
        },
    ))
}

/// What is wrong with a snapshot, and the paths of the parts that are lost.
struct SnapshotLoss {
    problem: String,
    lost: Vec<String>,
}

fn read_snapshot(folder: &Path) -> Result<(Snapshot, Option<SnapshotLoss>), StorageError> {
    let (path, problem) = match snapshot::read(folder) {
        Err(StorageError::Damaged { path, problem }) => (path, problem),
        read => return read.map(|snapshot| (snapshot, None)),
    };
    let text = snapshot::text(folder).unwrap_or_default();
    if let Some(version) = snapshot_recovery::version(&text).filter(|&version| version > VERSION) {
        return Err(StorageError::Newer { path, version });
    }
    let (snapshot, lost) =
        graft(&text).map_err(|Damage(problem)| StorageError::Damaged { path, problem })?;
    Ok((snapshot, Some(SnapshotLoss { problem, lost })))
}

fn journal_problems(bad: &BadLines, missing: usize) -> Vec<String> {
    let example = |(number, problem): &(usize, String)| {
        format!("journal.ron, line {number}, is left out: {problem}.")
    };
    let more = bad.count - bad.examples.len();
    let counts = [
        (more > 0).then(|| format!("It has {} more like that.", counted(more as u64, "line"))),
        (missing > 0).then(|| {
            format!(
                "journal.ron lacks {} that the session made.",
                counted(missing as u64, "decision")
            )
        }),
    ];
    bad.examples
        .iter()
        .map(example)
        .chain(counts.into_iter().flatten())
        .collect()
}

/// The lost parts of a snapshot, in a player's words.
fn losses(lost: &[String]) -> Option<String> {
    const NAMES: [(&str, &str); 14] = [
        ("table.bankroll", "the bankroll"),
        ("table.bought_in", "the sum bought in"),
        ("table.rules", "some of the rules"),
        ("table.shoe", "the shoe"),
        ("table.round", "the last round"),
        ("table.next_bet", "the next bet"),
        ("table.other_seats", "the other players"),
        ("settings", "some of the options"),
        ("seed", "the seed"),
        ("learnt", "the lessons learnt"),
        ("ledger", "the account of luck and mistakes"),
        ("quiz", "the quiz's question"),
        ("new_shoe", "any change of rules that was waiting"),
        ("ungraded", "any move that was waiting for its grade"),
    ];
    let names = NAMES
        .iter()
        .filter(|(path, _)| lost.iter().any(|part| part.starts_with(path)));
    if names.clone().filter(|(path, _)| *path != "learnt").count() == NAMES.len() - 1 {
        return Some(
            "Nothing in it can be read, so the bankroll, the shoe and the options start afresh."
                .into(),
        );
    }
    let names = joined(names.map(|(_, name)| name), ", ");
    (!names.is_empty()).then(|| format!("These cannot be read, and start afresh: {names}."))
}
