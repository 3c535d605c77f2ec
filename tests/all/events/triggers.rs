use magic_tower::tower::history::{Game, Reach, UndoGroup};

use super::Play;
use crate::support::moves;

fn on_first_floor(triggers: &str, fields: &str, floors: &[&str]) -> Play {
    Play::new(&format!("variables: {{ 'n': 0 }}, floors: {{ 1: (triggers: [{triggers}]) }}, {fields}"), floors)
}

const COUNT: &str = r#"do: [Give("n", 1)]"#;

#[test]
fn the_opening_runs_start_and_then_the_first_arrival() {
    let play = on_first_floor(
        r#"(on: Arrive, do: [Say(text: "second")])"#,
        r#"triggers: [(on: Start, do: [Say(text: "first")])]"#,
        &["aa"],
    );
    assert_eq!(play.said(), ["first", "second"]);
}

#[test]
fn an_arrival_fires_each_time_unless_it_is_once() {
    let triggers = r#"(on: Arrive, do: [Give("n", 1)]), (on: Arrive, once: true, do: [Give("n", 100)])"#;
    let mut play =
        Play::new(&format!("variables: {{ 'n': 0 }}, floors: {{ 2: (triggers: [{triggers}]) }}"), &["ai", "ja"]);
    play.go("d").expect("n == 101").go("daad").expect("floor == 2; n == 102");
}

