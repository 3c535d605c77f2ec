//! Tells code that only draws or plays sound from code that could affect play. What is not known could.

use std::collections::BTreeSet;

use super::tree::{Js, Stmt, visit};

/// How the names of the engine's functions begin, where they draw, play sound or only read.
const HARMLESS_PREFIXES: &[&str] = &[
    "draw",
    "redraw",
    "fill",
    "stroke",
    "play",
    "pause",
    "resume",
    "is",
    "has",
    "can",
    "get",
    "format",
    "split",
    "search",
    "near",
    "next",
    "array",
    "parse",
    "deleteCanvas",
    "deleteAllCanvas",
    "createCanvas",
    "relocateCanvas",
    "resizeCanvas",
    "rotateCanvas",
    "calWidth",
    "setText",
    "setFont",
    "setFillStyle",
    "setStrokeStyle",
    "setLineWidth",
    "setAlpha",
    "setOpacity",
    "setFilter",
    "setWeather",
    "setCurtain",
    "setFg",
    "setVolume",
    "setBgm",
    "setViewport",
    "setHeroIcon",
    "setHeroOpacity",
    "setBlockOpacity",
    "setBlockFilter",
    "setStatusBar",
    "setTwoDigits",
    "showImage",
    "showGif",
    "showStatusBar",
    "hideImage",
    "hideStatusBar",
    "moveImage",
    "moveViewport",
    "stopSound",
    "stopAnimate",
    "clearMap",
    "clearUI",
    "clearTip",
    "loadBgm",
    "freeBgm",
    "checkBgm",
    "triggerBgm",
    "screenFlash",
    "vibrate",
    "saveCanvas",
    "loadCanvas",
    "updateDamage",
    "updateFg",
    "updateStatusBar",
    "updateCheckBlock",
    "updateViewport",
    "autosave",
    "extractBlocks",
    "clone",
    "clamp",
    "inArray",
    "itemCount",
    "noPass",
    "same",
    "strlen",
    "replaceText",
    "doAction",
    "resize",
    "afterLoadData",
    "chooseReplayFile",
    "registerAnimationFrame",
    "unregisterAnimationFrame",
    "registerWeather",
    "registerResize",
];
/// These begin as harmless ones do.
const HARMFUL_NAMES: [&str; 3] = ["getItem", "getNextItem", "getItemEffect"];

const HARMLESS_GLOBALS: &[&str] = &[
    "Math",
    "Date",
    "JSON",
    "console",
    "Number",
    "String",
    "Boolean",
    "Array",
    "Image",
    "RegExp",
    "parseInt",
    "parseFloat",
    "isNaN",
    "setTimeout",
    "setInterval",
    "clearTimeout",
    "clearInterval",
    "requestAnimationFrame",
    "cancelAnimationFrame",
    "performance",
    "alert",
    "open",
];
/// Methods that leave their object as it is, or that only a canvas has.
const HARMLESS_METHODS: &[&str] = &[
    "forEach",
    "map",
    "filter",
    "some",
    "every",
    "find",
    "reduce",
    "indexOf",
    "includes",
    "slice",
    "concat",
    "join",
    "split",
    "substring",
    "substr",
    "charAt",
    "startsWith",
    "endsWith",
    "replace",
    "trim",
    "toString",
    "toFixed",
    "keys",
    "getContext",
    "drawImage",
    "fillText",
    "strokeText",
    "measureText",
    "fillRect",
    "strokeRect",
    "clearRect",
    "beginPath",
    "closePath",
    "moveTo",
    "lineTo",
    "arc",
    "rect",
    "stroke",
    "clip",
    "translate",
    "rotate",
    "scale",
    "setTransform",
    "restore",
    "createLinearGradient",
    "createRadialGradient",
    "addColorStop",
    "createElement",
];
/// Parts of the engine that hold nothing but what is shown or heard.
const DISPLAY_PATHS: &[&str] = &[
    "core.canvas.",
    "core.dymCanvas.",
    "core.dom.",
    "main.dom.",
    "core.statusBar.",
    "core.domStyle.",
    "core.musicStatus.",
    "core.animateFrame.",
    "core.material.images.",
    "core.material.bgms.",
    "core.status.textAttribute.",
    "core.status.globalAttribute.",
    "core.ui.statusBar.",
];

/// Functions that change the game, for [`writes_game_state`].
const WRITERS: &[&str] = &[
    "setFlag",
    "addFlag",
    "removeFlag",
    "setStatus",
    "addStatus",
    "setBuff",
    "addBuff",
    "setItem",
    "addItem",
    "removeItem",
    "getItem",
    "useItem",
    "setBlock",
    "removeBlock",
    "hideBlock",
    "showBlock",
    "insertAction",
    "insertCommonEvent",
    "changeFloor",
    "setEnemy",
    "setHeroLoc",
    "battle",
    "eval",
];
const GAME_PATHS: [&str; 6] =
    ["core.status.hero.", "hero.", "flags.", "core.values.", "core.material.enemys.", "core.status.maps."];

