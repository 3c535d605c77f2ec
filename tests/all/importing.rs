//! A mota-js project's files, tiles, monsters and pictures; fixes; and the folder that an import writes.

use std::io::Write;
use std::path::Path;

use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::{Ability, Direction, Fault, Good, Kind, Problem, Symbol, Tower};
use magic_tower::tower::import::{self, Imported};
use magic_tower::tower::rules::State;
use resvg::tiny_skia::{Color, Paint, Pixmap, Rect, Transform};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::mota::{self, BREAD, DOOR, HORN, IMP, KEY, Project, SELLER, WALL};
use crate::support::process::{finish, program};
use crate::support::{files_in, write_files};

fn corridor() -> Project {
    Project::new(json!([[0, KEY, DOOR, IMP, BREAD, WALL]]))
}

fn end_of(project: &Project, route: &str) -> State {
    project.play(route).game.state().clone()
}

fn kind<'a>(tower: &'a Tower, name: &str) -> &'a Kind {
    tower.kind(tower.kind_id_of(name.parse::<Symbol>().unwrap()).unwrap())
}

fn places(imported: &Imported) -> Vec<&str> {
    imported.skipped().iter().map(|skipped| skipped.place.as_str()).collect()
}

fn fault_in(folder: &Path) -> Fault {
    import::import(folder, None).err().unwrap()
}

#[test]
fn a_floors_label_loses_its_word_for_floor() {
    for (name, label) in [("第 3 层", "3"), ("B2楼", "B2"), ("顶层", "顶层"), ("7", "7")] {
        let mut project = corridor();
        project.floors[0]["name"] = name.into();
        assert_eq!(project.import().blueprint.manifest.floors[&1].label.as_deref(), Some(label));
    }
}

/// The same tower as a project of version 2.5 has it.
fn in_old_form(mut project: Project) -> Project {
    project.data["flags"]["portalWithoutTrigger"] = true.into();
    project.data["values"]["redJewel"] = 4.into();
    project.items = json!({
        "items": { "yellowKey": { "cls": "keys" }, "bread": { "cls": "items" } },
        "itemEffect": { "bread": "core.status.hero.hp += 30 * ratio" },
    });
    project.tiles["3"] = json!({ "cls": "terrains", "id": "yellowDoor", "trigger": "openDoor" });
    project.enemies["imp"]["experience"] = 9.into();
    project
}

#[test]
fn a_project_becomes_a_tower_that_plays_by_its_rules() {
    let mut project = corridor();
    project.floors[0]["ratio"] = 2.into();
    assert!(project.import().skipped().is_empty());
    // The door and the fight each take a move of their own.
    let state = end_of(&project, "R7");
    assert_eq!((state.pos.col, state.hero.hp, state.hero.gold, state.xp), (4, 1000 - 15 + 60, 3, 2));

    let tower = project.tower();
    assert_eq!(tower.name(Language::English), "Cellar");
    assert_eq!(tower.floor_name(Language::Chinese, 0).unwrap(), "Vault F1");
    assert_eq!(kind(&tower, "imp").describe(Language::Chinese), "小鬼");
    assert_eq!(kind(&tower, "imp").describe(Language::English), "Imp");
    assert_eq!(tower.kind_id_of("pickaxe".parse::<Symbol>().unwrap()), None);
}

#[test]
fn the_hero_begins_with_what_the_project_gives_him() {
    let mut project = corridor();
    project.hero()["mdef"] = 6.into();
    project.hero()["exp"] = 5.into();
    project.hero()["loc"] = json!({ "x": 1, "y": 0, "direction": "left" });
    project.hero()["items"]["tools"] = json!({ "yellowKey": 2, "pickaxe": 1 });
    assert_eq!(end_of(&project, "").facing, Direction::Left);
    let state = end_of(&project, "I8:R3");
    assert_eq!((state.hero.atk, state.hero.hp, state.xp), (25, 1000 - 15 + 6, 7));
}

