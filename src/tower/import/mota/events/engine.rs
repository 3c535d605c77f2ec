//! The engine beside a project: which of its rules were changed, and which scripts were added to its page.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::Value;

use super::gap::Gap;
use super::js::{Function, Js, Program, Stmt, replaces_engine_function, visit, writes_game_state};
use super::stock::read;
use crate::tower::definition::Skipped;

/// By their names in `libs/`, without `.js`. The first five hold the rules.
pub const LIBRARIES: [&str; 13] = [
    "control",
    "enemys",
    "events",
    "items",
    "maps",
    "actions",
    "core",
    "data",
    "extensions",
    "icons",
    "loader",
    "ui",
    "utils",
];
const RULE_LIBRARIES: &[&str] = LIBRARIES.split_at(5).0;
/// Those in the other files on which the rules depend.
const RULE_FUNCTIONS: &[&str] = &[
    "calValue",
    "replaceValue",
    "_init_flags",
    "_init_plugins",
    "_forwardFunc",
    "_forwardFuncs",
    "doFunc",
    "turnDirection",
    "reverseDirection",
    "unshift",
    "push",
    "clamp",
    "isset",
    "inArray",
    "clone",
];
/// The files in `project/` that the stock engine loads.
const TABLES: [&str; 8] = ["data", "enemys", "events", "functions", "icons", "items", "maps", "plugins"];
/// A published game runs this in place of the libraries.
pub const LIBRARY_BUNDLE: &str = "libs.min.js";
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
pub fn changed_library(name: &str, source: Option<&str>) -> Vec<Skipped> {
    let place = format!("libs/{name}.js");
    match source.and_then(|source| Program::parse(source).ok()) {
        Some(program) => changed_functions(&place, &program, RULE_LIBRARIES.contains(&name)),
        None => vec![Gap::Unparsed.at(&place)],
    }
}

/// What `main.js` changes, and the files that it loads besides the stock ones.
pub fn changed_main(source: Option<&str>) -> Vec<Skipped> {
    let Some(program) = source.and_then(|source| Program::parse(source).ok()) else {
        return vec![Gap::Unparsed.at("main.js")];
    };
    let mut skipped = changed_functions("main.js", &program, false);
    for (list, folder, stock) in [("this.loadList", "libs", &LIBRARIES[..]), ("this.pureData", "project", &TABLES[..])]
    {
        let Some(Js::Array(names)) = setting(&program, list) else { continue };
        for name in names {
            if let Js::Literal(Value::String(name)) = name
                && !stock.contains(&name.as_str())
            {
                skipped.push(Gap::Plugin.at(&format!("main.js: {folder}/{name}.js")));
            }
        }
    }
    skipped
}

/// Whether this `main.js` loads [`LIBRARY_BUNDLE`].
pub fn loads_bundle(main: &str) -> bool {
    let is_on = |program: Program| setting(&program, "this.useCompress") == Some(&Js::Literal(true.into()));
    Program::parse(main).is_ok_and(is_on)
}

/// A minifier rewrites every function, so nothing can be said of it.
pub fn unknown_bundle() -> Skipped {
    Gap::ChangedEngine.at(&format!("libs/{LIBRARY_BUNDLE}"))
}

/// The last value that is assigned to this path.
fn setting<'a>(program: &'a Program, path: &str) -> Option<&'a Js> {
    let mut value = None;
    visit(&program.body, &mut |_| {}, &mut |js| {
        if let Js::Assign("=", operands) = js
            && operands[0].path() == path
        {
            value = Some(&operands[1]);
        }
    });
    value
}

fn changed_functions(place: &str, program: &Program, holds_rules: bool) -> Vec<Skipped> {
    let mut changed = Vec::new();
    let mut has_methods = false;
    let mut has_added_code = false;
    for statement in &program.body {
        let Some((path, function)) = function_defined_by(statement) else {
            has_added_code |= changes_game(std::slice::from_ref(statement));
            continue;
        };
        let is_method = path.contains(".prototype.");
        has_methods |= is_method;
        let name = path.rsplit('.').next().unwrap_or_default();
        let is_display = DISPLAY_WORDS.iter().any(|word| name.to_lowercase().contains(word));
        let is_rule = (holds_rules && is_method && !is_display) || RULE_FUNCTIONS.contains(&name);
        let is_override = path.starts_with("core.") && !is_method;
        let could_matter = is_rule || is_override || changes_game(&function.body);
        if could_matter && !STOCK.contains(&program.hash_of(&function.span)) {
            changed.push(Gap::ChangedFunction.at(&format!("{place}: {name}")));
        }
    }
    if (holds_rules && !has_methods) || changed.len() > MAX_LISTED {
        return vec![Gap::ChangedEngine.at(place)];
    }
    if has_added_code {
        changed.push(Gap::AddedCode.at(place));
    }
    changed
}

/// With the path that it is assigned to.
fn function_defined_by(statement: &Stmt) -> Option<(String, &Function)> {
    if let Stmt::Declare(name, Js::Function(function)) = statement {
        return Some((name.clone(), function));
    }
    let Stmt::Expr(Js::Assign("=", operands)) = statement else { return None };
    let [target, Js::Function(function)] = &**operands else { return None };
    Some((target.path(), function))
}

fn changes_game(body: &[Stmt]) -> bool {
    writes_game_state(body) || replaces_engine_function(body)
}

/// The files that `index.html` loads besides the engine's own, and its own scripts that change the game.
pub fn added_scripts(page: &str) -> Vec<Skipped> {
    let mut skipped = Vec::new();
    for (tag, rest) in page.split("<script").skip(1).filter_map(|rest| rest.split_once('>')) {
        let Some((_, value)) = tag.split_once("src=") else {
            let code = rest.split("</script").next().unwrap_or_default();
            if Program::parse(code).is_ok_and(|program| changes_game(&program.body)) {
                skipped.push(Gap::AddedCode.at("index.html"));
            }
            continue;
        };
        let file = value.trim_start_matches(['"', '\'']).split(['"', '\'', ' ', '?']).next().unwrap_or_default();
        if file != "main.js" && !file.starts_with("libs/thirdparty/") {
            skipped.push(Gap::Plugin.at(&format!("index.html: {file}")));
        }
    }
    skipped
}
