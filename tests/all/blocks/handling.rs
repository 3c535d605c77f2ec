//! Held keys.

use std::time::Duration;

use magic_tower::blocks::{Difficulty, Game, Handling, HeldKeys, Mode, Step};
use rand::RngExt;
use strum::VariantArray;

use super::{UPRIGHT, game};
use crate::support;

fn holding(handling: Handling, step: Step) -> (HeldKeys, Game) {
    let (mut hands, mut game) = (HeldKeys::new(handling), game(Difficulty::Easy, false));
    game.falling = UPRIGHT.at(0, 0);
    hands.press(&mut game, step);
    (hands, game)
}

#[test]
fn a_held_shift_repeats_after_its_delay_and_each_column_costs_a_move() {
    let (mut hands, mut game) = holding(Handling::default(), Step::Right);
    let columns =
        [166, 1, 32, 1, 66].map(|wait| (hands.advance(&mut game, Duration::from_millis(wait)), game.falling.col).1);
    assert_eq!(columns, [1, 2, 2, 3, 5]);
    let (mut hands, mut game) = holding(Handling { repeat_interval_ms: 0, ..Handling::default() }, Step::Right);
    hands.advance(&mut game, Duration::from_millis(167));
    assert_eq!((game.falling.col, game.moves_left), (22, 410));
}

#[test]
fn a_held_soft_drop_is_twenty_times_gravity_and_ends_with_its_piece() {
    let (mut hands, mut game) = holding(Handling::default(), Step::SoftDrop);
    hands.advance(&mut game, Duration::from_millis(250));
    assert_eq!(game.falling.row, 11);
    hands.advance(&mut game, Duration::from_millis(600));
    assert_eq!((game.spawned, game.falling.row), (2, 0));
}

#[test]
fn the_frame_rate_changes_nothing() {
    for seed in 0..30 {
        let [slow, others @ ..] = [1, 6, 25].map(|frames| {
            let handling = Handling { repeat_interval_ms: seed % 3 * 20, ..Handling::default() };
            let (mut hands, random) = (HeldKeys::new(handling), &mut support::random(seed));
            let mut game = Game::new(Mode { difficulty: Difficulty::Insane, is_challenge: false }, seed);
            for _ in 0..600 {
                let step = Step::VARIANTS[random.random_range(0..4)];
                if random.random() {
                    hands.press(&mut game, step)
                } else {
                    hands.release(step)
                }
                (0..frames).for_each(|_| hands.advance(&mut game, Duration::from_millis(150) / frames));
            }
            game
        });
        assert!(slow.penalties > 0 && others.iter().all(|other| *other == slow), "seed {seed}");
    }
}
