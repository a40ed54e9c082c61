//! The import rules of `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::imports::{Imports, Route};
use crate::support::project_file;

const SHARED: &[&str] = &["text", "setting", "cards", "random"];
const OUTSIDE: &[&str] = &[
    "std::fs",
    "std::io",
    "std::env",
    "std::thread",
    "::now(",
    "print!",
    "println!",
];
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
        "storage" => (
            [&engines[..], &["training"]].concat(),
            [TERMINAL, &["clap", "::now("]].concat(),
        ),
        "tui" => (
            [&engines[..], &["training", "storage"]].concat(),
            vec!["clap", "std::fs"],
        ),
        "cli" | "lib" | "main" => (
            [&engines[..], &["training", "storage", "tui"]].concat(),
            vec!["ratatui"],
        ),
        other => panic!("'{other}' has no place in the import rules"),
    }
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let product = paths.filter(|path| {
        !path
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap()
            .starts_with("test")
    });
    product
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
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
            let used = mention
                .split(|sign: char| !sign.is_alphanumeric())
                .next()
                .unwrap();
            assert!(
                used == module || allowed.contains(&used),
                "{} uses crate::{used}",
                path.display()
            );
        }
        assert_eq!(
            forbidden.iter().find(|word| code.contains(**word)),
            None,
            "{}",
            path.display()
        );
    }
}

/// The groups of files that each lead, by their imports, to all the others.
fn circles(root: &Path) -> BTreeSet<Vec<String>> {
    let graph = Imports::of(root).graph();
    let reached_from = |start: &Route| {
        let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(&graph[start]));
        while let Some(next) = waiting.pop() {
            if reached.insert(next.clone()) {
                waiting.extend(&graph[next]);
            }
        }
        reached
    };
    let reach: BTreeMap<&Route, BTreeSet<Route>> = graph
        .keys()
        .map(|file| (file, reached_from(file)))
        .collect();
    let circle = |file: &Route| {
        reach[file]
            .iter()
            .filter(|other| reach[other].contains(file))
            .map(|other| other.join("::"))
            .collect()
    };
    graph
        .keys()
        .map(circle)
        .filter(|circle: &Vec<String>| !circle.is_empty())
        .collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circles(&project_file("src/lib.rs")), BTreeSet::new());
}

#[test]
fn a_circle_is_found_through_re_exports_and_written_paths() {
    let dir = tempfile::TempDir::new().unwrap();
    let files = [
        ("lib.rs", "mod a; mod b; mod c; pub use a::A; pub use c::C;"),
        ("a.rs", "use crate::{C, b}; pub struct A;"),
        ("b.rs", "fn f() { dbg!(super::A); }"),
        ("c.rs", "pub struct C;"),
    ];
    files
        .iter()
        .for_each(|(name, code)| fs::write(dir.path().join(name), code).unwrap());
    assert_eq!(
        circles(&dir.path().join("lib.rs")),
        [vec!["a".to_owned(), "b".to_owned()]].into()
    );
}

#[test]
fn no_screen_or_dialog_knows_the_app_or_the_runtime() {
    let graph = Imports::of(&project_file("src/lib.rs")).graph();
    let is_in = |file: &Route, parts: &[&str]| {
        file.len() > 1 && file[0] == "tui" && parts.contains(&file[1].as_str())
    };
    let panes: Vec<_> = graph
        .iter()
        .filter(|(file, _)| is_in(file, &["screens", "dialogs", "widgets"]))
        .collect();
    assert!(panes.len() > 50);
    for (file, used) in panes {
        assert_eq!(
            used.iter()
                .find(|other| is_in(other, &["app", "runtime", "console"])),
            None,
            "{file:?}"
        );
    }
}
