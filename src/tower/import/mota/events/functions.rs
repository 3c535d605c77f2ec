//! `functions.js` and `plugins.js`: which of them differ from the stock ones in a way that could affect play.

use serde_json::Value;

use super::gap::Gap;
use super::js::{Function, Js, Program, Stmt, is_cosmetic, writes_game_state};
use super::stock::STOCK;
use crate::tower::definition::Skipped;

/// Their job is to show or to store, and nothing in play depends on what they return.
const DISPLAY_FUNCTIONS: [&str; 13] = [
    "drawStatusBar",
    "drawStatistics",
    "drawAbout",
    "getToolboxItems",
    "getSpecials",
    "getStatusLabel",
    "win",
    "lose",
    "saveData",
    "beforeSaveData",
    "afterLoadData",
    "onStatusBarClick",
    "getDamageString",
];
/// These do nothing in the stock project.
const HOOKS: [&str; 8] = [
    "parallelDo",
    "plugin",
    "afterPushBox",
    "afterChangeLight",
    "afterUseBomb",
    "afterPassNet",
    "afterBattleAnimate",
    "onKeyUp",
];
/// Before version 2.7 this sets up the difficulty. It is translated.
pub(super) const DIFFICULTY_FUNCTION: &str = "setInitData";

pub fn changed_code(functions: &str, plugins: &str) -> Vec<Skipped> {
    let mut skipped = Vec::new();
    for (file, source) in [("functions.js", functions), ("plugins.js", plugins)] {
        if source.trim().is_empty() {
            continue;
        }
        let program = Program::parse(source).ok();
        let Some((program, Some(table @ Js::Object(_)))) =
            program.as_ref().map(|program| (program, program.assigned()))
        else {
            skipped.push(Gap::Unparsed.at(file));
            continue;
        };
        if program.has_added_code() || runs_code(table) {
            skipped.push(added_code(file));
        }
        let is_plugin = file == "plugins.js";
        for (path, function) in functions_in(table) {
            let name = path.rsplit('.').next().unwrap_or_default();
            let is_stock = STOCK.functions.contains(&program.hash_of(&function.span));
            if !is_stock && affects_play(name, function, is_plugin) {
                let gap = if is_plugin { Gap::Plugin } else { Gap::ChangedFunction };
                skipped.push(gap.at(&format!("{file}: {path}")));
            }
        }
    }
    skipped
}

/// For a file that has code beside its table.
pub fn added_code(file: &str) -> Skipped {
    Gap::AddedCode.at(file)
}

/// Whether a table has more than functions and data, such as a function that is called at once.
fn runs_code(table: &Js) -> bool {
    if let Js::Object(fields) = table {
        return fields.iter().any(|(_, value)| runs_code(value));
    }
    let body = [Stmt::Expr(table.clone())];
    !matches!(table, Js::Function(_)) && !is_cosmetic(&body, &body)
}

/// Each with a path such as `events.afterBattle`.
pub(super) fn functions_in(table: &Js) -> Vec<(String, &Function)> {
    let Js::Object(fields) = table else { return Vec::new() };
    let mut functions = Vec::new();
    for (key, value) in fields {
        if let Js::Function(function) = value {
            functions.push((key.clone(), &**function));
        }
        functions.extend(functions_in(value).into_iter().map(|(path, function)| (format!("{key}.{path}"), function)));
    }
    functions
}

fn affects_play(name: &str, function: &Function, is_plugin: bool) -> bool {
    let body = &function.body;
    if is_plugin || HOOKS.contains(&name) {
        return !is_switched_off(body) && !is_cosmetic(body, body);
    }
    if DISPLAY_FUNCTIONS.contains(&name) { writes_game_state(body) } else { name != DIFFICULTY_FUNCTION }
}

/// Whether it begins as `var __enable = false; if (!__enable) return;` does.
fn is_switched_off(body: &[Stmt]) -> bool {
    let [Stmt::Declare(switch, Js::Literal(Value::Bool(false))), Stmt::If(test, then, _), ..] = body else {
        return false;
    };
    *test == Js::Unary("!", Js::Name(switch.clone()).into()) && matches!(then[..], [Stmt::Return(_)])
}
