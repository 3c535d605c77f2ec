//! Editing a tower and keeping it, without the interface.

use std::collections::{HashSet, VecDeque};
use std::path::Path;

use magic_tower::platform::storage;
use magic_tower::tower::definition::folder::JOURNAL;
use magic_tower::tower::definition::{Builtin, Figure, Manifest, Pos, Theme, Tower, TowerFiles};
use magic_tower::tower::draft::shapes::{self, Patch};
use magic_tower::tower::draft::{Document, Draft, Edit, FileStats, manifest_text, unsaved};
use magic_tower::tower::rules::{self, State};
use magic_tower::tower::solver::unreachable;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use strum::VariantArray;
use tempfile::{TempDir, tempdir};

use crate::support::{self, bots, files_in, in_project, towers, write_files};

const MANIFEST: &str = "// A cellar.\n(\n  name: \"地窖\", // its name\n  hero: (hp: 470, row: 1, col: 1),\n)\n";
const FILES: [(&str, &str); 3] =
    [("tower.ron", MANIFEST), ("map/1.txt", "bbbb\nbacb\nbaib\n"), ("map/2.txt", "bbbb\nbyab\nbajb\n")];

fn at(row: u8, col: u8) -> Pos {
    Pos { floor: 0, row, col }
}

fn opened(files: &[(&str, &str)]) -> (Document, TempDir) {
    let home = tempdir().unwrap();
    write_files(&home.path().join("塔"), files.iter().copied());
    (Document::open(&home.path().join("塔"), home.path()).unwrap(), home)
}

fn drawn(draft: &Draft) -> Vec<String> {
    draft.blueprint().floors.iter().map(|rows| rows.join(" ")).collect()
}

#[test]
fn every_built_in_tower_survives_open_and_save_unchanged() {
    for &builtin in Builtin::VARIANTS {
        let home = tempdir().unwrap();
        let name = <&str>::from(builtin);
        let mut copy = Document::open(Path::new(name), home.path()).unwrap();
        copy.save().unwrap();
        let written = files_in(copy.folder());
        assert_eq!(Tower::open(copy.folder()).unwrap().fingerprint(), builtin.tower().fingerprint());
        assert_eq!(
            written[Path::new("tower.ron")],
            std::fs::read(in_project(&format!("assets/maps/{name}/tower.ron"))).unwrap()
        );
        assert_eq!(written[Path::new("par.txt")], builtin.par_route().as_bytes());

        let stats = FileStats::of(copy.folder());
        Document::open(copy.folder(), home.path()).unwrap().save().unwrap();
        assert_eq!(FileStats::of(copy.folder()), stats, "{name}");
    }
}

#[test]
fn saving_touches_only_what_was_edited_and_keeps_comments() {
    let (mut document, _home) = opened(&[
        FILES[0],
        ("map/1.txt", "bbbb\r\nbacb\r\nbaib\r\n"),
        ("map/2.txt", "\u{feff}bbbb\r\nbyab\r\nbajb"),
        ("notes.md", "mine"),
    ]);
    let mut expected = files_in(document.folder());
    document.edit(document.draft().changing(|manifest| manifest.hero.hp = Figure(9)), false);
    document.edit(Edit::Paint(vec![at(1, 2)], 'd'.into()), false);
    document.save().unwrap();
    expected.extend([
        ("tower.ron".into(), MANIFEST.replace("470", "9").into()),
        ("map/1.txt".into(), "bbbb\r\nbadb\r\nbaib\r\n".into()),
    ]);
    assert_eq!(files_in(document.folder()), expected);
}

#[test]
fn a_course_folder_stays_one_until_it_needs_a_manifest() {
    let (mut document, _home) =
        opened(&[("map/0.txt", &format!("{}\n", "a".repeat(13)).repeat(13).replacen('a', "y", 1))]);
    document.edit(Edit::Paint(vec![at(0, 1)], 'c'.into()), false);
    document.save().unwrap();
    assert_eq!(files_in(document.folder()).into_keys().collect::<Vec<_>>(), [Path::new("map/0.txt")]);
    document.edit(Edit::PlaceHero(at(3, 3)), false);
    document.save().unwrap();
    assert_eq!(Tower::open(document.folder()).unwrap().start(), at(3, 3));
}

