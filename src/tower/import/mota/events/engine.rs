//! The engine beside a project: which of its rules were changed, and which scripts were added to its page.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::gap::Gap;
use super::js::{Js, Program, Stmt};
use super::stock::read;
use crate::tower::definition::Skipped;

/// The files in `libs/` that hold the rules.
pub const RULE_FILES: [&str; 5] = ["control.js", "enemys.js", "events.js", "items.js", "maps.js"];
/// A function with one of these in its name shows, sounds, saves or replays the game.
const DISPLAY_WORDS: &[&str] = &[
    "draw",
    "image",
    "icon",
    "resize",
    "bgm",
    "sound",
    "music",
    "weather",
    "statusbar",
    "statuslabel",
    "toolbar",
    "replay",
    "viewport",
    "thumbnail",
    "canvas",
    "critical",
    "damagestring",
    "display",
    "dosl",
    "animat",
];
/// A file with more changes than this is listed as a whole. It has most likely been minified.
const MAX_LISTED: usize = 25;

static STOCK: LazyLock<BTreeSet<u64>> = LazyLock::new(|| read(include_str!("../../../../../assets/import/engine.ron")));

/// `source` is `None` if the file cannot be read.
pub fn changed_rules(file: &str, source: Option<&str>) -> Vec<Skipped> {
    let place = format!("libs/{file}");
    let Some(program) = source.and_then(|source| Program::parse(source).ok()) else {
        return vec![Gap::Unparsed.at(&place)];
    };
    let mut changed = Vec::new();
    let mut has_methods = false;
    for statement in &program.body {
        let Stmt::Expr(Js::Assign("=", operands)) = statement else { continue };
        let [target, Js::Function(function)] = &**operands else { continue };
        let path = target.path();
        let Some((_, name)) = path.split_once(".prototype.") else { continue };
        has_methods = true;
        let is_display = DISPLAY_WORDS.iter().any(|word| name.to_lowercase().contains(word));
        if !is_display && !STOCK.contains(&program.hash_of(&function.span)) {
            changed.push(Gap::ChangedFunction.at(&format!("{place}: {name}")));
        }
    }
    if !has_methods || changed.len() > MAX_LISTED { vec![Gap::ChangedEngine.at(&place)] } else { changed }
}

/// The files that `index.html` loads besides the engine's own.
pub fn added_scripts(page: &str) -> Vec<Skipped> {
    let mut skipped = Vec::new();
    for tag in page.split("<script").skip(1).filter_map(|rest| rest.split('>').next()) {
        let Some((_, value)) = tag.split_once("src=") else { continue };
        let file = value.trim_start_matches(['"', '\'']).split(['"', '\'', ' ', '?']).next().unwrap_or_default();
        if file != "main.js" && !file.starts_with("libs/thirdparty/") {
            skipped.push(Gap::Plugin.at(&format!("index.html: {file}")));
        }
    }
    skipped
}
