//! Lists of commands.

use serde_json::Value;

use super::effects::{Effects, forever, height, jump_out, refresh, set, set_number, together};
use super::formula::Formula;
use super::gap::{Gap, Translated};
use super::speech::in_both_languages;
use super::term::Term;
use super::translator::{Events, Scope, elements, text_of, visit_commands};
use super::values::is_cosmetic_switch;
use crate::tower::definition::Statement;
use crate::tr;

/// Commands that change only what is shown, heard or saved.
const COSMETIC: &[&str] = &[
    "comment",
    "_label",
    "sleep",
    "waitAsync",
    "stopAsync",
    "setText",
    "moveTextBox",
    "clearTextBox",
    "animate",
    "stopAnimate",
    "vibrate",
    "screenFlash",
    "setCurtain",
    "setFg",
    "setWeather",
    "setViewport",
    "lockViewport",
    "showImage",
    "showTextImage",
    "hideImage",
    "moveImage",
    "rotateImage",
    "scaleImage",
    "animateImage",
    "showGif",
    "showFloorImg",
    "hideFloorImg",
    "setBlockOpacity",
    "setBlockFilter",
    "turnBlock",
    "follow",
    "unfollow",
    "setHeroIcon",
    "showHero",
    "hideHero",
    "setHeroOpacity",
    "showStatusBar",
    "hideStatusBar",
    "setGlobalAttribute",
    "setNameMap",
    "playBgm",
    "pauseBgm",
    "resumeBgm",
    "loadBgm",
    "freeBgm",
    "setBgmSpeed",
    "playSound",
    "stopSound",
    "setVolume",
    "callBook",
    "callSave",
    "callLoad",
    "autoSave",
    "forbidSave",
    "clearMap",
    "setAttribute",
    "setFilter",
    "fillText",
    "fillBoldText",
    "fillRect",
    "strokeRect",
    "fillPolygon",
    "strokePolygon",
    "fillEllipse",
    "strokeEllipse",
    "fillCircle",
    "strokeCircle",
    "fillArc",
    "strokeArc",
    "drawLine",
    "drawArrow",
    "drawImage",
    "drawIcon",
    "drawSelector",
    "drawBackground",
    "drawTextContent",
];
/// After any of these, the hero may be on another floor.
const TRAVELLING: [&str; 6] = ["changeFloor", "insert", "trigger", "useItem", "openShop", "moveAction"];

/// RON can only be nested so deep, so a list of this height becomes a routine, if it can.
const ROUTINE_HEIGHT: usize = 10;
const MAX_HEIGHT: usize = 17;

