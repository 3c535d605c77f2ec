//! Kinds that have names in place of letters.

use std::path::Path;

use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::{Entry, Notation, Pos, Symbol, Thing, Tower, row_text};
use magic_tower::tower::draft::{Document, Draft, Edit, SymbolRefusal};
use magic_tower::tower::history::{Game, Slots};
use tempfile::tempdir;

use crate::support::{bots, moves, towers, write_files};

const MANIFEST: &str = r#"(hero: (row: 0, col: 0), legend: {
    "slime_king": Monster(hp: 5, atk: 1, def: 0), // the guard
    "铁门": Gate(guards: "[slime_king] c"),
})"#;

fn symbol(text: &str) -> Symbol {
    text.parse().unwrap()
}

fn at(col: u8) -> Pos {
    Pos { floor: 0, row: 0, col }
}

fn write_tower(root: &Path, manifest: &str, floor: &str) {
    write_files(root, [("tower.ron", manifest), ("map/1.txt", floor)]);
}

#[test]
fn a_row_turns_into_symbols_and_back() {
    let read = |notation: Notation, row| notation.symbols(row).collect::<Vec<_>>();
    let row = read(Notation::LettersAndNames, " a [slime_king]\t[c]]");
    assert_eq!(row, ["a", "slime_king", "c", "]"].map(symbol));
    assert_eq!(row_text(row), "a[slime_king]c]");
    assert_eq!(read(Notation::LettersAndNames, "[a b][]"), ["[", "a", "b", "]", "[", "]"].map(symbol));
    assert_eq!(read(Notation::LettersOnly, "[ab]"), ["[", "a", "b", "]"].map(symbol));
}

#[test]
fn a_named_guard_opens_a_named_gate_and_the_game_can_be_saved() {
    let tower = towers::tower(MANIFEST, &["a[slime_king][铁门]y"]);
    assert_eq!(tower.floor(0).cols, 4);
    assert_eq!(tower.initial_kind_at(at(2)).thing, Thing::Gate(vec![symbol("slime_king"), 'c'.into()]));
    assert_eq!(tower.kind_id_of(symbol("slime_king")), Some(tower.initial_kind_id_at(at(1))));
    assert_eq!(tower.kind_id_of(symbol("slime")), None);

    let mut game = Game::new(tower.clone());
    bots::play(&mut game, &moves("ddd"));
    assert!(game.state().won);
    let home = tempdir().unwrap();
    let slots = Slots::new(home.path());
    slots.quick_save(&game).unwrap();
    assert_eq!(slots.quick_load(&tower).unwrap().unwrap().state(), game.state());
}

#[test]
fn brackets_are_letters_where_the_legend_has_them() {
    let tower = towers::tower("(hero: (row: 0, col: 1), legend: {'[': Wall, ']': Wall})", &["[aay]"]);
    assert_eq!(tower.floor(0).cols, 5);
    assert_eq!(Draft::from(tower.blueprint().clone()).new_symbol(Some("orc")), Err(SymbolRefusal::BracketIsLetter));
}

#[test]
fn a_fingerprint_has_a_name_in_double_quotes() {
    let tower = towers::tower(r#"(hero: (row: 0, col: 0), legend: {"grass": Floor})"#, &["[grass][y]"]);
    let hero = "(hp:1000,atk:10,def:10,gold:0,yellow_keys:0,blue_keys:0,red_keys:0,floor:1,row:0,col:0)";
    let text = format!(r#"({hero},[('y',Loot(Treasure)),("grass",Floor)],[["[grass]y"]])"#);
    assert_eq!(tower.fingerprint(), magic_tower::platform::storage::short_hash(text.as_bytes()));
}

#[test]
fn faults_point_at_the_name() {
    let cases = [
        (MANIFEST, "a[slime_king] [orc]y", "1.txt:1:15: unknown name [orc]"),
        (MANIFEST, "a[slime_king][orc", "1.txt:1:14: unknown letter '['"),
        ("(hero: (row: 0, col: 0), legend: {\n  \"orc\": Monster(hp: 5)})", "ay", "tower.ron:2:3"),
        ("(legend: {\"or c\": Wall})", "ay", "letters, digits and underscores"),
        ("(legend: {orc: Wall})", "ay", "in double quotes"),
        ("(legend: {\"orc\": Wall, \"orc\": Floor})", "ay", "\"orc\" is given twice"),
        ("(legend: {'A': Wall, \"A\": Floor})", "ay", "'A' is given twice"),
    ];
    for (manifest, floor, words) in cases {
        let root = tempdir().unwrap();
        write_tower(root.path(), manifest, floor);
        let message = Tower::open(root.path()).unwrap_err().describe(Language::English);
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_draft_defines_paints_and_removes_names_and_keeps_comments() {
    let root = tempdir().unwrap();
    write_tower(root.path(), MANIFEST, "a [slime_king] a y");
    let mut document = Document::open(root.path(), root.path()).unwrap();
    for (typed, refusal) in
        [("slime_king", SymbolRefusal::Taken), ("c", SymbolRefusal::Taken), ("[", SymbolRefusal::NotAName)]
    {
        assert_eq!(document.draft().new_symbol(Some(typed)), Err(refusal));
    }
    let grass = document.draft().new_symbol(Some("grass")).unwrap();
    document.edit(document.draft().defining(grass, Entry::Floor), false);
    document.edit(Edit::Paint(vec![at(2)], grass), false);
    document.edit(Edit::RemoveEntry(symbol("铁门")), false);
    document.save().unwrap();

    let read = |name| std::fs::read_to_string(root.path().join(name)).unwrap();
    assert_eq!(read("map/1.txt"), "a[slime_king][grass]y\n");
    assert!(read("tower.ron").contains("\"slime_king\": Monster(hp: 5, atk: 1, def: 0), // the guard"));
    assert_eq!(Tower::open(root.path()).unwrap().blueprint().manifest.legend, document.draft().manifest().legend);
}
