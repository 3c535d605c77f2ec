//! Folders as unzipping, Notepad, spreadsheets and file managers leave them, and paths however they are spelt.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use magic_tower::garden::ItemCatalogue;
use magic_tower::platform::storage;
use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::{Builtin, Problem, Tower};
use magic_tower::tower::draft::unsaved::{self, Snapshot};
use magic_tower::tower::draft::{Document, Edit, FileStats};
use magic_tower::tower::history::route;
use magic_tower::tower::records::Records;
use tempfile::{TempDir, tempdir};

use crate::support::process::finish;
use crate::support::write_files;

type Files<'a> = &'a [(&'a str, &'a [u8])];

const FLOOR: (&str, &[u8]) = ("map/1.txt", b"bbbbb\nbacyb\nbbbbb\n");
const MANIFEST: (&str, &[u8]) = ("tower.ron", b"(name: \"Cellar\", hero: (row: 1, col: 1))");
const PLAYER: (&str, &[u8]) = ("player.txt", b"x=1\ny=1");
/// 火龙 in GBK.
const GBK: &[u8] = b"\xbb\xf0\xc1\xfa";

fn folder(files: Files) -> TempDir {
    let folder = tempdir().unwrap();
    write_files(folder.path(), files.iter().copied());
    folder
}

fn fingerprint(files: Files) -> String {
    Tower::open(folder(files).path()).unwrap().fingerprint().to_owned()
}

fn refusal(files: Files, language: Language) -> String {
    let folder = folder(files);
    let message = Tower::open(folder.path()).unwrap_err().describe(language);
    message.replace(&format!("{}{}", folder.path().display(), std::path::MAIN_SEPARATOR), "").replace('\\', "/")
}

#[test]
fn spaced_floors_other_letter_case_and_a_folder_round_the_tower_simply_open() {
    let clean = fingerprint(&[FLOOR, MANIFEST]);
    let variants: [Files; 5] = [
        &[("map/1.txt", b"b\tb\tb\tb\tb\t\t\r\nb\ta\tc\ty\tb\r\nb\tb\tb\tb\tb\r\n\t\t\r\n"), MANIFEST],
        &[("map/1.txt", "b b b b b\nb\u{3000}a\u{a0}c  y b\nbbbbb".as_bytes()), MANIFEST],
        &[("Map/1.TXT", FLOOR.1), ("Tower.RON", MANIFEST.1)],
        &[
            ("塔/map/1.txt", FLOOR.1),
            ("塔/tower.ron", MANIFEST.1),
            ("__MACOSX/map/._1.txt", b"\0"),
            ("readme.txt", b""),
        ],
        &[FLOOR, MANIFEST, ("tower.ron.txt", b"an old copy")],
    ];
    for files in variants {
        assert_eq!(fingerprint(files), clean, "{}", files[0].0);
    }
}

#[test]
fn a_fault_in_a_spaced_floor_has_its_real_column() {
    let message = refusal(&[("map/1.txt", b"b a ? y"), MANIFEST], Language::English);
    assert_eq!(message, "map/1.txt:1:5: unknown letter '?'");
}

#[test]
fn a_hidden_txt_or_a_choice_of_towers_is_pointed_out() {
    let cases: [(Files, &str); 4] = [
        (&[FLOOR, ("tower.ron.txt", MANIFEST.1)], "rename the file to tower.ron"),
        (&[FLOOR, ("player.txt.txt", PLAYER.1)], "rename the file to player.txt"),
        (&[FLOOR, MANIFEST, ("map/2.txt.txt", FLOOR.1)], "rename the file to 2.txt"),
        (&[("one/map/1.txt", FLOOR.1), ("two/map/1.txt", FLOOR.1)], "open one of them: one, two"),
    ];
    for (files, advice) in cases {
        let message = refusal(files, Language::English);
        assert!(message.ends_with(advice), "{message}");
    }
}

#[test]
fn the_courses_own_file_of_bare_numbers_is_not_the_heros() {
    let floor = ("map/1.txt", &b"aaaaaay\n".repeat(11)[..]);
    assert_eq!(fingerprint(&[floor, ("Player.txt", b"1000\r\n10 10\r\n0")]), fingerprint(&[floor]));
    assert!(refusal(&[floor, ("player.txt", b"1000")], Language::English).contains("as in blood=1000"));
}

