//! A tower with events in the terminal, the history, saves and the solver.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use magic_tower::text::Language;
use magic_tower::tower::coach::{Coach, Depth, Verdict, par};
use magic_tower::tower::definition::Tower;
use magic_tower::tower::draft::Report;
use magic_tower::tower::history::{Game, NodeId, Outline, Reach, Slots, UndoGroup, route};
use magic_tower::tower::records::Records;
use magic_tower::tower::rules::{self, Action, State};
use magic_tower::tower::wording;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::coach::{hint, outlook};
use crate::support::process::{finish, program};
use crate::support::{bots, files_in, in_project, moves, towers, write_files};

const CELLAR: &str = "tests/towers/events";

fn cellar() -> Arc<Tower> {
    Tower::open(&in_project(CELLAR)).unwrap()
}

fn played(text: &str) -> Game {
    let played = route::play(cellar(), "", text, None).unwrap();
    assert_eq!(played.refused, 0, "{text}");
    played.game
}

fn term(language: &str, input: &str) -> String {
    let tower = in_project(CELLAR);
    let words = ["term", "--tower", tower.to_str().unwrap(), "--lang", language];
    let (code, output) = finish(&mut program(tempdir().unwrap().path(), &words), input);
    assert_eq!(code, 0, "{output}");
    output
}

#[track_caller]
pub fn assert_in_order(output: &str, wanted: &[&str]) {
    let mut rest = output;
    for words in wanted {
        let Some((_, after)) = rest.split_once(words) else { panic!("no {words:?} in its place in:\n{output}") };
        rest = after;
    }
}

#[test]
fn the_terminal_opens_with_the_prologue_and_every_figure() {
    let wanted = [
        "Floor B1 (1 of 3)  HP 500  ATK 20  DEF 5  MDEF 3  Gold 25",
        "Level 1  XP 0/5",
        "Mana 7",
        "You carry: Wand\n",
        "It is dark down here.",
        "This tower is approximate",
    ];
    assert_in_order(&term("en", ""), &wanted);
    assert_in_order(&term("zh", ""), &["第 B1 层", "护盾 3", "魔力 7"]);
    assert_in_order(&term("en", "d\nrestart\n"), &["It is dark", "Back at the start", "It is dark"]);
}

#[test]
fn the_terminal_gives_no_secret_away() {
    let output = term("en", "help\nbag\nf\n");
    let rows: Vec<Vec<char>> = output.lines().map(|row| row.chars().collect()).collect();
    assert_eq!(rows[2][3], '墙', "a false wall");
    assert_eq!(rows[3][4], '\u{3000}', "a hidden monster");
    assert_ne!(rows[3][1], '\u{3000}', "ground");
    assert!(output.contains("Each step onto it costs 9 HP. No way out by the bottom"), "{output}");
    assert!(!output.contains("Loose bricks") && !output.contains("Secret charm"), "{output}");
    assert_in_order(&term("en", "dds\n"), &["The wall was false"]);
}

#[test]
fn a_question_is_asked_until_it_is_answered_and_again_after_undo() {
    let wanted = [
        "Hermit: You have 25 gold.\n  choose 1  Jade, for 10\n",
        "Answer the question first",
        "−10 gold, +1 Jade key",
        "choose 1  Jade, for 10 (not now)",
        "You cannot choose that now",
        "Undone\nHermit: You have 15 gold.",
        "How many?",
        "You get: Yellow key\nHermit",
    ];
    assert_in_order(&term("en", "w\nd\nchoose 1\n1\n1\nundo\n2\n12\n"), &wanted);
    assert_in_order(&term("en", "w\n2\nanswer 3\n"), &["You have fallen", "Ending: Outwitted"]);
    assert_in_order(&term("zh", "dddd\n"), &["结局：黎明"]);
}

#[test]
fn items_are_listed_with_commands_that_work() {
    let input = "take d\nbag\nequip S\nUSE Wand d\ni\nunequip S\nddd\nfly\nfly 1\n";
    let wanted = [
        "Sabre picked up",
        "equip S",
        "When worn: +10 ATK, +20% DEF",
        "ATK 30  DEF 6",
        "You wear: Sabre",
        "Mana 6",
        "Wand used\nSparks fly right.",
        "unequip S",
        "Sabre taken off",
        "Climbed to floor 3",
        "fly 1  Floor B1",
        "Flew to floor B1",
    ];
    assert_in_order(&term("en", input), &wanted);
}

