//! Editing a tower with events loses none, and leaves none pointing at the wrong place.

use magic_tower::platform::storage;
use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::folder::JOURNAL;
use magic_tower::tower::definition::{Blueprint, Figure, Manifest, Pos, Tower};
use magic_tower::tower::draft::{Document, Draft, Edit, EditRefusal, Section, manifest_text, unsaved};
use magic_tower::tower::history::{Slots, route};
use tempfile::{TempDir, tempdir};

use crate::support::{files_in, in_project, write_files};

fn cellar() -> (Document, TempDir) {
    let home = tempdir().unwrap();
    write_files(&home.path().join("t"), files_in(&in_project("tests/towers/events")));
    (Document::open(&home.path().join("t"), home.path()).unwrap(), home)
}

fn saved_text(document: &mut Document) -> String {
    document.save().unwrap();
    std::fs::read_to_string(document.folder().join("tower.ron")).unwrap().replace('\r', "")
}

/// Three floors of one row, with a rule that holds a formula.
fn with_formula(formula: &str) -> Draft {
    let text = format!(
        r#"(floors: {{ 2: (id: "hall") }}, legend: {{ "orb": Carried() }}, routines: {{ 'r': [Set("hp", "{formula}")] }})"#
    );
    Blueprint::new(Manifest::parse("", &text).unwrap(), vec![vec!["aaaa".into()]; 3]).into()
}

#[test]
fn painting_and_a_new_figure_leave_the_rest_of_the_text_as_it_was() {
    let (mut document, _home) = cellar();
    let before = saved_text(&mut document);
    assert!(document.edit(Edit::Paint(vec![Pos { floor: 0, row: 1, col: 3 }], "jade".parse().unwrap()), false));
    document.edit(document.draft().changing(|manifest| manifest.hero.hp = Figure(9)), false);
    assert_eq!(saved_text(&mut document), before.replace("hp: 400", "hp: 9"));
    assert_eq!(Tower::open(document.folder()).unwrap().blueprint(), &document.draft().blueprint());
}

#[test]
fn a_manifest_with_events_is_written_whole_from_nothing() {
    let (document, _home) = cellar();
    let manifest = document.draft().manifest();
    assert_eq!(&Manifest::parse("", &manifest_text(manifest, None)).unwrap(), manifest);
}

#[test]
fn effects_nested_as_deep_as_can_be_read_can_be_edited_and_saved() {
    let nested = |depth: usize| {
        let body = format!("{}Note((en: \"a\", zh: \"b\")){}", "If(if: 1, then: [".repeat(depth), "])".repeat(depth));
        format!("(hero: (row: 0, col: 0), floors: {{ 1: (triggers: [(on: Start, do: [{body}])]) }})")
    };
    let deepest = (1..200).take_while(|&depth| Manifest::parse("", &nested(depth)).is_ok()).last().unwrap();
    let home = tempdir().unwrap();
    write_files(home.path(), [("t/tower.ron", nested(deepest).as_str()), ("t/map/1.txt", "aay")]);
    let mut document = Document::open(&home.path().join("t"), home.path()).unwrap();
    let game = route::play(Tower::open(document.folder()).unwrap(), "", "d", None).unwrap().game;
    let slots = Slots::new(home.path());
    slots.quick_save(&game).unwrap();
    assert_eq!(slots.quick_load(game.tower()).unwrap().unwrap().state(), game.state());

    assert!(document.edit(Edit::AddFloor(0), false));
    unsaved::Snapshot::of(home.path(), &document).write().unwrap();
    unsaved::recover(home.path(), &mut document).unwrap();
    assert_eq!(saved_text(&mut document), nested(deepest));
}

#[test]
fn cells_and_comments_follow_their_floors() {
    let (mut document, _home) = cellar();
    let before = saved_text(&mut document);
    assert!(document.edit(Edit::AddFloor(0), false));
    let moved_up = before.replace("to: (3, 1, 1)", "to: (4, 1, 1)").replace(" 3: (", " 4: (").replace(" 2: (", " 3: (");
    assert_eq!(saved_text(&mut document), moved_up);
    let game = route::play(Tower::open(document.folder()).unwrap(), "", "dddd", None).unwrap().game;
    assert!(game.state().won && game.state().pos.floor == 3);

    document.undo();
    assert_eq!(saved_text(&mut document), before);
    assert!(document.edit(Edit::SwapFloors(1, 2), false));
    let text = saved_text(&mut document);
    assert!(text.contains("to: (2, 1, 1)") && text.contains("// The roof.\n        2: (triggers"), "{text}");
    assert!(document.edit(Edit::RemoveFloor(2), false));
    let text = saved_text(&mut document);
    assert!(!text.contains("Hall"), "{text}");
    assert_eq!(&Manifest::parse("", &text).unwrap(), document.draft().manifest());
}