#[test]
fn old_versions_have_other_names_and_meanings() {
    let mut project = in_old_form(corridor());
    project.floors[0]["item_ratio"] = 3.into();
    let state = end_of(&project, "R7");
    assert_eq!((state.pos.col, state.hero.hp, state.xp), (4, 1000 - 15 + 90, 9));

    // Then `cannotIn` named the way that the hero moves, and now it names the side.
    let mut project = Project::new(json!([[0, 20, 0]]));
    project.tiles["20"] = json!({ "cls": "terrains", "id": "valve", "noPass": false, "cannotIn": ["right"] });
    assert_eq!(end_of(&project, "R2").pos.col, 2);
    assert_eq!(end_of(&in_old_form(project), "R2").pos.col, 0);
}

#[test]
fn old_ice_lies_on_the_map_and_old_lights_go_out() {
    let mut project = in_old_form(Project::new(json!([[0, 20, 20, 0, 21, 0]])));
    project.tiles["20"] = json!({ "cls": "terrains", "id": "ski", "noPass": false, "trigger": "ski" });
    project.tiles["21"] = json!({ "cls": "terrains", "id": "light", "noPass": false, "trigger": "changeLight" });
    project.tiles["22"] = json!({ "cls": "terrains", "id": "darkLight" });
    assert_eq!(end_of(&project, "R").pos.col, 3);
    assert_eq!(end_of(&project, "R3L").pos.col, 5);
}

#[test]
fn files_are_read_in_any_form_that_a_browser_takes() {
    let expected = corridor().import().blueprint;
    let loose =
        |text: &str| format!("\u{feff}// a = {{\r\n{};", text.replace('\n', " // note\r\n").replace("\"hp\"", "hp"));
    let zipped = |text: &str| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        encoder.write_all(text.as_bytes()).unwrap();
        encoder.finish().unwrap()
    };
    let files = corridor().files();
    let bundle = |are_floors: bool| {
        let parts = files.iter().filter(|(name, _)| name.starts_with("floors") == are_floors);
        parts.map(|(_, text)| text.replace("true", "!0") + ";").collect::<String>().into_bytes()
    };
    let forms: [Vec<(String, Vec<u8>)>; 3] = [
        files.iter().map(|(name, text)| (name.clone(), loose(text).into())).collect(),
        files.iter().map(|(name, text)| (name.clone(), zipped(text))).collect(),
        vec![("project.min.js".into(), bundle(false)), ("floors.min.js".into(), bundle(true))],
    ];
    for form in forms {
        let folder = tempdir().unwrap();
        write_files(&folder.path().join("project"), form);
        assert!(import::is_project(folder.path()) && import::is_project(&folder.path().join("project")));
        assert_eq!(import::import(folder.path(), None).unwrap().blueprint, expected);
    }
}

fn abilities_of(project: &Project) -> Vec<Ability> {
    kind(&project.tower(), "imp").thing.monster().unwrap().abilities.clone()
}

fn with_specials(fields: Value) -> Project {
    let mut project = corridor();
    project.enemies["imp"].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    project
}

fn written(abilities: &str) -> Vec<Ability> {
    magic_tower::platform::storage::ron_options().from_str(abilities).unwrap()
}

#[test]
fn every_stock_special_has_its_ability() {
    let project = with_specials(json!({
        "special": Vec::from_iter(1..=27), "n": 5, "breakArmor": 0.25, "vampire": 0.07, "add": true, "zone": 8, "range": 2,
        "zoneSquare": true, "repulse": 9, "atkValue": 1, "defValue": 2, "damage": 11, "laser": 12, "hpBuff": 10,
        "defBuff": -20, "haloRange": 3, "haloAdd": true,
    }));
    let expected = "[FirstStrike, Magic, Sturdy, ArmourBreak(25), Counter(29), Purify(200), Imitate, Drain(7), Infect, Weaken,
        Curse, WideZone(8, 2, Square), Pincer, Hatred, Repulse(9, Square), Explode, Invincible, Degrade(1, 2), Fixed(11),
        Respawn, Laser(12), Aura(hp: 10, def: -20, range: 3, stacks: true), Support, Capture(Square), MultiHit(30)]";
    assert_eq!(abilities_of(&project), written(expected));
    assert!(project.import().skipped().is_empty());
}

