//! These tests check which modules may import which.

use std::collections::BTreeMap;

use proc_macro2::{TokenStream, TokenTree};
use syn::{Item, UseTree};

use super::source::modules;

/// Each layer may use only its own files and the layers that come after it.
const ORDER: &str = "main cli host logging config discord terminal metrics service features \
                     records engine chat cards db words blocking text_file surroundings \
                     clock dice hash side keyword ids schedule calendar";

/// Returns the paths that each module imports, written from the crate's root.
fn imports() -> BTreeMap<String, Vec<String>> {
    let mut all: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (module, tokens) in modules() {
        let mut paths = Vec::new();
        inline_paths(tokens.clone(), &module, true, &mut paths);
        for item in syn::parse2::<syn::File>(tokens).unwrap().items {
            if let Item::Use(import) = item {
                flatten(&import.tree, module.clone(), &mut paths);
            }
        }
        all.insert(module, paths);
    }

    // A path into another crate looks like a path into a child module that does not exist.
    let is_ours = |module: &str, path: &str| {
        let Some(rest) = path.strip_prefix(&format!("{module}::")) else { return true };
        let child = rest.split("::").next().unwrap();
        all.contains_key(&format!("{module}::{child}"))
    };
    let mut ours = all.clone();
    for (module, paths) in &mut ours {
        paths.retain(|path| is_ours(module.as_str(), path.as_str()));
    }
    ours
}

/// Finds the paths that code spells out from `crate` or `super`, which need no import.
fn inline_paths(tokens: TokenStream, module: &str, is_at_the_top: bool, paths: &mut Vec<String>) {
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Group(group) => inline_paths(group.stream(), module, false, paths),
            // An import at the top of a file is read with its braces by `flatten`.
            TokenTree::Ident(word) if word == "use" && is_at_the_top => {
                while tokens.next_if(|next| next.to_string() != ";").is_some() {}
            }
            // A path after `$crate` belongs to the macro's caller, so it is skipped here.
            TokenTree::Punct(mark) if mark.as_char() == '$' => {
                tokens.next();
            }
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
    let code = "use crate::chat::Screen; pub(super) fn f() \
                { vec![crate::features::cup::x(), super::y()] }";
    let mut paths = Vec::new();
    inline_paths(code.parse().unwrap(), "db::pool", true, &mut paths);
    assert_eq!(paths, ["features::cup::x", "db::y"]);
}

/// Adds each path of a `use` tree to `paths`. A path into another crate comes out as a child of
/// the importing module, although no such child exists.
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
            for tree in &group.items {
                flatten(tree, base.clone(), paths);
            }
        }
        UseTree::Glob(_) => paths.push(base),
    }
}

/// Returns the module that defines what a path names, following any re-exports.
fn home(path: &str, all: &BTreeMap<String, Vec<String>>) -> String {
    if all.contains_key(path) {
        return path.to_owned();
    }
    let Some((parent, name)) = path.rsplit_once("::") else { return path.to_owned() };

    let is_re_export = |import: &&String| import.ends_with(&format!("::{name}")) && *import != path;
    let re_export = all.get(parent).and_then(|imports| imports.iter().find(is_re_export));
    home(re_export.map_or(parent, String::as_str), all)
}

#[test]
fn every_module_uses_only_those_below_it_and_no_feature_another() {
    let rank = |path: &str| {
        ORDER.split(' ').position(|layer| path.split("::").next() == Some(layer)).expect(path)
    };
    let feature =
        |path: &str| Some(path.strip_prefix("features::")?.split("::").next()?.to_owned());
    for (module, paths) in imports() {
        // The list of features may include the tests' own feature.
        for path in paths.into_iter().filter(|path| path != "testing::feature") {
            assert!(rank(&path) >= rank(&module), "{module} imports {path}");
            let may_name_features = module == "features"
                || module.starts_with("host")
                || path == "features::REGISTRY"
                || path.starts_with("features::shared")
                    && (feature(&module).is_some() || module == "config");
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
    let mut left: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (module, paths) in &all {
        let mut homes: Vec<String> = paths.iter().map(|path| home(path, &all)).collect();
        // A parent that re-exports or assembles its children does not count as using them.
        homes.retain(|home| home != module && !home.starts_with(&format!("{module}::")));
        left.insert(module.clone(), homes);
    }
    assert!(
        left["db::writer"].contains(&"db::reader".to_owned())
            && left["records::ledger"].contains(&"engine::tx".to_owned())
    );
    // A module that uses no remaining module, or that none uses, cannot be part of a cycle.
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
