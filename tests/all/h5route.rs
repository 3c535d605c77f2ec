//! mota-js replays, in towers that the tests import.

use magic_tower::tower::definition::{Builtin, Direction, Problem};
use magic_tower::tower::history::h5route::Derailment;
use magic_tower::tower::history::route::Played;
use magic_tower::tower::rules::State;
use rand::RngExt;
use serde_json::{Value, json};

use crate::support;
use crate::support::mota::{self, BREAD, DOWN, HORN, IMP, Project, SELLER, UP, WALL, WINGS};

#[track_caller]
fn end_of(project: &Project, route: &str) -> State {
    let Played { game, derailment, .. } = project.play(route);
    assert_eq!(derailment, None);
    game.state().clone()
}

fn place(state: &State) -> [usize; 3] {
    [state.pos.floor_number(), state.pos.row.into(), state.pos.col.into()]
}

fn gives(figure: &str, amount: &str) -> Value {
    json!([{ "type": "setValue", "name": format!("status:{figure}"), "operator": "+=", "value": amount }])
}

fn hall() -> Project {
    Project::new(json!([[0, 0, 0, 0], [0, WALL, 0, 0], [0, 0, 0, 0]]))
}

fn two_floors() -> Project {
    let mut project = Project::new(json!([[0, WINGS, UP, 0]]));
    project.floors[0]["changeFloor"] = json!({ "2,0": { "floorId": ":next", "stair": "downFloor" } });
    project.add_floor(json!([[0, 0, 0, DOWN]]));
    project
}

#[test]
fn steps_have_counts_and_a_refused_one_turns_the_hero() {
    let state = end_of(&hall(), "R3D2L2U");
    assert_eq!((place(&state), state.facing), ([1, 2, 1], Direction::Up));
    assert_eq!(end_of(&hall(), "T").facing, Direction::Down);
    assert_eq!(end_of(&hall(), "TtL:T").facing, Direction::Up);
}

#[test]
fn old_files_are_not_compressed() {
    for route in ["R3", "RD", "URR"] {
        let plain = json!({ "name": "cellar", "hard": "", "route": route }).to_string();
        let played = mota::play_text(hall().tower(), &format!("\u{feff}{plain}\r\n")).unwrap();
        assert_eq!(played.game.state(), &end_of(&hall(), route));
        assert_ne!(played.game.state().pos.col, 0);
    }
    assert_eq!(hall().play("").game.route(), []);
}

#[test]
fn long_routes_are_decompressed_as_they_were_written() {
    let random = &mut support::random(1);
    let letters: Vec<_> = (0..3000).map(|_| random.random_range(0..4)).collect();
    let route: String = letters.iter().map(|&index| ['U', 'L', 'D', 'R'][index]).collect();
    let plain = mota::play_text(hall().tower(), &json!({ "route": route }).to_string()).unwrap();
    assert!(plain.game.route().len() > 2000);
    assert_eq!(hall().play(&route).game.route(), plain.game.route());
}

#[test]
fn a_route_that_is_too_long_or_no_replay_is_refused() {
    let problem = |text: &str| mota::play_text(hall().tower(), text).err().unwrap().problem;
    assert!(matches!(problem(&mota::recording("R99999999999999999999", "")), Problem::ReplayTooLong(_)));
    assert_eq!(problem("wasd"), Problem::NotAReplay);
}

#[test]
fn a_replay_needs_the_tower_of_its_own_project() {
    let text = mota::recording("R", "");
    assert_eq!(mota::play_text(Builtin::Classic.tower(), &text).err().unwrap().problem, Problem::NotImported);
    let mut other = hall();
    other.data["firstData"]["name"] = "attic".into();
    assert!(matches!(mota::play_text(other.tower(), &text).err().unwrap().problem, Problem::ReplayOfAnother { .. }));
}

