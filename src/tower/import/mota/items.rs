//! `items.js`: what is used up as it is taken, what is carried, and what is worn.

use serde_json::Value;

use super::events::{self, Events, ItemScripts, PlainGain, plain_text, symbol};
use super::json::{self, Limits};
use super::project::Project;
use super::{stock, terrain};
use crate::tower::definition::{Bonus, Entry, Figure, Power, Skipped, Symbol, Text};
use crate::tr;

pub fn entry(project: &Project, id: &str, events: &mut Events, skipped: &mut Vec<Skipped>) -> Entry {
    let item = &project.items[id];
    let scripts = events.item(id);
    if item["cls"] == "items" {
        return taken_at_once(id, scripts.gain, skipped);
    }
    if let Some(color) = terrain::key_color(id) {
        return Entry::Key(color);
    }

    let about = match stock::about(id, scripts.is_stock) {
        Some(about) => about,
        None => events.text(&format!("items.js: {id}.text"), json::text(&item["text"])),
    };
    let ItemScripts { aimed, mut powers, .. } = scripts;
    match id {
        "cross" => powers.push(Power::Pierce),
        "coin" => powers.push(Power::DoubleGold),
        "amulet" | "shoes" => powers.push(Power::Ward),
        _ => {}
    }
    let equip = if item["cls"] == "equips" { &item["equip"] } else { &Value::Null };
    Entry::Carried {
        kept: item["cls"] != "tools",
        aimed,
        powers,
        slot: slot_of(project, &equip["type"]),
        bonus: bonus(id, &equip["value"], skipped),
        percent: bonus(id, &equip["percentage"], skipped),
        // Every tower of ours has a monster manual.
        unlisted: id == "book",
        about,
        name: None,
        name_zh: None,
        sprite: None,
    }
}

/// Without a plain gain, a trigger does its work.
fn taken_at_once(id: &str, gain: Option<PlainGain>, skipped: &mut Vec<Skipped>) -> Entry {
    let PlainGain { hp, atk, def, mdef, scaled } =
        gain.unwrap_or(PlainGain { hp: 0, atk: 0, def: 0, mdef: 0, scaled: false });
    let mut limits = Limits::default();
    let mut given = |amount: u64| Some(limits.figure(amount as f64)).filter(|figure| figure.0 > 0);
    let [mut hp, atk, def, mdef] = [hp, atk, def, mdef].map(&mut given);
    if atk.is_none() && def.is_none() && mdef.is_none() {
        hp.get_or_insert(Figure(0));
    }
    limits.report(&format!("items.js: {id}"), skipped);
    Entry::Item { hp, atk, def, mdef, scaled, about: Text::default(), name: None, name_zh: None, sprite: None }
}

fn bonus(id: &str, figures: &Value, skipped: &mut Vec<Skipped>) -> Bonus {
    let place = format!("items.js: {id}.equip");
    for (name, _) in json::entries(figures).filter(|(_, figure)| json::is_true(figure)) {
        if !matches!(name, "atk" | "def" | "mdef") {
            skipped.push(events::skipped(&place, |language| tr!(language, "import-equipment-figure", name = name)));
        }
    }
    let mut limits = Limits::default();
    let [atk, def, mdef] = ["atk", "def", "mdef"].map(|name| limits.signed(&figures[name]));
    limits.report(&place, skipped);
    Bonus { atk, def, mdef }
}

/// Slots of one name are alike only if some equipment goes by that name. Otherwise each takes what has its number.
pub fn slots(project: &Project) -> Vec<Symbol> {
    let names = json::list(&project.data["main"]["equipName"]);
    let is_asked_for = |name: &Value| json::entries(&project.items).any(|(_, item)| item["equip"]["type"] == *name);
    let mut slots = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let mut word = plain_text(json::text(name));
        if names[..index].contains(name) && !is_asked_for(name) {
            word += &format!("_{}", index + 1);
        }
        slots.push(symbol(&word));
    }
    slots
}

/// `kind` is a slot's number or its name.
fn slot_of(project: &Project, kind: &Value) -> Option<Symbol> {
    let by_name = || json::list(&project.data["main"]["equipName"]).iter().position(|name| name == kind);
    let index = kind.as_u64().map(|index| index as usize).or_else(by_name)?;
    slots(project).get(index).copied()
}