#[test]
fn any_manifest_can_be_patched_into_any_other() {
    let texts = Builtin::VARIANTS.iter().map(|builtin| builtin.files().manifest_text.unwrap());
    let mut text = MANIFEST.to_owned();
    let manifests = (0..200).map(|seed| towers::curious(seed).blueprint().manifest.clone());
    for manifest in manifests.chain(Builtin::VARIANTS.iter().map(|builtin| builtin.files().blueprint.manifest)) {
        text = manifest_text(&manifest, Some(&text));
        assert!(text.starts_with("// A cellar.\n"), "{text}");
        let others = texts.clone().map(|earlier| manifest_text(&manifest, Some(&earlier)));
        for written in others.chain([text.clone(), manifest_text(&manifest, None)]) {
            assert_eq!(Manifest::parse("tower.ron", &written).as_ref(), Ok(&manifest), "{written}");
        }
    }
}

#[test]
fn a_new_manifest_has_what_is_required_and_no_default() {
    let verbose = "(rules: Classic, hero: (hp: 1000, atk: 0), legend: {
        'A': Trader(takes: (hp: 0), gives: (gold: 1, hp: 0), says: []), 'B': Sage(gift: (), name: \"None\"),
        'C': Merchant(wares: [(price: 1, rise: Never, gives: ())]), 'c': Monster(atk: 0, xp: 0, wins: false)})";
    let expected = [
        "(",
        "    hero: (atk: 0),",
        "    legend: {",
        "        'A': Trader(takes: (), gives: (gold: 1)),",
        "        'B': Sage(name: \"None\"),",
        "        'C': Merchant(wares: [(price: 1, gives: ())]),",
        "        'c': Monster(atk: 0),",
        "    },",
        ")\n",
    ];
    assert_eq!(manifest_text(&Manifest::parse("tower.ron", verbose).unwrap(), None), expected.join("\n"));
}

#[test]
fn an_edit_changes_one_figure_however_the_rest_is_written() {
    let earlier = "#![enable(implicit_some)] // [a]\nManifest(name: r#\"a \"(\" // b\"#, /* c /* d */ ) */\n\
        floors: {0x1: (theme: Moss)}, legend: {'\\'': Wall, '\\u{41}': Item(hp: 1_0)},\u{200e}hero: (hp: 470 /* e */))";
    let mut manifest = Manifest::parse("tower.ron", earlier).unwrap();
    manifest.hero.hp = Figure(9);
    manifest.floors.get_mut(&1).unwrap().theme = Some(Theme::Star);
    assert_eq!(manifest_text(&manifest, Some(earlier)), earlier.replace("470", "9").replace("Moss", "Star"));
}

/// Nothing has checked the text in a journal.
#[test]
fn a_journal_whose_text_is_not_ron_still_gives_its_fault() {
    let (mut document, _home) = opened(&FILES);
    document.edit(Edit::PlaceHero(at(0, 0)), false);
    for text in ["(/)", "(:)", "(hero: \"\\", "/*", &"(".repeat(100_000)] {
        let files = TowerFiles { manifest_text: Some(text.into()), ..document.files() };
        storage::write(&document.folder().join(JOURNAL), &files).unwrap();
        assert_eq!(Tower::open(document.folder()).unwrap_err().place.line_and_column, None);
    }
}

fn random_edit(draft: &Draft, random: &mut Pcg64Mcg) -> Edit {
    let tower = draft.validate().tower;
    let floor = random.random_range(tower.all_floors());
    let cells: Vec<_> = tower.floor(floor).cells().collect();
    let one = *cells.choose(random).unwrap();
    let other = *cells.choose(random).unwrap();
    let letter = char::from(*b"abcijyA".choose(random).unwrap());
    let edits = [
        (Edit::AddFloor(floor), 1),
        (Edit::RemoveFloor(floor), 1),
        (Edit::SwapFloors(floor, floor + 1), 1),
        (draft.resizing(floor, random.random_range(0..9), random.random_range(0..9)), 1),
        (Edit::PlaceHero(one), 1),
        (Edit::Paste(one, Patch::copy(draft, one, other)), 1),
        (Edit::Paint(shapes::line(one, other), letter.into()), 3),
    ];
    let (edit, _) = edits.choose_weighted(random, |(_, weight)| *weight).unwrap();
    edit.clone()
}

