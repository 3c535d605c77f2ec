//! What the game says of a move, a gain or a result is so.

use magic_tower::text::Language;
use magic_tower::tower::coach::{Coach, Depth, Rescue, Verdict};
use magic_tower::tower::definition::Gain;
use magic_tower::tower::history::{Game, NodeId, Outline, UndoGroup};
use magic_tower::tower::records::Records;
use magic_tower::tower::rules::Intent;
use magic_tower::tower::{insight, wording};
use magic_tower::tr;

use crate::coach::outlook;
use crate::solver::exhaustive;
use crate::support::{self, bots, in_project, moves, towers};

const ENGLISH: Language = Language::English;
const ZONE: &str = "'Z': Monster(hp: 900, atk: 99, def: 99, abilities: [Zone(30)])";

fn played(manifest: &str, floors: &[&str], keys: &str) -> Game {
    let mut game = Game::new(towers::tower(manifest, floors));
    bots::play(&mut game, &moves(keys));
    game
}

fn rescue(game: &Game) -> Rescue {
    outlook(&Coach::default(), game, Depth::Verdict).last_winnable.unwrap()
}

#[test]
fn the_blamed_move_is_the_very_one_that_exhaustive_search_finds_fatal() {
    let mut rescues = 0;
    for seed in 0..400 {
        let mut game = Game::new(towers::curious(seed));
        let random = &mut support::random(seed);
        for _ in 0..150 {
            let _ = game.play(bots::any_action(random), UndoGroup::Single);
        }
        // A few towers are too large to search.
        let Some(best) = exhaustive(game.tower(), &game.tree().state_at(NodeId::ROOT)) else { continue };
        let can_win = |node: NodeId| exhaustive(game.tower(), &game.tree().state_at(node)).unwrap().is_some();
        let outlook = outlook(&Coach::default(), &game, Depth::Verdict);
        match outlook.last_winnable {
            None if outlook.verdict == Some(Verdict::Winnable) => assert!(can_win(game.cursor()), "seed {seed}"),
            None => assert_eq!(best, None, "seed {seed}"),
            Some(Rescue { node, is_certain, .. }) => {
                let next = game.tree().path_to(game.cursor())[game.tree().depth(node) + 1];
                assert!(can_win(node) && !(is_certain && can_win(next)), "seed {seed}");
                if is_certain {
                    rescues += 1;
                }
            }
        }
    }
    assert!(rescues >= 10, "{rescues}");
}

#[test]
fn a_plain_step_is_blamed_only_where_it_cannot_be_walked_back() {
    let manifest = format!("(hero: (hp: 40, row: 0, col: 0), legend: {{{ZONE}}})");
    let game = played(&manifest, &["aay bZb"], "da");
    let blame = wording::blame(ENGLISH, game.tower(), &rescue(&game));
    assert_eq!(blame, "The mistake: A step with no way back (floor 1, row 0, column 0)");
}

#[test]
fn a_harmful_step_is_not_named_after_what_once_lay_there() {
    let game = played(&format!("(hero: (row: 0, col: 0), legend: {{{ZONE}}})"), &["aoay bZbb"], "dad");
    let names: Vec<_> = game.tree().decisions(game.cursor());
    let names: Vec<_> = names.iter().map(|(_, met)| wording::move_name(ENGLISH, game.tower(), met)).collect();
    assert_eq!(names, ["Small potion", "A harmful step"]);
    assert_eq!(wording::intent(ENGLISH, game.tower(), game.state(), Intent::Enter(game.state().pos)), "A harmful step");
}

#[test]
fn a_gain_is_worth_only_what_it_saves_on_visited_floors_in_fights_that_can_be_won() {
    let game = played("(hero: (row: 0, col: 0, hp: 100))", &["acgi", "jccy"], "");
    let gain = Gain { def: 1, ..Gain::NONE };
    assert_eq!(insight::saving_so_far(game.tower(), game.state(), gain).hp, 5);
}

#[test]
fn each_line_of_the_history_is_scaled_to_its_own_peak() {
    let mut game = played("(hero: (row: 0, col: 2, hp: 100))", &["cqaccy"], "aa");
    game.restart();
    bots::play(&mut game, &moves("d"));
    let points = Outline::of(&game).points;
    let hp_on_other_line = points.iter().find(|point| !point.on_path).unwrap().hp;
    assert!(hp_on_other_line > 100);
    for point in points {
        assert_eq!(point.peak_hp, if point.on_path { 100 } else { hp_on_other_line }, "{point:?}");
    }
}

#[test]
fn a_fight_that_costs_nothing_and_a_win_in_one_move_read_well() {
    let game = played("(hero: (row: 0, col: 0, atk: 99))", &["acy"], "d");
    let (met, _) = game.tree().event(game.cursor()).unwrap();
    assert_eq!(wording::encounter(ENGLISH, game.tower(), met).unwrap(), "Green slime beaten: no loss, +1 gold");
    assert_eq!(tr!(ENGLISH, "won-in", name = "Cellar", moves = 1_usize), "Cellar, in 1 move");
}

#[test]
fn version_2_records_open_whole() {
    let tower = towers::tower("(hero: (row: 0, col: 3))", &["aaoaay"]);
    let record = Records::new(&in_project("tests/stored/v2")).of(&tower).unwrap();
    assert_eq!((record.unaided, record.aided), (Some(1000), Some(1050)));
}
