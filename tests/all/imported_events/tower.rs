use magic_tower::tower::definition::Direction;
use serde_json::{Value, json};
use tempfile::tempdir;

use super::{end_of, gold, mark, old, set, talk};
use crate::support::mota::{self, IMP, Project, UP};
use crate::support::write_files;

/// With files that [`Project`] does not write.
fn gold_with(project: &Project, file: (&str, String), route: &str, difficulty: &str) -> u64 {
    let folder = tempdir().unwrap();
    project.write(folder.path());
    write_files(folder.path(), [file]);
    let imported = magic_tower::tower::import::import(folder.path(), None).unwrap();
    assert_eq!(imported.skipped(), []);
    mota::play_text(mota::tower_of(imported), &mota::recording(route, difficulty)).unwrap().game.state().hero.gold
}

fn with_shop(shop: Value) -> Project {
    let mut project = talk(json!([{ "type": "openShop", "id": "stall", "open": true }, mark(0)]));
    project.data["firstData"]["shops"] = json!([shop]);
    project.hero()["money"] = 50.into();
    project
}

#[test]
fn a_common_event_takes_arguments_and_break_leaves_it() {
    let events = json!({ "commonEvent": {
        "甲": [set("status:money", "=", "flag:arg1 * flag:arg2"), { "type": "break" }, mark(9)],
        "unused": [{ "type": "dance" }],
    } });
    let project = talk(json!([{ "type": "insert", "name": "甲", "args": [3, 4] }, mark(5)]));
    assert_eq!(gold_with(&project, ("events.js", format!("var events_1 = {events}")), "R", ""), 125);
}

#[test]
fn a_shop_sells_only_what_the_hero_can_pay_for_and_only_once_it_is_open() {
    let ware = json!({ "text": "a", "need": "status:money >= 20", "action": [set("status:money", "-=", "20")] });
    let project = with_shop(json!({ "id": "stall", "choices": [ware] }));
    assert_eq!(gold(&project, "RC0C0C0C1"), 100);
    assert_eq!(gold(&project, "Sstall:C0C1"), 50);
    assert_eq!(gold(&project, "RC1Sstall:C0C1"), 480);
}

#[test]
fn a_flight_to_where_he_left_turns_him_as_he_was() {
    let mut project = Project::new(json!([[0, UP], [0, 0]]));
    project.floors[0]["changeFloor"] = json!({ "1,0": { "floorId": ":next", "loc": [0, 0], "direction": "left" } });
    project.add_floor(json!([[0]]));
    project.hero()["items"]["constants"] = json!({ "fly": 1 });
    assert_eq!(end_of(&project, "DRUFF1:").facing, Direction::Left);
    project.data["flags"]["flyRecordPosition"] = true.into();
    let state = end_of(&project, "DRUFF1:");
    assert_eq!((state.pos.floor, state.pos.col, state.facing), (0, 1, Direction::Up));
}

#[test]
fn an_old_shop_takes_a_rising_price_and_ends_its_event() {
    let wares = json!([
        { "text": "a", "effect": "status:atk+=1+times;item:yellowKey+=1" },
        { "text": "b", "need": "3", "effect": "status:def+=need" },
    ]);
    let project = old(with_shop(json!({ "id": "stall", "use": "money", "need": "10+5*times", "choices": wares })));
    let hero = end_of(&project, "RSstall:010").hero;
    assert_eq!((hero.gold, hero.atk, hero.def), (50 - 10 - 3 - 20, 24, 13));
}

#[test]
fn an_item_shop_buys_and_sells_from_its_stock() {
    let ware = json!({ "id": "yellowKey", "number": 1, "money": "10", "sell": "4" });
    let project = with_shop(json!({ "id": "stall", "item": true, "choices": [ware] }));
    assert_eq!(gold(&project, "RC0C0C1C1C0"), 50 - 10 + 4 - 10);
}

#[test]
fn several_levels_come_at_once_and_in_order() {
    let mut project = talk(json!([set("status:exp", "+=", "25"), mark(9)]));
    project.hero()["lv"] = 1.into();
    project.data["flags"]["statusBarItems"] = json!(["enableLevelUp"]);
    project.data["firstData"]["levelUp"] = json!([
        { "need": "0" },
        { "need": "10", "clear": true, "action": [set("status:money", "=", "status:lv"), mark(1)] },
        { "need": "15", "action": [mark(2)] },
        { "need": "16", "action": [mark(7)] },
    ]);
    let state = end_of(&project, "R");
    assert_eq!((state.hero.gold, state.xp), (3129, 15));
}

#[test]
fn hp_and_mana_keep_within_their_limits() {
    let mut project = talk(json!([
        set("status:hp", "+=", "500"),
        set("status:mana", "+=", "50"),
        set("status:money", "=", "status:mana")
    ]));
    project.data["flags"]["statusBarItems"] = json!(["enableHPMax", "enableMana"]);
    project.hero()["hpmax"] = 1200.into();
    project.hero()["manamax"] = 30.into();
    let hero = end_of(&project, "R").hero;
    assert_eq!((hero.hp, hero.gold), (1200, 30));
}

#[test]
fn the_difficulty_is_asked_only_where_it_matters() {
    let mut project = talk(json!([]));
    project.data["main"]["levelChoose"] =
        json!([{ "title": "A", "name": "a", "hard": 1 }, { "title": "B", "name": "b", "hard": 2 }]);
    assert!(!magic_tower::tower::rules::State::new(&project.tower()).is_asked());
    project.data["firstData"]["startText"] = json!([set("status:money", "=", "flag:hard")]);
    let played = mota::play_text(project.tower(), &mota::recording("R", "b")).unwrap();
    assert_eq!(played.game.state().hero.gold, 2);
}

#[test]
fn an_old_difficulty_is_set_up_by_its_function() {
    let mut project = old(talk(json!([])));
    project.data["main"]["levelChoose"] = json!([["A", "a"], ["B", "b"]]);
    let functions =
        "var table = { events: { setInitData: function () { if (core.status.hard == 'b') hero.money = 8; } } }";
    assert_eq!(["a", "b"].map(|name| gold_with(&project, ("functions.js", functions.to_owned()), "R", name)), [0, 8]);
}

#[test]
fn an_enemys_points_are_spent_after_the_fight() {
    let mut project = Project::new(json!([[0, IMP]]));
    project.data["flags"]["enableAddPoint"] = true.into();
    project.enemies["imp"]["point"] = 3.into();
    assert_eq!(end_of(&project, "RC1").hero.def, 16);
}

#[test]
fn equipment_runs_its_events() {
    let mut project = talk(
        json!([set("item:hat", "+=", "1"), { "type": "loadEquip", "id": "hat" }, mark(2), { "type": "unloadEquip", "pos": 1 }]),
    );
    project.items["hat"] =
        json!({ "cls": "equips", "equip": { "type": 1, "equipEvent": [mark(1)], "unequipEvent": [mark(3)] } });
    assert_eq!(gold(&project, "R"), 123);
}
