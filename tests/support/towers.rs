//! Towers written in a test, or made at random.

use std::collections::BTreeSet;
use std::sync::Arc;

use magic_tower::tower::definition::{Blueprint, Builtin, Manifest, Tower};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub fn classic() -> Arc<Tower> {
    Builtin::Classic.tower()
}

/// Each floor is its rows, separated by spaces.
pub fn tower(manifest: &str, floors: &[&str]) -> Arc<Tower> {
    let floors = floors.iter().map(|floor| floor.split_whitespace().map(str::to_owned).collect()).collect();
    Tower::from_blueprint(Blueprint::new(Manifest::parse("tower.ron", manifest).unwrap(), floors)).unwrap().into()
}

fn pick(random: &mut Pcg64Mcg, letters: &str) -> char {
    letters.as_bytes()[random.random_range(0..letters.len())].into()
}

const PLAIN_LETTERS: &str = "aaaabbbbbbbccddffegmmnnoprsstukl";

/// An ability, a tool or a kind of person.
#[derive(Clone, Copy)]
pub struct Feature {
    pub name: &'static str,
    /// The letters to scatter, each as often as it is to be drawn.
    pub letters: &'static str,
    entries: &'static str,
}

const fn feature(name: &'static str, letters: &'static str, entries: &'static str) -> Feature {
    Feature { name, letters, entries }
}

pub const FEATURES: &[Feature] = &[
    feature("first strike", "AAA", "'A': Monster(hp: 30, atk: 40, def: 2, gold: 3, abilities: [FirstStrike]),"),
    feature("magic", "BBB", "'B': Monster(hp: 50, atk: 15, def: 4, gold: 2, abilities: [Magic]),"),
    feature("sturdy", "CCC", "'C': Monster(hp: 6, atk: 32, def: 13, gold: 4, abilities: [Sturdy]),"),
    feature("multi-hit", "DDD", "'D': Monster(hp: 40, atk: 31, def: 3, gold: 2, abilities: [MultiHit(3), Fixed(5)]),"),
    feature("fixed", "EEE", "'E': Monster(hp: 30, atk: 25, def: 1, gold: 1, abilities: [Fixed(40)]),"),
    feature("armour break", "GGGnn", "'G': Monster(hp: 20, atk: 20, def: 1, gold: 3, abilities: [ArmourBreak(300)]),"),
    feature("counter", "HHHmm", "'H': Monster(hp: 25, atk: 12, def: 0, gold: 3, abilities: [Counter(150)]),"),
    feature("vampire", "IIIop", "'I': Monster(hp: 20, atk: 20, def: 1, gold: 3, abilities: [Vampire(40)]),"),
    feature("zone", "JJJaa", "'J': Monster(hp: 120, atk: 45, def: 8, gold: 3, abilities: [Zone(15)]),"),
    feature("pincer", "KKKKKKKKKKKKKKaaaaaop", "'K': Monster(hp: 200, atk: 50, def: 9, gold: 1, abilities: [Pincer]),"),
    feature("pickaxe", "PPP", "'P': Tool(Pickaxe),"),
    feature("bomb", "QQ", "'Q': Tool(Bomb),"),
    feature("holy water", "WW", "'W': Tool(HolyWater),"),
    feature("guarded gate", "###", "'#': Gate(guards: \"cd\"),"),
    feature("sage", "112", "'1': Sage(gift: (atk: 2, yellow_keys: 1)), '2': Sage(gift: (gold: 7)),"),
    feature(
        "trader",
        "TU",
        "'T': Trader(takes: (hp: 30, atk: 1), gives: (blue_keys: 1, def: 6)), 'U': Trader(takes: (yellow_keys: 1), gives: (gold: 9)),",
    ),
    feature(
        "merchant",
        "MM",
        "'M': Merchant(wares: [(price: 2, rise: Double, gives: (def: 2)), (price: 5, gives: (yellow_keys: 1))]),",
    ),
    feature("rising price", "$$", "'$': Shop(price: 2, rise: By(3), atk: 3),"),
];

/// A few cells with anything anywhere: loops, shops, stairs in corridors or side by side, a start on top of things.
pub fn tiny(seed: u64) -> Arc<Tower> {
    tiny_with(seed, &[])
}

