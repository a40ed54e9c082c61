//! Recovering as much as possible from a snapshot that does not load.
//!
//! A new session is written out as text, and each field of the damaged text is tried in place of
//! the new session's. A field is kept if the whole snapshot still loads, so the result has passed
//! every check that an undamaged save does.
//!
//! Fields are found by their indentation, which survives damage to the brackets. Each is named by a
//! dotted path, such as `table.shoe`. The empty path is the whole snapshot.

use crate::blackjack::{Rules, Table, TableState};
use crate::random::Seed;
use crate::storage::saved::{
    Damage, Snapshot, VERSION, read_snapshot, upgraded_part, write_snapshot,
};
use crate::text::joined;
use crate::training::Session;

/// The spaces of indentation for each level of a snapshot.
const INDENT_WIDTH: usize = 4;

/// What stands between a field's key and its value.
const KEY_SEPARATOR: &str = ": ";

/// The fields that are kept whole or not at all, since their parts mean nothing separately.
const INDIVISIBLE_PATHS: [&str; 9] = [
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

/// The fields whose loss is not reported, because format 1 lacks them or no one would miss them.
const UNREPORTED_PATHS: [&str; 12] = [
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

/// Returns the format version that a damaged snapshot claims to have.
pub fn claimed_version(damaged: &str) -> Option<u64> {
    find_field(damaged, 1, "version")?.parse().ok()
}

/// Returns a snapshot with everything that could be kept, and the paths of the fields that were
/// lost.
pub fn recover_snapshot(damaged: &str) -> Result<(Snapshot, Vec<String>), Damage> {
    let seed = Seed::fresh();

    // The shoe must suit the rules at every step, so the rules are recovered first.
    let rules = recover_rules(damaged, seed)?;
    let fallback = write_snapshot(&Session::new(rules, seed), 0)?;

    let mut recovery = Recovery::new(damaged);
    let text = recovery.recover("", &fallback, &|text| read_snapshot(text, VERSION).is_ok());
    let mut snapshot = read_snapshot(&text, VERSION)?;
    let mut lost_paths = recovery.lost_paths;

    // From another shoe, or under other rules, the same moves would make a different round.
    let has_lost_shoe_or_rules = lost_paths
        .iter()
        .any(|path| path == "table.shoe" || path.starts_with("table.rules"));
    let table = &mut snapshot.session.blackjack.table;
    if table.round().is_some() && has_lost_shoe_or_rules {
        *table = Table::restore(TableState {
            round: None,
            ..table.state()
        })?;
        lost_paths.push("table.round".into());
    }

    lost_paths.retain(|path| is_worth_reporting(path, damaged));
    Ok((snapshot, lost_paths))
}

/// Returns the blackjack rules, with the default for each rule that is lost.
fn recover_rules(damaged: &str, seed: Seed) -> Result<Rules, Damage> {
    const PATH: &str = "table.rules";

    let new_snapshot = write_snapshot(&Session::new(Rules::default(), seed), 0)?;
    let fallback = find_path(&new_snapshot, PATH).unwrap_or_default();
    let is_valid = |text: &str| ron::from_str::<Rules>(text).is_ok();

    let text = Recovery::new(damaged).recover(PATH, fallback, &is_valid);
    Ok(ron::from_str(&text).unwrap_or_default())
}

fn is_worth_reporting(lost_path: &str, damaged: &str) -> bool {
    match lost_path {
        // A save that never had one of these fields has not lost it.
        "learnt" => damaged.contains("learnt"),
        "settings.counting.set_aside" => damaged.contains("set_aside"),
        _ => !UNREPORTED_PATHS.contains(&lost_path),
    }
}

/// A recovery in progress.
struct Recovery<'a> {
    damaged: &'a str,
    lost_paths: Vec<String>,
}

impl<'a> Recovery<'a> {
    fn new(damaged: &'a str) -> Self {
        Self {
            damaged,
            lost_paths: Vec::new(),
        }
    }

    /// Returns the text to use for the field at `path`.
    ///
    /// That is the damaged snapshot's own text if `is_valid` accepts it. Otherwise it is
    /// `fallback`, with each of its fields recovered in turn.
    fn recover(&mut self, path: &str, fallback: &str, is_valid: &dyn Fn(&str) -> bool) -> String {
        if let Some(saved) = find_path(self.damaged, path) {
            let saved = upgraded_part(path, saved).unwrap_or_else(|| saved.into());
            if is_valid(&saved) {
                return saved;
            }
        }

        let depth = path_keys(path).count() + 1;
        let mut fields: Vec<(&str, String)> = fields_at_depth(fallback, depth)
            .map(|(key, value)| (key, value.into()))
            .collect();
        if fields.is_empty() || INDIVISIBLE_PATHS.contains(&path) {
            self.lost_paths.push(path.into());
            return fallback.into();
        }

        for index in 0..fields.len() {
            let (key, field_fallback) = &fields[index];
            let is_field_valid = |value: &str| {
                let mut trial = fields.clone();
                trial[index] = (key, value.into());
                is_valid(&format_struct(&trial))
            };
            let value = self.recover(&child_path(path, key), field_fallback, &is_field_valid);
            fields[index] = (key, value);
        }
        format_struct(&fields)
    }
}

/// Writes keys and values as a RON struct.
fn format_struct(fields: &[(&str, String)]) -> String {
    let lines = fields.iter().map(|(key, value)| format!("{key}: {value}"));
    format!("({})", joined(lines, ",\n"))
}

fn path_keys(path: &str) -> impl Iterator<Item = &str> {
    path.split_terminator('.')
}

fn child_path(parent: &str, key: &str) -> String {
    if parent.is_empty() {
        key.to_owned()
    } else {
        format!("{parent}.{key}")
    }
}

/// Returns the text of the value at `path`. If the line that opens a struct is lost, its fields are
/// looked for in the enclosing text.
fn find_path<'a>(text: &'a str, path: &str) -> Option<&'a str> {
    let mut scope = text;
    let mut found = Some(text);
    for (index, key) in path_keys(path).enumerate() {
        found = find_field(scope, index + 1, key);
        if let Some(value) = found {
            scope = value;
        }
    }
    found
}