#[test]
fn older_specials_share_their_fields() {
    let mut project = with_specials(json!({ "special": [7, 15, 18], "value": 6, "defValue": 0.75, "laser": null }));
    assert_eq!(abilities_of(&project), written("[ArmourBreak(75), Zone(6), Repulse(6, Cross)]"));
    project = in_old_form(project);
    assert_eq!(abilities_of(&project), written("[ArmourBreak(50), Zone(6), Repulse(6, Cross)]"));
}

#[test]
fn what_cannot_be_said_is_listed_only_for_kinds_in_use() {
    let mut project = with_specials(json!({ "special": [1, 99], "hp": 5e12 }));
    project.enemies["unused"] = json!({ "hp": 1, "special": 98 });
    project.tiles["1"]["trigger"] = "whisper".into();
    project.floors[0]["ratio"] = 1.5.into();
    let imported = project.import();
    assert_eq!(
        places(&imported),
        ["enemys.js: imp", "enemys.js: special 99", "floors/F1.js: ratio", "maps.js: 1.trigger"]
    );
    assert!(imported.skipped().iter().all(|skipped| skipped.what.en.is_some() && skipped.what.zh.is_some()));
    assert_eq!(kind(&mota::tower_of(imported), "imp").thing.monster().unwrap().hp, 1_000_000_000);
}

#[test]
fn a_monster_that_can_be_walked_through_is_listed() {
    let mut project = corridor();
    project.tiles["7"]["canPass"] = true.into();
    assert_eq!(places(&project.import()), ["maps.js: 7"]);
}