/// A [`tiny`] tower with one of the [`FEATURES`], each in turn, and often a second or third.
pub fn curious(seed: u64) -> Arc<Tower> {
    let random = &mut Pcg64Mcg::seed_from_u64(!seed);
    let others = (0..random.random_range(0..3)).map(|_| random.random_range(0..FEATURES.len()));
    let features: BTreeSet<_> = others.chain([seed as usize % FEATURES.len()]).collect();
    tiny_with(seed, &features.into_iter().map(|feature| FEATURES[feature]).collect::<Vec<_>>())
}

fn tiny_with(seed: u64, features: &[Feature]) -> Arc<Tower> {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let letters: String = [PLAIN_LETTERS].into_iter().chain(features.iter().map(|feature| feature.letters)).collect();
    let floor_count = random.random_range(1..=3);
    let (rows, cols) = [(4, 5), (3, 4), (3, 3)][floor_count - 1];
    let start_floor = random.random_range(0..floor_count);
    let goal_floor = random.random_range(0..floor_count);
    let mut floors = Vec::new();
    let mut start_cell = 0;
    for floor in 0..floor_count {
        let mut cells: Vec<_> = (0..rows * cols).map(|_| pick(random, &letters)).collect();
        let goal = pick(random, "yyx");
        let mut unused: Vec<_> = (0..cells.len()).collect();
        for (is_needed, letter) in [(floor + 1 < floor_count, 'i'), (floor > 0, 'j'), (floor == goal_floor, goal)] {
            if is_needed {
                cells[unused.swap_remove(random.random_range(0..unused.len()))] = letter;
            }
        }
        if floor == start_floor {
            start_cell = random.random_range(0..cells.len());
            if cells[start_cell] == 'b' {
                cells[start_cell] = 'a';
            }
        }
        let text = floor_text(cells.chunks(cols));
        let has_guards = text.contains(['c', 'd']);
        floors.push(if has_guards { text } else { text.replace('#', "c") });
    }
    let start = format!("floor: {}, row: {}, col: {}", start_floor + 1, start_cell / cols, start_cell % cols);
    tower(&tiny_manifest(random, &start, features), &floors.iter().map(String::as_str).collect::<Vec<_>>())
}

fn tiny_manifest(random: &mut Pcg64Mcg, start: &str, features: &[Feature]) -> String {
    let entries: String = features.iter().map(|feature| feature.entries).collect();
    let hp = random.random_range(60..900);
    let atk = random.random_range(12..30);
    let def = random.random_range(8..30);
    let gold = random.random_range(0..9);
    let price = random.random_range(4..12);
    let ware = ["def: 3", "hp: 60", "atk: 1, def: 2"][random.random_range(0..3)];
    format!(
        "(hero: (hp: {hp}, atk: {atk}, def: {def}, gold: {gold}, {start}),
          legend: {{ {entries} 'k': Shop(price: 7), 'l': Shop(price: {price}, {ware}),
                     'x': Monster(hp: 150, atk: 50, def: 14, wins: true)}})"
    )
}

/// As [`tower`] takes it.
fn floor_text(rows: impl IntoIterator<Item = impl AsRef<[char]>>) -> String {
    let rows: Vec<String> = rows.into_iter().map(|row| row.as_ref().iter().collect()).collect();
    rows.join(" ")
}

/// Floors of 13×13 cells: nine rooms each, joined by monsters and doors, with some loops.
pub fn rooms(seed: u64, floor_count: usize, has_shops: bool) -> Arc<Tower> {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let mut floors = Vec::new();
    for floor in 0..floor_count {
        let guards = ["cccddds", "cddffss", "dffggesu", "fggeeFsu", "geeFFhsu"][floor * 5 / floor_count.max(3)];
        let mut cells = [['b'; 13]; 13];
        for room in 0..9 {
            draw_room(&mut cells, 1 + 4 * (room / 3), 1 + 4 * (room % 3), guards, random);
        }
        cells[1][1] = if floor == 0 { 'a' } else { 'j' };
        cells[11][11] = if floor + 1 == floor_count { 'x' } else { 'i' };
        if floor == 0 && has_shops {
            cells[1][3] = 'k';
            cells[3][1] = 'l';
        }
        floors.push(floor_text(cells));
    }
    let bosses = ["hp: 200, atk: 50, def: 8", "hp: 250, atk: 80, def: 12", "hp: 350, atk: 150, def: 25"];
    let boss = bosses[(floor_count / 2).min(2)];
    let manifest = format!("(hero: (row: 1, col: 1, yellow_keys: 1), legend: {{'x': Monster({boss}, wins: true)}})");
    tower(&manifest, &floors.iter().map(String::as_str).collect::<Vec<_>>())
}

