//! Tower folders as people save them, and as they get them wrong.

use std::path::Path;
use std::sync::Arc;

use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::{Fault, Look, Monster, Pos, Thing, Tower};

const LOWER: (&str, &str) = ("map/0.txt", "bbbb\nbacb\nbaib\n");
const UPPER: (&str, &str) = ("map/1.txt", "bbbb\nbyab\nbajb\n");
const MANIFEST: (&str, &str) = ("tower.ron", "(\n  name: \"地窖\",\n  hero: (hp: 470, row: 1, col: 1),\n)\n");

/// Later files replace earlier ones. The place of a fault is made relative to the folder.
fn open_bytes(files: &[(&str, Vec<u8>)]) -> Result<Arc<Tower>, Fault> {
    let folder = tempfile::Builder::new().prefix("我的 塔").tempdir().unwrap();
    std::fs::create_dir(folder.path().join("map")).unwrap();
    crate::support::write_files(folder.path(), files.iter().cloned());
    Tower::open(folder.path()).map_err(|mut fault| {
        fault.place.file = Path::new(&*fault.place.file)
            .strip_prefix(folder.path())
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/")
            .into();
        fault
    })
}

fn open(files: &[(&str, &str)]) -> Result<Arc<Tower>, Fault> {
    open_bytes(&files.iter().map(|&(name, text)| (name, text.into())).collect::<Vec<_>>())
}

#[track_caller]
fn assert_fault(files: &[(&str, &str)], place: &str, words: &str) {
    let fault = open(&[&[LOWER, UPPER], files].concat()).unwrap_err();
    let message = fault.describe(Language::English);
    assert!(message.starts_with(place) && message.contains(words), "{message}");
}

#[test]
fn any_editors_files_read_like_clean_ones() {
    let clean = open(&[LOWER, UPPER, MANIFEST]).unwrap();
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
    type Editor<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let editors: [Editor; 6] = [
        &|text| text.replace('\n', "\r").into(),
        &|text| text.replace('\n', "\r\n").into(),
        &|text| format!("\u{feff}{text}").into(),
        &|text| format!("\n{}\n\n", text.replace('\n', " \t\n\n")).into(),
        &|text| utf16(text, u16::to_le_bytes),
        &|text| utf16(text, u16::to_be_bytes),
    ];
    for editor in editors {
        let saved = open_bytes(&[LOWER, UPPER, MANIFEST].map(|(name, text)| (name, editor(text)))).unwrap();
        assert_eq!(saved.blueprint(), clean.blueprint());
    }
    let renumbered =
        open(&[("map/1.txt", LOWER.1), ("map/02.TXT", UPPER.1), ("map/notes.txt", "?"), MANIFEST]).unwrap();
    assert_eq!(renumbered.fingerprint(), clean.fingerprint());
}

#[test]
fn a_course_folder_equals_the_same_tower_in_ron() {
    let player = ("player.txt", "# 存档\ny = 1\nblood=470\nx=2\nfloor=1\n");
    let data = ("data.txt", "a-Blank-x-　-WHITE\nc-Slime-x-绿-GREEN-60-21-2-3");
    let course = open(&[LOWER, UPPER, player, data]).unwrap();
    let ron = "(hero: (hp: 470, floor: 2, row: 2, col: 1), legend: {'c': Monster(hp: 60, atk: 21, def: 2, gold: 3)})";
    assert_eq!(course.start(), Pos { floor: 1, row: 2, col: 1 });
    assert_eq!(course.fingerprint(), open(&[LOWER, UPPER, ("tower.ron", ron)]).unwrap().fingerprint());
}

#[test]
fn what_a_legend_leaves_out_comes_from_the_standard_one() {
    let ron = "(hero: (row: 0, col: 0), legend: {'c': Monster(hp: 7), 'Q': Monster(hp: 1, atk: 2, def: 3, wins: true, name: \"Boss\", sprite: Bat)})";
    let tower = open(&[("map/1.txt", "acQ"), ("tower.ron", ron)]).unwrap();
    let [slime, boss] = [1, 2].map(|col| tower.initial_kind_at(Pos { floor: 0, row: 0, col }));
    assert_eq!(slime.thing, Thing::Monster(Monster { hp: 7, atk: 20, def: 1, gold: 1, ..Monster::default() }));
    assert_eq!((slime.look, slime.describe(Language::Chinese)), (Look::GreenSlime, "绿史莱姆".into()));
    assert_eq!((boss.look, boss.describe(Language::Chinese)), (Look::Bat, "Boss".into()));
}

