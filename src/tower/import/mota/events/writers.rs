//! The engine's functions that change the game.

use serde_json::{Map, Value, json};

use super::effects::{Effects, set};
use super::gap::{Gap, Translated};
use super::js::Js;
use super::readers::{argument, core_function};
use super::term::{Term, to_text};
use super::translator::{Events, elements};
use crate::tower::definition::{Statement, Status};

/// The engine draws its status bar after these.
const REFRESHING: [&str; 5] = ["updateStatusBar", "setBlock", "removeBlock", "hideBlock", "setEnemy"];
/// How the flags begin that keep a script's values for the commands that it inserts.
const KEPT: &str = "kept";

impl Events<'_> {
    /// `None` for a function that is not known.
    pub(super) fn write_call(&mut self, path: &str, arguments: &[Js]) -> Translated<Option<Effects>> {
        let Some(name) = core_function(path) else { return Ok(None) };
        self.frame.refreshes |= REFRESHING.contains(&name) && arguments.first() != Some(&Js::Literal(true.into()));
        let mut kept = Vec::new();
        let commands = match (name, arguments) {
            ("insertAction", [commands]) => self.data(commands, &mut kept)?,
            ("insertCommonEvent", [name]) => json!({ "type": "insert", "name": self.data(name, &mut kept)? }),
            ("insertCommonEvent", [name, args]) => {
                let Term::Constant(args) = self.term(args)? else { return Ok(None) };
                json!({ "type": "insert", "name": self.data(name, &mut kept)?, "args": args })
            }
            _ => {
                let arguments = self.terms(arguments)?;
                return self.write(name, &arguments);
            }
        };
        let commands = match commands {
            Value::String(name) if self.is_old && self.source.common_events.get(&name).is_some() => {
                json!({ "type": "insert", "name": name })
            }
            other => other,
        };
        let refreshes = self.frame.refreshes;
        let commands = self.commands(&commands);
        self.frame.refreshes = refreshes;
        Ok(Some([kept, self.insert_later(commands)?].concat()))
    }

    /// Commands that a script writes out. What it works out in play is `kept` in flags, which they then read.
    fn data(&mut self, js: &Js, kept: &mut Effects) -> Translated<Value> {
        if let Js::Array(list) = js {
            return list.iter().map(|element| self.data(element, kept)).collect();
        }
        if let Js::Object(fields) = js {
            let mut object = Map::new();
            for (key, value) in fields {
                let value = self.data(value, kept)?;
                // These fields are not expressions, so the name of a flag would be taken for a word.
                if ["args", "type", "steps", "direction", "function"].contains(&key.as_str()) && mentions_kept(&value) {
                    return Err(Gap::script(key));
                }
                object.insert(key.clone(), value);
            }
            return Ok(object.into());
        }
        match self.term(js)? {
            Term::Constant(value) => Ok(value),
            Term::Joined(parts) => {
                let mut text = String::new();
                for part in &parts {
                    match part {
                        Term::Constant(words) => text += &to_text(words),
                        value => text += &format!("${{{}}}", self.keep(value, kept)?),
                    }
                }
                Ok(text.into())
            }
            other => Ok(self.keep(&other, kept)?.into()),
        }
    }

    /// The expression that reads it back.
    fn keep(&mut self, value: &Term, kept: &mut Effects) -> Translated<String> {
        let name = self.fresh_name(KEPT);
        kept.push(set(&self.flag(&name.text())?, &value.formula()?)?);
        Ok(format!("flag:{name}"))
    }

    fn write(&mut self, name: &str, arguments: &[Term]) -> Translated<Option<Effects>> {
        let second = argument(arguments, 1);
        let one = Term::constant(1);
        let count = if *second == Term::NULL { &one } else { second };
        let Some(first) = argument(arguments, 0).as_str() else { return self.write_map(name, arguments) };
        Ok(Some(match name {
            "setFlag" => self.set_flag(first, "=", second)?,
            "addFlag" => self.set_flag(first, "+=", second)?,
            "removeFlag" => self.set_flag(first, "=", &Term::NULL)?,
            "setStatus" | "setHeroLoc" => self.set_status(first, "=", second)?,
            "addStatus" => self.set_status(first, "+=", second)?,
            "setBuff" => self.set_flag(&format!("__{first}_buff__"), "=", second)?,
            "addBuff" => self.set_flag(&format!("__{first}_buff__"), "+=", second)?,
            "setItem" => self.set_item(first, "=", second)?,
            "addItem" => self.set_item(first, "+=", count)?,
            "removeItem" => self.set_item(first, "-=", count)?,
            "getItem" if arguments.len() <= 2 => self.obtain(first, "+=", count)?,
            "setShopVisited" => match second.truth() {
                Some(is_open) => self.set_shop_open(first, is_open)?,
                None => return Ok(None),
            },
            "setEnemy" => {
                let (Some(figure), Term::Constant(value)) = (second.as_str(), argument(arguments, 2)) else {
                    return Ok(None);
                };
                let value = self.evaluate(value)?;
                self.set_enemy(first, figure, argument(arguments, 3).as_str().unwrap_or("="), &value)?
            }
            "triggerDebuff" => {
                let Term::Constant(names) = second else { return Ok(None) };
                let statuses = elements(names).iter().filter_map(status_named);
                statuses.map(if first == "get" { Statement::Afflict } else { Statement::Cure }).collect()
            }
            "useItem" | "loadEquip" | "win" | "lose" => {
                self.command(name, &json!({ "type": name, "id": first, "reason": first }))?
            }
            _ => return self.write_map(name, arguments),
        }))
    }

    fn write_map(&mut self, name: &str, arguments: &[Term]) -> Translated<Option<Effects>> {
        if let ("setBlock", [Term::Constant(tile), place @ ..]) = (name, arguments) {
            let spot = self.spot_in_script(place)?;
            return self.set_blocks(tile, &[spot]).map(Some);
        }
        if let ("unloadEquip", [Term::Constant(position)]) = (name, arguments) {
            return self.unload_equip(position).map(Some);
        }
        if matches!(name, "win" | "lose") && arguments.is_empty() {
            return self.command(name, &Value::Null).map(Some);
        }
        if !["removeBlock", "hideBlock", "showBlock"].contains(&name) {
            return Ok(None);
        }
        let spots = [self.spot_in_script(arguments)?];
        Ok(Some(match name {
            "showBlock" => self.show(&spots)?,
            _ => self.hide(&spots, name == "removeBlock")?,
        }))
    }
}

fn mentions_kept(value: &Value) -> bool {
    value.to_string().contains(&format!("flag:{KEPT}_"))
}

fn status_named(name: &Value) -> Option<Status> {
    match name.as_str()? {
        "poison" => Some(Status::Poisoned),
        "weak" => Some(Status::Weakened),
        "curse" => Some(Status::Cursed),
        _ => None,
    }
}
