//! Saving what can be saved of a snapshot that does not load.
//!
//! A new session is written out, and each part of the damaged text is tried in the place of its own. A part stays if
//! the whole still loads, so the result has passed every check that a sound save does. Parts are found by how far their
//! lines are indented, which outlasts damage to the brackets.

use crate::blackjack::{Rules, Table, TableState};
use crate::random::Seed;
use crate::storage::saved::{
    Damage, Snapshot, VERSION, read_snapshot, upgraded_part, write_snapshot,
};
use crate::training::Session;

/// The parts whose fields mean nothing one by one.
const INDIVISIBLE: [&str; 9] = [
    "table.shoe",
    "table.round",
    "table.setup",
    "new_shoe",
    "checkout",
    "quiz",
    "blackjack_score",
    "poker_score",
    "settings.counting.system",
];
/// The fields that format 1 lacks, or that no one would miss.
const DISPENSABLE: [&str; 12] = [
    "version",
    "aided",
    "drills_begun",
    "checkout",
    "settings.table_pace",
    "settings.stops_on_mistakes",
    "settings.counting.by",
    "settings.counting.unit",
    "table.next_boxes",
    "table.setup",
    "was_asked_count",
    "journalled",
];

/// The version that a damaged snapshot claims.
pub fn version(damaged: &str) -> Option<u64> {
    field(damaged, 1, "version")?.parse().ok()
}

/// The snapshot with all that could be kept, and the paths of the parts that could not, such as `table.shoe`.
pub fn graft(damaged: &str) -> Result<(Snapshot, Vec<String>), Damage> {
    let seed = Seed::fresh();
    // The shoe must suit the rules at every step, so they are found first.
    let rules = SnapshotRecovery::run(
        damaged,
        &Session::new(Rules::default(), seed),
        "table.rules",
        |text| ron::from_str::<Rules>(text).is_ok(),
    );
    let rules = ron::from_str(&rules?.0).unwrap_or_default();
    let loads = |text: &str| read_snapshot(text, VERSION).is_ok();
    let (text, mut lost) = SnapshotRecovery::run(damaged, &Session::new(rules, seed), "", loads)?;

    let mut snapshot = read_snapshot(&text, VERSION)?;
    // From another shoe, or under other rules, the same moves would make another round.
    let table = &mut snapshot.session.blackjack.table;
    if table.round().is_some()
        && lost
            .iter()
            .any(|part| part == "table.shoe" || part.starts_with("table.rules"))
    {
        *table = Table::restore(TableState {
            round: None,
            ..table.state()
        })?;
        lost.push("table.round".into());
    }
    lost.retain(|part| {
        !DISPENSABLE.contains(&part.as_str()) && (part != "learnt" || damaged.contains("learnt"))
    });
    // A save from before this field has not lost it.
    lost.retain(|part| part != "settings.counting.set_aside" || damaged.contains("set_aside"));
    Ok((snapshot, lost))
}

struct SnapshotRecovery<'a> {
    damaged: &'a str,
    lost: Vec<String>,
}

impl<'a> SnapshotRecovery<'a> {
    /// Mends the part at `path`, which is the whole if that is empty.
    fn run(
        damaged: &'a str,
        new: &Session,
        path: &str,
        loads: impl Fn(&str) -> bool,
    ) -> Result<(String, Vec<String>), Damage> {
        let (sound, mut graft) = (
            write_snapshot(new, 0)?,
            Self {
                damaged,
                lost: Vec::new(),
            },
        );
        let text = graft.mend(path, find(&sound, path).unwrap_or_default(), &loads);
        Ok((text, graft.lost))
    }

    fn mend(&mut self, path: &str, sound: &str, loads: &dyn Fn(&str) -> bool) -> String {
        let found = find(self.damaged, path)
            .map(|text| upgraded_part(path, text).unwrap_or_else(|| text.into()));
        if let Some(text) = found.filter(|text| loads(text)) {
            return text;
        }
        let depth = keys(path).count() + 1;
        let mut parts: Vec<(&str, String)> = fields(sound, depth)
            .map(|(key, text)| (key, text.into()))
            .collect();
        if parts.is_empty() || INDIVISIBLE.contains(&path) {
            self.lost.push(path.into());
            return sound.into();
        }
        for place in 0..parts.len() {
            let (key, sound) = &parts[place];
            let inner = if path.is_empty() {
                (*key).to_owned()
            } else {
                format!("{path}.{key}")
            };
            let loads_here = |text: &str| {
                let mut trial = parts.clone();
                trial[place].1 = text.into();
                loads(&written(&trial))
            };
            parts[place].1 = self.mend(&inner, sound, &loads_here);
        }
        written(&parts)
    }
}

fn written(parts: &[(&str, String)]) -> String {
    format!(
        "({})",
        crate::text::joined(
            parts.iter().map(|(key, text)| format!("{key}: {text}")),
            ",\n"
        )
    )
}

fn keys(path: &str) -> impl Iterator<Item = &str> {
    path.split_terminator('.')
}

/// The text of the value at `path`. If the line that opens a part is lost, its fields are looked for outside it.
fn find<'a>(text: &'a str, path: &str) -> Option<&'a str> {
    let (mut scope, mut found) = (text, Some(text));
    for (depth, key) in (1..).zip(keys(path)) {
        found = field(scope, depth, key);
        scope = found.unwrap_or(scope);
    }
    found
}

/// The value of the one field that has this name at this depth.
fn field<'a>(text: &'a str, depth: usize, key: &str) -> Option<&'a str> {
    let mut named = fields(text, depth).filter(|&(name, _)| name == key);
    let (_, value) = named.next()?;
    named.all(|(_, other)| other == value).then_some(value)
}

/// Each field that is indented to `depth`, with its value. That ends on its own line, or with its closing bracket.
fn fields(text: &str, depth: usize) -> impl Iterator<Item = (&str, &str)> {
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(end, _)| end + 1));
    starts
        .map(|start| &text[start..])
        .filter(move |rest| indent(rest) == 4 * depth)
        .filter_map(move |rest| {
            let mut lines = rest.split_inclusive('\n');
            let first = lines.next()?;
            let (key, _) = first.split_once(": ")?;
            let mut end = first.len();
            if first.trim_end().ends_with(['(', '[']) {
                for line in lines {
                    let is_last = indent(line) == 4 * depth;
                    end += if is_last && !line.trim_start().starts_with([')', ']']) {
                        0
                    } else {
                        line.len()
                    };
                    if is_last {
                        break;
                    }
                }
            }
            Some((
                key.trim_start(),
                rest[key.len() + 2..end].trim_end().trim_end_matches(','),
            ))
        })
}
