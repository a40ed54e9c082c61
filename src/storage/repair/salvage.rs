//! Reading everything that can be read of a session, and describing what cannot. Nothing here
//! writes to disk.

use std::path::Path;

use super::snapshot_recovery::{claimed_version, recover_snapshot};
use crate::blackjack::{CardCounts, Rules};
use crate::random::Seed;
use crate::storage::StorageError;
use crate::storage::journal::{self, BadLines, Entry};
use crate::storage::saved::{Damage, Snapshot, VERSION};
use crate::storage::sessions::snapshot;
use crate::text::counted;
use crate::training::{Decision, Session};

/// The paths of the snapshot's fields that a player would miss, each with its description.
const FIELD_DESCRIPTIONS: [(&str, &str); 14] = [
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

/// A report of the damage in a session.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct DamageReport {
    /// Sentences for the player. An undamaged session has none.
    pub problems: Vec<String>,
    /// How many decisions can be read.
    pub readable_decisions: usize,
    /// How many lines of the journal cannot be read.
    pub unreadable_lines: usize,
}

/// Visits each readable decision in the journal. Returns the session that continues from there, and
/// a report of the damage.
///
/// The session's unrecorded decisions and ungraded moves are only those that the journal lacks.
/// Fails if a file cannot be read at all or is in a newer format, or if `visit` fails.
pub fn salvage<E: From<StorageError>>(
    folder: &Path,
    mut visit: impl FnMut(&Entry) -> Result<(), E>,
) -> Result<(Session, DamageReport), E> {
    let (snapshot, snapshot_damage) = read_or_recover_snapshot(folder)?;
    let mut session = snapshot.session;
    let expected_decisions = snapshot.journalled.saturating_add(session.unrecorded.len());

    let mut tally = JournalTally::new();
    let bad_lines = journal::read(folder, 0..u64::MAX, |entry| {
        tally.add(&entry.decision);
        remove_pending(&mut session, &entry.decision);
        visit(&entry)
    })?;

    // Among the lines that the snapshot has counted, one that claims a newer format is only
    // damaged.
    if let Some(version) = bad_lines.newer_format
        && tally.decisions + bad_lines.count > expected_decisions
    {
        let path = journal::path(folder);
        return Err(StorageError::NewerFormat { path, version }.into());
    }

    let readable_decisions = tally.decisions + session.unrecorded.len();
    let missing = expected_decisions.saturating_sub(readable_decisions + bad_lines.count);

    let mut problems = Vec::new();
    if let Some(damage) = snapshot_damage {
        tally.restore_lost_fields(&mut session, &damage);
        problems.push(format!("session.ron is damaged: {}.", damage.reason));
        if let Some(losses) = damage.describe_losses() {
            problems.push(losses);
        }
    }
    problems.extend(describe_journal_damage(&bad_lines, missing));

    let report = DamageReport {
        problems,
        readable_decisions,
        unreadable_lines: bad_lines.count,
    };
    Ok((session, report))
}

/// Removes a decision that the journal holds from those that the session has yet to record or
/// grade.
fn remove_pending(session: &mut Session, decision: &Decision) {
    if let Some(index) = session
        .unrecorded
        .iter()
        .position(|pending| pending == decision)
    {
        session.unrecorded.remove(index);
    }
    if let Decision::Blackjack(attempt, _) = decision {
        session
            .blackjack
            .ungraded
            .retain(|pending| pending != attempt);
    }
}

/// What the journal's decisions say about a session. It stands in for lost fields of the snapshot.
struct JournalTally {
    decisions: usize,
    /// A blank session, used only to add up the scores again.
    rescored: Session,
    /// The rules of the latest blackjack decision.
    last_rules: Option<Rules>,
}

impl JournalTally {
    fn new() -> Self {
        Self {
            decisions: 0,
            rescored: Session::new(Rules::default(), Seed(0)),
            last_rules: None,
        }
    }

