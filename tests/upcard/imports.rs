//! Which file of the product uses which, with re-exports followed to the file that defines each item.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::{Item, UseTree};

/// A module's path from the crate's root, or an item's.
pub type Route = Vec<String>;

#[derive(Default)]
struct Module {
    /// Each name that a `use` brings in, with its path as written.
    names: BTreeMap<String, Route>,
    /// The paths of its private imports, and those written out in its code.
    mentions: Vec<Route>,
}

pub struct Imports(BTreeMap<Route, Module>);

impl Imports {
    /// Reads the crate whose root is this file. Tests are left out.
    pub fn of(root: &Path) -> Self {
        let mut imports = Self(BTreeMap::new());
        imports.read(root, Vec::new());
        imports
    }

    fn read(&mut self, file: &Path, route: Route) {
        let text = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let mut module = Module::default();
        for item in syn::parse_file(code).unwrap().items {
            match item {
                Item::Mod(child)
                    if child.content.is_none() && !child.ident.to_string().starts_with("test") =>
                {
                    let (name, folder) = (child.ident.to_string(), file.parent().unwrap());
                    let places = [
                        folder.join(format!("{name}.rs")),
                        folder.join(&name).join("mod.rs"),
                    ];
                    self.read(
                        places.iter().find(|place| place.exists()).unwrap(),
                        [&route[..], &[name]].concat(),
                    );
                }
                Item::Use(import) => {
                    for (name, path) in leaves(&import.tree, Vec::new()) {
                        module.mentions.extend(
                            matches!(import.vis, syn::Visibility::Inherited).then(|| path.clone()),
                        );
                        module.names.insert(name, path);
                    }
                }
                _ => {}
            }
        }
        written_paths(code.parse().unwrap(), &mut module.mentions);
        self.0.insert(route, module);
    }

    /// The module that defines what `path` names in `from`, if it is one of the crate's.
    fn home(&self, from: &[String], path: &[String]) -> Option<Route> {
        let Some((first, rest)) = path.split_first() else {
            return Some(from.into());
        };
        let child = [from, std::slice::from_ref(first)].concat();
        match (
            first.as_str(),
            self.0[from]
                .names
                .get(first)
                .filter(|source| source[..] != path[..1]),
        ) {
            ("crate", _) => self.home(&[], rest),
            ("self", _) => self.home(from, rest),
            ("super", _) => self.home(from.split_last()?.1, rest),
            _ if self.0.contains_key(&child) => self.home(&child, rest),
            (_, Some(source)) if source[0] != *first => self.home(from, &[source, rest].concat()),
            _ => Some(from.into()),
        }
    }

    /// For each module, the others that it uses.
    pub fn graph(&self) -> BTreeMap<Route, BTreeSet<Route>> {
        let used = |(route, module): (&Route, &Module)| {
            let homes = module
                .mentions
                .iter()
                .filter_map(|path| self.home(route, path));
            (route.clone(), homes.filter(|home| home != route).collect())
        };
        self.0.iter().map(used).collect()
    }
}

fn leaves(tree: &UseTree, prefix: Route) -> Vec<(String, Route)> {
    let with = |ident: &syn::Ident| [&prefix[..], &[ident.to_string()]].concat();
    match tree {
        UseTree::Path(path) => leaves(&path.tree, with(&path.ident)),
        UseTree::Group(group) => group
            .items
            .iter()
            .flat_map(|item| leaves(item, prefix.clone()))
            .collect(),
        UseTree::Name(name) if name.ident == "self" => {
            vec![(prefix.last().unwrap().clone(), prefix)]
        }
        UseTree::Name(name) => vec![(name.ident.to_string(), with(&name.ident))],
        UseTree::Rename(rename) => vec![(rename.rename.to_string(), with(&rename.ident))],
        UseTree::Glob(_) => vec![("*".into(), prefix)],
    }
}

/// Collects each `a::b` outside the `use` statements, in macros too.
fn written_paths(tokens: TokenStream, paths: &mut Vec<Route>) {
    let (mut tokens, mut path, mut colons) = (tokens.into_iter(), Route::new(), 0);
    while let Some(token) = tokens.next() {
        match &token {
            TokenTree::Punct(sign) if sign.as_char() == ':' => {
                colons += 1;
                continue;
            }
            TokenTree::Ident(word) if colons == 2 => path.push(word.to_string()),
            _ => {
                paths.extend(Some(std::mem::take(&mut path)).filter(|path| path.len() > 1));
                match token {
                    TokenTree::Ident(word) if word == "use" => {
                        _ = tokens.find(|token| token.to_string() == ";")
                    }
                    TokenTree::Ident(word) => path.push(word.to_string()),
                    TokenTree::Group(group) => written_paths(group.stream(), paths),
                    _ => {}
                }
            }
        }
        colons = 0;
    }
    paths.extend(Some(path).filter(|path| path.len() > 1));
}
