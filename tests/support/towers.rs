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

/// Each ability and tool: its name, the letters to strew, and their entries.
pub const FEATURES: [(&str, &str, &str); 18] = [
    ("first strike", "AAA", "'A': Monster(hp: 30, atk: 40, def: 2, gold: 3, abilities: [FirstStrike]),"),
    ("magic", "BBB", "'B': Monster(hp: 50, atk: 15, def: 4, gold: 2, abilities: [Magic]),"),
    ("sturdy", "CCC", "'C': Monster(hp: 6, atk: 32, def: 13, gold: 4, abilities: [Sturdy]),"),
    ("multi-hit", "DDD", "'D': Monster(hp: 40, atk: 31, def: 3, gold: 2, abilities: [MultiHit(3), Fixed(5)]),"),
    ("fixed", "EEE", "'E': Monster(hp: 30, atk: 25, def: 1, gold: 1, abilities: [Fixed(40)]),"),
    ("armour break", "GGGnn", "'G': Monster(hp: 20, atk: 20, def: 1, gold: 3, abilities: [ArmourBreak(300)]),"),
    ("counter", "HHHmm", "'H': Monster(hp: 25, atk: 12, def: 0, gold: 3, abilities: [Counter(150)]),"),
    ("vampire", "IIIop", "'I': Monster(hp: 20, atk: 20, def: 1, gold: 3, abilities: [Vampire(40)]),"),
    ("zone", "JJJaa", "'J': Monster(hp: 120, atk: 45, def: 8, gold: 3, abilities: [Zone(15)]),"),
    ("pincer", "KKKKKKKKKKKKKKaaaaaop", "'K': Monster(hp: 200, atk: 50, def: 9, gold: 1, abilities: [Pincer]),"),
    ("pickaxe", "PPP", "'P': Tool(Pickaxe),"),
    ("bomb", "QQ", "'Q': Tool(Bomb),"),
    ("holy water", "WW", "'W': Tool(HolyWater),"),
    ("guarded gate", "###", "'#': Gate(guards: \"cd\"),"),
    ("sage", "112", "'1': Sage(gift: (atk: 2, yellow_keys: 1)), '2': Sage(gift: (gold: 7)),"),
    (
        "trader",
        "TU",
        "'T': Trader(takes: (hp: 30, atk: 1), gives: (blue_keys: 1, def: 6)), 'U': Trader(takes: (yellow_keys: 1), gives: (gold: 9)),",
    ),
    (
        "merchant",
        "MM",
        "'M': Merchant(wares: [(price: 2, rise: Double, gives: (def: 2)), (price: 5, gives: (yellow_keys: 1))]),",
    ),
    ("rising price", "$$", "'$': Shop(price: 2, rise: By(3), atk: 3),"),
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

fn tiny_with(seed: u64, features: &[(&str, &str, &str)]) -> Arc<Tower> {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let letters: String = [PLAIN_LETTERS].into_iter().chain(features.iter().map(|feature| feature.1)).collect();
    let entries: String = features.iter().map(|feature| feature.2).collect();
    let floor_count = random.random_range(1..=3);
    let (rows, cols) = [(4, 5), (3, 4), (3, 3)][floor_count - 1];
    let (mut floors, mut start) = (Vec::new(), (0, 0));
    let (start_floor, goal_floor) = (random.random_range(0..floor_count), random.random_range(0..floor_count));
    for floor in 0..floor_count {
        let mut cells: Vec<_> = (0..rows * cols).map(|_| pick(random, &letters)).collect();
        let mut unused: Vec<_> = (0..cells.len()).collect();
        let wanted = [(floor + 1 < floor_count, 'i'), (floor > 0, 'j'), (floor == goal_floor, pick(random, "yyx"))];
        for (_, letter) in wanted.into_iter().filter(|(needed, _)| *needed) {
            cells[unused.swap_remove(random.random_range(0..unused.len()))] = letter;
        }
        if floor == start_floor {
            let cell = random.random_range(0..cells.len());
            cells[cell] = if cells[cell] == 'b' { 'a' } else { cells[cell] };
            start = (cell / cols, cell % cols);
        }
        if !cells.contains(&'c') && !cells.contains(&'d') {
            cells.iter_mut().filter(|letter| **letter == '#').for_each(|letter| *letter = 'c');
        }
        floors.push(cells.chunks(cols).map(|row| row.iter().collect::<String>()).collect::<Vec<_>>().join(" "));
    }
    let [hp, atk, def, gold, price] = [60..900, 12..30, 8..30, 0..9, 4..12].map(|range| random.random_range(range));
    let ware = ["def: 3", "hp: 60", "atk: 1, def: 2"][random.random_range(0..3)];
    let manifest = format!(
        "(hero: (hp: {hp}, atk: {atk}, def: {def}, gold: {gold}, floor: {}, row: {}, col: {}),
          legend: {{ {entries} 'k': Shop(price: 7), 'l': Shop(price: {price}, {ware}), 'x': Monster(hp: 150, atk: 50, def: 14, wins: true)}})",
        start_floor + 1,
        start.0,
        start.1,
    );
    tower(&manifest, &floors.iter().map(String::as_str).collect::<Vec<_>>())
}

