//! Helpers that run the binary and read what it prints.
//!
//! Arguments are given as one string, and are split at whitespace.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_upcard");

/// The cache folder of all tests. It keeps solved games for the next test, and leaves the user's
/// own cache alone.
pub const CACHE_FOLDER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/cache");

/// The environment variable that names the cache folder on every platform.
pub const CACHE_VARIABLE: &str = "UPCARD_CACHE_DIR";

/// Returns the full path of a file in the repository.
pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The binary, set to run outside the project's folder, since it must need nothing there.
pub fn binary() -> Command {
    let mut command = Command::new(BINARY);
    command.env(CACHE_VARIABLE, CACHE_FOLDER);
    command.current_dir(env::temp_dir());
    command
}

fn run(arguments: &str, cache_folder: &Path) -> Output {
    binary()
        .env(CACHE_VARIABLE, cache_folder)
        .args(arguments.split_whitespace())
        .output()
        .unwrap()
}

/// Runs a command that must succeed, and returns what it prints.
#[track_caller]
pub fn text(arguments: &str) -> String {
    text_with_cache(arguments, Path::new(CACHE_FOLDER))
}

/// As [`text`], with no cache, so that the command must work out its answer.
#[track_caller]
pub fn text_without_cache(arguments: &str) -> String {
    text_with_cache(arguments, Path::new(""))
}

/// As [`text`], with a cache folder of the test's own.
#[track_caller]
pub fn text_with_cache(arguments: &str, cache_folder: &Path) -> String {
    let output = run(arguments, cache_folder);
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{arguments}: {errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// Runs a command that must succeed with `--json`, and parses what it prints.
#[track_caller]
pub fn json(arguments: &str) -> Value {
    let output = text(&format!("{arguments} --json"));
    serde_json::from_str(&output).unwrap()
}

/// Runs a command with bad input, and returns its error message. The command must exit with code 2,
/// print one line on standard error, and print nothing on standard output.
#[track_caller]
pub fn refusal(arguments: &str) -> String {
    let output = run(arguments, Path::new(CACHE_FOLDER));
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{arguments}: {message}");
    assert_eq!(message.lines().count(), 1, "{arguments}: {message}");
    assert!(output.stdout.is_empty(), "{arguments}: {message}");
    message.trim_end().to_owned()
}

/// Returns a JSON value that must be a number.
#[track_caller]
pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Returns a JSON value that must be a string.
#[track_caller]
pub fn string(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// Returns a JSON value that must be an array.
#[track_caller]
pub fn array(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}
