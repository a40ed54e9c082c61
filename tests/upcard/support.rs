//! Running the binary, and reading reference tables.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_upcard");

pub type Row = BTreeMap<String, String>;

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Runs away from the project's folder, since the binary must need nothing there.
pub fn run(arguments: &str) -> Output {
    Command::new(BINARY)
        .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
        .args(arguments.split_whitespace())
        .current_dir(std::env::temp_dir())
        .output()
        .unwrap()
}

#[track_caller]
pub fn text(arguments: &str) -> String {
    let output = run(arguments);
    assert!(
        output.status.success(),
        "{arguments}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn json(arguments: &str) -> Value {
    serde_json::from_str(&text(&format!("{arguments} --json"))).unwrap()
}

/// The one line that bad input gets.
#[track_caller]
pub fn refusal(arguments: &str) -> String {
    let output = run(arguments);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (
            output.status.code(),
            message.lines().count(),
            output.stdout.len()
        ),
        (Some(2), 1, 0),
        "{arguments}: {message}"
    );
    message.trim_end().to_owned()
}

pub fn table(name: &str) -> Vec<Row> {
    let rows: Vec<Row> = csv::Reader::from_path(project_file("tests/data").join(name))
        .unwrap()
        .deserialize()
        .map(Result::unwrap)
        .collect();
    assert!(!rows.is_empty());
    rows
}

pub fn rule_flags(row: &Row) -> String {
    let columns = [
        "shoe",
        "decks",
        "hole_card",
        "soft17",
        "double",
        "das",
        "max_hands",
        "resplit_aces",
        "surrender",
        "payout",
    ];
    let flag = |column: &&str| {
        Some(format!(
            " --{}={}",
            column.replace('_', "-"),
            row.get(*column)?.replace(' ', ",")
        ))
    };
    columns.iter().filter_map(flag).collect()
}

/// A blank reference wants a missing answer.
#[track_caller]
pub fn assert_near(got: &Value, wanted: &str, tolerance: f64, row: &Row) {
    let is_near = match (got.as_f64(), wanted.parse::<f64>()) {
        (Some(got), Ok(wanted)) => (got - wanted).abs() <= tolerance,
        (got, _) => got.is_none() && wanted.is_empty(),
    };
    assert!(is_near, "got {got}, wanted {wanted}, for {row:?}");
}
