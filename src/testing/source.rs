//! Reads the crate's own source code, for the tests that check how the crate is structured.

use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// Returns the module path, such as `db::pool`, and the code of every source file. Test files and
/// the tests at the end of a file are left out.
pub fn modules() -> Vec<(String, TokenStream)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut modules = Vec::new();
    for file in files(&root, "rs") {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let parts: Vec<&str> =
            path.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod").collect();
        if parts.contains(&"tests") || parts[0] == "testing" {
            continue;
        }

        let text = std::fs::read_to_string(&file).unwrap().replace("\r\n", "\n");
        let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let tokens: TokenStream = before_tests.parse().unwrap();
        modules.push((parts.join("::"), tokens));
    }
    modules
}

pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let found = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    found.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

pub fn string_literals(tokens: TokenStream) -> Vec<String> {
    let mut strings = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Group(group) => strings.extend(string_literals(group.stream())),
            TokenTree::Literal(literal) => {
                if let syn::Lit::Str(string) = syn::Lit::new(literal) {
                    strings.push(string.value());
                }
            }
            _ => {}
        }
    }
    strings
}