#[test]
fn any_edits_can_be_saved_read_back_undone_and_redone() {
    let (mut document, home) = opened(&FILES);
    let random = &mut support::random(1);
    let mut steps = vec![document.draft().clone()];
    for _ in 0..300 {
        if document.edit(random_edit(document.draft(), random), false) {
            steps.push(document.draft().clone());
            document.save().unwrap();
            assert_eq!(Document::open(document.folder(), home.path()).unwrap().draft(), document.draft());
        }
    }
    for earlier in steps.iter().rev() {
        assert_eq!(document.draft(), earlier);
        document.undo();
    }
    for _ in &steps {
        document.redo();
    }
    assert_eq!(Some(document.draft()), steps.last());
}

#[test]
fn each_brush_covers_its_cells() {
    let blank = Draft::from(towers::tower("(hero: (row: 0, col: 0))", &["aaaa aaaa aaay"]).blueprint().clone());
    let after = |edits: &[Edit]| {
        let mut draft = blank.clone();
        for edit in edits {
            draft.apply(edit.clone());
        }
        draft
    };
    let line = Edit::Paint(shapes::line(at(2, 0), at(0, 2)), 'b'.into());
    assert_eq!(drawn(&after(std::slice::from_ref(&line))), ["abba bbaa baay"]);
    assert_eq!(drawn(&after(&[Edit::Paint(shapes::frame(at(2, 2), at(0, 0)), 'b'.into())])), ["bbba baba bbby"]);
    assert_eq!(drawn(&after(&[Edit::Paint(shapes::block(at(0, 1), at(1, 2)), 'b'.into())])), ["abba abba aaay"]);
    let walled = after(std::slice::from_ref(&line));
    assert_eq!(drawn(&after(&[line, Edit::Paint(shapes::flood(&walled, at(1, 2)), 'c'.into())])), ["abbc bbcc bccy"]);
    assert_eq!(drawn(&after(&[Edit::Paste(at(1, 2), Patch::copy(&walled, at(0, 0), at(2, 2)))])), ["aaaa aaab aabb"]);
}

#[test]
fn the_hero_and_floor_names_follow_their_floors() {
    let (mut document, _home) =
        opened(&[("tower.ron", "(hero: (row: 1, col: 1), floors: {1: (name: \"Foot\")})"), FILES[1], FILES[2]]);
    document.edit(Edit::SwapFloors(0, 1), false);
    document.edit(Edit::AddFloor(0), false);
    let manifest = document.draft().manifest();
    assert_eq!((manifest.hero.floor.0, manifest.floors[&3].name.as_deref()), (3, Some("Foot")));
}

#[test]
fn every_fault_is_listed_with_its_cell() {
    let (document, _home) = opened(&[FILES[0], ("map/1.txt", "bbbb\nba?b\nbaib\n"), ("map/2.txt", "bbbb\nby?b\n")]);
    let cells: Vec<_> = document.draft().validate().faults.iter().filter_map(|fault| fault.cell).collect();
    assert!(
        [at(1, 2), at(2, 2), Pos { floor: 1, row: 1, col: 2 }].iter().all(|cell| cells.contains(cell)),
        "{cells:?}"
    );
}

#[test]
fn a_save_that_fails_half_way_leaves_the_old_files() {
    let (mut document, _home) = opened(&FILES);
    document.edit(Edit::Paint(vec![at(1, 2)], 'd'.into()), false);
    document.edit(Edit::PlaceHero(at(2, 1)), false);
    let obstacle = document.folder().join("tower.ron");
    std::fs::remove_file(&obstacle).unwrap();
    std::fs::create_dir(&obstacle).unwrap();
    assert!(document.save().is_err() && document.is_changed());
    assert_eq!(std::fs::read_to_string(document.folder().join(FILES[1].0)).unwrap(), FILES[1].1);
    assert!(!document.folder().join(JOURNAL).exists());
}

