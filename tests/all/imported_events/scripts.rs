use std::collections::BTreeMap;

use magic_tower::tower::definition::{Expr, Script, Status};
use magic_tower::tower::import::mota::events::{changed_code, symbol};
use serde::Deserialize;
use serde_json::json;

use super::{end_of, end_of_partial, gold, map, mark, places, script, talk};
use crate::support::mota::{self, BREAD, HORN, Project, WALL};

#[test]
fn simple_javascript_becomes_effects() {
    let project = talk(json!([script(
        "var before = hero.def, total = 0;
         core.addStatus('def', 5);
         for (var i = 1; i <= 3; i++) total += i;
         [100, 200].forEach(function (n) { total += n; });
         function pay(n) { if (n < 0) return; core.status.hero.money += n; }
         pay(-5); pay(total + before);
         core.playSound('coins');
         if (hero.def > 99) { core.addItem('pickaxe'); } else if (!core.hasFlag('x')) core.triggerDebuff('get', ['curse']);"
    )]));
    let state = end_of(&project, "R");
    assert_eq!((state.hero.gold, state.hero.def, state.has_status(Status::Cursed)), (316, 15, true));
}

#[test]
fn inserted_commands_run_after_the_script_and_the_last_first() {
    let [first, second, never] = [1, 2, 9].map(mark);
    let project = talk(json!([script(&format!(
        "core.insertAction([{first}]);
         if (hero.hp > 0) core.insertAction({second}); else core.insertAction({never});
         core.insertAction({{ type: 'setBlock', number: 'bread', loc: [core.nextX(2), 0] }});
         core.setHeroLoc('direction', 'down');
         hero.money = 7;"
    ))]));
    assert_eq!(gold(&project, "R"), 721);
    assert!(map(&project, "R").starts_with(". oldPedlar bread"));
}

#[test]
fn only_scripts_that_surely_just_draw_are_dropped_unlisted() {
    let cosmetic = [
        "var ctx = core.createCanvas('a'); ctx.fillStyle = 'red'; for (var i = 0; i < 9; i++) ctx.fillRect(i, Math.random(), 1, 1);",
        "function frame() { core.ui.drawImage('a', core.getFlag('b')); requestAnimationFrame(frame); } frame();",
        "if (core.platform.isPC) core.drawTip(new Date().toString());",
    ];
    let harmful = [
        "setTimeout(function () { core.setFlag('late', 1); }, 9);",
        "var them = core.status.thisMap.blocks; them.pop();",
        "[core.status.thisMap].forEach(function (floor) { floor.ratio = 2; });",
        "core.plugin.drawLots();",
        "core.getNextItem();",
        "var luck = Math.random(); hero.money += luck;",
        "var luck = 1; if (Math.random() > 0.5) luck = 2; hero.money += luck;",
        "if (Math.random() > 0.5) return; hero.money++;",
        "function more() { more(); more(); hero.money++; } more();",
        "hero.money +=",
    ];
    let commands: Vec<_> = cosmetic.iter().chain(&harmful).map(|body| script(body)).collect();
    let listed: Vec<_> =
        (cosmetic.len()..commands.len()).map(|index| format!("floors/F1.js: events[1,0][{index}]")).collect();
    let imported = talk(commands.into()).import();
    let mut found = places(&imported);
    found.sort_by_key(|place| (place.len(), *place));
    assert_eq!(found, listed);
}

#[test]
fn an_item_runs_its_script_before_its_cells_event_and_its_own_event_after() {
    let mut project = Project::new(json!([[0, BREAD]]));
    project.items["bread"]["itemEffect"] = "hero.money = hero.def / 10".into();
    project.items["bread"]["useItemEvent"] = json!([mark(3)]);
    project.floors[0]["afterGetItem"] = json!({ "1,0": [mark(2)] });
    assert_eq!(gold(&project, "R"), 123);
}

