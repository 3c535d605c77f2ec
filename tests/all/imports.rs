//! Which module names which, in imports, paths and macros' arguments, with aliases and re-exports followed.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

use proc_macro2::TokenTree;
use syn::UseTree;
use syn::visit::{self, Visit};

use crate::source_code::token_lists;

/// Far more than any real chain of re-exports.
const MAX_ALIAS_STEPS: usize = 20;

/// Such as `["crate", "tower", "rules"]` or `["bevy", "prelude"]`.
type Segments = Vec<String>;

#[derive(Default)]
pub struct Imports {
    modules: BTreeSet<Segments>,
    /// For each name that a `use` brings into a module, the path as it is written there.
    aliases: BTreeMap<Segments, Segments>,
    /// Each module with a path that is written in it.
    written: BTreeSet<(Segments, Segments)>,
}

/// A module, and the full path of something that it names.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference {
    pub from: String,
    pub to: String,
}

/// On one line, even in a pretty list.
impl fmt::Debug for Reference {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} -> {}", self.from, self.to)
    }
}

impl Imports {
    pub fn read(files: &[(PathBuf, String)]) -> Self {
        let mut imports = Self::default();
        for (path, text) in files {
            let file = syn::parse_file(text).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            let module = module_of(path);
            imports.modules.insert(module.clone());
            Collector { module, imports: &mut imports }.visit_file(&file);
        }
        imports
    }

    pub fn modules(&self) -> BTreeSet<String> {
        self.modules.iter().map(|module| module.join("::")).collect()
    }

    pub fn references(&self) -> BTreeSet<Reference> {
        let mut references = BTreeSet::new();
        for (module, written) in &self.written {
            let mut path = self.absolute(module, written);
            for _ in 0..MAX_ALIAS_STEPS {
                references.insert(Reference { from: module.join("::"), to: path.join("::") });
                let Some(original) = self.follow_alias(&path) else { break };
                path = original;
            }
        }
        references
    }

    /// A path that begins with no name of ours is another crate's.
    fn absolute(&self, module: &[String], written: &[String]) -> Segments {
        let local = [module, &written[..1]].concat();
        let is_local = self.modules.contains(&local) || self.aliases.contains_key(&local);
        if !is_local && written[0] != "self" && written[0] != "super" {
            return written.to_vec();
        }
        let mut path = module.to_vec();
        for segment in written {
            if segment == "super" {
                path.pop();
            } else if segment != "self" {
                path.push(segment.clone());
            }
        }
        path
    }

    fn follow_alias(&self, path: &[String]) -> Option<Segments> {
        let module_length = (1..=path.len()).take_while(|&length| self.modules.contains(&path[..length])).count();
        let target = self.aliases.get(path.get(..=module_length)?)?;
        let rest = &path[module_length + 1..];
        // As in `use bevy;`, which names the crate and not itself.
        let is_crate = target[0] == path[module_length];
        let start = if is_crate { target.clone() } else { self.absolute(&path[..module_length], target) };
        Some([&start, rest].concat())
    }
}

fn module_of(file: &Path) -> Segments {
    let mut module = vec!["crate".to_owned()];
    module.extend(file.with_extension("").iter().map(|name| name.to_str().unwrap().to_owned()));
    if file.ends_with("mod.rs") || file == Path::new("lib.rs") {
        module.pop();
    }
    module
}

struct Collector<'a> {
    module: Segments,
    imports: &'a mut Imports,
}

impl Collector<'_> {
    fn note(&mut self, path: Segments) {
        self.imports.written.insert((self.module.clone(), path));
    }

    fn note_use(&mut self, mut path: Segments, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.note_use(path, &step.tree);
            }
            UseTree::Group(group) => {
                for item in &group.items {
                    self.note_use(path.clone(), item);
                }
            }
            UseTree::Glob(_) => self.note(path),
            UseTree::Name(name) => self.note_alias(path, &name.ident, None),
            UseTree::Rename(rename) => self.note_alias(path, &rename.ident, Some(rename.rename.to_string())),
        }
    }

    fn note_alias(&mut self, mut path: Segments, last: &syn::Ident, new_name: Option<String>) {
        if last != "self" {
            path.push(last.to_string());
        }
        let mut alias = self.module.clone();
        alias.push(new_name.unwrap_or_else(|| path[path.len() - 1].clone()));
        self.imports.aliases.insert(alias, path.clone());
        self.note(path);
    }

    /// Each run of names that are joined by `::`.
    fn note_paths_in(&mut self, tokens: &[TokenTree]) {
        let is_colon = |token: &TokenTree| matches!(token, TokenTree::Punct(sign) if sign.as_char() == ':');
        let mut paths: Vec<Segments> = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            let TokenTree::Ident(name) = token else { continue };
            let continues =
                matches!(&tokens[..index], [.., TokenTree::Ident(_), one, two] if is_colon(one) && is_colon(two));
            match paths.last_mut() {
                Some(path) if continues => path.push(name.to_string()),
                _ => paths.push(vec![name.to_string()]),
            }
        }
        for path in paths {
            if path.len() > 1 {
                self.note(path);
            }
        }
    }
}

impl Visit<'_> for Collector<'_> {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.module.push(item.ident.to_string());
        self.imports.modules.insert(self.module.clone());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_use(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A single name is a local one, or else has a `use` of its own.
        if path.segments.len() > 1 {
            self.note(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        for tokens in token_lists(call.tokens.clone()) {
            self.note_paths_in(&tokens);
        }
        visit::visit_macro(self, call);
    }

    /// `pub(in path)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
