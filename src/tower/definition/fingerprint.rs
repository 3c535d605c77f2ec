//! The fingerprint that names a tower's saves and records. It must never change for an existing tower.
//!
//! It is the first 10 bytes, in hexadecimal, of the SHA-256 of the UTF-8 text below. The text has no spaces. Numbers
//! are decimal, `...` repeats with commas between, and a field marked `?` is left out while it is zero, false, empty
//! or `Never`. Whatever is added to the format must likewise add nothing to the text while it is unused.
//!
//! ```text
//! text      = (hero,[(symbol,thing)...],[["row"...]...]) rules events
//! hero      = (hp:N,atk:N,def:N,gold:N,yellow_keys:N,blue_keys:N,red_keys:N,?mdef:N,?tool_field:N...,floor:N,row:N,col:N)
//! thing     = Floor | Wall | StairsUp | StairsDown | Door(Colour) | Gate([symbol...])
//!           | Loot(Item(gain)) | Loot(Key(Colour)) | Loot(Tool(ToolName)) | Loot(Treasure)
//!           | Monster((hp:N,atk:N,def:N,gold:N,wins:B,?boss:B,?xp:N,?abilities:[ability...]))
//!           | Shop((price:N,gain:gain,?rise:rise)) | Sage(resources) | Trader(ware) | Merchant([ware...])
//!           | Loot(Carried) | Terrain(json) | Lock(json) | Box(json)
//! ability   = as in tower.ron
//! gain      = (hp:N,atk:N,def:N,?mdef:N)
//! ware      = (takes:resources,gives:resources,restock:None) | (takes:resources,gives:resources,restock:Some(rise))
//! rise      = Never | By(N) | Double
//! resources = [hp,atk,def,gold,three keys,the first three tools,?later_tool_field:N...,?mdef:N]
//! rules     = nothing under the classic rules | Fate(levels:[(xp:N,hp:N,atk:N,def:N)...])
//! events    = ;?part:json for each part that `events` lists. Formulas are as they were written, spaces and all
//! ```
//!
//! The legend has the symbols that stand on some floor or that events may bring: letters and then names, each in order of code point. Tools and
//! abilities have their names in `tower.ron`. A letter is in single quotes, with a backslash before `'` and `\`; a name
//! is in double quotes. In a row a name is in square brackets, and each character is written by [`char::escape_debug`].

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Ability, Blueprint, Gain, KeyColor, Kind, Level, Loot, Monster, Resources, Rise, Rules, Shop, Start};
use super::{Manifest, Trigger, is_default};
use super::{Symbol, Thing, Ware};
use crate::platform::storage::short_hash;

/// How many tools there were when the encoding was fixed.
const FIRST_TOOLS: usize = 3;

pub(super) fn of(blueprint: &Blueprint, kinds: &[Kind]) -> String {
    let hero = hero(&blueprint.manifest.hero);
    let legend = list(kinds, |kind| format!("({},{})", symbol(kind.symbol), thing(&kind.thing)));
    let floors = list(&blueprint.floors, |rows| list(rows, |text| row(text)));
    let rules = rules(&blueprint.manifest.rules);
    let events = events(&blueprint.manifest, kinds);
    short_hash(format!("({hero},{legend},{floors}){rules}{events}").as_bytes())
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("maps have plain keys")
}

fn events(manifest: &Manifest, kinds: &[Kind]) -> String {
    let scaled: Vec<_> = kinds.iter().filter(|kind| kind.is_scaled).map(|kind| kind.symbol).collect();
    let carried: Vec<_> = kinds.iter().filter_map(|kind| Some((kind.symbol, kind.carried.as_ref()?))).collect();
    let routines: BTreeMap<_, _> = manifest.routines.iter().map(|(name, body)| (name, body.without_words())).collect();
    let mut text = String::new();
    add_part(&mut text, "scaled", &scaled);
    add_part(&mut text, "carried", &carried);
    add_part(&mut text, "options", &manifest.options);
    add_part(&mut text, "levels", &manifest.levels);
    add_part(&mut text, "slots", &manifest.slots);
    add_part(&mut text, "shared_prices", &manifest.shared_prices);
    add_part(&mut text, "variables", &manifest.variables);
    add_part(&mut text, "groups", &manifest.groups);
    add_part(&mut text, "triggers", &without_words(&manifest.triggers));
    add_part(&mut text, "routines", &routines);
    if manifest.has_events() || !kinds.iter().all(Kind::is_basic) {
        for (number, floor) in &manifest.floors {
            add_part(&mut text, &format!("{number}.id"), &floor.id);
            add_part(&mut text, &format!("{number}.ratio"), &floor.ratio);
            add_part(&mut text, &format!("{number}.hidden"), &floor.hidden);
            add_part(&mut text, &format!("{number}.ground"), &floor.ground);
            add_part(&mut text, &format!("{number}.portals"), &floor.portals);
            add_part(&mut text, &format!("{number}.takeoff"), &floor.takeoff);
            add_part(&mut text, &format!("{number}.landing"), &floor.landing);
            add_part(&mut text, &format!("{number}.triggers"), &without_words(&floor.triggers));
        }
    }
    text
}

fn add_part<T: Serialize + Default + PartialEq>(text: &mut String, name: &str, part: &T) {
    if !is_default(part) {
        *text += &format!(";{name}:{}", json(part));
    }
}

fn without_words(triggers: &[Trigger]) -> Vec<Trigger> {
    triggers.iter().map(Trigger::without_words).collect()
}

fn list<T>(items: &[T], encode: impl Fn(&T) -> String) -> String {
    let items: Vec<_> = items.iter().map(encode).collect();
    format!("[{}]", items.join(","))
}

