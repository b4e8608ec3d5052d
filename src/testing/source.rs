//! The crate's own source, for the tests of its shape.

use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// Each file outside the tests, by its module's path, such as `db::pool`, up to its own tests.
pub fn modules() -> Vec<(String, TokenStream)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |file: PathBuf| {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let parts: Vec<&str> =
            path.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod").collect();
        let text = std::fs::read_to_string(&file).unwrap().replace("\r\n", "\n");
        let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        (!parts.contains(&"tests") && parts[0] != "testing")
            .then(|| (parts.join("::"), product.parse().unwrap()))
    };
    files(&root, "rs").into_iter().filter_map(module).collect()
}

pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let found =
        entries.flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] });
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