#[test]
fn a_tool_is_used_only_while_its_condition_holds() {
    let mut project = Project::new(json!([[0, HORN, 0, WALL]]));
    project.items["pickaxe"]["canUseItemEffect"] =
        "var there = core.getBlockId(core.nextX(), core.nextY()); there == 'mudWall'".into();
    project.items["pickaxe"]["useItemEffect"] = "core.removeBlock(core.nextX(), core.nextY())".into();
    assert_eq!(end_of(&project, "RI8:RI8:R").pos.col, 3);

    project.items["pickaxe"]["canUseItemEffect"] = "core.rand(2)".into();
    assert_eq!(places(&project.import()), ["items.js: pickaxe.canUseItemEffect"]);
    assert_eq!(end_of_partial(&project, "R2I8:R").pos.col, 2);
}

#[test]
fn tiles_have_scripts_events_and_triggers_of_their_own() {
    let mut project = Project::new(json!([[0, 20, 21], [22, 0, 0]]));
    project.tiles["20"] = json!({ "cls": "terrains", "id": "mat", "canPass": true, "script": "hero.money += x + 1" });
    project.tiles["21"] = json!({ "cls": "terrains", "id": "bell", "event": [mark(5)] });
    project.tiles["22"] = json!({ "cls": "npcs", "id": "bard", "trigger": "sing" });
    assert_eq!(places(&project.import()), ["maps.js: 22.trigger"]);
    assert_eq!(end_of_partial(&project, "R2").hero.gold, 25);
}

#[test]
fn changed_functions_and_plugins_are_listed_if_they_could_affect_play() {
    let functions = "var table = {
        events: { afterBattle: function () { core.drawTip('no fight at all'); }, afterPushBox: function () { core.playSound('a'); } },
        ui: { drawStatusBar: function () { paint(hero.hp); }, drawAbout: function () { core.setFlag('seen', 1); } },
    }";
    let plugins = "var table = {
        glow: function () { this.glow = function () { core.fillRect('ui', 0, 0, 1, 1); }; },
        idle: function () { var wanted = false; if (!wanted) return; core.setFlag('a', 1); },
        rules: function () { core.enemys.getDamageInfo = function () { return 0; }; },
    }";
    let places =
        |functions, plugins| changed_code(functions, plugins).into_iter().map(|one| one.place).collect::<Vec<_>>();
    assert_eq!(
        places(functions, plugins),
        ["functions.js: events.afterBattle", "functions.js: ui.drawAbout", "plugins.js: rules"]
    );
    assert_eq!(places("var table = {", ""), ["functions.js"]);
}

#[derive(Deserialize)]
struct Recipe {
    #[serde(rename = "if")]
    condition: Expr,
    #[serde(rename = "do")]
    body: Script,
}

/// How many walls are left on the first floor, and which floor the hero is on.
fn after_recipe(name: &str, map: serde_json::Value) -> (usize, u16) {
    let text = include_str!("../../../assets/import/tools.ron").replace("TARGET", "mudWall");
    let Recipe { condition, body } = &ron::from_str::<BTreeMap<String, Recipe>>(&text).unwrap()[name];
    let [condition, body] = [ron::to_string(condition).unwrap(), ron::to_string(body).unwrap()];
    let mut project = Project::new(map);
    project.add_floor(json!([[0, 0, WALL]]));
    project.items["pickaxe"] = json!({ "cls": "tools" });
    let fixes = format!(r#"(triggers: [(on: Use, of: "pickaxe", if: {condition}, do: {body})])"#);
    let game = mota::play(mota::tower_of(project.import_with(&fixes).unwrap()), "RI8:").game;
    let wall = game.tower().kind_id_of(symbol("mudWall"));
    let walls = game.tower().floor(0).cells().filter(|&at| game.state().occupant(game.tower(), at) == wall);
    (walls.count(), game.state().pos.floor)
}

#[test]
fn each_stock_tool_acts_where_it_should() {
    let ahead_and_below = json!([[0, HORN, WALL], [WALL, WALL, 0]]);
    let only_below = json!([[0, HORN, 0], [WALL, WALL, 0]]);
    for (name, left) in [("ahead", [2, 2]), ("open ahead", [2, 2]), ("ahead or beside", [2, 1]), ("around", [1, 1])] {
        assert_eq!([&ahead_and_below, &only_below].map(|map| after_recipe(name, map.clone()).0), left, "{name}");
    }
    for (name, end) in [("all", (0, 0)), ("open all", (0, 0)), ("up", (2, 1)), ("down", (2, 0))] {
        assert_eq!(after_recipe(name, only_below.clone()), end, "{name}");
    }
}