#[test]
fn the_manual_has_the_loss_that_the_fight_then_has() {
    let output = term("en", "f\ns\n");
    let moth = output.lines().find(|line| line.contains("Moth")).unwrap();
    // One blow of 10, less 3 MDEF; the counter's share of 20 ATK rounds to nothing.
    assert_eq!(moth.split_whitespace().skip(2).collect::<Vec<_>>(), ["40", "15", "0", "2", "6", "7"]);
    assert_in_order(&output, &["Poisoned: Each step costs 10 HP.", "Moth beaten: −7 HP", "You are poisoned"]);
    assert!(!output.contains("Hatred"), "no monster here makes use of it");
}

#[test]
fn the_manual_lists_a_kind_again_under_an_aura() {
    let home = tempdir().unwrap();
    let manifest = "(hero: (row: 0, col: 0), legend: {
        'Q': Monster(hp: 1, atk: 0, def: 0, abilities: [Aura(hp: 100, range: 1)])})";
    write_files(home.path(), [("t/tower.ron", manifest), ("t/map/1.txt", "accacQy")]);
    let (_, output) = finish(&mut program(home.path(), &["term", "--tower", "t"]), "f\n");
    assert_eq!(output.matches("Green slime").count(), 2, "{output}");
}

#[test]
fn a_move_names_each_gain_and_loss_once() {
    let manifest = r#"(hero: (row: 0, col: 0), variables: { "poisoned": true }, floors: { 1: (triggers: [
        (on: Fight, do: [Give("gold", 5)]),
        (on: Step, at: [(0, 3)], do: [Fight("'c'"), Take("atk", 12)])]) })"#;
    let tower = towers::tower(manifest, &["aacay"]);
    let mut state = State::new(&tower);
    let mut lines = Vec::new();
    for action in moves("ddd") {
        let met = rules::plan(&tower, &state, action).unwrap();
        let mut facts = Vec::new();
        rules::resolve(&tower, &mut state, &met, |fact| facts.push(fact));
        lines.push(wording::consequences(Language::English, &tower, Some(&met), &facts).join("; "));
    }
    let gold = tower.kind(tower.kind_id_of('c').unwrap()).thing.monster().unwrap().gold + 5;
    let forced = format!("A fight with Green slime: −50 HP; −10 HP, −12 ATK, +{gold} gold");
    assert_eq!(lines, ["", "−10 HP, +5 gold", &forced]);
}

#[test]
fn check_reports_an_endless_opening_and_an_approximate_tower() {
    let home = tempdir().unwrap();
    let manifest = "(hero: (row: 0, col: 0), triggers: [(on: Start, do: [Call('r')])], routines: { 'r': [Call('r')] })";
    write_files(home.path(), [("t/tower.ron", manifest), ("t/map/1.txt", "ay")]);
    let (code, output) = finish(&mut program(home.path(), &["check", "t"]), "");
    assert!(code == 1 && output.contains("opening triggers never end"), "{output}");

    let (code, output) = finish(&mut program(home.path(), &["check", in_project(CELLAR).to_str().unwrap()]), "");
    assert!(code == 0 && output.contains("approximate: 1 part"), "{output}");
}

#[test]
fn solve_wins_and_says_that_the_tower_is_approximate() {
    let home = tempdir().unwrap();
    write_files(&home.path().join("t"), files_in(&in_project(CELLAR)));
    let solve = |words: &[&str]| finish(&mut program(home.path(), &[&["solve", "t", "--first"], words].concat()), "").1;
    let answer: Value = serde_json::from_str(&solve(&["--json"])).unwrap();
    assert_eq!((&answer["status"], &answer["approximate"]), (&json!("winnable"), &json!(true)));
    assert!(played(answer["route"].as_str().unwrap()).state().won);
    assert_in_order(&solve(&[]), &["winnable", "approximate"]);
}

/// The only way on is through a false wall, to a hermit whose second ware is what the hero needs.
fn hermitage() -> Arc<Tower> {
    let manifest = r#"(
        hero: (hp: 100, row: 0, col: 1),
        legend: { '?': Lock(secret: true), 'H': Terrain(solid: true, name: "Hermit") },
        floors: { 1: (triggers: [
            (on: Step, at: [(0, 0)], do: [Close('b', [(0, 1)])]),
            (on: Bump, of: 'H', once: true, do: [
                Ask(choices: [(text: "Bread", do: [Give("hp", 50)]), (text: "Key", do: [Give("yellow_keys", 1)])]),
            ]),
        ]) },
    )"#;
    towers::tower(manifest, &["aaa?H bbsbb bbybb"])
}