impl Events<'_> {
    /// A whole list, and any routines that it needs.
    pub(super) fn event(&mut self, mut scope: Scope, commands: &Value) -> Effects {
        visit_commands(commands, &mut |kind, _| scope.can_revisit |= kind == "revisit" && !scope.is_routine);
        self.in_scope(scope, |events| {
            if events.scope.can_revisit {
                events.expect_travel(commands);
            }
            let effects = events.commands(commands);
            if events.scope.can_revisit {
                vec![forever([effects, vec![Statement::Break(1)]].concat())]
            } else {
                effects
            }
        })
    }

    /// For commands that are repeated, of which even the first may then run on another floor.
    pub(super) fn expect_travel(&mut self, commands: &Value) {
        visit_commands(commands, &mut |kind, _| self.scope.hero_may_be_away |= TRAVELLING.contains(&kind));
    }

    /// What `work` gives, unless the fixes have something for this place.
    pub(super) fn in_scope(&mut self, scope: Scope, work: impl FnOnce(&mut Self) -> Effects) -> Effects {
        let effects = self.translate_in(scope, work);
        while let Some(routine) = self.waiting.pop() {
            let body = self.translate_in(routine.scope, |events| events.commands(routine.commands));
            self.output.routines.insert(routine.name, body.into());
        }
        effects
    }

    fn translate_in(&mut self, scope: Scope, work: impl FnOnce(&mut Self) -> Effects) -> Effects {
        self.scope = scope;
        if let Some(effects) = self.fix() {
            return effects;
        }
        let effects = work(self);
        let opening = self.opening();
        [self.or_list(opening).unwrap_or_default(), effects].concat()
    }

    /// What the engine has in place when an event begins.
    fn opening(&mut self) -> Translated<Effects> {
        let mut effects = Vec::new();
        if self.scope.has_moved {
            effects.push(set(&self.moved_cell(), &Formula::atom("here"))?);
        }
        for (name, &is_read_first) in &self.scope.temporaries {
            if is_read_first && !self.scope.is_routine {
                effects.push(set_number(&Formula::atom(name), 0)?);
            }
        }
        Ok(together(effects))
    }

    pub(super) fn commands(&mut self, list: &Value) -> Effects {
        let mut effects = Vec::new();
        let mut unfinished = Vec::new();
        for (index, command) in elements(list).iter().enumerate() {
            self.within(&format!("[{index}]"), |events| {
                if let Some(fixed) = events.fix() {
                    effects.extend(fixed);
                    return;
                }
                let outer = std::mem::take(&mut events.scope.unfinished);
                let translated = events.deeper(|events| events.element(command));
                let translated = events.or_list(translated).unwrap_or_default();
                let inner = std::mem::replace(&mut events.scope.unfinished, outer);
                events.list_overlaps(&mut unfinished, command, &translated);
                unfinished.extend(inner);
                effects.extend(translated);
            });
        }
        self.scope.unfinished.extend(unfinished);
        effects
    }

    /// The list in one of a command's fields.
    pub(super) fn inner(&mut self, command: &Value, field: &str) -> Effects {
        self.within(&format!(".{field}"), |events| {
            let effects = events.commands(&command[field]);
            let height = height(&effects);
            if height >= ROUTINE_HEIGHT && !jump_out(&effects, 0) {
                let name = events.fresh_name("part");
                events.output.routines.insert(name, effects.into());
                return vec![Statement::Call(name)];
            }
            if height >= MAX_HEIGHT {
                events.list(&Gap::TooLarge);
                return Vec::new();
            }
            effects
        })
    }

    fn element(&mut self, element: &Value) -> Translated<Effects> {
        match element {
            Value::String(text) => Ok(self.say(text)),
            Value::Array(_) => Ok(self.commands(element)),
            _ if element["_disabled"] == true => Ok(Vec::new()),
            _ => {
                let Some(kind) = element["type"].as_str() else { return Ok(Vec::new()) };
                let effects = self.command(kind, element)?;
                self.scope.hero_may_be_away |= TRAVELLING.contains(&kind);
                Ok(if element["norefresh"] == true { together(effects) } else { effects })
            }
        }
    }

    pub(super) fn command(&mut self, kind: &str, command: &Value) -> Translated<Effects> {
        let text = |field: &str| command[field].as_str().unwrap_or_default();
        let operator = text_of(&command["operator"]).unwrap_or("=");
        Ok(match kind {
            _ if COSMETIC.contains(&kind) => Vec::new(),
            "previewUI" => self.inner(command, "action"),
            "text" | "autoText" | "scrollText" => self.say(text("text")),
            "tip" => vec![Statement::Note(self.words(text("text")))],
            "choices" => self.choices(command)?,
            "confirm" => self.confirm(command)?,
            "input" => self.input(text("text"))?,

            "setValue" | "addValue" | "setValue2" => {
                let value = self.evaluate(&command["value"])?;
                self.set_value(text("name"), if kind == "setValue" { operator } else { "+=" }, &value)?
            }
            "setEnemy" => {
                let value = self.evaluate(&command["value"])?;
                self.set_enemy(text("id"), text("name"), operator, &value)?
            }
            "setEnemyOnPoint" => self.set_enemy_on_point(command, operator)?,
            "setGlobalValue" => self.set_global_value(text("name"), "=", &Term::Constant(command["value"].clone()))?,
            "setFloor" => self.set_floor(command)?,
            "setGlobalFlag" if is_cosmetic_switch(text("name")) => Vec::new(),
            "setGlobalFlag" | "setEquip" => return Err(Gap::Setting(text("name").to_owned())),
            "update" | "updateEnemys" if command["doNotCheckAutoEvents"] != true => vec![refresh()],
            "update" | "updateEnemys" => Vec::new(),

            "show" | "hide" | "setBlock" | "move" | "jump" | "openDoor" | "closeDoor" => {
                self.change_map(kind, command)?
            }
            "setBgFgBlock" | "showBgFgMap" | "hideBgFgMap" => self.change_ground(kind, command)?,
            "changeFloor" | "changePos" | "moveHero" | "jumpHero" => self.move_hero(kind, command)?,
            "moveAction" => vec![Statement::Advance],
            "battle" => self.battle(command)?,
            "trigger" => self.touch(command)?,

            "useItem" | "loadEquip" => self.use_item(kind, text("id"))?,
            "unloadEquip" => self.unload_equip(&command["pos"])?,
            "openShop" => self.open_shop(text("id"), command["open"] == true)?,
            "disableShop" => self.set_shop_open(text("id"), false)?,

            "if" => self.branch(command)?,
            "switch" => self.switch_on(command)?,
            "while" | "dowhile" => self.conditional_loop(command, kind == "dowhile")?,
            "for" | "forEach" => self.counted_loop(command, kind == "forEach")?,
            "break" | "continue" => self.leave_loop(kind, command)?,
            "revisit" => self.revisit()?,
            "insert" => self.insert(command)?,
            "function" if text("function").starts_with("function") => {
                self.code(&format!("({}\n)()", text("function")), Vec::new()).effects()
            }
            "function" => Vec::new(),
            "exit" if self.scope.is_opening => self.leave_opening()?,
            "exit" => vec![Statement::Stop],
            "win" if command["noexit"] == true || command["noexit"] == 1 => {
                vec![Statement::Note(self.words(text("reason")))]
            }
            "win" => vec![Statement::Win(self.words(text("reason")))],
            "lose" => vec![Statement::Lose(self.words(text("reason")))],
            "restart" => vec![Statement::Lose(in_both_languages(|language| tr!(language, "imported-restart")))],
            _ => return Err(Gap::Command(kind.to_owned())),
        })
    }
}
