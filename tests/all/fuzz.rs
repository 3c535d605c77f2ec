//! Every reader is given sound files that have been mangled. It must refuse them in plain words, or else give something
//! that can be played. `scripts/fuzz` runs these with other seeds, under caps on time and memory.

use std::path::{Path, PathBuf};
use std::time::Duration;

use magic_tower::blocks::theme::Theme;
use magic_tower::garden::{ItemCatalogue, PLOTS, PlotAction, Progress, Purchase, Run};
use magic_tower::platform::storage;
use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::{Builtin, Picture, Tower, TowerFiles};
use magic_tower::tower::draft::{self, Document, Edit};
use magic_tower::tower::history::{Game, Reach, Save, SaveFile, UndoGroup, route};
use magic_tower::tower::rules::{self, Action};
use magic_tower::tower::solver::{self, Request};
use magic_tower::tower::{import, insight, walk, wording};
use rand::RngExt;
use rand::seq::{IndexedMutRandom, IndexedRandom};
use rand_pcg::Pcg64Mcg;
use serde_json::json;
use tempfile::tempdir;

use crate::events::random_play;
use crate::support::mota::{self, Project};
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
const SPECIAL_TEXTS: [&str; 12] =
    ["\u{1b}[2J", "\\u{1b}", "\\u001b", "\u{9b}", "\0", "\r", "\n", "../", "塔", "\u{202e}", "\"", "{ $x }"];

#[derive(Clone, Copy)]
enum Mutation {
    ReplaceNumber,
    ReplaceName,
    ChangeLetter,
    AppendSpecialText,
    Delete,
    CopyPassage,
    Repeat,
    RandomByte,
    Truncate,
}

/// With weights. Most swap one word for another of its kind, so that the file still parses and the rules are reached.
const MUTATIONS: [(Mutation, u32); 9] = [
    (Mutation::ReplaceNumber, 12),
    (Mutation::ReplaceName, 2),
    (Mutation::ChangeLetter, 3),
    (Mutation::AppendSpecialText, 2),
    (Mutation::Delete, 1),
    (Mutation::CopyPassage, 1),
    (Mutation::Repeat, 1),
    (Mutation::RandomByte, 1),
    (Mutation::Truncate, 1),
];

#[derive(PartialEq)]
enum WordKind {
    Number,
    Name,
    Sign,
}

fn word_kind(byte: u8) -> WordKind {
    if byte.is_ascii_digit() {
        WordKind::Number
    } else if byte.is_ascii_alphabetic() || !byte.is_ascii() {
        WordKind::Name
    } else {
        WordKind::Sign
    }
}

fn mangled(bytes: &[u8], random: &mut Pcg64Mcg) -> Vec<u8> {
    let is_one_word = |&one: &u8, &next: &u8| word_kind(one) == word_kind(next) && word_kind(one) != WordKind::Sign;
    let mut words: Vec<Vec<u8>> = bytes.chunk_by(is_one_word).map(Vec::from).collect();
    let places_of = |kind| (0..words.len()).filter(|&at| word_kind(words[at][0]) == kind).collect::<Vec<_>>();
    let numbers = places_of(WordKind::Number);
    let names = places_of(WordKind::Name);
    for _ in 0..random.random_range(1..5) {
        let at = random.random_range(0..words.len());
        let other = random.random_range(0..words.len());
        let number = *numbers.choose(random).unwrap_or(&at);
        let name = *names.choose(random).unwrap_or(&at);
        let other_name = *names.choose(random).unwrap_or(&at);
        let (mutation, _) = MUTATIONS.choose_weighted(random, |(_, weight)| *weight).unwrap();
        match mutation {
            Mutation::ReplaceNumber => words[number] = NUMBERS.choose(random).unwrap().as_bytes().into(),
            Mutation::ReplaceName => words[name] = words[other_name].clone(),
            Mutation::ChangeLetter => {
                if let Some(letter) = words[name].choose_mut(random) {
                    *letter = random.random_range(b'A'..=b'z');
                }
            }
            Mutation::AppendSpecialText => words[name].extend(SPECIAL_TEXTS.choose(random).unwrap().bytes()),
            Mutation::Delete => words[at].clear(),
            Mutation::CopyPassage => words[at] = words[other..].iter().take(30).flatten().copied().collect(),
            Mutation::Repeat => words[at] = words[at].repeat(if words[at].len() < 9 { 20_000 } else { 2 }),
            Mutation::RandomByte => words[at] = vec![random.random()],
            Mutation::Truncate => words[at..].fill(Vec::new()),
        }
    }
    words.concat()
}