#[test]
fn a_step_fires_on_its_cells_and_while_its_condition_holds() {
    let mut play =
        on_first_floor(&format!(r#"(on: Step, at: [(0, 1), (0, 3)], if: "n < 3", {COUNT})"#), "", &["aaaaa"]);
    play.go("dd").expect("n == 1").go("dd").expect("n == 2").go("aaaa").expect("n == 3");
}

#[test]
fn a_step_can_be_of_a_kind_that_lies_under_things() {
    let fields = r#"legend: { 'X': Terrain() }, variables: { 'n': 0 },
        floors: { 1: (ground: [(kind: 'X', at: [(0, 2)])]) }, triggers: [(on: Step, of: 'X', do: [Give("n", 1)])]"#;
    Play::new(fields, &["aXma"]).go("ddd").expect("n == 2; atk == 22");
}

#[test]
fn leaving_fires_for_the_cell_behind() {
    let mut play = on_first_floor(r#"(on: Leave, at: [(0, 1)], do: [Put('b', ["here"])])"#, "", &["aaa"]);
    play.go("d").expect("is(at(0, 1), 'empty')").go("d").expect("is(at(0, 1), 'wall')");
}

#[test]
fn a_bump_stands_in_for_what_is_on_the_cell() {
    let mut play = on_first_floor(&format!(r#"(on: Bump, at: [(0, 1)], if: "n < 2", {COUNT})"#), "", &["ac"]);
    play.go("dd").expect("n == 2; col == 0; hp == 1000").go("d").expect("col == 1; hp == 980");
}

#[test]
fn before_a_fight_a_trigger_can_make_it_winnable() {
    let trigger = r#"(on: BeforeFight, of: 'z', do: [SetMonster(of: "here", def: 0, atk: 11)])"#;
    on_first_floor(trigger, "", &["az"]).go("d").expect("col == 1; hp == 997");
}

#[test]
fn a_fight_fires_by_priority_and_then_the_floor_first() {
    let own = r#"triggers: [(on: Fight, of: "monster", do: [Say(text: "last")]), (on: Fight, of: 'c', priority: 1, do: [Say(text: "first")])]"#;
    let mut play = on_first_floor(r#"(on: Fight, at: [(0, 1)], do: [Say(text: "{gold} gold")])"#, own, &["acd"]);
    assert_eq!(play.go("d").said(), ["first", "1 gold", "last"]);
    assert_eq!(play.go("d").said(), ["last"]);
}

#[test]
fn a_pickup_fires_after_its_gain() {
    on_first_floor(r#"(on: Pickup, at: [(0, 1)], do: [Set("n", "atk")])"#, "", &["amm"]).go("dd").expect("n == 22");
}

#[test]
fn a_door_fires_whether_a_key_or_an_effect_opens_it() {
    let triggers = format!(r#"(on: Door, of: 's', {COUNT}), (on: Step, at: [(0, 2)], do: [Open([(0, 3)])])"#);
    on_first_floor(&triggers, "", &["arss"]).go("dd").expect("n == 2; yellow_keys == 0; count('door') == 0");
}

#[test]
fn using_and_wearing_fire_for_their_item() {
    let fields = r#"slots: ["hand"], legend: { "horn": Carried(), "ring": Carried(slot: "hand") },
        variables: { 'n': 0, "horn": 2, "ring": 1 },
        triggers: [(on: Use, of: "horn", do: [Give("n", 1)]), (on: Equip, of: "ring", do: [Give("n", 10)]),
            (on: Unequip, of: "ring", do: [Give("n", 100)])]"#;
    let mut play = Play::new(fields, &["a"]);
    play.go("[use horn]").expect("n == 1; horn == 1").go("[equip ring]").expect("n == 11");
    play.go("[unequip ring]").expect("n == 111");
}

#[test]
fn a_condition_fires_each_time_that_it_becomes_true() {
    let mut play = on_first_floor(&format!(r#"(on: Condition, if: "col >= 1", {COUNT})"#), "", &["aaa"]);
    play.go("dd").expect("n == 1").go("aad").expect("n == 2");
}

#[test]
fn a_floors_condition_waits_for_the_hero_unless_it_is_tested_anywhere() {
    let triggers = r#"(on: Condition, if: "atk > 20", do: [Give("n", 1)]),
        (on: Condition, if: "atk > 20", anywhere: true, at: [(0, 0)], do: [Put('o', ["here"])])"#;
    let mut play = on_first_floor(triggers, "", &["ai", "jm"]);
    play.go("dd").expect("n == 0; thing(at(1, 0, 0)) == 'o'").go("a").expect("n == 1");
}

#[test]
fn an_interrupting_condition_breaks_in_except_where_effects_are_together() {
    let triggers = r#"(on: Condition, if: "gold == 1", do: [Give("n", 1), Set("gold", 5)]),
        (on: Step, at: [(0, 1)], do: [Together([Set("gold", 1), Set("gold", 0)])]),
        (on: Step, at: [(0, 2)], do: [Set("gold", 1), Give("gold", 1)])"#;
    let mut play = on_first_floor(triggers, "options: (interrupting_conditions: true)", &["aaa"]);
    play.go("d").expect("n == 0").go("d").expect("n == 1; gold == 6");
}

#[test]
fn an_interrupting_condition_sees_a_gem_only_at_the_next_step() {
    let trigger = format!(r#"(on: Condition, if: "atk > 20", once: true, {COUNT})"#);
    let mut play = on_first_floor(&trigger, "options: (interrupting_conditions: true)", &["ama"]);
    play.go("d").expect("n == 0").go("d").expect("n == 1");
}

#[test]
fn a_last_condition_waits_for_what_is_under_way_and_outlives_a_stop() {
    let triggers = r#"(on: Condition, if: "gold", once: true, last: true, do: [Say(text: "last")]),
        (on: Step, do: [Set("gold", 1), Say(text: "first"), Stop, Say(text: "never")])"#;
    let mut play = on_first_floor(triggers, "options: (interrupting_conditions: true)", &["aa"]);
    assert_eq!(play.go("d").said(), ["first", "last"]);
}

#[test]
fn a_step_that_sets_something_off_is_a_stop_for_undo() {
    let play = on_first_floor(&format!("(on: Step, at: [(0, 2)], {COUNT})"), "", &["aaaaa"]);
    let mut game = Game::new(play.tower);
    for action in moves("dddd") {
        game.play(action, UndoGroup::Single).unwrap();
    }
    game.undo(Reach::OneEvent);
    assert_eq!(game.state().pos.col, 1);
}
