use magic_tower::tower::definition::Direction;
use serde_json::{Value, json};

use super::{end_of, end_of_partial, gold, map, mark, old, places, script, set, talk};
use crate::support::mota::{BREAD, DOWN, IMP, Project, SELLER};

fn when(condition: &str, then: Value) -> Value {
    json!({ "type": "if", "condition": condition, "true": [then] })
}

#[test]
fn a_switch_runs_the_cases_that_match_until_one_breaks() {
    let cases = json!([
        { "case": "9", "action": [mark(1)] },
        { "case": "10", "action": [mark(2), set("status:def", "=", "0")], "nobreak": true },
        { "case": "5 + 5", "action": [mark(3)] },
        { "case": "default", "action": [mark(4)] },
    ]);
    let project = talk(json!([{ "type": "switch", "condition": "status:def", "caseList": cases }]));
    assert_eq!(gold(&project, "R2"), 234);
}

#[test]
fn loops_count_break_and_continue() {
    let digit = set("status:money", "=", "status:money * 10 + temp:A");
    let skip = when("temp:A == 5", json!({ "type": "continue" }));
    let project = talk(json!([
        { "type": "for", "name": "temp:A", "from": "7", "to": "3", "step": "-2", "data": [skip, digit] },
        { "type": "forEach", "name": "temp:A", "list": [2, 8], "data": [digit] },
        { "type": "dowhile", "condition": "false", "data": [mark(1), { "type": "continue" }, mark(9)] },
        { "type": "while", "condition": "true", "data": [
            { "type": "while", "condition": "true", "data": [mark(4), { "type": "break", "n": 2 }] }, mark(9),
        ] },
        { "type": "break" }, mark(6), { "type": "exit" }, mark(9),
    ]));
    assert_eq!(gold(&project, "R"), 7_328_146);
}

#[test]
fn a_loop_whose_exit_is_left_out_still_ends() {
    let body = json!([mark(1), when("core.rand(2)", json!({ "type": "break" }))]);
    let project = talk(json!([{ "type": "while", "condition": "true", "data": body }, mark(2)]));
    assert_eq!(project.import().skipped().len(), 1);
    assert_eq!(end_of_partial(&project, "R").hero.gold, 12);
}

#[test]
fn an_inserted_event_can_leave_its_callers_loop() {
    let insert = json!({ "type": "insert", "loc": [3, 1] });
    let mut project = talk(json!([{ "type": "while", "condition": "true", "data": [insert, mark(2)] }, mark(3)]));
    project.floors[0]["events"]["3,1"] = json!([mark(1), when("status:money > 9", json!({ "type": "break" }))]);
    assert_eq!(gold(&project, "R"), 1213);
}

#[test]
fn deep_events_are_split_into_routines() {
    let mut commands = mark(7);
    for _ in 0..40 {
        commands = when("status:hp > 0", commands);
    }
    assert_eq!(gold(&talk(json!([commands])), "R"), 7);
}

#[test]
fn choices_are_listed_by_their_conditions() {
    let choices = json!([
        { "text": "a", "condition": "status:hp < 0", "action": [mark(1)] },
        { "text": "b", "action": [mark(2), { "type": "confirm", "yes": [mark(3)], "no": [mark(4)] }] },
    ]);
    assert_eq!(gold(&talk(json!([{ "type": "choices", "choices": choices }])), "RC0C1RC0C0"), 2423);
}

#[test]
fn blocks_are_put_moved_hidden_and_opened() {
    let project = talk(json!([
        { "type": "setBlock", "number": "bread", "loc": [[2, 0], [3, 0]] },
        { "type": "hide", "loc": [[2, 0], [3, 0]] },
        { "type": "show", "loc": [3, 0] },
        { "type": "move", "loc": [2, 1], "steps": ["up", "left:2", "down"], "keep": true },
        { "type": "openDoor", "loc": [1, 1] },
        { "type": "openDoor", "loc": [3, 1] },
        { "type": "closeDoor", "id": "yellowDoor", "loc": [3, 0] },
        { "type": "jump", "dxy": [1, 1], "keep": true },
    ]));
    assert_eq!(map(&project, "R"), ". . . bread imp . oldPedlar mudWall");
}

#[test]
fn a_door_that_needs_its_key_stays_shut_without_one() {
    let mut project =
        talk(json!([{ "type": "openDoor", "loc": [1, 1], "needKey": true }, set("item:yellowKey", "+=", "1")]));
    project.floors[0]["afterOpenDoor"] = json!({ "1,1": [mark(5)] });
    assert_eq!(gold(&project, "R"), 0);
    assert_eq!(gold(&project, "R3"), 5);
}

#[test]
fn after_another_cells_event_the_rest_acts_on_that_cell() {
    let mut project = talk(json!([{ "type": "trigger", "loc": [3, 1] }, { "type": "hide" }]));
    project.floors[0]["events"]["3,1"] = json!([mark(4)]);
    assert_eq!(gold(&project, "R"), 4);
    assert!(map(&project, "R").ends_with("imp ."));
}

#[test]
fn after_a_monsters_own_event_the_rest_acts_on_its_cell() {
    let mut project = talk(json!([{ "type": "battle", "loc": [2, 1] }, { "type": "setBlock", "number": "bread" }]));
    assert!(map(&project, "R").starts_with(". bread"));
    project.enemies["imp"]["afterBattle"] = json!([mark(1)]);
    assert!(map(&project, "R").ends_with("bread mudWall"));
}

