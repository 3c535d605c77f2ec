//! Before 2.7, `items.js` has a table for each kind of script, and switches in `data.js` change some classes.

use serde_json::{Map, Value, json};

use super::json::{entries, is_true};

const SCRIPT_TABLES: [&str; 4] = ["itemEffect", "useItemEffect", "useItemEvent", "canUseItemEffect"];
const EQUIP_CONDITION_TABLES: [&str; 2] = ["canEquip", "equipCondition"];

/// The items as later versions have them.
pub fn folded(tables: &Value, flags: &Value) -> Value {
    let mut items = Map::new();
    for (id, item) in entries(&tables["items"]).filter(|(_, item)| item.is_object()) {
        let mut item = item.clone();
        item["cls"] = class_of(id, &item, flags);
        for table in SCRIPT_TABLES {
            item[table] = tables[table][id].clone();
        }
        if item["cls"] == "equips" {
            let conditions = EQUIP_CONDITION_TABLES.map(|table| &tables[table][id]);
            item["canUseItemEffect"] = conditions.into_iter().find(|script| is_true(script)).cloned().into();
        }
        if item["equip"].is_object() {
            item["equip"] = folded_equip(&item["equip"]);
        }
        items.insert(id.to_owned(), item);
    }
    items.into()
}

fn class_of(id: &str, item: &Value, flags: &Value) -> Value {
    let is_weapon =
        ["sword", "shield"].iter().any(|stem| matches!(id.strip_prefix(stem), Some("1" | "2" | "3" | "4" | "5")));
    if is_weapon && (is_true(&flags["equipment"]) || is_true(&flags["equipboxButton"])) {
        "equips".into()
    } else if id == "bigKey" && is_true(&flags["bigKeyIsBox"]) {
        "items".into()
    } else if item["cls"] == "keys" {
        "tools".into()
    } else {
        item["cls"].clone()
    }
}

fn folded_equip(equip: &Value) -> Value {
    let mut figures = Map::new();
    for (name, figure) in entries(equip).filter(|&(name, figure)| name != "type" && figure.is_number()) {
        figures.insert(name.to_owned(), figure.clone());
    }
    let field = if is_true(&equip["percentage"]) { "percentage" } else { "value" };
    json!({ "type": equip["type"], field: figures })
}