fn symbol(symbol: Symbol) -> String {
    match symbol {
        Symbol::Letter(letter @ ('\'' | '\\')) => format!("'\\{letter}'"),
        Symbol::Letter(letter) => format!("'{letter}'"),
        Symbol::Name(name) => format!("\"{name}\""),
    }
}

fn row(text: &str) -> String {
    // Nearly every row needs no escapes, and a large tower has thousands.
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return format!("\"{text}\"");
    }
    let escaped: String = text.chars().flat_map(char::escape_debug).collect();
    format!("\"{escaped}\"")
}

fn hero(start: &Start) -> String {
    let Resources { hp, atk, def, mdef, gold, keys, tools } = start.figures();
    let [yellow, blue, red] = keys.into_array();
    let mut text =
        format!("(hp:{hp},atk:{atk},def:{def},gold:{gold},yellow_keys:{yellow},blue_keys:{blue},red_keys:{red}");
    text += &magic_defence(mdef);
    for (tool, count) in tools {
        if count > 0 {
            text += &format!(",{}:{count}", tool.data().field);
        }
    }
    format!("{text},floor:{},row:{},col:{})", start.floor.0, start.row.0, start.col.0)
}

fn thing(thing: &Thing) -> String {
    match thing {
        Thing::Floor => "Floor".into(),
        Thing::Wall => "Wall".into(),
        Thing::StairsUp => "StairsUp".into(),
        Thing::StairsDown => "StairsDown".into(),
        Thing::Door(key) => format!("Door({})", color(*key)),
        Thing::Gate(guards) => format!("Gate({})", list(guards, |&guard| symbol(guard))),
        Thing::Loot(Loot::Item(item)) => format!("Loot(Item({}))", gain(*item)),
        Thing::Loot(Loot::Key(key)) => format!("Loot(Key({}))", color(*key)),
        Thing::Loot(Loot::Tool(tool)) => format!("Loot(Tool({}))", tool.data().name),
        Thing::Loot(Loot::Treasure) => "Loot(Treasure)".into(),
        Thing::Monster(figures) => format!("Monster({})", monster(figures)),
        Thing::Shop(figures) => format!("Shop({})", shop(figures)),
        Thing::Loot(Loot::Carried) => "Loot(Carried)".into(),
        Thing::Terrain(terrain) => format!("Terrain({})", json(terrain)),
        Thing::Lock(lock) => format!("Lock({})", json(lock)),
        Thing::Box(puzzle) => format!("Box({})", json(puzzle)),
        Thing::Sage(gift) => format!("Sage({})", resources(gift)),
        Thing::Trader(trade) => format!("Trader({})", ware(trade)),
        Thing::Merchant(wares) => format!("Merchant({})", list(wares, ware)),
    }
}

fn color(color: KeyColor) -> &'static str {
    match color {
        KeyColor::Yellow => "Yellow",
        KeyColor::Blue => "Blue",
        KeyColor::Red => "Red",
    }
}

fn monster(monster: &Monster) -> String {
    let Monster { hp, atk, def, gold, wins, boss, xp, abilities } = monster;
    let mut text = format!("(hp:{hp},atk:{atk},def:{def},gold:{gold},wins:{wins}");
    if *boss {
        text += ",boss:true";
    }
    if *xp > 0 {
        text += &format!(",xp:{xp}");
    }
    if !abilities.is_empty() {
        text += &format!(",abilities:{}", list(abilities, |&own| ability(own)));
    }
    text + ")"
}

fn ability(ability: Ability) -> String {
    crate::platform::storage::ron_options().to_string(&ability).expect("plain data")
}

fn shop(shop: &Shop) -> String {
    let mut text = format!("(price:{},gain:{}", shop.price, gain(shop.gain));
    if shop.rise != Rise::Never {
        text += &format!(",rise:{}", rise(shop.rise));
    }
    text + ")"
}

fn gain(Gain { hp, atk, def, mdef }: Gain) -> String {
    format!("(hp:{hp},atk:{atk},def:{def}{})", magic_defence(mdef))
}

fn ware(Ware { takes, gives, restock }: &Ware) -> String {
    let restock = match *restock {
        Some(step) => format!("Some({})", rise(step)),
        None => "None".into(),
    };
    format!("(takes:{},gives:{},restock:{restock})", resources(takes), resources(gives))
}

fn rise(rise: Rise) -> String {
    match rise {
        Rise::Never => "Never".into(),
        Rise::By(gold) => format!("By({})", gold.0),
        Rise::Double => "Double".into(),
    }
}

fn resources(resources: &Resources) -> String {
    let Resources { hp, atk, def, mdef, gold, keys, tools } = *resources;
    let [yellow, blue, red] = keys.into_array();
    let mut text = format!("[{hp},{atk},{def},{gold},{yellow},{blue},{red}");
    for (index, (tool, count)) in tools.into_iter().enumerate() {
        if index < FIRST_TOOLS {
            text += &format!(",{count}");
        } else if count > 0 {
            text += &format!(",{}:{count}", tool.data().field);
        }
    }
    text + &magic_defence(mdef) + "]"
}

fn magic_defence(mdef: u64) -> String {
    if mdef > 0 { format!(",mdef:{mdef}") } else { String::new() }
}

fn rules(rules: &Rules) -> String {
    match rules {
        Rules::Classic => String::new(),
        Rules::Fate { levels } => format!("Fate(levels:{})", list(levels, level)),
    }
}

fn level(Level { xp, hp, atk, def, mdef: _ }: &Level) -> String {
    format!("(xp:{},hp:{},atk:{},def:{})", xp.0, hp.0, atk.0, def.0)
}