#[test]
fn text_that_is_not_unicode_is_refused_by_name_only_where_it_would_be_shown_or_kept() {
    let monster = |letter: &[u8]| [letter, b"-", GBK, b"-x-x-RED-50-20-1-1"].concat();
    assert_eq!(fingerprint(&[FLOOR, PLAYER, ("data.txt", &monster(b"c"))]), fingerprint(&[FLOOR, PLAYER]));
    for file in [("data.txt", &monster(b"D")[..]), ("map/1.txt", GBK), ("tower.ron", GBK)] {
        let message = refusal(&[FLOOR, PLAYER, file], Language::English);
        assert!(message.starts_with(file.0) && message.contains("UTF-8"), "{message}");
    }

    let item = [br#"{"items": [{"id": "a", "name": ""#, GBK, br#""}]}"#].concat();
    let records = [b"(version: 1, data: {\"", GBK, b"\": ()})"].concat();
    let home = folder(&[("items.json", &item), ("route.txt", GBK), ("records.ron", &records)]);
    let tower = Builtin::Classic.tower();
    let messages = [
        ("items.json", ItemCatalogue::standard().add_custom(home.path())[0].describe(Language::English)),
        ("records.ron", Records::new(home.path()).of(&tower).unwrap_err().describe(Language::English)),
        (
            "route.txt",
            route::play_file(tower, &home.path().join("route.txt"), None).err().unwrap().describe(Language::English),
        ),
    ];
    for (name, message) in messages {
        assert!(message.contains(name) && message.contains("UTF-8"), "{message}");
    }
}

#[test]
fn a_syntax_error_names_the_character_and_shows_its_line_in_either_language() {
    let cases = [
        ("(name: \"塔\"，hero: ())", "1:11", "the full-width '，' (U+FF0C), but expected ','", "全角的“，”"),
        ("(name：\"塔\")", "1:6", "the full-width '：' (U+FF1A), but expected ':'", "全角的“：”"),
        ("(name: “塔”)", "1:8", "the curly quote '“' (U+201C), but expected text in straight quotes", "弯引号"),
        ("(\n  name:\u{a0}\"塔\")", "2:8", "a special space (U+00A0)", "特殊空格（U+00A0）"),
        ("(hero: (hp: ５))", "1:13", "the full-width '５' (U+FF15), but expected a whole number", "应为整数"),
        ("(legend: {‘A’: Tool(Bomb)})", "1:11", "the curly quote '‘'", "弯引号"),
        ("(hero: (hp: 5 atk: 3))", "1:15", "found 'a', but expected ','", "此处是“a”，应为“,”"),
        ("(name: \"塔)", "1:9", "no closing", "缺少结尾"),
        ("(legend: {'A': Tool(Bomb), 'A': Tool(Bomb)})", "1:", "'A' is given twice", "出现了两次"),
    ];
    for (text, place, english, chinese) in cases {
        let line = text.lines().last().unwrap().trim();
        for (language, words) in [(Language::English, english), (Language::Chinese, chinese)] {
            let message = refusal(&[FLOOR, ("tower.ron", text.as_bytes())], language);
            let is_placed = message.starts_with(&format!("tower.ron:{place}"));
            assert!(is_placed && message.contains(words) && message.ends_with(&format!("\n    {line}")), "{message}");
        }
    }
    assert!(refusal(&[FLOOR, ("player.txt", "blood＝5".as_bytes())], Language::English).contains("full-width '＝'"));

    let home = folder(&[("items.json", "{\"items\": []，\"sets\": []}".as_bytes())]);
    let message = ItemCatalogue::standard().add_custom(home.path())[0].describe(Language::English);
    assert!(message.contains("line 1, column 13: did not expect the full-width '，'"), "{message}");
}

#[test]
fn a_shown_line_is_short_and_cannot_steer_the_terminal() {
    let text = format!("({}\x1b[2J{})", " ".repeat(500), "x".repeat(500));
    let message = refusal(&[FLOOR, ("tower.ron", text.as_bytes())], Language::English);
    assert!(message.len() < 300 && !message.contains('\x1b') && message.contains("U+001B"), "{message}");
}

#[test]
fn the_systems_own_files_neither_fill_a_folder_nor_change_a_tower() {
    let litter: [(&str, &[u8]); 4] = [(".DS_Store", b""), ("Thumbs.db", b""), ("desktop.ini", b""), ("._a.png", b"")];
    assert!(storage::is_vacant(folder(&litter).path()));
    assert!(!storage::is_vacant(folder(&[(".profile", b"")]).path()));

    let tower = folder(&[FLOOR, MANIFEST]);
    let document = Document::open(tower.path(), tower.path()).unwrap();
    write_files(&tower.path().join("sprites"), litter);
    assert!(!document.is_stale(&FileStats::of(document.folder())));
}

#[test]
fn an_empty_floor_file_opens_in_the_editor_as_a_bare_room() {
    let tower = folder(&[FLOOR, MANIFEST, ("map/2.txt", b"\n")]);
    assert_eq!(Tower::open(tower.path()).unwrap_err().problem, Problem::EmptyFloor);
    let mut document = Document::open(tower.path(), tower.path()).unwrap();
    assert!(!document.is_saved() && !document.is_changed());
    document.save().unwrap();
    assert_eq!(Tower::open(tower.path()).unwrap().floors().len(), 2);
}

#[test]
fn a_huge_route_or_a_pipe_is_refused_at_once() {
    let home = tempdir().unwrap();
    let problem = |path: &Path| route::play_file(Builtin::Classic.tower(), path, None).err().unwrap().problem;
    let huge = home.path().join("huge.txt");
    std::fs::File::create(&huge).unwrap().set_len(route::MAX_ROUTE_BYTES + 1).unwrap();
    assert_eq!(problem(&huge), Problem::FileTooLarge(route::MAX_ROUTE_BYTES));
    if cfg!(unix) {
        let pipe = home.path().join("pipe.txt");
        assert_eq!(finish(Command::new("mkfifo").arg(&pipe), ""), (0, String::new()));
        // A reader that did open the pipe would wait for ever, so it gets a thread and a deadline.
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(problem(&pipe)));
        assert_eq!(receiver.recv_timeout(Duration::from_secs(60)), Ok(Problem::NotAFile));
    }
}