#[test]
fn the_manifest_is_written_as_a_person_would() {
    let mut project = Project::new(json!(vec![[0; 13]; 3]));
    project.floors[0]["bgmap"] = json!(vec![[WALL; 13]; 2]);
    project.floors[0]["title"] = "It's a \"vault\" \\'".into();
    let manifest = project.import().blueprint.manifest;
    let text = magic_tower::tower::draft::manifest_text(&manifest, None);
    assert!(text.contains(r#""facing": "'right'""#) && text.contains("(kind: \"ground_mudWall\", at: [\n"), "{text}");
    assert!(text.lines().any(|line| line.trim_start().starts_with("(0, 0), (0, 1), ")), "{text}");
    assert_eq!(magic_tower::tower::definition::Manifest::parse("", &text).unwrap(), manifest);
}

#[test]
fn a_door_takes_its_keys_or_only_looks_at_them() {
    let passes = |keys: Value, route: &str| {
        let mut project = Project::new(json!([[0, HORN, 20, 20, 0]]));
        project.tiles["20"] =
            json!({ "cls": "animates", "id": "hatch", "trigger": "openDoor", "doorInfo": { "keys": keys } });
        end_of(&project, route).pos.col
    };
    assert_eq!(passes(json!({ "pickaxe": 1 }), "R6"), 2);
    assert_eq!(passes(json!({ "pickaxe:o": 1 }), "R6"), 4);
    assert_eq!(passes(json!({ "pickaxe": 2 }), "R6"), 1);
    assert_eq!(passes(json!({ "noSuchKey": 1 }), "R6"), 1);
    assert_eq!(passes(json!({}), "R6"), 4);
}

#[test]
fn a_false_wall_is_named_as_a_true_one() {
    let mut project = Project::new(json!([[0, 20, WALL]]));
    project.tiles["20"] = json!({ "cls": "animates", "id": "fakeWall", "name": "假墙", "trigger": "openDoor", "doorInfo": { "keys": {} } });
    let tower = project.tower();
    for language in [Language::English, Language::Chinese] {
        assert_eq!(kind(&tower, "fakeWall").describe(language), kind(&tower, "mudWall").describe(language));
    }
    assert_eq!(end_of(&project, "R2").pos.col, 1);
}

#[test]
fn the_background_slides_and_bars_sides_but_is_never_solid() {
    let mut project = Project::new(json!([[0, 0, 0, 0, 0, 0]]));
    project.tiles["20"] = json!({ "cls": "terrains", "id": "ski", "trigger": "ski", "canPass": true });
    project.floors[0]["bgmap"] = json!([[0, WALL, 20, 0, 0, 0]]);
    project.floors[0]["fgmap"] = json!([[0, 0, 0, 20]]);
    project.floors[0]["cannotMove"] = json!({ "4,0": ["right"] });
    project.floors[0]["cannotMoveIn"] = json!({ "3,0": ["right"] });
    assert_eq!(end_of(&project, "R2").pos.col, 3);
    assert_eq!(end_of(&project, "R9").pos.col, 4);
    assert_eq!(end_of(&project, "R9L").pos.col, 4);
}

#[test]
fn nets_harm_unless_the_hero_has_the_amulet() {
    let mut project = Project::new(json!([[0, 20, 21, 0]]));
    project.tiles["20"] = json!({ "cls": "animates", "id": "lavaNet", "canPass": true });
    project.tiles["21"] = json!({ "cls": "animates", "id": "poisonNet", "canPass": true, "trigger": "passNet" });
    assert_eq!(end_of(&project, "R3").hero.hp, 1000 - 7 - 3);
    project.items["amulet"] = json!({ "cls": "constants" });
    project.hero()["items"]["constants"]["amulet"] = 1.into();
    assert_eq!(end_of(&project, "R3").hero.hp, 1000);
}

/// Squares of one side, each with its row and column in its red and green.
fn sheet(cols: u8, rows: u8, side: u8) -> Vec<u8> {
    let side = f32::from(side);
    let mut sheet = Pixmap::new(u32::from(cols) * side as u32, u32::from(rows) * side as u32).unwrap();
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let mut paint = Paint::default();
        paint.set_color(Color::from_rgba8(row, col, 0, 255));
        let square = Rect::from_xywh(f32::from(col) * side, f32::from(row) * side, side, side).unwrap();
        sheet.fill_rect(square, &paint, Transform::identity(), None);
    }
    sheet.encode_png().unwrap()
}

/// The squares of its sheet that the top left and the bottom right of a picture come from.
fn corners(kind: &Kind) -> [(u8, u8); 2] {
    let picture = Pixmap::decode_png(kind.picture.as_ref().unwrap().bytes()).unwrap();
    [picture.pixels()[0], *picture.pixels().last().unwrap()].map(|pixel| (pixel.red(), pixel.green()))
}

#[test]
fn pictures_are_cut_from_the_sheets() {
    let mut project = Project::new(json!([[0, IMP, SELLER, 10_005], [20, 20, 0, 0], [20, 20, 0, 20]]));
    project.data["main"]["tilesets"] = json!(["more.png"]);
    project.tiles["10"]["cls"] = "npc48".into();
    project.icons["npc48"] = json!({ "oldPedlar": 1 });
    project.tiles["20"] = json!({ "cls": "autotile", "id": "pond" });
    let folder = tempdir().unwrap();
    project.write(folder.path());
    let sheets = [
        ("materials/enemys.png", sheet(2, 3, 32)),
        ("images/npc48.png", sheet(8, 6, 16)),
        ("tilesets/More.png", sheet(4, 2, 32)),
        ("autotiles/pond.png", sheet(6, 8, 16)),
    ];
    write_files(folder.path(), sheets);
    let tower = mota::tower_of(import::import(folder.path(), None).unwrap());
    assert_eq!(corners(kind(&tower, "imp")), [(1, 0), (1, 0)]);
    assert_eq!(corners(kind(&tower, "oldPedlar")), [(3, 0), (5, 1)]);
    assert_eq!(corners(kind(&tower, "X10005")), [(1, 1), (1, 1)]);

    let on = |row, col| tower.initial_kind_at(tower.cells().find(|pos| (pos.row, pos.col) == (row, col)).unwrap());
    // The pond's top right corner, and a cell that only the map's edges join.
    assert_eq!(corners(on(1, 1)), [(2, 2), (5, 5)]);
    assert_eq!(corners(on(2, 3)), [(2, 0), (5, 3)]);
}

#[test]
fn an_error_names_the_file() {
    let broken = [
        ("maps.js", "var maps = {\n  1: { id: ]"),
        ("enemys.js", "var enemys = 5"),
        ("floors/F1.js", "main.floors.F1 = {}"),
        ("floors/F1.js", "main.floors.F1 = { map: [], width: 999 }"),
        ("data.js", "var data = { main: { floorIds: ['F1', 'F1'] } }"),
        ("data.js", "var data = { main: { floorIds: ['../items'] } }"),
        ("data.js", "var data = { main: { floorIds: ['F1'] }, firstData: { floorId: 'F9' } }"),
    ];
    for (name, text) in broken {
        let folder = tempdir().unwrap();
        corridor().write(folder.path());
        write_files(folder.path(), [(name, text)]);
        assert!(Path::new(&*fault_in(folder.path()).place.file).ends_with(name), "{text}");
        std::fs::remove_file(folder.path().join("items.js")).unwrap();
        assert!(fault_in(folder.path()).place.file.ends_with("items.js"));
    }
    assert_eq!(fault_in(tempdir().unwrap().path()).problem, Problem::NotAProject);
}

#[test]
fn changes_to_the_engine_are_listed() {
    let game = tempdir().unwrap();
    let folder = game.path().join("project");
    corridor().write(&folder);
    let control =
        "control.prototype.checkBlock = function () { heal() }\ncontrol.prototype.drawHero = function () { wave() }";
    let page = "<script src='libs/thirdparty/a.js'></script><script src=\"luck.js?v=2\"></script><script id='a' src='main.js'>";
    let files =
        [("libs/control.js", control), ("libs/maps.js", "}"), ("libs/items.js", "a=1,b=2"), ("index.html", page)];
    write_files(game.path(), files);
    assert!(import::import(&folder, None).unwrap().skipped().is_empty(), "without main.js, this is no game's folder");

    write_files(game.path(), [("main.js", "")]);
    for named in [game.path(), &folder] {
        let expected = ["index.html: luck.js", "libs/control.js: checkBlock", "libs/items.js", "libs/maps.js"];
        assert_eq!(places(&import::import(named, None).unwrap()), expected);
    }
}

#[test]
fn the_rest_of_the_engine_is_listed_where_it_could_change_play() {
    let game = tempdir().unwrap();
    corridor().write(&game.path().join("project"));
    let listed = || places(&import::import(game.path(), None).unwrap()).join(", ");
    let main = "function main() { this.useCompress = false; this.loadList = ['ui', 'core']; this.pureData = ['data'] }";
    let ui = "ui.prototype.drawBook = function () { paint() }";
    write_files(game.path(), [("main.js", main), ("libs/ui.js", ui), ("libs/libs.min.js", "a=1")]);
    assert_eq!(listed(), "");

    let changes = [
        ("libs/ui.js", "ui.prototype.drawBook = function () { core.status.hero.hp += 1 }", "libs/ui.js: drawBook"),
        ("libs/utils.js", "utils.prototype.calValue = function () { return 7 }", "libs/utils.js: calValue"),
        ("libs/core.js", "(function () { maps.prototype.noPass = function () {} })()", "libs/core.js"),
        ("index.html", "<script>main.init()</script><script>core.addItem('fly')</script>", "index.html"),
        ("main.js", "main.prototype.listen = function () { core.setFlag('a', 1) }", "main.js: listen"),
        ("main.js", "function main() { this.loadList = ['luck', 'core'] }", "main.js: libs/luck.js"),
        ("main.js", "function main() { this.useCompress = true }", "libs/libs.min.js"),
    ];
    for (file, text, place) in changes {
        write_files(game.path(), [(file, text)]);
        assert_eq!(listed(), place);
        write_files(game.path(), [(file, "")]);
    }
}

#[test]
fn code_beside_a_files_table_is_listed() {
    let listed = |file: &str, text: &str| {
        let folder = tempdir().unwrap();
        corridor().write(folder.path());
        let before = std::fs::read_to_string(folder.path().join(file)).unwrap_or_default();
        write_files(folder.path(), [(file, format!("{before}\n{text}"))]);
        places(&import::import(folder.path(), None).unwrap()).join(", ")
    };
    assert_eq!(listed("enemys.js", "console.log('read')"), "");
    assert_eq!(listed("enemys.js", "enemys_1.imp.hp *= 2"), "enemys.js");
    assert_eq!(listed("floors/F1.js", "main.floors.F1.map[0][1] = 1"), "floors/F1.js");
    assert_eq!(listed("plugins.js", "var plugins = { a: function () {}, b: 1 }"), "");
    for plugins in ["var p = {}; core.addItem('fly')", "var p = { a: core.addItem('fly') }", "var p = { ...more }"] {
        assert_eq!(listed("plugins.js", plugins), "plugins.js", "{plugins}");
    }
}

#[test]
fn the_hero_arrives_at_his_start_however_the_opening_ends() {
    let away = json!({ "type": "changeFloor", "floorId": "F2", "loc": [1, 0], "direction": "up" });
    let exit = json!({ "type": "exit" });
    for opening in [json!([away]), json!([exit]), json!([away, exit])] {
        let mut project = corridor();
        project.add_floor(json!([[0, 0]]));
        project.floors[0]["eachArrive"] =
            json!([{ "type": "setValue", "name": "status:atk", "operator": "+=", "value": "1" }]);
        project.data["firstData"]["startText"] = opening;
        let state = end_of(&project, "");
        assert_eq!((state.pos.floor, state.pos.col, state.facing), (0, 0, Direction::Right));
        assert_eq!(state.figure(Good::Atk), 21);
    }
}

#[test]
fn a_door_with_an_empty_event_stays_shut() {
    let mut project = corridor();
    assert_eq!(end_of(&project, "R3").pos.col, 2);
    project.tiles[DOOR.to_string()]["event"] = json!([]);
    assert_eq!(end_of(&project, "R3").pos.col, 1);
}

#[test]
fn partitions_that_forget_floors_are_listed() {
    let mut project = corridor();
    project.data["main"]["floorPartitions"] = json!([["F1", "F1"]]);
    assert_eq!(places(&project.import()), ["data.js: main.floorPartitions"]);
}

#[test]
fn a_constant_is_held_only_once() {
    let mut project = Project::new(json!([[0, HORN, HORN]]));
    assert_eq!(end_of(&project, "R2").held("pickaxe".parse().unwrap()), 2);
    project.items["pickaxe"]["cls"] = "constants".into();
    assert_eq!(end_of(&project, "R2").held("pickaxe".parse().unwrap()), 1);
}

#[test]
fn nothing_outside_the_project_is_read() {
    let outer = tempdir().unwrap();
    let folder = outer.path().join("project");
    let mut project = Project::new(json!([[0, IMP, 10_000]]));
    project.data["main"]["tilesets"] = json!(["../../private.png"]);
    project.write(&folder);
    write_files(outer.path(), [("private.png", sheet(2, 2, 32))]);
    assert!(matches!(fault_in(&folder).problem, Problem::BadFileName(_)));

    #[cfg(unix)]
    {
        corridor().write(&folder);
        std::fs::create_dir(folder.join("materials")).unwrap();
        std::os::unix::fs::symlink(outer.path().join("private.png"), folder.join("materials/enemys.png")).unwrap();
        assert_eq!(fault_in(&folder).problem, Problem::LinkOut);
    }
}

#[test]
fn only_an_unedited_import_is_written_over() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let mut taller = corridor();
    taller.add_floor(json!([[0]]));
    import::write(folder, &taller.import()).unwrap();
    import::write(folder, &corridor().import()).unwrap();
    assert_eq!(Tower::open(folder).unwrap().floors().len(), 1);
    // As an import that was cut short leaves it.
    std::fs::remove_file(folder.join("tower.ron")).unwrap();
    import::write(folder, &taller.import()).unwrap();
    assert_eq!(Tower::open(folder).unwrap().floors().len(), 2);

    for name in ["tower.ron", "map/1.txt", "par.txt", "map/notes.txt", "old/1.txt"] {
        let folder = tempdir().unwrap();
        import::write(folder.path(), &corridor().import()).unwrap();
        write_files(folder.path(), [(name, "mine")]);
        let before = files_in(folder.path());
        assert!(import::write(folder.path(), &taller.import()).is_err(), "{name}");
        assert_eq!(files_in(folder.path()), before);
    }
}

