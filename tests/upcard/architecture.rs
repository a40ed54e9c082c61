//! The import rules of `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::imports::{ImportGraph, RustPath, import_graph, read_without_tests};
use crate::support::project_file;

/// The small modules at the bottom of the layers.
const SHARED: &[&str] = &["text", "setting", "sorting", "cards", "random"];

/// Text that shows that code reaches outside the program: to files, threads, the clock or output.
const SIDE_EFFECTS: &[&str] = &[
    "std::fs",
    "std::io",
    "std::env",
    "std::thread",
    "::now(",
    "print!",
    "println!",
];
const TERMINAL_CRATES: &[&str] = &["crossterm", "ratatui"];

/// What a top-level module may depend on.
struct LayerRules {
    /// The other top-level modules that it may use.
    allowed_modules: Vec<&'static str>,
    /// Text that must not appear in its code.
    forbidden_text: Vec<&'static str>,
}

fn layer_rules(module: &str) -> LayerRules {
    let all_io = [SIDE_EFFECTS, TERMINAL_CRATES, &["clap"]].concat();
    let engines = [SHARED, &["fuzzy", "blackjack", "poker"]].concat();
    match module {
        "text" | "setting" | "sorting" | "cards" | "random" | "blackjack" => LayerRules {
            allowed_modules: SHARED.into(),
            forbidden_text: all_io,
        },
        "fuzzy" => LayerRules {
            allowed_modules: vec!["text", "setting", "sorting"],
            forbidden_text: all_io,
        },
        "poker" => LayerRules {
            allowed_modules: [SHARED, &["fuzzy"]].concat(),
            forbidden_text: all_io,
        },
        "training" => LayerRules {
            allowed_modules: engines,
            forbidden_text: all_io,
        },
        "storage" => LayerRules {
            allowed_modules: [&engines[..], &["training"]].concat(),
            forbidden_text: [TERMINAL_CRATES, &["clap", "::now("]].concat(),
        },
        "tui" => LayerRules {
            allowed_modules: [&engines[..], &["training", "storage"]].concat(),
            forbidden_text: vec!["clap", "std::fs"],
        },
        "cli" | "lib" | "main" => LayerRules {
            allowed_modules: [&engines[..], &["training", "storage", "tui"]].concat(),
            forbidden_text: vec!["ratatui"],
        },
        other => panic!("'{other}' has no place in the import rules"),
    }
}

fn file_stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

/// Returns the files in a folder and below it, leaving out those for tests.
fn product_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if file_stem(&path).starts_with("test") {
            continue;
        }
        if path.is_dir() {
            files.extend(product_files(&path));
        } else {
            files.push(path);
        }
    }
    files
}

#[test]
fn each_module_knows_only_what_it_may() {
    let root = project_file("src");
    let files = product_files(&root);
    assert!(files.len() > 100);

    for path in files {
        let top_level = path.strip_prefix(&root).unwrap().iter().next().unwrap();
        let module = file_stem(Path::new(top_level));
        let rules = layer_rules(module);
        let code = read_without_tests(&path);

        for rest in code.split("crate::").skip(1) {
            let mut words = rest.split(|character: char| !character.is_alphanumeric());
            let used = words.next().unwrap();
            assert!(
                used == module || rules.allowed_modules.contains(&used),
                "{} uses crate::{used}",
                path.display()
            );
        }

        let forbidden = rules
            .forbidden_text
            .iter()
            .find(|text| code.contains(**text));
        assert_eq!(forbidden, None, "{}", path.display());
    }
}

/// Returns the modules that `start` uses, directly or through others.
fn reachable_from<'a>(start: &RustPath, graph: &'a ImportGraph) -> BTreeSet<&'a RustPath> {
    let mut reached = BTreeSet::new();
    let mut to_visit = Vec::from_iter(&graph[start]);
    while let Some(module) = to_visit.pop() {
        if reached.insert(module) {
            to_visit.extend(&graph[module]);
        }
    }
    reached
}

/// Returns the groups of modules that import each other in a circle. These are the strongly
/// connected components of the import graph.
fn import_cycles(root: &Path) -> BTreeSet<Vec<String>> {
    let graph = import_graph(root);
    let reachable: BTreeMap<_, _> = graph
        .keys()
        .map(|module| (module, reachable_from(module, &graph)))
        .collect();

    let mut cycles = BTreeSet::new();
    for module in graph.keys() {
        let cycle: Vec<String> = reachable[module]
            .iter()
            .filter(|other| reachable[*other].contains(module))
            .map(|other| other.join("::"))
            .collect();
        if !cycle.is_empty() {
            cycles.insert(cycle);
        }
    }
    cycles
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(import_cycles(&project_file("src/lib.rs")), BTreeSet::new());
}

#[test]
fn a_circle_is_found_through_re_exports_and_written_paths() {
    let dir = TempDir::new().unwrap();
    let files = [
        ("lib.rs", "mod a; mod b; mod c; pub use a::A; pub use c::C;"),
        ("a.rs", "use crate::{C, b}; pub struct A;"),
        ("b.rs", "fn f() { dbg!(super::A); }"),
        ("c.rs", "pub struct C;"),
    ];
    for (name, code) in files {
        fs::write(dir.path().join(name), code).unwrap();
    }

    assert_eq!(
        import_cycles(&dir.path().join("lib.rs")),
        [vec!["a".to_owned(), "b".to_owned()]].into()
    );
}

/// Returns whether a module is one of these children of `tui`, or lies below one.
fn is_in_tui(module: &RustPath, children: &[&str]) -> bool {
    module.len() > 1 && module[0] == "tui" && children.contains(&module[1].as_str())
}

#[test]
fn no_screen_or_dialog_knows_the_app_or_the_runtime() {
    let graph = import_graph(&project_file("src/lib.rs"));
    let panes: Vec<_> = graph
        .iter()
        .filter(|(module, _)| is_in_tui(module, &["screens", "dialogs", "widgets"]))
        .collect();
    assert!(panes.len() > 50);

    for (module, used) in panes {
        let forbidden = used
            .iter()
            .find(|other| is_in_tui(other, &["app", "runtime", "console"]));
        assert_eq!(forbidden, None, "{module:?}");
    }
}
