//! The import rules of `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::project_file;

const SHARED: &[&str] = &["text", "setting", "cards", "random"];
const OUTSIDE: &[&str] = &["std::fs", "std::io", "std::env", "std::thread", "::now(", "print!", "println!"];
const TERMINAL: &[&str] = &["crossterm", "ratatui"];

/// The modules that one may use, and the words that it must not hold.
fn rules(module: &str) -> (Vec<&'static str>, Vec<&'static str>) {
    let sealed = [OUTSIDE, TERMINAL, &["clap"]].concat();
    let engines = [SHARED, &["fuzzy", "blackjack", "poker"]].concat();
    match module {
        "text" | "setting" | "cards" | "random" | "blackjack" => (SHARED.into(), sealed),
        "fuzzy" => (vec!["text", "setting"], sealed),
        "poker" => ([SHARED, &["fuzzy"]].concat(), sealed),
        "training" => (engines, sealed),
        "storage" => ([&engines[..], &["training"]].concat(), [TERMINAL, &["clap", "::now("]].concat()),
        "tui" => ([&engines[..], &["training", "storage"]].concat(), vec!["clap", "std::fs"]),
        "cli" | "lib" | "main" => ([&engines[..], &["training", "storage", "tui"]].concat(), vec!["ratatui"]),
        other => panic!("'{other}' has no place in the import rules"),
    }
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let product = paths.filter(|path| !path.file_stem().unwrap().to_str().unwrap().starts_with("test"));
    product.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn each_module_knows_only_what_it_may() {
    let root = project_file("src");
    let files = sources(&root);
    assert!(files.len() > 100);
    for path in files {
        let first = path.strip_prefix(&root).unwrap().iter().next().unwrap();
        let module = Path::new(first).file_stem().unwrap().to_str().unwrap();
        let (allowed, forbidden) = rules(module);
        let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for mention in code.split("crate::").skip(1) {
            let used = mention.split(|sign: char| !sign.is_alphanumeric()).next().unwrap();
            assert!(used == module || allowed.contains(&used), "{} uses crate::{used}", path.display());
        }
        assert_eq!(forbidden.iter().find(|word| code.contains(**word)), None, "{}", path.display());
    }
}