#[test]
fn an_instant_move_goes_only_where_the_hero_could_walk() {
    assert_eq!(place(&end_of(&hall(), "M1:1M3:2")), [1, 2, 3]);
    let played = hall().play("R2M1:1D");
    assert_eq!(played.derailment, Some(Derailment { number: 3, action: "M1:1".into() }));
    assert_eq!(place(played.game.state()), [1, 0, 2]);
}

#[test]
fn an_item_is_used_by_number_by_id_or_by_its_key() {
    let project = Project::new(json!([[0, HORN]]));
    for route in ["RI8:", "RIpickaxe:", "RK49"] {
        assert_eq!(end_of(&project, route).hero.atk, 25, "{route}");
    }
    for (route, number) in [("I8:", 1), ("RI8:I8:", 3), ("RK13", 2), ("R(cast)", 2), ("k0:5:5", 1)] {
        assert_eq!(project.play(route).derailment.unwrap().number, number, "{route}");
    }
}

#[test]
fn the_item_ahead_is_taken_first_and_the_hero_stays_as_he_was() {
    let project = Project::new(json!([[0, HORN], [BREAD, 0]]));
    assert_eq!(end_of(&project, "G").hero.hp, 1000);
    let state = end_of(&project, "GG");
    assert_eq!((state.hero.hp, place(&state), state.facing), (1030, [1, 0, 0], Direction::Right));
}

#[test]
fn stairs_are_taken_or_walked_over() {
    assert_eq!(place(&end_of(&two_floors(), "R2")), [2, 0, 3]);
    assert_eq!(place(&end_of(&two_floors(), "R2NR")), [1, 0, 3]);
}

#[test]
fn an_event_can_forbid_flight_and_allow_it() {
    let fixes = r#"(legend: { "fly": Carried(kept: true, powers: [Flight]) })"#;
    for (floor, switch) in [(0, "canFlyTo"), (1, "canFlyFrom")] {
        for is_allowed in [true, false] {
            let mut project = two_floors();
            project.floors[floor][switch] = (!is_allowed).into();
            let id = &project.floors[floor]["floorId"];
            let change = json!({ "type": "setFloor", "floorId": id, "name": switch, "value": is_allowed });
            project.floors[1]["firstArrive"] = json!([change]);
            let played = mota::play(mota::tower_of(project.import_with(fixes).unwrap()), "R2FF1:");
            assert_eq!(played.derailment.is_none(), is_allowed, "{switch}");
        }
    }
}

#[test]
fn a_flight_lands_on_the_stairs_of_a_visited_floor() {
    let mut project = two_floors();
    let fixes = r#"(legend: { "fly": Carried(kept: true, powers: [Flight]) })"#;
    let play = |project: &Project, route| mota::play(mota::tower_of(project.import_with(fixes).unwrap()), route);
    assert_eq!(place(play(&project, "R2LFF1:").game.state()), [1, 0, 2]);
    assert_eq!(place(play(&project, "R2LFF1:FF2:").game.state()), [2, 0, 3]);
    assert!(play(&project, "RFF2:").derailment.is_some());
    project.floors[0]["flyPoint"] = json!([3, 0]);
    assert_eq!(place(play(&project, "R2FF1:").game.state()), [1, 0, 3]);
    project.floors[1]["canFlyFrom"] = false.into();
    assert!(play(&project, "R2FF1:").derailment.is_some());
}

#[test]
fn choices_count_from_either_end_and_may_carry_the_time_left() {
    let mut project = Project::new(json!([[0, SELLER]]));
    let choices = ["1", "2", "3"].map(|amount| json!({ "text": amount, "action": gives("money", amount) }));
    project.floors[0]["events"] = json!({ "1,0": [{ "type": "choices", "choices": choices }] });
    for (route, gold) in
        [("RC0", 1), ("RC-1", 3), ("RC-2", 2), ("RC250001", 2), ("RC250099", 3), ("RT", 3), ("C0RC1", 2)]
    {
        assert_eq!(end_of(&project, route).hero.gold, gold, "{route}");
    }
    assert_eq!(project.play("RC7").derailment.unwrap().number, 2);

    project.floors[0]["events"]["1,0"][0]["timeout"] = 3000.into();
    assert_eq!(end_of(&project, "RcRC0").hero.gold, 1);
}

