//! The cache of solved games, as the commands use it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use crate::support::{text_with_cache, text_without_cache};

const TABLE: &str = "--players 3 --stack 20 --json";

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_table_is_solved_once_and_its_answers_do_not_change() {
    let cache = TempDir::new().unwrap();
    text_with_cache(&format!("ranges --opponents tight {TABLE}"), cache.path());

    // A command that solved the table again would write its files again.
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    for path in files_in(cache.path()) {
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(long_ago).unwrap();
    }

    for command in ["ranges --seat sb", "ranges --opponents tight", "agreement"] {
        let arguments = format!("{command} {TABLE}");
        let cached = text_with_cache(&arguments, cache.path());
        assert_eq!(cached, text_without_cache(&arguments));
    }

    let files = files_in(cache.path());
    assert_eq!(files.len(), 2);
    for path in files {
        assert_eq!(fs::metadata(path).unwrap().modified().unwrap(), long_ago);
    }
}

#[test]
fn a_cache_that_is_damaged_or_cannot_be_written_only_costs_time() {
    let cache = TempDir::new().unwrap();
    let arguments = format!("agreement {TABLE}");
    let answer = text_with_cache(&arguments, cache.path());

    let file = &files_in(cache.path())[0];
    fs::write(file, "cut short").unwrap();
    assert_eq!(text_with_cache(&arguments, cache.path()), answer);
    assert_eq!(text_with_cache(&arguments, file), answer);
}