#[test]
fn faults_in_floors_name_the_file_line_and_column() {
    let floor = |text| [MANIFEST, ("map/1.txt", text)];
    assert_fault(&floor("bbbb\n\n  by?b\nbajb"), "map/1.txt:3:5", "unknown letter '?'");
    assert_fault(&floor("bbb\nbyab\nbajb"), "map/1.txt:1:4", "3 cells");
    assert_fault(&floor("bbbb\nbyjb\nbajb"), "map/1.txt:3:3", "doubled");
    assert_fault(&floor("bbbb\nbyab\nbaab"), "map/0.txt:3:3", "with stairs down");
    assert_fault(&floor("bbbb\nbaab\nbajb"), "map", "neither a treasure");
    assert_fault(&floor(""), "map/1.txt", "empty");
    assert_fault(&[("map/3.txt", "a")], "map/2.txt", "missing");
}

#[test]
fn faults_in_settings_name_the_file_line_and_column() {
    let ron = |text| [("tower.ron", text)];
    assert_fault(&ron("(\nhero: (helth: 5))"), "tower.ron:2:", "helth");
    assert_fault(&ron("(\nhero: (hp: 0))"), "tower.ron:2:", "1–1000000000");
    assert_fault(&ron("(\nhero: (atk: -1))"), "tower.ron:2:", "found '-1'");
    assert_fault(&ron("(\nhero: (row: 0, col: 0))"), "tower.ron:2:1", "inside a wall");
    assert_fault(&ron("(\nhero: (floor: 3))"), "tower.ron:2:1", "off the map");
    assert_fault(&ron("(legend: {\n'Q': Monster(hp: 5)})"), "tower.ron:2:1", "needs atk");
    assert_fault(&ron("(legend: {'c': Floor,\n'c': Wall})"), "tower.ron:2:", "twice");
    assert_fault(&ron("(legend: {\n'c': Monster(hq: 5)})"), "tower.ron:2:", "hq");
    assert_fault(&[("player.txt", "x=1\nblood = 1000000001")], "player.txt:2:9", "1000000001");
    assert_fault(&[("player.txt", "blod=1")], "player.txt:1:1", "blod");
    assert_fault(&[("data.txt", "\nc-Slime-x-绿-GREEN-50--20-1-1")], "data.txt:2:1", "negative");
}

#[test]
fn a_fault_is_not_placed_in_a_comment_or_a_name_that_has_the_same_words() {
    let decoys = "// hero, floors, legend, 'Q', orc.svg\n(name: \"hero floors 'Q' orc.svg\", /* (hero: /* 'Q' */ */\n";
    let cases = [
        ("  hero: (row: 0, col: 0))", "3:3", "inside a wall"),
        ("  hero: (floor: 3))", "3:3", "off the map"),
        ("hero: (row: 1, col: 1),\n floors: {3: (theme: Moss)})", "4:2", "floor 3"),
        ("hero: (row: 1, col: 1), pictures: {'Q': \"a.svg\"},\nlegend: {'Q': Monster(hp: 5)})", "4:10", "needs atk"),
        ("hero: (row: 1, col: 1),\nlegend: {'\\'': Wall, '\\u{51}': Monster(hp: 5)})", "4:22", "needs atk"),
        ("hero: (row: 1, col: 1),\npictures: {'c': \"orc.svg\"})", "4:18", "orc.svg"),
    ];
    for (rest, place, words) in cases {
        assert_fault(&[("tower.ron", &format!("{decoys}{rest}"))], &format!("tower.ron:{place}:"), words);
    }
    assert_fault(&[("player.txt", "# x is the row\ny=0\n x=0")], "player.txt:3:2:", "inside a wall");
}