#[test]
fn a_typed_number_is_given_to_the_event() {
    let mut project = Project::new(json!([[0, SELLER]]));
    project.floors[0]["events"] =
        json!({ "1,0": [{ "type": "input", "text": "?" }, gives("money", "flag:input + 1")[0]] });
    assert_eq!(end_of(&project, "RP41").hero.gold, 42);
    assert_eq!(end_of(&project, "RT").hero.gold, 1);
}

#[test]
fn a_shop_opens_from_the_menu_in_both_notations() {
    let mut project = Project::new(json!([[0, SELLER]]));
    let choices = json!([{ "text": "a", "need": "true", "action": gives("atk", "1") }, { "text": "d", "need": "true", "action": gives("def", "1") }]);
    project.data["firstData"]["shops"] = json!([{ "id": "s1", "text": "Buy", "textInList": "S", "choices": choices }]);
    project.floors[0]["events"] = json!({ "1,0": [{ "type": "openShop", "id": "s1", "open": true }] });
    for route in ["RC-1Ss1:C0C0C1C-1", "RSs1:001", "RSs1:0Ss1:01"] {
        let hero = end_of(&project, route).hero;
        assert_eq!((hero.atk, hero.def), (22, 11), "{route}");
    }
    assert!(project.play("Ss2:").derailment.is_some());

    // The old notation says nothing of a visit without a purchase.
    let other = json!({ "id": "s2", "text": "Gold", "textInList": "T", "choices": [{ "text": "g", "need": "true", "action": gives("money", "1") }] });
    project.data["firstData"]["shops"].as_array_mut().unwrap().push(other);
    project.floors[0]["firstArrive"] = json!([{ "type": "openShop", "id": "s2" }]);
    let hero = end_of(&project, "RSs2:00").hero;
    assert_eq!((hero.atk, hero.gold), (20, 2));
}

#[test]
fn equipment_is_changed_singly_or_as_a_saved_set() {
    let mut project = hall();
    project.items["club"] = json!({ "cls": "equips", "equip": { "type": 0, "value": { "atk": 3 } } });
    project.items["axe"] = json!({ "cls": "equips", "equip": { "type": "Hand", "value": { "atk": 7 } } });
    project.items["lid"] = json!({ "cls": "equips", "equip": { "type": 1, "value": { "def": 2 } } });
    project.hero()["items"]["equips"] = json!({ "club": 1, "axe": 1 });
    project.hero()["equipment"] = json!([null, "lid"]);
    let cases = [
        ("", 20, 10),
        ("eclub:", 23, 10),
        ("eclub:eaxe:u1", 27, 8),
        ("eclub:s2eaxe:u1l2", 23, 10),
        ("s0eaxe:l0", 20, 10),
        ("eaxe:l5", 27, 10),
    ];
    for (route, atk, def) in cases {
        let hero = end_of(&project, route).hero;
        assert_eq!((hero.atk, hero.def), (atk, def), "{route}");
    }
}

#[test]
fn the_file_names_the_difficulty() {
    let mut project = Project::new(json!([[0, IMP]]));
    project.data["main"]["levelChoose"] = json!([
        { "title": "Mild", "name": "Mild", "hard": 1, "action": gives("atk", "20") },
        { "title": "Grim", "name": "Grim", "hard": 2, "action": gives("def", "5") },
    ]);
    for (difficulty, hp) in [("Mild", 1000), ("Grim", 990)] {
        let played = mota::play_text(project.tower(), &mota::recording("R", difficulty)).unwrap();
        assert_eq!((played.game.state().hero.hp, played.game.state().hero.gold), (hp, 3));
    }
}