/// Whether `part` of a `script` surely leaves the game as it is.
pub fn is_cosmetic(part: &[Stmt], script: &[Stmt]) -> bool {
    let locals = Locals::of(script);
    // A function of the script's own is as harmless as its body, which may call others.
    let mut checked = BTreeSet::new();
    let mut waiting = vec![part];
    while let Some(body) = waiting.pop() {
        let mut is_harmless = true;
        visit(body, &mut |_| {}, &mut |js| {
            is_harmless &= locals.is_harmless(js);
            if let Js::Name(name) = js
                && checked.insert(name)
            {
                waiting.extend(locals.functions.iter().filter(|(own, _)| own == name).map(|(_, body)| *body));
            }
        });
        if !is_harmless {
            return false;
        }
    }
    true
}

/// Whether it plainly changes the game. This is the test for functions whose job is to draw.
pub fn writes_game_state(body: &[Stmt]) -> bool {
    let mut writes = false;
    visit(body, &mut |_| {}, &mut |js| match js {
        Js::Call(callee, _) => writes |= WRITERS.contains(&last_name(&callee.path())),
        Js::Assign(_, operands) => writes |= starts_with_any(&operands[0].path(), &GAME_PATHS),
        _ => {}
    });
    writes
}

/// Whether it puts a function of its own into the engine.
pub fn replaces_engine_function(body: &[Stmt]) -> bool {
    let mut replaces = false;
    visit(body, &mut |_| {}, &mut |js| {
        if let Js::Assign(_, operands) = js
            && let [target, Js::Function(_)] = &**operands
        {
            let path = target.path();
            // As `core.battle` or `core.events.battle`. What lies deeper is a callback of the page.
            let is_of_core = path.starts_with("core.") && path.matches('.').count() <= 2;
            replaces |= is_of_core || path.contains(".prototype.");
        }
    });
    replaces
}

fn last_name(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}

fn starts_with_any(text: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| text.starts_with(prefix))
}

#[derive(Default)]
struct Locals<'a> {
    names: BTreeSet<&'a str>,
    /// Those that could be another name for a part of the game.
    aliases: BTreeSet<&'a str>,
    functions: Vec<(&'a str, &'a [Stmt])>,
}

impl<'a> Locals<'a> {
    fn of(script: &'a [Stmt]) -> Self {
        let mut locals = Self::default();
        let mut parameters = Vec::new();
        let mut assignments = Vec::new();
        let mut note_statement = |statement: &'a Stmt| match statement {
            Stmt::Declare(name, value) => {
                locals.names.insert(name);
                locals.bind(name, value);
            }
            Stmt::ForEach { name, .. } => {
                locals.names.insert(name);
                locals.aliases.insert(name);
            }
            _ => {}
        };
        visit(script, &mut note_statement, &mut |js| match js {
            Js::Function(function) => parameters.extend(function.parameters.iter().map(String::as_str)),
            Js::Assign("=", operands) => assignments.push(&**operands),
            _ => {}
        });
        for [target, value] in assignments {
            if let Js::Name(name) = target {
                locals.bind(name, value);
            }
        }
        locals.names.extend(&parameters);
        locals.aliases.extend(parameters);
        locals
    }

    fn bind(&mut self, name: &'a str, value: &'a Js) {
        let is_own = match value {
            Js::Function(function) => {
                self.functions.push((name, &function.body));
                true
            }
            Js::Literal(_) | Js::Array(_) | Js::Object(_) => true,
            Js::Call(callee, _) => {
                let makers = ["createCanvas", "getContextByName", "getContext", "createElement", "clone", "Image"];
                makers.contains(&last_name(&callee.path()))
            }
            other => starts_with_any(&other.path(), DISPLAY_PATHS),
        };
        if !is_own {
            self.aliases.insert(name);
        }
    }

    /// Whether changing what this path names changes only the display or the script's own data.
    fn may_change(&self, path: &str) -> bool {
        let root = path.split('.').next().unwrap_or(path);
        let is_own = self.names.contains(root) && !self.aliases.contains(root);
        is_own || starts_with_any(path, DISPLAY_PATHS) || path.contains(".style.")
    }

    /// Apart from what is within it.
    fn is_harmless(&self, js: &Js) -> bool {
        match js {
            Js::Other => false,
            Js::Unary("delete", operand) => self.may_change(&operand.path()),
            Js::Assign(_, operands) => match &**operands {
                [Js::Name(name), _] => self.names.contains(name.as_str()),
                [target, Js::Function(_)] if is_drawing_hook(&target.path()) => true,
                [target, _] => self.may_change(&target.path()),
            },
            Js::Call(callee, _) => matches!(**callee, Js::Function(_)) || self.may_call(&callee.path()),
            _ => true,
        }
    }

    fn may_call(&self, path: &str) -> bool {
        let path = path.strip_prefix("window.").unwrap_or(path);
        let name = last_name(path);
        let root = path.split('.').next().unwrap_or(path);
        if HARMLESS_GLOBALS.contains(&root) || HARMLESS_METHODS.contains(&name) || self.may_change(path) {
            return true;
        }
        let is_engine = root == "core" && !path.starts_with("core.plugin.");
        is_engine && starts_with_any(name, HARMLESS_PREFIXES) && !HARMFUL_NAMES.contains(&name)
    }
}

/// Whether a plugin that puts a harmless function here changes only what is drawn.
fn is_drawing_hook(path: &str) -> bool {
    let is_new = path.starts_with("this.") && path.matches('.').count() == 1;
    is_new || last_name(path).trim_start_matches('_').starts_with("draw")
}