/// Floors of 13×13 cells: nine rooms each, joined by monsters and doors, with some loops.
pub fn rooms(seed: u64, floor_count: usize, has_shops: bool) -> Arc<Tower> {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let mut floors = Vec::new();
    for floor in 0..floor_count {
        let guards = ["cccddds", "cddffss", "dffggesu", "fggeeFsu", "geeFFhsu"][floor * 5 / floor_count.max(3)];
        let mut cells = [['b'; 13]; 13];
        for (top, left) in (0..9).map(|room| (1 + 4 * (room / 3), 1 + 4 * (room % 3))) {
            (0..9).for_each(|cell| {
                cells[top + cell / 3][left + cell % 3] =
                    pick(random, "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaammnnooopprrt")
            });
            let north = top > 1 && (left == 1 || random.random_bool(0.55));
            if north {
                cells[top - 1][left + 2] = pick(random, guards);
            }
            if left > 1 && (!north || random.random_bool(0.4)) {
                cells[top + 2][left - 1] = pick(random, guards);
            }
            if random.random_bool(0.6) && (top, left) != (1, 1) && (top, left) != (9, 9) {
                [cells[top][left], cells[top][left + 1], cells[top + 1][left]] =
                    [pick(random, "mnpq"), pick(random, guards), 'b'];
            }
        }
        cells[1][1] = if floor == 0 { 'a' } else { 'j' };
        cells[11][11] = if floor + 1 == floor_count { 'x' } else { 'i' };
        if floor == 0 && has_shops {
            [cells[1][3], cells[3][1]] = ['k', 'l'];
        }
        floors.push(cells.map(String::from_iter).join(" "));
    }
    let boss = ["hp: 200, atk: 50, def: 8", "hp: 250, atk: 80, def: 12", "hp: 350, atk: 150, def: 25"]
        [(floor_count / 2).min(2)];
    let manifest = format!("(hero: (row: 1, col: 1, yellow_keys: 1), legend: {{'x': Monster({boss}, wins: true)}})");
    tower(&manifest, &floors.iter().map(String::as_str).collect::<Vec<_>>())
}

/// One crowded floor with no shops: a lattice of `side`×`side` cells that hold loot, joined by gates and by loops.
pub fn maze(seed: u64, side: usize) -> Arc<Tower> {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let mut cells = vec![vec!['b'; 2 * side - 1]; 2 * side - 1];
    for (row, col) in (0..side * side).map(|cell| (2 * (cell / side), 2 * (cell % side))) {
        cells[row][col] = pick(random, "aaammmnnnooooprrt");
        let north = row > 0 && (col == 0 || random.random_bool(0.5));
        let mut passage = || pick(random, "aaaaaccddeeffgghhssu");
        let (one, other) = (passage(), passage());
        if north {
            cells[row - 1][col] = one;
        }
        if col > 0 && (!north || random.random_bool(0.3)) {
            cells[row][col - 1] = other;
        }
    }
    (cells[0][0], cells[2 * side - 2][2 * side - 2]) = ('a', 'x');
    let monsters =
        [('c', 40, 20, 0), ('d', 50, 22, 6), ('e', 30, 48, 4), ('f', 90, 30, 0), ('g', 110, 34, 2), ('h', 55, 55, 3)];
    let legend = monsters
        .map(|(letter, hp, atk, def)| format!("'{letter}': Monster(hp: {hp}, atk: {atk}, def: {def}, gold: 0),"))
        .concat();
    let manifest = format!(
        "(hero: (row: 0, col: 0, yellow_keys: 1), legend: {{ {legend} 'm': Item(atk: 1), 'n': Item(def: 1), 'o': Item(hp: 75),
          'p': Item(hp: 200), 'x': Monster(hp: 200, atk: 40, def: 2, wins: true) }})"
    );
    tower(&manifest, &[&cells.into_iter().map(String::from_iter).collect::<Vec<_>>().join(" ")])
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
