//! Players' own items.

use magic_tower::garden::catalogue::Ability;
use magic_tower::garden::{ItemCatalogue, Run, Stat};
use magic_tower::platform::storage;
use magic_tower::text::{Describe, Language};
use tempfile::tempdir;

use crate::support::{in_project, write_files};

fn read(files: &[(&str, &str)]) -> (ItemCatalogue, Vec<String>) {
    let (folder, mut market) = (tempdir().unwrap(), ItemCatalogue::standard());
    write_files(folder.path(), files.iter().copied());
    let faults = market.add_custom(folder.path());
    (market, faults.iter().map(|fault| fault.describe(Language::English)).collect())
}

#[test]
fn the_example_makes_a_set_that_a_save_keeps_without_its_file() {
    let text = format!(
        "\u{feff}{}",
        std::fs::read_to_string(in_project("docs/examples/items.json")).unwrap().replace('\n', "\r\n")
    );
    let ((market, faults), mut run, home) =
        (read(&[("我的.JSON", &text), ("._我的.json", "\0"), ("notes.txt", "")]), Run::new(1), tempdir().unwrap());
    assert_eq!(faults, [""; 0]);
    market.items[60..].iter().for_each(|item| run.take_item(item.clone(), &market).unwrap());
    storage::write(&home.path().join("run.ron"), &run).unwrap();
    let loaded: Run = storage::read(&home.path().join("run.ron")).unwrap().unwrap();
    assert_eq!((loaded.stats()[Stat::Botany], loaded.copies(Ability::Knockback), &loaded), (10, 1, &run));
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
        let (market, faults) = read(&[
            ("a.json", &format!("{{\"items\": [{}, {good}, {good}, 7]}}", good.replace(old, new))),
            ("b.json", "{"),
        ]);
        assert_eq!((market.items.len(), faults.len()), (61, 4));
        let expected = [["b.json", "line 1"], ["hoe", words], ["hoe", "in use"], ["a.json", "#4"]];
        assert!(
            faults.iter().zip(expected).all(|(fault, words)| words.iter().all(|word| fault.contains(word))),
            "{faults:?}"
        );
    }
}