    fn add(&mut self, decision: &Decision) {
        self.decisions += 1;
        self.rescored.score(decision);
        if let Decision::Blackjack(attempt, _) = decision {
            self.last_rules = Some(attempt.question.position.rules);
        }
    }

    /// Restores the scores and the rules, if the snapshot has lost them.
    fn restore_lost_fields(mut self, session: &mut Session, damage: &SnapshotDamage) {
        for decision in &session.unrecorded {
            self.rescored.score(decision);
        }
        if damage.has_lost("blackjack_score") {
            session.blackjack.score = self.rescored.blackjack.score;
        }
        if damage.has_lost("poker_score") {
            session.poker.score = self.rescored.poker.score;
        }

        let has_lost_game = session.blackjack.new_shoe.is_none()
            && damage.has_lost("table.rules.decks")
            && damage.has_lost("table.shoe");
        if has_lost_game && let Some(rules) = self.last_rules {
            session.change_game(rules, CardCounts::default(), None);
        }
    }
}

struct SnapshotDamage {
    /// Why the snapshot does not load.
    reason: String,
    /// The paths of the fields that could not be recovered, such as `table.shoe`.
    lost_paths: Vec<String>,
}

impl SnapshotDamage {
    fn has_lost(&self, path: &str) -> bool {
        self.lost_paths.iter().any(|lost| lost == path)
    }

    fn has_lost_part_of(&self, path: &str) -> bool {
        self.lost_paths.iter().any(|lost| lost.starts_with(path))
    }

    /// Returns a sentence that lists the lost fields, or `None` if a player would miss none of
    /// them.
    fn describe_losses(&self) -> Option<String> {
        // Not every save has `learnt`, so it need not be among the losses.
        let has_lost_everything = FIELD_DESCRIPTIONS
            .iter()
            .all(|&(path, _)| path == "learnt" || self.has_lost_part_of(path));
        if has_lost_everything {
            return Some(
                "Nothing in it can be read, so the bankroll, the shoe and the options start afresh."
                    .into(),
            );
        }

        let mut descriptions = Vec::new();
        for (path, description) in FIELD_DESCRIPTIONS {
            if self.has_lost_part_of(path) {
                descriptions.push(description);
            }
        }
        if descriptions.is_empty() {
            return None;
        }

        let list = descriptions.join(", ");
        Some(format!("These cannot be read, and start afresh: {list}."))
    }
}

/// Reads the snapshot. If it is damaged, returns what can be recovered, along with the damage.
fn read_or_recover_snapshot(
    folder: &Path,
) -> Result<(Snapshot, Option<SnapshotDamage>), StorageError> {
    let (path, reason) = match snapshot::read(folder) {
        Ok(snapshot) => return Ok((snapshot, None)),
        Err(StorageError::Damaged { path, reason }) => (path, reason),
        Err(error) => return Err(error),
    };

    let text = snapshot::read_text(folder).unwrap_or_default();
    if let Some(version) = claimed_version(&text)
        && version > VERSION
    {
        return Err(StorageError::NewerFormat { path, version });
    }

    let (snapshot, lost_paths) =
        recover_snapshot(&text).map_err(|Damage(reason)| StorageError::Damaged { path, reason })?;
    Ok((snapshot, Some(SnapshotDamage { reason, lost_paths })))
}

/// Returns sentences about the unreadable lines, and about the decisions that are `missing`
/// outright.
fn describe_journal_damage(bad_lines: &BadLines, missing: usize) -> Vec<String> {
    let mut sentences = Vec::new();
    for example in &bad_lines.examples {
        sentences.push(format!(
            "journal.ron, line {}, is left out: {}.",
            example.line_number, example.reason
        ));
    }

    let undescribed = bad_lines.count - bad_lines.examples.len();
    if undescribed > 0 {
        let lines = counted(undescribed as u64, "line");
        sentences.push(format!("It has {lines} more like that."));
    }

    if missing > 0 {
        let decisions = counted(missing as u64, "decision");
        sentences.push(format!(
            "journal.ron lacks {decisions} that the session made."
        ));
    }
    sentences
}