#[test]
fn what_an_event_names_cannot_be_taken_away() {
    let (mut document, _home) = cellar();
    let remove = |name: &str| Edit::RemoveEntry(name.parse().unwrap());
    let cases = [
        (Edit::RemoveFloor(2), EditRefusal::NamesFloor(Section::Floor(1))),
        (document.draft().resizing(0, 3, 7), EditRefusal::NamesCell(Section::Floor(1), 3, 4)),
        (document.draft().resizing(2, 4, 1), EditRefusal::NamesCell(Section::Floor(1), 1, 1)),
        (remove("embers"), EditRefusal::NamesKind(Section::Floor(1))),
        (remove("M"), EditRefusal::NamesKind(Section::Field("groups"))),
        (remove("Wand"), EditRefusal::NamesKind(Section::Field("triggers"))),
    ];
    for (edit, refusal) in cases {
        assert_eq!(document.draft().check(&edit), Err(refusal));
        assert!(!document.edit(edit, false));
    }
    let words = EditRefusal::NamesFloor(Section::Floor(1)).describe(Language::English);
    assert_eq!(words, "Not removed: in tower.ron, the entry for floor 1 refers to this floor");
    for edit in [remove("X"), document.draft().resizing(0, 9, 9), Edit::RemoveFloor(0)] {
        assert!(document.edit(edit, false));
    }
}

#[test]
fn a_formula_holds_back_only_the_edits_that_would_change_its_meaning() {
    let routine = Section::Routine('r'.into());
    let cases = [
        ("visited(2)", Edit::AddFloor(0), Err(EditRefusal::NumbersFloor(routine, 2))),
        ("visited(2)", Edit::AddFloor(1), Ok(())),
        ("count('monster', 3)", Edit::RemoveFloor(2), Err(EditRefusal::NamesFloor(routine))),
        ("floor == 2", Edit::SwapFloors(0, 1), Err(EditRefusal::ComputesFloors(routine))),
        ("visited(gold)", Edit::RemoveFloor(0), Err(EditRefusal::ComputesFloors(routine))),
        ("floor == 2", Edit::AddFloor(2), Ok(())),
        ("count('monster', floor) + rows(floor_of(here))", Edit::AddFloor(0), Ok(())),
        ("visited('hall')", Edit::SwapFloors(0, 1), Ok(())),
        ("floor_id == 'hall'", Edit::RemoveFloor(1), Err(EditRefusal::NamesFloor(routine))),
        (
            "thing(at('hall', 0, 3))",
            Edit::SetFloor(1, vec![vec!['a'.into()]]),
            Err(EditRefusal::NamesCell(routine, 0, 3)),
        ),
        ("thing(here) == 'orb'", Edit::RemoveEntry("orb".parse().unwrap()), Err(EditRefusal::NamesKind(routine))),
        ("orb + 1", Edit::RemoveEntry("orb".parse().unwrap()), Err(EditRefusal::NamesKind(routine))),
    ];
    for (formula, edit, verdict) in cases {
        assert_eq!(with_formula(formula).check(&edit), verdict, "{formula}, {edit:?}");
    }
}

#[test]
fn a_version_2_draft_and_journal_open_whole() {
    let (mut document, home) = cellar();
    document.edit(Edit::AddFloor(2), false);
    unsaved::Snapshot::of(home.path(), &document).write().unwrap();
    let draft = storage::entries(&home.path().join("drafts")).next().unwrap();
    std::fs::copy(in_project("tests/stored/v2/draft.ron"), draft).unwrap();
    std::fs::copy(in_project("tests/stored/v2/journal.ron"), document.folder().join(JOURNAL)).unwrap();

    unsaved::recover(home.path(), &mut document).unwrap();
    for blueprint in [&document.draft().blueprint(), Tower::open(document.folder()).unwrap().blueprint()] {
        assert_eq!(blueprint.manifest.floors[&1].portals[0].to.to_string(), "at(4, 1, 1)");
        assert_eq!(blueprint.manifest.routines.len(), 1);
    }
}
