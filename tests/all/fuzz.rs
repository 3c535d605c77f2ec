//! Every reader is given sound files that have been mangled. It must refuse them in plain words, or else give something
//! that can be played. `scripts/fuzz` runs these with other seeds, under caps on time and memory.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use magic_tower::blocks::theme::Theme;
use magic_tower::garden::{ItemCatalogue, PLOTS, PlotAction, Progress, Purchase, Run};
use magic_tower::platform::storage;
use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::{Builtin, Bundle, Picture, Tower};
use magic_tower::tower::draft::{self, Document, Edit};
use magic_tower::tower::history::{Game, Reach, Save, SaveFile, UndoGroup, route};
use magic_tower::tower::solver::{self, Request};
use magic_tower::tower::{insight, walk, wording};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use tempfile::tempdir;

use crate::support::{self, bots, files_in, in_project, towers, write_files};

const NUMBERS: [&str; 16] = [
    "0",
    "1",
    "-1",
    "2",
    "64",
    "100",
    "255",
    "256",
    "65535",
    "1000000000",
    "2147483647",
    "-2147483648",
    "4294967295",
    "18446744073709551615",
    "1e308",
    "NaN",
];
const SCRAPS: [&str; 12] =
    ["\u{1b}[2J", "\\u{1b}", "\\u001b", "\u{9b}", "\0", "\r", "\n", "../", "塔", "\u{202e}", "\"", "{ $x }"];

/// Most changes swap one word for another of its kind, so that the file still parses and the rules are reached.
fn mangled(bytes: &[u8], random: &mut Pcg64Mcg) -> Vec<u8> {
    let kind = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic() || !byte.is_ascii());
    let mut words: Vec<Vec<u8>> =
        bytes.chunk_by(|one, next| kind(one) == kind(next) && kind(one) != (false, false)).map(Vec::from).collect();
    let (numbers, names): (Vec<_>, Vec<_>) =
        (0..words.len()).filter(|&at| kind(&words[at][0]) != (false, false)).partition(|&at| kind(&words[at][0]).0);
    for _ in 0..random.random_range(1..5) {
        let [at, other] = [(); 2].map(|()| random.random_range(0..words.len()));
        let [number, name, other_name] = [&numbers, &names, &names].map(|places| *places.choose(random).unwrap_or(&at));
        match random.random_range(0..24) {
            0..=11 => words[number] = NUMBERS.choose(random).unwrap().as_bytes().into(),
            12..=13 => words[name] = words[other_name].clone(),
            14..=16 => {
                let place = random.random_range(0..words[name].len().max(1));
                words[name].get_mut(place).into_iter().for_each(|letter| *letter = random.random_range(b'A'..=b'z'));
            }
            17..=18 => words[name].extend(SCRAPS.choose(random).unwrap().bytes()),
            19 => words[at].clear(),
            20 => words[at] = words[other..].iter().take(30).flatten().copied().collect(),
            21 => words[at] = words[at].repeat(if words[at].len() < 9 { 20_000 } else { 2 }),
            22 => words[at] = vec![random.random()],
            _ => words[at..].iter_mut().for_each(Vec::clear),
        }
    }
    words.concat()
}

/// Each case has its own generator. Some must be accepted and some refused, or the mangling is of no use.
fn fuzz(cases: u64, mut is_accepted: impl FnMut(&mut Pcg64Mcg, &Path) -> bool) {
    let seed: u64 = std::env::var("FUZZ_SEED").map_or(0, |seed| seed.parse().unwrap());
    let case = |&case: &u64| is_accepted(&mut support::random(seed * cases + case), tempdir().unwrap().path());
    let accepted = (0..cases).filter(case).count() as u64;
    assert!(0 < accepted && accepted < cases, "{accepted} of {cases} were accepted");
}

#[track_caller]
fn assert_plain(text: &str) {
    assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n'), "{text:?}");
}

fn accepted<T>(outcome: Result<T, impl Describe>) -> Option<T> {
    outcome.map_err(|fault| assert_plain(&fault.describe(Language::Chinese))).ok()
}

/// Mangles one of the project's files into a folder.
fn mangled_copy(sources: &[&str], folder: &Path, random: &mut Pcg64Mcg) -> PathBuf {
    let source = in_project(sources.choose(random).unwrap());
    let path = folder.join(source.file_name().unwrap());
    std::fs::write(&path, mangled(&std::fs::read(source).unwrap(), random)).unwrap();
    path
}

fn play_on(mut game: Game, folder: &Path, random: &mut Pcg64Mcg) {
    let (tower, language) = (game.tower().clone(), Language::English);
    assert_plain(&tower.name(language));
    for _ in 0..150 {
        assert_plain(&match game.play(bots::any_action(random), UndoGroup::Single) {
            Ok(met) => wording::encounter(language, &tower, &met).unwrap_or_default(),
            Err(refusal) => wording::refusal(language, &tower, refusal),
        });
    }
    game.undo(Reach::OneEvent);
    for pack in insight::packs(&tower, game.state(), tower.cells()) {
        insight::criticals(game.state().hero, pack.monster).take(3).for_each(drop);
    }
    walk::collect(&tower, game.state());
    let request = Request { time: Duration::from_millis(3), threads: 1, ..Request::default() };
    if let Some(route) = solver::solve(&tower, game.state(), &request).route {
        bots::play(&mut game, &route.moves);
        assert!(game.state().won && game.state().hero.hp == route.hp);
    }
    let path = folder.join("again.ron");
    storage::write(&path, &SaveFile::of(&game, "")).unwrap();
    assert_eq!(Save::read(&path).unwrap().unwrap().game.state(), game.state());
}

