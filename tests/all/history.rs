//! Undo, redo and the tree of moves.

use std::collections::HashMap;

use magic_tower::tower::history::{Game, NodeId, Outline, Reach, Slots, UndoGroup};
use magic_tower::tower::rules::State;
use proptest::prelude::*;
use rand::RngExt;

use crate::support::{self, bots, moves, towers};

fn corridor(keys: &str) -> Game {
    let mut game = Game::new(towers::tower("(hero: (row: 0, col: 2))", &["caaaoaacaay"]));
    bots::play(&mut game, &moves(keys));
    game
}

/// The columns in which repeating a command leaves the hero.
fn stops(game: &mut Game, command: fn(&mut Game, Reach) -> bool) -> Vec<u8> {
    std::iter::from_fn(|| command(game, Reach::OneEvent).then(|| game.state().pos.col)).collect()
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
        moves(walk)
            .into_iter()
            .enumerate()
            .for_each(|(index, action)| _ = game.play(action, UndoGroup::in_walk(index)).unwrap());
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

proptest! {
    #![proptest_config(crate::seeded(40))]

    /// The model is a plain list of states, in which a restart or a load is one more entry.
    #[test]
    fn undo_and_redo_retrace_moves_restarts_and_loads(seed: u64) {
        let (mut game, random) = (Game::new(towers::rooms(seed, 2, true)), &mut support::random(seed));
        let (mut saved, mut line, mut at) = (game.clone(), vec![game.state().clone()], 0);
        for _ in 0..600 {
            let before = game.cursor();
            match random.random_range(0..40) {
                0..6 => at -= usize::from(game.undo(Reach::OneMove)),
                6..10 => at += usize::from(game.redo(Reach::OneMove)),
                10 => saved = game.clone(),
                roll => {
                    match roll {
                        11 => game.restart(),
                        12 if game.tree().move_count() > 0 && !saved.can_redo() => game.load(saved.clone()),
                        _ => _ = game.play(bots::random_action(random), UndoGroup::Single),
                    }
                    if game.cursor() != before {
                        line.truncate(at + 1);
                        line.push(game.state().clone());
                        at += 1;
                    }
                }
            }
            prop_assert_eq!((game.state(), game.can_undo(), game.can_redo()), (&line[at], at > 0, at + 1 < line.len()));
        }
    }

    #[test]
    fn every_node_keeps_its_exact_state_through_jumps_and_saves(seed: u64) {
        let (home, random) = (tempfile::tempdir().unwrap(), &mut support::random(seed));
        let (slots, mut game) = (Slots::new(home.path()), Game::new(towers::rooms(seed, 2, true)));
        let mut states: HashMap<NodeId, State> = HashMap::new();
        let mut nodes = vec![NodeId::ROOT];
        for _ in 0..3000 {
            match random.random_range(0..1000) {
                0 => {
                    slots.quick_save(&game).unwrap();
                    game = slots.quick_load(game.tower()).unwrap().unwrap();
                }
                1..6 => game.jump(nodes[random.random_range(0..nodes.len())]),
                6..12 => _ = game.undo(Reach::OneEvent),
                12..20 => _ = game.redo(Reach::OneEvent),
                _ => _ = game.play(bots::random_action(random), UndoGroup::in_walk(random.random_range(0..3))),
            }
            nodes.push(game.cursor());
            prop_assert_eq!(&*states.entry(game.cursor()).or_insert_with(|| game.state().clone()), game.state());
        }
        prop_assert!(states.iter().all(|(&node, state)| game.tree().state_at(node) == *state));
    }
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
    while redone.undo(Reach::OneMove) {}
    redone.restart();
    while redone.cursor() != won && redone.redo(Reach::OneMove) {}
    assert!(game.hinted() && redone.hinted());
}