#[cfg(unix)]
#[test]
fn a_draft_is_found_and_guarded_however_its_folder_is_spelt() {
    let root = folder(&[("real/other/keep", b"")]);
    std::os::unix::fs::symlink(root.path().join("real"), root.path().join("link")).unwrap();
    let home = &root.path().join("home");
    let mut first = Document::open(&root.path().join("link/other/../new"), home).unwrap();
    let _claim = unsaved::claim(home, first.folder()).unwrap();
    for is_saved in [false, true] {
        if is_saved {
            first.save().unwrap();
        }
        first.edit(Edit::AddFloor(0), false);
        Snapshot::of(home, &first).write().unwrap();
        for spelling in ["real/new", "link/new/", "link/./missing/../new"] {
            let mut second = Document::open(&root.path().join(spelling), home).unwrap();
            unsaved::recover(home, &mut second).unwrap();
            assert_eq!(second.draft(), first.draft(), "{spelling}");
            assert!(unsaved::claim(home, second.folder()).is_err(), "{spelling}");
        }
    }
}

#[test]
fn a_draft_that_was_named_after_another_spelling_is_recovered() {
    let home = tempdir().unwrap();
    let mut document = Document::open(&home.path().join("new"), home.path()).unwrap();
    document.edit(Edit::AddFloor(0), false);
    Snapshot::of(home.path(), &document).write().unwrap();
    let draft = storage::entries(&home.path().join("drafts")).next().unwrap();
    let text = std::fs::read_to_string(&draft).unwrap().replacen("new\"", "other/../new\"", 1);
    std::fs::remove_file(&draft).unwrap();
    std::fs::write(draft.with_file_name("0123.ron"), text).unwrap();

    let mut reopened = Document::open(&home.path().join("new"), home.path()).unwrap();
    unsaved::recover(home.path(), &mut reopened).unwrap();
    assert_eq!(reopened.draft(), document.draft());
}