#[test]
fn faults_in_abilities_and_people_are_named() {
    let fault = |entries: &str, words| {
        assert_fault(&[("tower.ron", &format!("(hero: (row: 1, col: 1),\n{entries})"))], "tower.ron:2:", words)
    };
    fault("legend: {'c': Monster(abilities: [Vampire(101)])}", "0–100");
    fault("legend: {'c': Monster(abilities: [Fixed(1), Fixed(2)])}", "Fixed is given twice");
    fault("legend: {'c': Monster(abilities: [Flying])}", "FirstStrike");
    fault("legend: {'c': Monster(abilities: [Dodge(5)])}", "Dodge works only under the Fate rules");
    fault("legend: {'c': Merchant(wares: [])}", "from 1 to 9 wares");
    fault("legend: {'c': Merchant(wares: [(price: 1, gives: (gold: 2))])}", "cannot sell gold");
    fault("legend: {'c': Trader(gives: (hp: 1))}", "needs the field takes");
    fault("floors: {3: (theme: Moss)}", "floor 3");
    let unguarded = "(hero: (row: 1, col: 1), legend: {'c': Gate(guards: \"d\")})";
    assert_fault(&[("tower.ron", unguarded)], "map/0.txt:2:3", "guards");
}

#[test]
fn limits_are_refused_by_name() {
    assert_fault(&[("map/1.txt", &"b".repeat(129))], "map/1.txt:1:129", "128×128");
    assert_fault(&[("map/1.txt", &"b\n".repeat(129))], "map/1.txt:129:1", "128×128");
    assert_fault(&[("map/1.txt", &"\n".repeat((4 << 20) + 1))], "map/1.txt", "4 MiB");
    let names: Vec<_> = (0..=500).map(|number| format!("map/{number}.txt")).collect();
    assert_fault(&names.iter().map(|name| (name.as_str(), "a")).collect::<Vec<_>>(), "map", "500 floors");
    let letters: Vec<_> = ('一'..).take(204).collect();
    let legend: String =
        letters.iter().map(|letter| format!("'{letter}': Monster(hp: 1, atk: 1, def: 1, gold: 0),")).collect();
    let manifest = format!("(rules: Fate(levels: []), hero: (row: 4, col: 0), legend: {{{legend}}})");
    let rows: Vec<_> = letters.chunks(51).map(String::from_iter).chain(["a".repeat(50) + "y"]).collect();
    assert_fault(
        &[("map/0.txt", &rows.join("\n")), ("map/1.txt", "a"), ("tower.ron", &manifest)],
        "tower.ron:1:51",
        "200 kinds",
    );
}

#[test]
fn text_from_a_tower_cannot_steer_a_terminal() {
    let named = open(&[LOWER, UPPER, ("tower.ron", "(name: \"a\\u{1b}[2J\", hero: (row: 1, col: 1))")]).unwrap();
    assert_eq!(named.name(Language::English), "a?[2J");
    let fault = open(&[("map/1.txt", "a\u{1b}y"), MANIFEST]).unwrap_err();
    assert!(!fault.describe(Language::English).contains('\u{1b}'));
}

#[cfg(unix)]
#[test]
fn no_file_of_a_tower_may_be_a_link_out_of_its_folder() {
    for name in ["tower.ron", "par.txt", ".saving.ron", "map/1.txt", "map"] {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("tower");
        let path = root.join(name);
        crate::support::write_files(
            &root,
            [("tower.ron", "(hero: (row: 0, col: 0))"), ("map/1.txt", "ay"), ("par.txt", "d")],
        );
        if name == ".saving.ron" {
            std::fs::copy(crate::support::in_project("tests/stored/v1/journal.ron"), &path).unwrap();
        }
        for (place, is_read) in [(root.join("inside"), true), (folder.path().join("outside"), false)] {
            std::fs::rename(path.canonicalize().unwrap(), &place).unwrap();
            let _ = std::fs::remove_file(&path);
            std::os::unix::fs::symlink(&place, &path).unwrap();
            let problem = Tower::open(&root).err().map(|fault| fault.problem);
            assert_eq!(problem, (!is_read).then_some(magic_tower::tower::definition::Problem::LinkOut), "{name}");
        }
    }
}