/// Returns the value of the field with this key at this depth, unless there are several that
/// differ.
fn find_field<'a>(text: &'a str, depth: usize, key: &str) -> Option<&'a str> {
    let mut matches = fields_at_depth(text, depth).filter(|&(found, _)| found == key);
    let (_, value) = matches.next()?;
    let is_unambiguous = matches.all(|(_, other)| other == value);
    if is_unambiguous { Some(value) } else { None }
}

/// Returns the key and the value of each field that is indented to `depth`.
fn fields_at_depth(text: &str, depth: usize) -> impl Iterator<Item = (&str, &str)> {
    let later_line_starts = text.match_indices('\n').map(|(index, _)| index + 1);
    std::iter::once(0)
        .chain(later_line_starts)
        .map(|start| &text[start..])
        .filter(move |rest| indentation(rest) == INDENT_WIDTH * depth)
        .filter_map(leading_field)
}

/// Returns the key and the value of the field that `text` starts with.
///
/// The value ends with its line, unless that opens a bracket. Then it runs to the next line with
/// the same indentation, which is included if it closes the bracket.
fn leading_field(text: &str) -> Option<(&str, &str)> {
    let mut lines = text.split_inclusive('\n');
    let first_line = lines.next()?;
    let (key, _) = first_line.split_once(KEY_SEPARATOR)?;

    let mut end = first_line.len();
    if first_line.trim_end().ends_with(['(', '[']) {
        let field_indentation = indentation(first_line);
        for line in lines {
            if indentation(line) == field_indentation {
                if line.trim_start().starts_with([')', ']']) {
                    end += line.len();
                }
                break;
            }
            end += line.len();
        }
    }

    let value = &text[key.len() + KEY_SEPARATOR.len()..end];
    Some((key.trim_start(), value.trim_end().trim_end_matches(',')))
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}