#[test]
fn a_save_that_was_killed_half_way_reads_as_the_new_tower_and_the_next_one_finishes_it() {
    let (mut killed, home) = opened(&FILES);
    killed.edit(Edit::SwapFloors(0, 1), false);
    killed.edit(Edit::Paint(vec![at(1, 2)], 'd'.into()), false);
    storage::write(&killed.folder().join(JOURNAL), &killed.files()).unwrap();
    write_files(killed.folder(), [("map/1.txt", FILES[2].1)]);
    for is_saved in [false, true] {
        let mut document = Document::open(killed.folder(), home.path()).unwrap();
        assert_eq!((document.draft(), document.is_saved()), (killed.draft(), is_saved));
        document.save().unwrap();
    }
}

#[test]
fn a_recovered_draft_is_stale_if_the_files_have_changed_since() {
    let (mut crashed, home) = opened(&FILES);
    crashed.edit(Edit::Paint(vec![at(1, 2)], 'd'.into()), false);
    unsaved::Snapshot::of(home.path(), &crashed).write().unwrap();
    for is_stale in [false, true, true] {
        let mut document = Document::open(crashed.folder(), home.path()).unwrap();
        unsaved::recover(home.path(), &mut document).unwrap();
        assert_eq!(
            (document.draft(), document.is_stale(&FileStats::of(document.folder()))),
            (crashed.draft(), is_stale)
        );
        unsaved::Snapshot::of(home.path(), &document).write().unwrap();
        write_files(crashed.folder(), [("map/3.txt", "aj")]);
    }
}

#[test]
fn files_changed_outside_are_noticed_and_a_reload_can_be_undone() {
    let (mut document, _home) = opened(&FILES);
    document.edit(Edit::Paint(vec![at(1, 2)], 'd'.into()), false);
    assert!(!document.is_stale(&FileStats::of(document.folder())));
    write_files(document.folder(), [("map/1.txt", "bbbbb\nbaeab\nbaiab\n")]);
    assert!(document.is_stale(&FileStats::of(document.folder())));
    document.reload(false).unwrap();
    assert_eq!(document.draft().symbol_at(at(1, 2)), Some('e'.into()));
    document.undo();
    assert_eq!(document.draft().symbol_at(at(1, 2)), Some('d'.into()));
}

#[test]
fn a_version_1_draft_and_journal_open_whole() {
    let (mut document, home) = opened(&FILES);
    document.edit(Edit::Paint(vec![at(1, 2)], 'd'.into()), false);
    unsaved::Snapshot::of(home.path(), &document).write().unwrap();
    let draft = storage::entries(&home.path().join("drafts")).next().unwrap();
    std::fs::copy(in_project("tests/stored/v1/draft.ron"), draft).unwrap();
    std::fs::copy(in_project("tests/stored/v1/journal.ron"), document.folder().join(JOURNAL)).unwrap();

    unsaved::recover(home.path(), &mut document).unwrap();
    let recovered = document.draft().blueprint();
    for blueprint in [&recovered, Tower::open(document.folder()).unwrap().blueprint()] {
        assert_eq!(
            (blueprint.manifest.name_zh.as_deref(), blueprint.floors[0][8].as_str()),
            (Some("魔塔"), "baaaaaAaaaaab")
        );
        assert_eq!(blueprint.pictures.len(), 1);
    }
}

#[test]
fn what_is_called_unreachable_is_reached_in_no_game() {
    let actions = bots::every_action();
    let mut listed = 0;
    for seed in 0..300 {
        let tower = towers::curious(seed);
        let cut_off = unreachable(&tower);
        listed += cut_off.len();
        let mut seen = HashSet::new();
        let mut waiting = VecDeque::from([State::new(&tower)]);
        while seen.len() < 1500
            && let Some(state) = waiting.pop_front()
        {
            for &action in &actions {
                let mut next = state.clone();
                let Ok(met) = rules::step(&tower, &mut next, action) else { continue };
                assert!(!cut_off.contains(&met.at()), "seed {seed}: {met:?}");
                if seen.insert(next.clone()) {
                    waiting.push_back(next);
                }
            }
        }
    }
    assert!(listed > 300, "{listed}");
}