/// Each case has its own generator. Some must be accepted and some refused, or the mangling is of no use.
fn fuzz(cases: u64, mut is_accepted: impl FnMut(&mut Pcg64Mcg, &Path) -> bool) {
    let seed: u64 = std::env::var("FUZZ_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut accepted = 0;
    for case in 0..cases {
        if is_accepted(&mut support::random(seed * cases + case), tempdir().unwrap().path()) {
            accepted += 1;
        }
    }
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
    let tower = game.tower().clone();
    let language = Language::English;
    assert_plain(&tower.name(language));
    for _ in 0..150 {
        assert_plain(&match game.play(bots::any_action(random), UndoGroup::Single) {
            Ok(met) => wording::encounter(language, &tower, &met).unwrap_or_default(),
            Err(refusal) => wording::refusal(language, &tower, refusal),
        });
    }
    game.undo(Reach::OneEvent);
    for pack in insight::packs(&tower, game.state(), tower.cells()) {
        insight::criticals(pack.context).take(3).for_each(drop);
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

fn write_any_tower(folder: &Path, random: &mut Pcg64Mcg) {
    enum Source {
        Builtin(Builtin),
        Course,
        Random,
    }
    let sources = [
        (Source::Builtin(Builtin::Spire), 1),
        (Source::Builtin(Builtin::Fate), 2),
        (Source::Course, 1),
        (Source::Random, 8),
    ];
    let (source, _) = sources.choose_weighted(random, |(_, weight)| *weight).unwrap();
    match source {
        Source::Builtin(builtin) => draft::write(folder, &builtin.files()).unwrap(),
        Source::Course => {
            let player = ("player.txt", "blood=470\nx=0\ny=0");
            write_files(folder, [("map/0.txt", "acay"), player, ("data.txt", "c-Slime-x-绿-GREEN-60-21-2-3")]);
        }
        Source::Random => {
            let blueprint = towers::curious(random.random()).blueprint().clone();
            let manifest_text = Some(draft::manifest_text(&blueprint.manifest, None));
            draft::write(folder, &TowerFiles { blueprint, manifest_text }).unwrap();
        }
    }
}

/// Makes a move, and checks all the words that it brings.
fn play_in_plain_words(game: &mut Game, action: Action) {
    let tower = game.tower().clone();
    let Ok(met) = rules::plan(&tower, game.state(), action) else { return };
    let mut facts = Vec::new();
    game.resolve(action, UndoGroup::Single, &met, |fact| facts.push(fact));
    assert_plain(&wording::consequences(Language::English, &tower, Some(&met), &facts).concat());
    for offer in rules::question(&tower, game.state()).into_iter().flat_map(|question| question.choices) {
        assert_plain(&offer.text.describe(Language::English));
    }
}

#[test]
fn towers_with_events() {
    fuzz(300, |random, folder| {
        let blueprint = random_play::tower(random.random()).blueprint().clone();
        draft::write(
            folder,
            &TowerFiles { manifest_text: Some(draft::manifest_text(&blueprint.manifest, None)), blueprint },
        )
        .unwrap();
        let path = folder.join("tower.ron");
        std::fs::write(&path, mangled(&std::fs::read(&path).unwrap(), random)).unwrap();
        let Some(tower) = accepted(Tower::open(folder)) else { return false };
        let mut game = Game::new(tower);
        for _ in 0..100 {
            let action = random_play::any_action(&game, random);
            play_in_plain_words(&mut game, action);
        }
        play_on(game, folder, random);
        true
    });
}

#[test]
fn towers() {
    fuzz(300, |random, folder| {
        write_any_tower(folder, random);
        let files = Vec::from_iter(files_in(folder));
        let (name, bytes) =
            files.choose_weighted(random, |(name, _)| if name.ends_with("tower.ron") { 9 } else { 1 }).unwrap();
        write_files(folder, [(name, mangled(bytes, random))]);
        let tower = accepted(Tower::open(folder));
        if let Some(mut document) = accepted(Document::open(folder, folder)) {
            document.edit(Edit::AddFloor(0), false);
            accepted(document.save());
        }
        let Some(tower) = tower else { return false };
        play_on(Game::seeded(tower, 1), folder, random);
        true
    });
}

#[test]
fn pictures() {
    let sprites = ["assets/sprites/hero-down.svg", "assets/sprites/title-tower.svg", "assets/sprites/app-icon.svg"];
    fuzz(100, |random, folder| {
        let bytes = std::fs::read(mangled_copy(&sprites, folder, random)).unwrap();
        let Some(picture) = accepted(Picture::new(&bytes)) else { return false };
        assert_eq!(picture.rasterise(48).width(), 48);
        true
    });
}

#[test]
fn saves() {
    let saves = [
        "tests/stored/v1/saves/0333804dd3b9bbdbfbc4/quick-1.ron",
        "tests/stored/v4/saves/bf9fe88b6bfb0570851d/auto-1.ron",
        "tests/stored/v2/saves/f62ce25722d51851e345/quick-1.ron",
    ];
    fuzz(500, |random, folder| {
        let save = accepted(Save::read(&mangled_copy(&saves, folder, random))).flatten();
        let Some(save) = save else { return false };
        play_on(save.game, folder, random);
        true
    });
}

#[test]
fn routes() {
    fuzz(300, |random, folder| {
        let walk: Vec<_> = (0..40).map(|_| bots::any_action(random)).collect();
        let text = format!("[seed 3]{}[undo][undo][redo][restart][undo]", route::to_text(&walk));
        write_files(folder, [("route", mangled(text.as_bytes(), random))]);
        let tower = if random.random_ratio(1, 9) { Builtin::Fate.tower() } else { towers::curious(random.random()) };
        let Some(played) = accepted(route::play_file(tower, &folder.join("route"), None)) else { return false };
        play_on(played.game, folder, random);
        true
    });
}

/// Two floors with one of each sort of thing, and some events.
fn busy_project() -> Project {
    use mota::{BREAD, DOOR, DOWN, HORN, IMP, KEY, SELLER, UP, WALL, WINGS};
    let mut project = Project::new(json!([[0, KEY, HORN, WINGS], [SELLER, DOOR, BREAD, UP], [WALL, IMP, 20, 10_001]]));
    project.add_floor(json!([[0, 0], [IMP, DOWN]]))["bgmap"] = json!([[20, 20], [WALL, 0]]);
    project.data["main"]["tilesets"] = json!(["more.png"]);
    project.tiles["20"] = json!({ "cls": "autotile", "id": "pond", "cannotIn": ["up"] });
    project.enemies["imp"] = json!({
        "hp": 40, "atk": 25, "def": 1, "special": [6, 8, 11, 15, 25], "n": 3, "vampire": 0.1, "zone": 2, "range": 2, "hpBuff": 10,
    });
    project.items["club"] =
        json!({ "cls": "equips", "equip": { "type": 0, "value": { "atk": 3 }, "percentage": { "def": 50 } } });
    project.hero()["equipment"] = json!(["club"]);
    let gift = json!({ "type": "setValue", "name": "status:hp", "operator": "+=", "value": "flag:visits * 2 + 1" });
    let choices = json!([{ "text": "One ${status:atk}", "need": "status:hp > 10", "action": [gift] }, { "text": "Two", "action": [] }]);
    project.data["firstData"]["shops"] = json!([{ "id": "s1", "text": "Buy", "textInList": "S", "choices": choices }]);
    project.floors[0]["events"] = json!({ "0,1": [
        { "type": "choices", "choices": choices },
        { "type": "setBlock", "number": 6, "loc": [[1, 0]] },
        { "type": "openShop", "id": "s1" },
    ] });
    project.floors[0]["changeFloor"] = json!({ "3,1": { "floorId": ":next", "stair": "downFloor" } });
    project.floors[0]["cannotMove"] = json!({ "2,0": ["left"] });
    project
}

const FIXES: &str = r#"(
    options: (poison: 5, formulas: { Gold: "2 * base" }),
    variables: { "bonus": 4 },
    legend: { "fly": Carried(kept: true, powers: [Flight]) },
    routines: { "reward": [Give("atk", "bonus + 1"), Put("imp", [(0, 0)])] },
    floors: { "F1": (ratio: 2, hidden: [(1, 2)], triggers: [(on: Pickup, at: [(0, 1)], do: [Call("reward")])]) },
)"#;

#[test]
fn projects_and_fixes() {
    let mut files = busy_project().files();
    files.push(("fixes.ron".into(), FIXES.into()));
    fuzz(400, |random, folder| {
        let (name, text) = files.choose(random).unwrap();
        write_files(folder, files.iter().cloned());
        write_files(folder, [(name, mangled(text.as_bytes(), random))]);
        let Some(imported) = accepted(import::import(folder, Some(&folder.join("fixes.ron")))) else { return false };
        play_on(Game::new(mota::tower_of(imported)), folder, random);
        true
    });
}

#[test]
fn recordings() {
    const ROUTE: &str = "DC0R3I8:K49TtL:GM1:0Ss1:C-1Ss1:01u0eclub:s1l1R2DNUDFF1:P2pcX5Qab:K52";
    let tower = mota::tower_of(busy_project().import_with(FIXES).unwrap());
    fuzz(400, |random, folder| {
        let route = String::from_utf8_lossy(&mangled(ROUTE.as_bytes(), random)).into_owned();
        let text = match random.random_range(0..3) {
            0 => mangled(mota::recording(ROUTE, "").as_bytes(), random),
            1 => json!({ "route": route }).to_string().into(),
            _ => mota::recording(&route, "").into(),
        };
        write_files(folder, [("game.h5route", text)]);
        let Some(played) = accepted(route::play_file(tower.clone(), &folder.join("game.h5route"), None)) else {
            return false;
        };
        if let Some(derailment) = &played.derailment {
            assert_plain(&derailment.describe(Language::English));
        }
        play_on(played.game, folder, random);
        true
    });
}

#[test]
fn themes() {
    fuzz(500, |random, folder| {
        let path = mangled_copy(&["docs/examples/tower.fotp"], folder, random);
        let Some(file) = accepted(Theme::read(&path)) else { return false };
        assert_plain(&[file.theme.title, file.theme.description, file.theme.publisher].concat());
        true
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
    for (item, _) in &run.items {
        assert_plain(&item.name(Language::English));
    }
    #[cfg(feature = "gui")]
    {
        let mut lawn = magic_tower::app::garden::lawn::Lawn::new(run, Duration::ZERO);
        for _ in 0..300 {
            lawn.step();
        }
        run = lawn.finish();
    }
    run.clear_wave(market, &progress);
}

#[test]
fn custom_items() {
    fuzz(200, |random, folder| {
        let mut market = ItemCatalogue::standard();
        let mut run = Run::new(1);
        mangled_copy(&["docs/examples/items.json"], folder, random);
        let faults = market.add_custom(folder);
        for fault in &faults {
            assert_plain(&fault.describe(Language::English));
        }
        for item in market.items.iter().filter(|item| item.name.is_some()) {
            let _ = run.take_item(item.clone(), &market);
        }
        garden_on(run, &market);
        faults.is_empty()
    });
}

#[test]
fn garden_runs() {
    fuzz(200, |random, folder| {
        let run = accepted(storage::read(&mangled_copy(&["tests/stored/v1/garden/run.ron"], folder, random))).flatten();
        let Some(run) = run else { return false };
        garden_on(run, &ItemCatalogue::standard());
        true
    });
}