/// Three cells by three, with a way in from the north or the west, and often a guarded prize in its corner.
fn draw_room(cells: &mut [[char; 13]; 13], top: usize, left: usize, guards: &str, random: &mut Pcg64Mcg) {
    for cell in 0..9 {
        cells[top + cell / 3][left + cell % 3] = pick(random, "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaammnnooopprrt");
    }
    let opens_north = top > 1 && (left == 1 || random.random_bool(0.55));
    if opens_north {
        cells[top - 1][left + 2] = pick(random, guards);
    }
    if left > 1 && (!opens_north || random.random_bool(0.4)) {
        cells[top + 2][left - 1] = pick(random, guards);
    }
    let has_stairs = (top, left) == (1, 1) || (top, left) == (9, 9);
    if random.random_bool(0.6) && !has_stairs {
        cells[top][left] = pick(random, "mnpq");
        cells[top][left + 1] = pick(random, guards);
        cells[top + 1][left] = 'b';
    }
}

const MAZE_MANIFEST: &str = "(hero: (row: 0, col: 0, yellow_keys: 1), legend: {
    'c': Monster(hp: 40, atk: 20, def: 0, gold: 0),
    'd': Monster(hp: 50, atk: 22, def: 6, gold: 0),
    'e': Monster(hp: 30, atk: 48, def: 4, gold: 0),
    'f': Monster(hp: 90, atk: 30, def: 0, gold: 0),
    'g': Monster(hp: 110, atk: 34, def: 2, gold: 0),
    'h': Monster(hp: 55, atk: 55, def: 3, gold: 0),
    'x': Monster(hp: 200, atk: 40, def: 2, wins: true),
    'm': Item(atk: 1), 'n': Item(def: 1), 'o': Item(hp: 75), 'p': Item(hp: 200),
})";

/// One crowded floor with no shops: a lattice of `side`×`side` cells that hold loot, with monsters, doors and loops.
pub fn maze(seed: u64, side: usize) -> Arc<Tower> {
    const PASSAGES: &str = "aaaaaccddeeffgghhssu";
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let mut cells = vec![vec!['b'; 2 * side - 1]; 2 * side - 1];
    for cell in 0..side * side {
        let row = 2 * (cell / side);
        let col = 2 * (cell % side);
        cells[row][col] = pick(random, "aaammmnnnooooprrt");
        let opens_north = row > 0 && (col == 0 || random.random_bool(0.5));
        let north = pick(random, PASSAGES);
        let west = pick(random, PASSAGES);
        if opens_north {
            cells[row - 1][col] = north;
        }
        if col > 0 && (!opens_north || random.random_bool(0.3)) {
            cells[row][col - 1] = west;
        }
    }
    cells[0][0] = 'a';
    cells[2 * side - 2][2 * side - 2] = 'x';
    tower(MAZE_MANIFEST, &[&floor_text(cells)])
}

/// Floors like a [`maze`], with a hero who can afford to go anywhere in them.
pub fn stack(floor_count: usize, side: usize) -> Blueprint {
    let floor = |number: usize| {
        let mut rows = maze(number as u64, side).blueprint().floors[0].clone();
        rows[0].replace_range(..2, if number == 1 { "aa" } else { "ja" });
        rows[2 * side - 2].replace_range(2 * side - 2.., if number == floor_count { "x" } else { "i" });
        rows
    };
    let mut manifest = maze(0, side).blueprint().manifest.clone();
    let keys = 5 * floor_count * side;
    let hero = format!("(hero: (hp: {}, row: 0, col: 0, yellow_keys: {keys}, blue_keys: {keys}))", 2000 * side);
    manifest.hero = Manifest::parse("tower.ron", &hero).unwrap().hero;
    Blueprint::new(manifest, (1..=floor_count).map(floor).collect())
}
