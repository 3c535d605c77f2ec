//! Undo, redo and the tree of moves.

use std::collections::HashMap;

use magic_tower::tower::history::{Game, NodeId, Outline, Reach, Slots, UndoGroup};
use magic_tower::tower::rules::State;
use proptest::prelude::*;
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use crate::support::{self, bots, moves, towers};

/// More undos or redos than any corridor needs.
const MAX_REPEATS: usize = 100;

fn corridor(keys: &str) -> Game {
    let mut game = Game::new(towers::tower("(hero: (row: 0, col: 2))", &["caaaoaacaay"]));
    bots::play(&mut game, &moves(keys));
    game
}

/// The columns in which repeating a command leaves the hero.
fn stops(game: &mut Game, command: fn(&mut Game, Reach) -> bool) -> Vec<u8> {
    let mut columns = Vec::new();
    while columns.len() < MAX_REPEATS && command(game, Reach::OneEvent) {
        columns.push(game.state().pos.col);
    }
    columns
}

#[test]
fn undo_and_redo_go_by_decisions_and_pickups() {
    let mut game = corridor("ddddddd");
    assert_eq!(stops(&mut game, Game::undo), [6, 3, 2]);
    assert_eq!(stops(&mut game, Game::redo), [4, 7, 9]);
}

#[test]
fn a_clicked_walk_undoes_as_one() {
    let mut game = corridor("");
    for walk in ["ddddd", "d"] {
        for (index, action) in moves(walk).into_iter().enumerate() {
            game.play(action, UndoGroup::in_walk(index)).unwrap();
        }
    }
    assert_eq!(stops(&mut game, Game::undo), [7, 2]);
    assert_eq!(stops(&mut game, Game::redo), [7, 8]);
}

#[test]
fn the_outline_shows_each_branch_under_its_fork() {
    let mut game = corridor("aa");
    game.undo(Reach::OneEvent);
    bots::play(&mut game, &moves("dddddddd"));
    let rows: Vec<_> =
        Outline::of(&game).points.iter().map(|point| (point.parent_row, point.lane, point.hp, point.on_path)).collect();
    assert_eq!(
        rows,
        [(None, 0, 1000, true), (Some(0), 1, 950, false), (Some(0), 0, 1000, true), (Some(2), 0, 1000, true)]
    );
}

#[derive(Clone, Copy)]
enum Command {
    Undo,
    Redo,
    Save,
    Load,
    Restart,
    Jump,
    Move,
}

fn draw(random: &mut Pcg64Mcg, weights: &[(Command, u32)]) -> Command {
    let mut roll = random.random_range(0..weights.iter().map(|&(_, weight)| weight).sum::<u32>());
    for &(command, weight) in weights {
        if roll < weight {
            return command;
        }
        roll -= weight;
    }
    unreachable!("the roll is below the sum")
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn undo_and_redo_retrace_moves_restarts_and_loads(seed: u64) {
        compare_with_a_list_of_states(seed);
    }

    #[test]
    fn every_node_keeps_its_exact_state_through_jumps_and_saves(seed: u64) {
        compare_with_each_nodes_first_state(seed);
    }
}

/// In the list, a restart or a load is one more entry.
fn compare_with_a_list_of_states(seed: u64) {
    use Command::*;
    const WEIGHTS: [(Command, u32); 6] = [(Undo, 6), (Redo, 4), (Save, 1), (Restart, 1), (Load, 1), (Move, 27)];
    let random = &mut support::random(seed);
    let mut game = Game::new(towers::rooms(seed, 2, true));
    let mut saved = game.clone();
    let mut line = vec![game.state().clone()];
    let mut at = 0;
    for _ in 0..600 {
        let before = game.cursor();
        let command = draw(random, &WEIGHTS);
        match command {
            Undo if game.undo(Reach::OneMove) => at -= 1,
            Redo if game.redo(Reach::OneMove) => at += 1,
            Undo | Redo | Jump => {}
            Save => saved = game.clone(),
            Restart => game.restart(),
            Load if game.tree().move_count() > 0 && !saved.can_redo() => game.load(saved.clone()),
            Load | Move => try_random_move(&mut game, UndoGroup::Single, random),
        }
        if !matches!(command, Undo | Redo) && game.cursor() != before {
            line.truncate(at + 1);
            line.push(game.state().clone());
            at += 1;
        }
        assert_eq!((game.state(), game.can_undo(), game.can_redo()), (&line[at], at > 0, at + 1 < line.len()));
    }
}

fn compare_with_each_nodes_first_state(seed: u64) {
    use Command::*;
    const WEIGHTS: [(Command, u32); 5] = [(Load, 1), (Jump, 5), (Undo, 6), (Redo, 8), (Move, 980)];
    let home = tempfile::tempdir().unwrap();
    let slots = Slots::new(home.path());
    let random = &mut support::random(seed);
    let mut game = Game::new(towers::rooms(seed, 2, true));
    let mut states: HashMap<NodeId, State> = HashMap::new();
    let mut nodes = vec![NodeId::ROOT];
    for _ in 0..3000 {
        match draw(random, &WEIGHTS) {
            Load => {
                slots.quick_save(&game).unwrap();
                game = slots.quick_load(game.tower()).unwrap().unwrap();
            }
            Jump => game.jump(nodes[random.random_range(0..nodes.len())]),
            Undo => {
                game.undo(Reach::OneEvent);
            }
            Redo => {
                game.redo(Reach::OneEvent);
            }
            Move => try_random_move(&mut game, UndoGroup::in_walk(random.random_range(0..3)), random),
            Save | Restart => unreachable!("they have no weight"),
        }
        nodes.push(game.cursor());
        assert_eq!(&*states.entry(game.cursor()).or_insert_with(|| game.state().clone()), game.state());
    }
    assert!(states.iter().all(|(&node, state)| game.tree().state_at(node) == *state));
}

/// It may be refused.
fn try_random_move(game: &mut Game, group: UndoGroup, random: &mut Pcg64Mcg) {
    let _ = game.play(bots::random_action(random), group);
}

#[test]
fn a_win_with_hints_stays_one_after_a_restart() {
    let mut game = corridor("");
    game.note_hint();
    bots::play(&mut game, &moves("dddddddd"));
    let won = game.cursor();
    game.restart();
    assert!(!game.hinted());
    let mut redone = game.clone();
    game.jump(won);
    for _ in 0..MAX_REPEATS {
        redone.undo(Reach::OneMove);
    }
    redone.restart();
    for _ in 0..MAX_REPEATS {
        if redone.cursor() != won {
            redone.redo(Reach::OneMove);
        }
    }
    assert!(game.hinted() && redone.hinted());
}
