//! Finds which modules of a crate use which. Re-exports are followed to the module that defines
//! each item.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, mem};

use proc_macro2::{TokenStream, TokenTree};
use syn::{Item, ItemMod, ItemUse, UseTree, Visibility};

/// The segments of a Rust path, such as `["tui", "jobs"]`.
pub type RustPath = Vec<String>;

/// For each module, by its path from the crate's root, the other modules that it uses.
pub type ImportGraph = BTreeMap<RustPath, BTreeSet<RustPath>>;

/// Reads the crate whose root is this file. Tests are left out.
pub fn import_graph(root: &Path) -> ImportGraph {
    let mut source = Crate::default();
    source.read_module(root, Vec::new());
    source.graph()
}

/// Reads a source file up to its inline module of tests.
pub fn read_without_tests(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    code.to_owned()
}

#[derive(Default)]
struct Module {
    /// Each name that a `use` brings in, with its path as written.
    imports: BTreeMap<String, RustPath>,
    /// The paths of its private imports, and those written out in its code.
    used_paths: Vec<RustPath>,
}

impl Module {
    fn add_use(&mut self, item: &ItemUse) {
        // A module that only re-exports an item does not depend on it.
        let is_private = matches!(item.vis, Visibility::Inherited);
        for (name, path) in flatten_use_tree(&item.tree, Vec::new()) {
            if is_private {
                self.used_paths.push(path.clone());
            }
            self.imports.insert(name, path);
        }
    }
}

#[derive(Default)]
struct Crate {
    modules: BTreeMap<RustPath, Module>,
}

impl Crate {
    /// Reads a module and all the modules below it.
    fn read_module(&mut self, file: &Path, module_path: RustPath) {
        let code = read_without_tests(file);
        let mut module = Module::default();

        for item in syn::parse_file(&code).unwrap().items {
            match item {
                Item::Mod(child) if is_product_file(&child) => {
                    let name = child.ident.to_string();
                    self.read_module(&child_file(file, &name), appended(&module_path, &name));
                }
                Item::Use(item) => module.add_use(&item),
                _ => {}
            }
        }
        collect_written_paths(code.parse().unwrap(), &mut module.used_paths);

        self.modules.insert(module_path, module);
    }

    /// Returns the module that defines what `path` names in the module `from`.
    ///
    /// A path into another crate gives `from` itself, and one that climbs above the root `None`.
    fn defining_module(&self, from: &[String], path: &[String]) -> Option<RustPath> {
        let Some((first, rest)) = path.split_first() else {
            return Some(from.into());
        };

        match first.as_str() {
            "crate" => return self.defining_module(&[], rest),
            "self" => return self.defining_module(from, rest),
            "super" => {
                let (_, parent) = from.split_last()?;
                return self.defining_module(parent, rest);
            }
            _ => {}
        }

        let child = appended(from, first);
        if self.modules.contains_key(&child) {
            return self.defining_module(&child, rest);
        }

        // An import that starts with its own name, as in `use name::name`, would expand for ever.
        if let Some(imported) = self.modules[from].imports.get(first)
            && imported[0] != *first
        {
            return self.defining_module(from, &[imported, rest].concat());
        }

        Some(from.into())
    }

    fn graph(&self) -> ImportGraph {
        let mut graph = ImportGraph::new();
        for (module_path, module) in &self.modules {
            let used = module
                .used_paths
                .iter()
                .filter_map(|path| self.defining_module(module_path, path))
                .filter(|other| other != module_path)
                .collect();
            graph.insert(module_path.clone(), used);
        }
        graph
    }
}

/// Returns whether a `mod` item refers to another file, and that file is not for tests.
fn is_product_file(item: &ItemMod) -> bool {
    item.content.is_none() && !item.ident.to_string().starts_with("test")
}

/// Returns the file of the module that `parent_file` declares as `mod name;`.
fn child_file(parent_file: &Path, name: &str) -> PathBuf {
    let folder = parent_file.parent().unwrap();
    let single_file = folder.join(format!("{name}.rs"));
    if single_file.exists() {
        single_file
    } else {
        folder.join(name).join("mod.rs")
    }
}

fn appended(path: &[String], segment: &impl ToString) -> RustPath {
    let mut longer = path.to_vec();
    longer.push(segment.to_string());
    longer
}

/// Returns each name that a `use` brings in, with its full path.
fn flatten_use_tree(tree: &UseTree, prefix: RustPath) -> Vec<(String, RustPath)> {
    match tree {
        UseTree::Path(path) => flatten_use_tree(&path.tree, appended(&prefix, &path.ident)),
        UseTree::Group(group) => group
            .items
            .iter()
            .flat_map(|item| flatten_use_tree(item, prefix.clone()))
            .collect(),
        UseTree::Name(name) if name.ident == "self" => {
            vec![(prefix.last().unwrap().clone(), prefix)]
        }
        UseTree::Name(name) => vec![(name.ident.to_string(), appended(&prefix, &name.ident))],
        UseTree::Rename(rename) => {
            vec![(rename.rename.to_string(), appended(&prefix, &rename.ident))]
        }
        UseTree::Glob(_) => vec![("*".into(), prefix)],
    }
}

/// Collects each `a::b` outside the `use` statements. It reads tokens, so it sees into macros too.
fn collect_written_paths(tokens: TokenStream, paths: &mut Vec<RustPath>) {
    let mut tokens = tokens.into_iter();
    let mut path = RustPath::new();
    let mut colons = 0;

    while let Some(token) = tokens.next() {
        if matches!(&token, TokenTree::Punct(punct) if punct.as_char() == ':') {
            colons += 1;
            continue;
        }
        let follows_separator = colons == 2;
        colons = 0;

        if follows_separator && let TokenTree::Ident(segment) = &token {
            path.push(segment.to_string());
            continue;
        }

        // Any other token ends the current path.
        keep_if_qualified(mem::take(&mut path), paths);
        match token {
            TokenTree::Ident(word) if word == "use" => {
                let _end_of_statement = tokens.find(|token| token.to_string() == ";");
            }
            TokenTree::Ident(word) => path.push(word.to_string()),
            TokenTree::Group(group) => collect_written_paths(group.stream(), paths),
            _ => {}
        }
    }

    keep_if_qualified(path, paths);
}

/// Adds `path` to `paths`, unless it is empty or a bare name.
fn keep_if_qualified(path: RustPath, paths: &mut Vec<RustPath>) {
    if path.len() > 1 {
        paths.push(path);
    }
}