#[test]
fn fixes_are_laid_over_the_import() {
    let project = with_specials(json!({ "special": 99 }));
    let fixes = r#"(
        covers: { "enemys.js: special *": "It doubles the gold" },
        options: (stay_put: false, formulas: { Gold: "is(foe, 'rich') ? 2 * base : base" }),
        groups: { "rich": ["imp"] },
        variables: { "bonus": 4 },
        legend: { "bread": Item(def: 1) },
        routines: { "reward": [Give("atk", "bonus"), Give("pickaxe", 1)] },
        floors: { "F1": (triggers: [(on: Pickup, at: [(0, 4)], do: [Call("reward")])]) },
    )"#;
    let imported = project.import_with(fixes).unwrap();
    assert!(imported.skipped().is_empty());
    let tower = mota::tower_of(imported);
    assert_eq!(kind(&tower, "bread").describe(Language::Chinese), "面包");
    let hero = mota::play(tower, "R4I8:").game.state().hero;
    assert_eq!((hero.gold, hero.def, hero.atk), (6, 11, 29));
}

#[test]
fn a_projects_own_fixes_are_taken_unless_others_are_named() {
    let folder = tempdir().unwrap();
    corridor().write(folder.path());
    write_files(folder.path(), [("fixes.ron", r#"(name: "Own")"#), ("other.ron", r#"(name: "Other")"#)]);
    let name_with =
        |fixes: Option<&Path>| import::import(folder.path(), fixes).unwrap().blueprint.manifest.name.unwrap();
    assert_eq!(name_with(None), "Own");
    assert_eq!(name_with(Some(&folder.path().join("other.ron"))), "Other");
}

#[test]
fn a_fix_for_something_that_is_not_there_is_an_error() {
    let fault = |fixes: &str| corridor().import_with(fixes).err().unwrap();
    let unknown_place = fault("(\n  covers: { \"plugins.js: gone\": \"\" })");
    assert_eq!(unknown_place.problem, Problem::NoSuchPlace("plugins.js: gone".into()));
    assert_eq!(unknown_place.place.line_and_column, Some((2, 13)));
    assert_eq!(fault(r#"(floors: { "F2": () })"#).problem, Problem::NoFloorWithId("F2".into()));
    for fixes in ["(lgend: {})", r#"(triggers: [(on: Step, do: [Call("nothing")])])"#] {
        assert!(fault(fixes).place.file.ends_with("fixes.ron"), "{fixes}");
    }
}

#[test]
fn the_command_line_imports_and_replays() {
    let home = tempdir().unwrap();
    let run = |words: &[&str]| finish(&mut program(home.path(), words), "");
    let mut project = with_specials(json!({ "special": 99 }));
    project.floors[0]["afterBattle"] =
        json!({ "3,0": [{ "type": "setValue", "name": "status:money", "value": "-8" }] });
    project.write(&home.path().join("game/project"));
    write_files(home.path(), [("a.h5route", mota::recording("R4", "")), ("b.h5route", mota::recording("RI8:", ""))]);

    let (code, output) = run(&["import", "game", "tower", "--json"]);
    assert_eq!(
        (code, &serde_json::from_str::<Value>(&output).unwrap()["skipped"][0]["where"]),
        (0, &json!("enemys.js: special 99"))
    );
    assert!(run(&["import", "game/project", "tower"]).1.contains("approximate"));
    assert_eq!(run(&["import", "game", "game"]).0, 1);
    assert_eq!(run(&["check", "tower"]).0, 0);

    let report: Value = serde_json::from_str(&run(&["replay", "tower", "a.h5route", "--json"]).1).unwrap();
    assert_eq!(
        [&report["gold"], &report["xp"], &report["mdef"], &report["stopped_at"]],
        [&json!(-8), &json!(2), &json!(0), &Value::Null]
    );
    assert!(run(&["replay", "tower", "b.h5route"]).1.contains("stops at action 2, “I8:”"));
}
