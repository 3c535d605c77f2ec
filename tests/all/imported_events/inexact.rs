//! Where the original's timing or its map's edge has no exact counterpart.

use serde_json::{Value, json};

use super::{end_of, end_of_partial, mark, places, set, talk};
use crate::support::mota::{HORN, Project, SELLER};

fn with_automatic_event(mut project: Project, condition: &str) -> Project {
    project.floors[0]["autoEvent"] = json!({ "2,0": { "0": { "condition": condition, "data": [mark(1)] } } });
    project
}

#[test]
fn a_ban_on_instant_moves_is_listed_where_an_event_watches_the_hero() {
    let mut project = with_automatic_event(Project::new(json!([[0, 0, 0]])), "status:x == 1");
    assert_eq!(project.import().skipped(), []);
    project.floors[0]["cannotMoveDirectly"] = true.into();
    assert_eq!(places(&project.import()), ["floors/F1.js: cannotMoveDirectly"]);
    assert_eq!(with_automatic_event(project, "status:hp < 9").import().skipped(), []);

    let project = talk(json!([set("flag:cannotMoveDirectly", "=", "true")]));
    assert_eq!(project.import().skipped(), []);
    let project = with_automatic_event(project, "status:y == 1");
    assert_eq!(places(&project.import()), ["data.js: hero.flags.cannotMoveDirectly"]);
}

#[test]
fn an_automatic_event_that_equipment_can_set_off_is_listed() {
    let mut project = Project::new(json!([[0, HORN, 0]]));
    project.items["pickaxe"] = json!({ "cls": "equips", "name": "剑", "equip": { "type": 0, "value": { "atk": 5 } } });
    for condition in ["status:atk > 22", "core.hasEquip('pickaxe')"] {
        let project = with_automatic_event(project.clone(), condition);
        assert_eq!(places(&project.import()), ["floors/F1.js: autoEvent[2,0]"], "{condition}");
    }
    assert_eq!(with_automatic_event(project, "status:def > 22").import().skipped(), []);
}

#[test]
fn a_hero_who_is_set_down_off_the_map_stands_on_its_edge() {
    let mut project = talk(json!([{ "type": "changeFloor", "floorId": "F2", "loc": [9, -1] }]));
    project.add_floor(json!([[0, 0, 0], [0, 0, 0]]));
    assert_eq!(places(&project.import()), ["floors/F1.js: events[1,0][0]"]);
    let at = end_of_partial(&project, "R").pos;
    assert_eq!((at.floor, at.row, at.col), (1, 0, 2));

    let project = talk(json!([{ "type": "changePos", "loc": [641, 641] }]));
    assert_eq!(places(&project.import()), ["floors/F1.js: events[1,0][0]"]);
}

#[test]
fn a_forced_walk_may_leave_the_map_and_come_back() {
    let project = talk(json!([{ "type": "moveHero", "steps": ["up:2", "right:2", "forward", "down:2"] }]));
    let at = end_of(&project, "R").pos;
    assert_eq!((at.row, at.col), (0, 3));
}

#[test]
fn a_constant_that_an_event_supplies_is_held_only_once() {
    let put = json!({ "type": "setBlock", "number": "pickaxe", "loc": [1, 1] });
    for supply in [set("item:pickaxe", "+=", "1"), put] {
        let mut project = Project::new(json!([[0, SELLER], [HORN, 0]]));
        project.floors[0]["events"] = json!({ "1,0": [supply] });
        project.items["pickaxe"]["cls"] = "constants".into();
        assert_eq!(end_of(&project, "RDR").held("pickaxe".parse().unwrap()), 1);
    }
}

#[test]
fn an_async_command_is_listed_if_a_later_one_does_not_wait_for_it() {
    let listed = |commands: Value| places(&talk(commands).import()).join(" ");
    let first = "floors/F1.js: events[1,0][0]";
    let slide = json!({ "type": "move", "loc": [2, 1], "steps": ["up"], "time": 200, "keep": true, "async": true });
    let hide = |x: u8| json!({ "type": "hide", "loc": [x, 0] });
    let sleep = |time: u32| json!({ "type": "sleep", "time": time });
    assert_eq!(listed(json!([slide, hide(2)])), first);
    assert_eq!(listed(json!([slide, sleep(100), hide(2)])), first);
    assert_eq!(listed(json!([slide, sleep(300), hide(2)])), "");
    assert_eq!(listed(json!([slide, hide(3), mark(1), { "type": "waitAsync" }, hide(2)])), "");

    let branch = json!({ "type": "if", "condition": "flag:a", "true": [slide], "false": [hide(2)] });
    assert_eq!(listed(json!([branch])), "");
    assert_eq!(listed(json!([branch, hide(2)])), format!("{first}.true[0]"));

    let walk = json!({ "type": "moveHero", "steps": ["down"], "async": true });
    assert_eq!(listed(json!([walk, set("flag:a", "=", "status:y")])), first);
    assert_eq!(listed(json!([walk, slide, mark(1)])), "");

    let mut project = talk(json!([{ "type": "openDoor", "loc": [1, 1], "async": true }, mark(1)]));
    assert_eq!(project.import().skipped(), []);
    project.floors[0]["afterOpenDoor"] = json!({ "1,1": [mark(2)] });
    assert_eq!(places(&project.import()), [first]);
}

#[test]
fn a_restart_ends_the_game_unwon() {
    let state = end_of(&talk(json!([{ "type": "restart" }, mark(1)])), "R");
    assert!(state.is_defeated() && !state.won);
    assert_eq!(state.hero.gold, 0);
}
