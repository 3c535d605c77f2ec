//! Imports point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::LazyLock;

use crate::imports::{Imports, Reference};
use crate::source_code::rust_files;

/// One simulation, whose systems query one another's components.
const LAWN: &str = "crate::app::garden::lawn";
const GAMES: [&str; 3] = ["crate::tower", "crate::blocks", "crate::garden"];
const FRONT_ENDS: [&str; 2] = ["crate::app", "crate::cli"];
/// How the names of the window's crates begin.
const ENGINE_CRATES: [&str; 3] = ["bevy", "egui", "winit"];

static PROJECT: LazyLock<Graph> = LazyLock::new(|| Graph::of(&rust_files()));

struct Graph {
    modules: BTreeSet<String>,
    references: BTreeSet<Reference>,
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn is_engine(path: &str) -> bool {
    ENGINE_CRATES.iter().any(|name| path.starts_with(name))
}

impl Graph {
    fn of(files: &[(PathBuf, String)]) -> Self {
        let imports = Imports::read(files);
        Self { modules: imports.modules(), references: imports.references() }
    }

    fn children(&self, parent: &str) -> Vec<&str> {
        let is_child = |module: &&str| module.rsplit_once("::").is_some_and(|(own_parent, _)| own_parent == parent);
        self.modules.iter().map(String::as_str).filter(is_child).collect()
    }

    /// What is written in a module or below it.
    fn references_from(&self, module: &str) -> impl Iterator<Item = &Reference> {
        assert!(self.modules.contains(module), "there is no module {module}");
        self.references.iter().filter(move |reference| is_within(&reference.from, module))
    }

    #[track_caller]
    fn assert_imports_none(&self, module: &str, forbidden: &[&str]) {
        let is_forbidden = |reference: &&Reference| forbidden.iter().any(|other| is_within(&reference.to, other));
        let found: Vec<_> = self.references_from(module).filter(is_forbidden).collect();
        assert!(found.is_empty(), "{module} must not import {forbidden:?}: {found:#?}");
    }

    #[track_caller]
    fn assert_imports_no_engine(&self, module: &str) {
        let found: Vec<_> = self.references_from(module).filter(|reference| is_engine(&reference.to)).collect();
        assert!(found.is_empty(), "{module} must not import the engine: {found:#?}");
    }

    /// One reference for each import between a module's children that is part of a circle.
    fn circles_among_children(&self, parent: &str) -> Vec<&Reference> {
        let children = self.children(parent);
        let mut edges = BTreeMap::new();
        for &child in &children {
            for reference in self.references_from(child) {
                if let Some(&other) = children.iter().find(|other| is_within(&reference.to, other))
                    && other != child
                {
                    edges.insert((child, other), reference);
                }
            }
        }
        let mut reaches: BTreeSet<_> = edges.keys().copied().collect();
        for &middle in &children {
            for &from in &children {
                for &to in &children {
                    if reaches.contains(&(from, middle)) && reaches.contains(&(middle, to)) {
                        reaches.insert((from, to));
                    }
                }
            }
        }
        edges.retain(|&(from, to), _| reaches.contains(&(to, from)));
        edges.into_values().collect()
    }

    #[track_caller]
    fn assert_no_circles_under(&self, root: &str) {
        assert!(self.modules.contains(root), "there is no module {root}");
        let parents = self.modules.iter().filter(|module| is_within(module, root) && *module != LAWN);
        let found: Vec<_> = parents.flat_map(|parent| self.circles_among_children(parent)).collect();
        assert!(found.is_empty(), "these imports form circles: {found:#?}");
    }
}

#[test]
fn the_platform_and_the_text_import_no_game() {
    for module in ["crate::platform", "crate::text", "crate::syntax"] {
        PROJECT.assert_imports_none(module, &GAMES);
        PROJECT.assert_imports_none(module, &FRONT_ENDS);
        PROJECT.assert_imports_no_engine(module);
    }
}

#[test]
fn no_game_imports_another_a_front_end_or_the_engine() {
    for game in GAMES {
        let others: Vec<_> = GAMES.into_iter().filter(|&other| other != game).collect();
        PROJECT.assert_imports_none(game, &others);
        PROJECT.assert_imports_none(game, &FRONT_ENDS);
        PROJECT.assert_imports_no_engine(game);
    }
}

#[test]
fn the_command_line_imports_no_window() {
    PROJECT.assert_imports_none("crate::cli", &["crate::app"]);
    PROJECT.assert_imports_no_engine("crate::cli");
}

#[test]
fn the_platform_the_command_line_drafts_and_the_generator_have_no_import_circles() {
    for root in ["crate::platform", "crate::cli", "crate::tower::draft", "crate::tower::generator"] {
        PROJECT.assert_no_circles_under(root);
    }
}

#[test]
fn app_shell_imports_no_game_and_no_sibling() {
    let mut siblings = PROJECT.children("crate::app");
    siblings.retain(|&module| module != "crate::app::shell");
    PROJECT.assert_imports_none("crate::app::shell", &GAMES);
    PROJECT.assert_imports_none("crate::app::shell", &siblings);
}

#[test]
fn app_play_imports_neither_editor_nor_title_and_editor_not_title() {
    PROJECT.assert_imports_none("crate::app::play", &["crate::app::editor", "crate::app::title"]);
    PROJECT.assert_imports_none("crate::app::editor", &["crate::app::title"]);
}

#[test]
fn app_has_no_import_circles() {
    PROJECT.assert_no_circles_under("crate::app");
}

#[test]
fn a_circle_is_found_however_its_import_is_written() {
    let has_circle = |second: &str| {
        let files = [
            ("lib.rs", "mod room;"),
            ("room/mod.rs", "mod first; mod second; mod third; pub use first::Thing;"),
            ("room/first.rs", "use super::third::Third;"),
            ("room/third.rs", "use super::second::Second;"),
            ("room/second.rs", second),
        ];
        let graph = Graph::of(&files.map(|(path, text)| (path.into(), text.into())));
        !graph.circles_among_children("crate::room").is_empty()
    };
    let imports = [
        "use super::first::Thing;",
        "use crate::{room::{first::{self as one}}};",
        "use super::first::*;",
        "use super::Thing;",
        "use crate::room; fn f(_: Vec<room::first::Thing>) {}",
        "fn f() { println!(\"{}\", (crate::room::first::NAME)); }",
        "mod inner { const A: u8 = super::super::first::A; }",
    ];
    for text in imports {
        assert!(has_circle(text), "{text}");
    }
    for text in ["// use super::first;", "const A: &str = \"super::first::A\";", "use other::first::Thing;"] {
        assert!(!has_circle(text), "{text}");
    }
}
