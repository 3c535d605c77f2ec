//! Hundreds of floors, wide floors, and thousands of kinds and pictures.

use std::sync::Arc;

use magic_tower::platform::storage;
use magic_tower::tower::definition::{
    Blueprint, FloorSet, MAX_PICTURES, Manifest, Picture, PictureName, Problem, Symbol, Tower, TowerFiles, row_text,
};
use magic_tower::tower::definition::{Entry, Gain};
use magic_tower::tower::draft;
use magic_tower::tower::history::{Game, SaveFile, Slots};
use resvg::tiny_skia::{Color, Pixmap};
use tempfile::tempdir;

use crate::support::{bots, moves};

fn from_rows(floors: Vec<Vec<String>>) -> Blueprint {
    Blueprint::new(Manifest::parse("", "(hero: (row: 0, col: 0))").unwrap(), floors)
}

fn png(number: usize, side: u32) -> Picture {
    let mut image = Pixmap::new(side, side).unwrap();
    let [.., green, blue] = number.to_be_bytes();
    image.fill(Color::from_rgba8(0, green, blue, 255));
    Picture::new(&image.encode_png().unwrap()).unwrap()
}

fn picture_name(number: usize) -> PictureName {
    format!("{number}.png").try_into().unwrap()
}

/// A corridor on each floor, and under it rows of 20 potions, each with a name and a picture of its own.
pub fn gallery(floors: usize, rows: usize) -> Blueprint {
    let mut blueprint = from_rows(Vec::new());
    for floor in 0..floors {
        let down = if floor == 0 { 'a' } else { 'j' };
        let up = if floor + 1 == floors { 'y' } else { 'i' };
        let mut texts = vec![format!("{down}{up}{}", "a".repeat(18))];
        for _ in 0..rows {
            texts.push(row_text((0..20).map(|_| add_potion(&mut blueprint))));
        }
        blueprint.floors.push(texts);
    }
    blueprint
}

fn add_potion(blueprint: &mut Blueprint) -> Symbol {
    let number = blueprint.pictures.len();
    let symbol = format!("potion_{number}").parse().unwrap();
    blueprint.manifest.legend.insert(symbol, Entry::item(Gain { hp: 1, ..Gain::NONE }));
    blueprint.manifest.pictures.insert(symbol, picture_name(number));
    blueprint.pictures.insert(picture_name(number), png(number, 2));
    symbol
}

fn problem(blueprint: Blueprint) -> Option<Problem> {
    Tower::from_blueprint(blueprint).err().map(|fault| fault.problem)
}

#[test]
fn five_hundred_floors_are_climbed() {
    let mut game = Game::new(Arc::new(Tower::from_blueprint(gallery(500, 0)).unwrap()));
    bots::play(&mut game, &moves(&"d".repeat(500)));
    assert!(game.state().won);
    assert_eq!(game.state().visited, FloorSet::between(0, 499));
    assert_eq!(game.state().visited.above(255), Some(256));
    assert_eq!(game.state().visited.highest(), Some(499));
    assert_eq!(problem(gallery(501, 0)), Some(Problem::TooManyFloors));
}

#[test]
fn wide_floors_are_limited_by_their_cells_in_all() {
    let wide = |floors| from_rows(vec![vec!["a".repeat(127) + "y"; 128]; floors]);
    assert_eq!(problem(wide(61)), None);
    assert_eq!(problem(wide(62)), Some(Problem::TooManyCells));
}

#[test]
fn pictures_are_limited_by_number_and_by_pixels() {
    let with_copies = |picture: Picture, count| {
        let mut blueprint = gallery(1, 0);
        blueprint.pictures.extend((0..count).map(|number| (picture_name(number), picture.clone())));
        problem(blueprint)
    };
    assert_eq!(with_copies(png(0, 2), MAX_PICTURES), None);
    assert_eq!(with_copies(png(0, 2), MAX_PICTURES + 1), Some(Problem::TooManyPictures));
    assert_eq!(with_copies(png(0, 1024), 100), None);
    assert_eq!(with_copies(png(0, 1024), 250), Some(Problem::TooManyPictures));
}

#[test]
fn a_long_manifest_and_many_pictures_are_written_and_read_back() {
    let blueprint = gallery(3, 2);
    let long_comment = format!("// {}\n", "x".repeat(2 << 20));
    let manifest_text = Some(long_comment + &draft::manifest_text(&blueprint.manifest, None));
    let files = TowerFiles { blueprint, manifest_text };
    let root = tempdir().unwrap();
    draft::write(root.path(), &files).unwrap();
    assert!(TowerFiles::read(root.path()).unwrap() == files);
}

#[test]
fn an_autosave_that_reuses_its_towers_text_equals_a_plain_save() {
    let home = tempdir().unwrap();
    let slots = Slots::new(&home.path().join("home"));
    let tower = Arc::new(Tower::from_blueprint(gallery(3, 1)).unwrap());
    let (_, mut slot) = slots.resume(&tower);
    let mut game = Game::new(tower);
    for step in ["s", "d", "w"] {
        bots::play(&mut game, &moves(step));
        let file = SaveFile::of(&game, "\n    tower: ()");
        let plain = home.path().join("plain.ron");
        storage::write(&plain, &file).unwrap();
        slot.write(file).unwrap();
        assert_eq!(std::fs::read_to_string(&slots.all()[0].path).unwrap(), std::fs::read_to_string(plain).unwrap());
    }
}