#[test]
fn towers() {
    fuzz(300, |random, folder| {
        let drafted = |tower: Arc<Tower>| Bundle {
            manifest_text: Some(draft::manifest_text(&tower.blueprint().manifest, None)),
            blueprint: tower.blueprint().clone(),
        };
        match random.random_range(0..12) {
            0 => draft::write(folder, &Builtin::Spire.bundle()).unwrap(),
            1..=2 => draft::write(folder, &Builtin::Fate.bundle()).unwrap(),
            3 => write_files(
                folder,
                [
                    ("map/0.txt", "acay"),
                    ("player.txt", "blood=470\nx=0\ny=0"),
                    ("data.txt", "c-Slime-x-绿-GREEN-60-21-2-3"),
                ],
            ),
            _ => draft::write(folder, &drafted(towers::curious(random.random()))).unwrap(),
        }
        let files = Vec::from_iter(files_in(folder));
        let (name, bytes) =
            files.choose_weighted(random, |(name, _)| if name.ends_with("tower.ron") { 9 } else { 1 }).unwrap();
        write_files(folder, [(name, mangled(bytes, random))]);
        let tower = accepted(Tower::open(folder));
        if let Some(mut document) = accepted(Document::open(folder, folder)) {
            document.edit(Edit::AddFloor(0), false);
            accepted(document.save());
        }
        tower.map(|tower| play_on(Game::seeded(tower, 1), folder, random)).is_some()
    });
}

#[test]
fn pictures() {
    let sprites = ["assets/sprites/hero-down.svg", "assets/sprites/title-tower.svg", "assets/sprites/app-icon.svg"];
    fuzz(100, |random, folder| {
        let bytes = std::fs::read(mangled_copy(&sprites, folder, random)).unwrap();
        accepted(Picture::new(&bytes)).map(|picture| assert_eq!(picture.rasterise(48).width(), 48)).is_some()
    });
}

#[test]
fn saves() {
    let saves = [
        "tests/stored/v1/saves/0333804dd3b9bbdbfbc4/quick-1.ron",
        "tests/stored/v2/saves/f62ce25722d51851e345/quick-1.ron",
    ];
    fuzz(500, |random, folder| {
        let save = accepted(Save::read(&mangled_copy(&saves, folder, random))).flatten();
        save.map(|save| play_on(save.game, folder, random)).is_some()
    });
}

#[test]
fn routes() {
    fuzz(300, |random, folder| {
        let walk: Vec<_> = (0..40).map(|_| bots::any_action(random)).collect();
        let text = format!("[seed 3]{}[undo][undo][redo][restart][undo]", route::to_text(&walk));
        write_files(folder, [("route", mangled(text.as_bytes(), random))]);
        let tower = if random.random_ratio(1, 9) { Builtin::Fate.tower() } else { towers::curious(random.random()) };
        accepted(route::play_file(tower, &folder.join("route"), None))
            .map(|played| play_on(played.game, folder, random))
            .is_some()
    });
}

#[test]
fn themes() {
    fuzz(500, |random, folder| {
        let theme =
            accepted(Theme::read(&mangled_copy(&["docs/examples/tower.fotp"], folder, random))).map(|file| file.theme);
        theme.map(|theme| assert_plain(&[theme.title, theme.description, theme.publisher].concat())).is_some()
    });
}

/// Does whatever can be done between two waves, and then begins the next.
fn garden_on(mut run: Run, market: &ItemCatalogue) {
    let progress = Progress::default();
    for purchase in (0..4).flat_map(|place| [Purchase::Item(place), Purchase::Plant(place), Purchase::Reroll]) {
        run = accepted(run.after_purchase(purchase, market, &progress)).unwrap_or(run);
    }
    let tendings =
        [PlotAction::Cultivate, PlotAction::Upgrade(0), PlotAction::Evolve, PlotAction::Eat, PlotAction::Shovel];
    for (plot, tending) in (0..PLOTS).flat_map(|plot| tendings.map(|tending| (plot, tending))) {
        run = accepted(run.after_action(plot, tending)).unwrap_or(run);
    }
    run.items.iter().for_each(|(item, _)| assert_plain(&item.name(Language::English)));
    #[cfg(feature = "gui")]
    {
        let mut lawn = magic_tower::app::garden::lawn::Lawn::new(run, Duration::ZERO);
        (0..300).for_each(|_| lawn.step());
        run = lawn.finish();
    }
    run.clear_wave(market, &progress);
}

#[test]
fn custom_items() {
    fuzz(200, |random, folder| {
        let (mut market, mut run) = (ItemCatalogue::standard(), Run::new(1));
        mangled_copy(&["docs/examples/items.json"], folder, random);
        let faults = market.add_custom(folder);
        faults.iter().for_each(|fault| assert_plain(&fault.describe(Language::English)));
        market
            .items
            .iter()
            .filter(|item| item.name.is_some())
            .for_each(|item| _ = run.take_item(item.clone(), &market));
        garden_on(run, &market);
        faults.is_empty()
    });
}

#[test]
fn garden_runs() {
    fuzz(200, |random, folder| {
        let run = accepted(storage::read(&mangled_copy(&["tests/stored/v1/garden/run.ron"], folder, random))).flatten();
        run.map(|run| garden_on(run, &ItemCatalogue::standard())).is_some()
    });
}
