//! Who may import whom.

use std::collections::BTreeMap;

use proc_macro2::{TokenStream, TokenTree};
use syn::{Item, UseTree};

use super::source::modules;

/// Each uses only those after it, and its own files.
const ORDER: &str = "main cli host logging config discord terminal metrics service features records engine \
                     chat cards db species words blocking text_file surroundings house dice hash side keyword ids schedule calendar";

/// For each module, the paths from the crate's root that it imports.
fn imports() -> BTreeMap<String, Vec<String>> {
    let of_module = |(module, tokens): (String, _)| {
        let mut paths = Vec::new();
        inline_paths(TokenStream::clone(&tokens), &module, &mut paths);
        for item in syn::parse2::<syn::File>(tokens).unwrap().items {
            if let Item::Use(import) = item {
                flatten(&import.tree, module.clone(), &mut paths);
            }
        }
        (module, paths)
    };
    let all: BTreeMap<String, Vec<String>> = modules().into_iter().map(of_module).collect();
    let ours = |(module, paths): (&String, &Vec<String>)| {
        let child = |path: &str| {
            Some(format!(
                "{module}::{}",
                path.strip_prefix(&format!("{module}::"))?.split("::").next()?
            ))
        };
        (
            module.clone(),
            paths
                .iter()
                .filter(|path| child(path).is_none_or(|child| all.contains_key(&child)))
                .cloned()
                .collect(),
        )
    };
    all.iter().map(ours).collect()
}

/// Finds the paths that code spells out from `crate` or `super`, which need no import.
fn inline_paths(tokens: TokenStream, module: &str, paths: &mut Vec<String>) {
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Group(group) => inline_paths(group.stream(), module, paths),
            TokenTree::Ident(word) if word == "use" => {
                while tokens.next_if(|next| next.to_string() != ";").is_some() {}
            }
            // A macro's `$crate` is a path of whoever calls it.
            TokenTree::Punct(mark) if mark.as_char() == '$' => drop(tokens.next()),
            TokenTree::Ident(word) if word == "crate" || word == "super" => {
                let mut path = word.to_string();
                while tokens.next_if(|next| next.to_string() == ":").is_some() {
                    if let Some(name) = tokens.next_if(|next| matches!(next, TokenTree::Ident(_))) {
                        path += &format!("::{name}");
                    }
                }
                if path.contains("::") {
                    flatten(&syn::parse_str(&path).unwrap(), module.to_owned(), paths);
                }
            }
            _ => {}
        }
    }
}

#[test]
fn a_path_in_the_middle_of_the_code_counts_as_an_import() {
    let code = "use crate::chat::Screen; pub(super) fn f() { vec![crate::features::cup::x(), super::y()] }";
    let mut paths = Vec::new();
    inline_paths(code.parse().unwrap(), "db::pool", &mut paths);
    assert_eq!(paths, ["features::cup::x", "db::y"]);
}

/// Other crates come out as children of the module that do not exist.
fn flatten(tree: &UseTree, base: String, paths: &mut Vec<String>) {
    let step = |name: String| match name.as_str() {
        "crate" => String::new(),
        "self" => base.clone(),
        "super" => base.rsplit_once("::").map_or("", |(parent, _)| parent).to_owned(),
        _ => format!("{base}::{name}").trim_start_matches("::").to_owned(),
    };
    match tree {
        UseTree::Path(path) => flatten(&path.tree, step(path.ident.to_string()), paths),
        UseTree::Name(name) => paths.push(step(name.ident.to_string())),
        UseTree::Rename(name) => paths.push(step(name.ident.to_string())),
        UseTree::Group(group) => {
            group.items.iter().for_each(|tree| flatten(tree, base.clone(), paths))
        }
        UseTree::Glob(_) => paths.push(base),
    }
}

/// The file that defines what a path names, through any re-export.
fn home(path: &str, all: &BTreeMap<String, Vec<String>>) -> String {
    let Some((parent, name)) = path.rsplit_once("::").filter(|_| !all.contains_key(path)) else {
        return path.to_owned();
    };
    let is_it = |import: &&String| import.ends_with(&format!("::{name}")) && *import != path;
    home(
        all.get(parent)
            .and_then(|imports| imports.iter().find(is_it))
            .map_or(parent, String::as_str),
        all,
    )
}

#[test]
fn every_module_uses_only_those_below_it_and_no_feature_another() {
    let rank = |path: &str| {
        ORDER.split(' ').position(|layer| path.split("::").next() == Some(layer)).expect(path)
    };
    let feature =
        |path: &str| Some(path.strip_prefix("features::")?.split("::").next()?.to_owned());
    for (module, paths) in imports() {
        // The list of features includes that of the tests.
        for path in paths.into_iter().filter(|path| path != "testing::feature") {
            assert!(rank(&path) >= rank(&module), "{module} imports {path}");
            let may_name_features =
                module == "features" || module.starts_with("host") || path == "features::REGISTRY";
            assert!(
                may_name_features || feature(&path).is_none() || feature(&path) == feature(&module),
                "{module} imports {path}"
            );
        }
    }
}

#[test]
fn no_files_import_each_other() {
    let all = imports();
    // A parent that re-exports or assembles its children is no user of theirs.
    let uses = |(module, paths): (&String, &Vec<String>)| {
        let homes = paths.iter().map(|path| home(path, &all));
        (
            module.clone(),
            homes
                .filter(|home| home != module && !home.starts_with(&format!("{module}::")))
                .collect(),
        )
    };
    let mut left: BTreeMap<String, Vec<String>> = all.iter().map(uses).collect();
    assert!(
        left["db::writer"].contains(&"db::reader".to_owned())
            && left["records::economy::ledger"].contains(&"engine::tx".to_owned())
    );
    loop {
        let before = left.clone();
        left.retain(|module, homes| {
            homes.iter().any(|home| before.contains_key(home))
                && before.values().any(|others| others.contains(module))
        });
        if left.len() == before.len() {
            break;
        }
    }
    assert!(left.is_empty(), "these import each other: {:?}", left.keys());
}
