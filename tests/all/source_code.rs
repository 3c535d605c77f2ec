//! The project's own Rust files, for the tests that read them.

use std::path::PathBuf;

use proc_macro2::{TokenStream, TokenTree};

use crate::support::{files_in, in_project};

/// Each file's text, by its path from `src`.
pub fn rust_files() -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for (path, bytes) in files_in(&in_project("src")) {
        if path.extension().is_some_and(|extension| extension == "rs") {
            files.push((path, String::from_utf8(bytes).unwrap()));
        }
    }
    files
}

/// A list of these tokens, and one for each pair of brackets within them. `syn` does not parse a macro's arguments.
pub fn token_lists(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let own: Vec<_> = tokens.into_iter().collect();
    let mut lists = Vec::new();
    for token in &own {
        if let TokenTree::Group(group) = token {
            lists.extend(token_lists(group.stream()));
        }
    }
    lists.push(own);
    lists
}
