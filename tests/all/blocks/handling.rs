//! Held keys.

use std::time::Duration;

use magic_tower::blocks::{Difficulty, Game, Handling, HeldKeys, Mode, Step};
use rand::RngExt;
use strum::VariantArray;

use super::{UPRIGHT, game};
use crate::support;

fn holding(handling: Handling, step: Step) -> (HeldKeys, Game) {
    let mut keys = HeldKeys::new(handling);
    let mut game = game(Difficulty::Easy, false);
    game.falling = UPRIGHT.at(0, 0);
    keys.press(&mut game, step);
    (keys, game)
}

#[test]
fn a_held_shift_repeats_after_its_delay_and_each_column_costs_a_move() {
    let (mut keys, mut game) = holding(Handling::default(), Step::Right);
    for (wait, column) in [(166, 1), (1, 2), (32, 2), (1, 3), (66, 5)] {
        keys.advance(&mut game, Duration::from_millis(wait));
        assert_eq!(game.falling.col, column);
    }
    let (mut keys, mut game) = holding(Handling { repeat_interval_ms: 0, ..Handling::default() }, Step::Right);
    keys.advance(&mut game, Duration::from_millis(167));
    assert_eq!((game.falling.col, game.moves_left), (22, 410));
}

#[test]
fn a_held_soft_drop_is_twenty_times_gravity_and_ends_with_its_piece() {
    let (mut keys, mut game) = holding(Handling::default(), Step::SoftDrop);
    keys.advance(&mut game, Duration::from_millis(250));
    assert_eq!(game.falling.row, 11);
    keys.advance(&mut game, Duration::from_millis(600));
    assert_eq!((game.spawned, game.falling.row), (2, 0));
}

/// Random presses and releases, with so many frames between them.
fn play_at_random(seed: u64, frames: u32) -> Game {
    let mut keys = HeldKeys::new(Handling { repeat_interval_ms: seed % 3 * 20, ..Handling::default() });
    let mut random = support::random(seed);
    let mut game = Game::new(Mode { difficulty: Difficulty::Insane, is_challenge: false }, seed);
    for _ in 0..600 {
        let step = Step::VARIANTS[random.random_range(0..4)];
        if random.random() {
            keys.press(&mut game, step);
        } else {
            keys.release(step);
        }
        for _ in 0..frames {
            keys.advance(&mut game, Duration::from_millis(150) / frames);
        }
    }
    game
}

#[test]
fn the_frame_rate_changes_nothing() {
    for seed in 0..30 {
        let slow = play_at_random(seed, 1);
        assert!(slow.penalties > 0, "seed {seed}");
        for frames in [6, 25] {
            assert!(play_at_random(seed, frames) == slow, "seed {seed}, {frames} frames");
        }
    }
}
