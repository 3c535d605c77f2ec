//! Players' own items.

use magic_tower::garden::catalogue::Ability;
use magic_tower::garden::{ItemCatalogue, Run, Stat};
use magic_tower::platform::storage;
use magic_tower::text::{Describe, Language};
use tempfile::tempdir;

use crate::support::{in_project, write_files};

fn read(files: &[(&str, &str)]) -> (ItemCatalogue, Vec<String>) {
    let folder = tempdir().unwrap();
    let mut catalogue = ItemCatalogue::standard();
    write_files(folder.path(), files.iter().copied());
    let faults = catalogue.add_custom(folder.path());
    (catalogue, faults.iter().map(|fault| fault.describe(Language::English)).collect())
}

#[test]
fn the_example_makes_a_set_that_a_save_keeps_without_its_file() {
    let example = std::fs::read_to_string(in_project("docs/examples/items.json")).unwrap();
    let as_from_windows = format!("\u{feff}{}", example.replace('\n', "\r\n"));
    let (catalogue, faults) = read(&[("我的.JSON", &as_from_windows), ("._我的.json", "\0"), ("notes.txt", "")]);
    assert!(faults.is_empty(), "{faults:?}");
    let mut run = Run::new(1);
    for item in &catalogue.items[60..] {
        run.take_item(item.clone(), &catalogue).unwrap();
    }
    let home = tempdir().unwrap();
    storage::write(&home.path().join("run.ron"), &run).unwrap();
    let loaded: Run = storage::read(&home.path().join("run.ron")).unwrap().unwrap();
    assert_eq!(loaded, run);
    assert_eq!(loaded.stats()[Stat::Botany], 10);
    assert_eq!(loaded.copies(Ability::Knockback), 1);
    assert_eq!(
        loaded.items.iter().map(|(item, _)| item.name(Language::Chinese)).collect::<Vec<_>>(),
        ["Rubber boots", "雨伞"]
    );
}

#[test]
fn a_bad_entry_is_named_and_skipped() {
    let good = r#"{"id": "hoe", "name": "Hoe", "rarity": "white", "price": 9, "stats": {"power": 2000000000}}"#;
    let flaws = [
        (("white", "green"), "rarity"),
        ((": 9", ": -9"), "price"),
        (("power", "might"), "might"),
        (("\"name\": \"Hoe\",", ""), "no name"),
        (("Hoe", " "), "no name"),
        (("Hoe", "A hoe with a name that is too long to be shown"), "40"),
        (("\"price\"", "\"set\": \"tools\", \"price\""), "\"tools\""),
        (("\"price\"", "\"unlock\": {\"deed\": {\"kill\": \"rat\"}, \"count\": 1}, \"price\""), "\"rat\""),
        (("\"price\"", "\"colour\": 1, \"price\""), "colour"),
    ];
    for ((old, new), words) in flaws {
        let (catalogue, faults) = read(&[
            ("a.json", &format!("{{\"items\": [{}, {good}, {good}, 7]}}", good.replace(old, new))),
            ("b.json", "{"),
        ]);
        assert_eq!((catalogue.items.len(), faults.len()), (61, 4));
        let expected = [["b.json", "line 1"], ["hoe", words], ["hoe", "in use"], ["a.json", "#4"]];
        for (fault, words) in faults.iter().zip(expected) {
            assert!(words.iter().all(|word| fault.contains(word)), "{words:?} are not in {fault}");
        }
    }
}