#[test]
fn an_event_on_bare_floor_fires_until_it_is_hidden_and_again_when_it_is_put_back() {
    let mut project = talk(json!([{ "type": "setBlock", "number": 0, "loc": [[0, 1]] }]));
    project.floors[0]["events"]["0,1"] = json!([mark(1), { "type": "hide", "remove": true }]);
    assert_eq!(gold(&project, "DUDU"), 1);
    assert_eq!(gold(&project, "DUDURD"), 11);
}

#[test]
fn a_monster_fights_unless_its_event_says_otherwise() {
    let mut project = Project::new(json!([[0, IMP], [IMP, 0]]));
    project.floors[0]["events"] = json!({ "1,0": [mark(9)], "0,1": { "trigger": "action", "data": [mark(1)] } });
    project.floors[0]["beforeBattle"] =
        json!({ "1,0": [{ "type": "setEnemy", "id": "imp", "name": "money", "operator": "+=", "value": "2" }] });
    project.floors[0]["afterBattle"] = json!({ "1,0": [mark(2)] });
    project.enemies["imp"]["afterBattle"] = json!([mark(3)]);
    assert_eq!(gold(&project, "DR"), 623);
}

#[test]
fn a_forced_fight_uses_the_changed_monster() {
    let project = talk(json!([
        { "type": "setEnemy", "id": "imp", "name": "special", "value": "[1]" },
        { "type": "setEnemyOnPoint", "loc": [2, 1], "name": "hp", "operator": "*=", "value": "2" },
        { "type": "battle", "id": "imp" },
        { "type": "battle", "loc": [2, 1] },
    ]));
    assert_eq!(end_of(&project, "R").hero.hp, 1000 - 2 * 15 - 4 * 15);
}

#[test]
fn the_hero_is_moved_and_turned() {
    let moves = json!([
        { "type": "moveHero", "steps": ["down", "right:3", "backward"] },
        { "type": "jumpHero", "dxy": [1, -1] },
        { "type": "changePos", "direction": ":left" },
    ]);
    let state = end_of(&talk(moves), "R");
    assert_eq!((state.pos.row, state.pos.col, state.facing), (0, 3, Direction::Up));
}

#[test]
fn after_a_change_of_floor_commands_act_on_the_new_one() {
    let mut project = talk(json!([
        { "type": "changeFloor", "floorId": ":next", "stair": "downFloor" },
        { "type": "setBlock", "number": "bread", "loc": [[2, 0]] },
        { "type": "changeFloor", "floorId": ":before", "stair": ":symmetry_x" },
        { "type": "changeFloor", "floorId": ":next", "stair": "downFloor" },
    ]));
    let upper = project.add_floor(json!([[DOWN, 0, 0]]));
    upper["downFloor"] = json!([1, 0]);
    upper["firstArrive"] = json!([mark(1)]);
    upper["eachArrive"] = json!([mark(2)]);
    let state = end_of(&project, "R2");
    assert_eq!((state.pos.floor, state.pos.col, state.hero.gold, state.hero.hp), (1, 2, 122, 1030));
}

#[test]
fn a_floors_ratio_can_change() {
    let project = talk(json!([{ "type": "setFloor", "name": "ratio", "value": 3 }, set("item:bread", "+=", "1")]));
    assert_eq!(end_of(&project, "R").hero.hp, 1090);
}

#[test]
fn more_of_an_item_is_picking_it_up() {
    let state = end_of(&talk(json!([set("item:bread", "+=", "status:def / 5"), set("item:fly", "=", "3")])), "R");
    assert_eq!((state.hero.hp, state.held("fly".parse().unwrap())), (1060, 1));
}

#[test]
fn an_automatic_event_interrupts_where_the_engine_refreshes() {
    let quiet = json!({ "type": "setValue", "name": "flag:go", "value": "1", "norefresh": true });
    let mut project =
        talk(json!([quiet, { "type": "changePos", "direction": "right" }, script("hero.money = 1"), mark(2), mark(4)]));
    project.floors[0]["autoEvent"] = json!({ "0,0": { "0": { "condition": "flag:go", "data": [mark(3)] } } });
    assert_eq!(gold(&project, "R"), 1234);
}

#[test]
fn old_commands_have_their_old_meaning() {
    let mut project = old(talk(json!([
        { "type": "addValue", "name": "flag:n", "value": "1" },
        { "type": "setValue2", "name": "status:money", "value": "10" },
        when("flag:n < 3", json!({ "type": "revisit" })),
        { "type": "move", "loc": [2, 1], "steps": [{ "direction": "left", "value": 2 }], "keep": true },
        { "type": "trigger", "loc": [3, 1] },
        mark(9),
    ])));
    project.floors[0]["events"]["3,1"] = json!([mark(1)]);
    assert_eq!(gold(&project, "R"), 301);
    assert!(map(&project, "R").contains(". imp "));
}

#[test]
fn in_old_versions_show_brings_back_what_was_taken_from_a_cell_with_an_event() {
    let mut project = old(Project::new(json!([[0, BREAD, SELLER]])));
    project.floors[0]["events"] = json!({ "1,0": [], "2,0": [{ "type": "show", "loc": [1, 0] }] });
    assert_eq!(end_of(&project, "R2LR").hero.hp, 1060);
}

#[test]
fn a_fix_stands_in_for_one_command() {
    let project = talk(json!([mark(1), { "type": "dance" }, mark(3)]));
    let imported = project.import_with(r#"(scripts: { "floors/F1.js: events[1,0][1]": [Give("gold", 4)] })"#).unwrap();
    assert!(places(&imported).is_empty());
    let played = crate::support::mota::play(crate::support::mota::tower_of(imported), "R");
    assert_eq!(played.game.state().hero.gold, 53);
}