#[test]
fn hints_lead_through_secrets_and_name_the_choice() {
    let mut game = Game::new(hermitage());
    let coach = Coach::default();
    let mut said = String::new();
    while !game.state().won {
        let hint = hint(&coach, &game).unwrap();
        said += &hint.deeper().unwrap().words(Language::English, game.tower(), game.state());
        let moves = hint.moves(game.tower(), game.state());
        bots::play(&mut game, &moves);
    }
    assert_in_order(&said, &["Hermit (", "Choose “Key”", "Yellow door"]);
}

#[test]
fn the_way_back_blames_a_trap_or_a_wrong_choice() {
    for (safe, fatal) in [("daddaa", "a"), ("ddd", "[choose 1]aad")] {
        let mut game = Game::new(hermitage());
        bots::play(&mut game, &moves(safe));
        let last_winnable = game.cursor();
        bots::play(&mut game, &moves(fatal));
        let outlook = outlook(&Coach::default(), &game, Depth::Verdict);
        assert_eq!(outlook.verdict, Some(Verdict::Lost));
        let rescue = outlook.last_winnable.unwrap();
        assert_eq!((rescue.node, rescue.is_certain), (last_winnable, true), "{safe}");
    }
}

#[test]
fn a_tower_with_events_gets_a_par_and_a_report() {
    let tower = hermitage();
    let cancel = &AtomicBool::new(false);
    assert!(par::needs_search(&tower, &Records::NONE));
    let (par, _) = par::search(&tower, &Records::NONE, &Coach::default(), cancel);
    assert_eq!((par.hp, par.proved), (Some(100), true));
    assert_eq!(Report::next(&tower, None, Vec::new(), cancel).best.unwrap().route.hp, 100);
}

#[test]
fn undo_after_leaving_a_shop_takes_back_the_last_purchase_and_a_turn_is_no_stop() {
    let mut game = played("w[choose 1][choose 1][choose 3][turn d]");
    let mut gold_and_question = Vec::new();
    while game.undo(Reach::OneEvent) {
        gold_and_question.push((game.state().hero.gold, game.state().is_asked()));
    }
    assert_eq!(gold_and_question, [(15, true), (25, true), (25, false)]);
    while game.redo(Reach::OneEvent) {}
    assert_eq!((game.state().hero.gold, game.state().is_asked()), (5, false));
}

#[test]
fn the_outline_begins_after_the_opening_and_names_each_decision() {
    let game = played("w[choose 1][choose 3][take d][equip S][turn d][use Wand][fly 1]");
    let outline = Outline::of(&game);
    assert_eq!((outline.points[0].node, outline.points[0].hp), (NodeId::ROOT, 500));
    assert_eq!(game.tree().hp_curve(game.cursor())[0], 500);
    let decisions = game.tree().decisions(game.cursor());
    let names: Vec<_> =
        decisions.iter().map(|(_, met)| wording::move_name(Language::English, game.tower(), met)).collect();
    let wanted = ["Hermit", "Hermit: choice 1", "Hermit: choice 3", "Put on: Sabre", "Use: Wand", "Flight to floor B1"];
    assert_eq!(names, wanted);
}

#[test]
fn every_new_action_survives_a_route_and_a_save() {
    let text =
        "[take d][equip S][use Wand][use Wand a][unequip S][dash 1 3][turn w][cross d][fly 1]w[choose 2][answer 12]";
    let game = played(text);
    assert_eq!(route::to_text(&game.route()), text);
    let home = tempdir().unwrap();
    let slots = Slots::new(home.path());
    slots.quick_save(&game).unwrap();
    assert_eq!(slots.quick_load(game.tower()).unwrap().unwrap().state(), game.state());
}

#[test]
fn a_version_3_save_opens_in_the_middle_of_its_question() {
    let saves = Slots::new(&in_project("tests/stored/v3")).all();
    let mut game = saves[0].read().unwrap().game;
    assert!(saves[0].path.parent().unwrap().ends_with(game.tower().fingerprint()), "a fingerprint never changes");
    assert_eq!(route::to_text(&game.route()), "[take d][equip S]w[choose 1]");
    assert_eq!(rules::question(game.tower(), game.state()).unwrap().choices.len(), 3);
    game.play(Action::Choose(0), UndoGroup::Single).unwrap();
    assert_eq!((game.state().hero.gold, game.state().hero.atk), (5, 30));
}
