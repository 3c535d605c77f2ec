//! Pieces, the budget, scoring, challenges and records.

use std::time::Duration;

use magic_tower::blocks::Difficulty::{self, *};
use magic_tower::blocks::penalty::erase_count;
use magic_tower::blocks::{Block, Cell, Ending, Event, Falling, Game, Lobby, Mode, Piece, Records, SIDE, Shape, Step};
use rand::RngExt;
use strum::VariantArray;

use super::{UPRIGHT, game, prepare_clear};
use crate::support;

#[test]
fn the_worked_examples_hold() {
    let points = [(Easy, 1, false), (Hard, 3, false), (Insane, 4, false), (Insane, 5, false), (Hard, 2, true)];
    assert_eq!(points.map(|(level, rows, empties)| level.points(rows, empties)), [1, 24, 160, 200, 308]);
    let budgets = [(Easy, 0), (Easy, 1), (Hard, 100), (Insane, 640), (Insane, 5000)];
    assert_eq!(budgets.map(|(level, score)| level.full_budget(score)), [432, 408, 336, 192, 48]);
    assert_eq!(Hard.lit_segments(100, 141), 11);
    assert_eq!([(0, 0), (10, 60), (10, 200)].map(|(lit, score)| Beyond.refilled(lit, score)), [180, 255, 84]);
    let ratings =
        [(Easy, 100, false), (Hard, 500, false), (Insane, 15, true), (Beyond, 160, false), (Beyond, 160, true)];
    assert_eq!(ratings.map(|(level, score, flipped)| level.rating(score, flipped)), [16, 27, 18, 24, 48]);
    assert_eq!([(0, 16), (100, 81), (300, 50)].map(|(score, cap)| erase_count(score, cap)), [6, 39, 50]);
}

#[test]
fn each_orientation_is_the_last_turned_clockwise() {
    let outline = |mut cells: [(i8, i8); 4]| {
        let (top, left) =
            (cells.map(|cell| cell.0).into_iter().min().unwrap(), cells.map(|cell| cell.1).into_iter().min().unwrap());
        cells.sort();
        cells.map(|(row, col)| (row - top, col - left))
    };
    for (&shape, orientation) in
        Shape::VARIANTS.iter().flat_map(|shape| (0..4).map(move |orientation| (shape, orientation)))
    {
        let piece = Piece { shape, orientation };
        let turned = piece.turned().at(0, 0).cells().map(|cell| (cell.row, cell.col));
        assert_eq!(outline(piece.at(0, 0).cells().map(|cell| (cell.col, -cell.row))), outline(turned), "{piece:?}");
    }
}

#[test]
fn only_successful_moves_cost_and_nothing_kicks() {
    let mut game = game(Easy, false);
    game.falling = UPRIGHT.at(0, -1);
    assert!(!game.step(Step::Left) && !game.step(Step::Rotate) && game.step(Step::Hold));
    assert_eq!((game.moves_left, game.held, game.spawned), (432, Some(UPRIGHT), 2));
    let square = Piece { shape: Shape::O, orientation: 0 };
    game.falling = square.at(0, 5);
    assert!([Step::Rotate, Step::Right, Step::SoftDrop, Step::Hold].into_iter().all(|step| game.step(step)));
    assert_eq!((game.moves_left, game.falling), (429, UPRIGHT.at(1, 6)));
    game.field.set(Cell { row: 2, col: 8 }, Some(Block::Barrier));
    assert!(!game.step(Step::Hold));
    game.step(Step::HardDrop);
    assert_eq!((game.moves_left, game.score), (410, 0));
}

#[test]
fn only_spawning_restarts_gravity() {
    let (mut game, most) = (game(Easy, false), Duration::from_millis(499));
    game.advance(most);
    game.step(Step::SoftDrop);
    game.advance(Duration::from_millis(1));
    assert_eq!(game.falling.row, 2);
    game.advance(most);
    game.step(Step::HardDrop);
    game.advance(most);
    assert_eq!(game.falling.row, 0);
}

#[test]
fn a_clear_brings_rows_down_intact_refills_and_ends_flip_and_sink() {
    let mut game = game(Hard, false);
    prepare_clear(&mut game, 3);
    game.field.set(Cell { row: 22, col: 9 }, None);
    game.field.set(Cell { row: 15, col: 9 }, Some(Block::Barrier));
    (game.is_flipped, game.spawn_row) = (true, 5);
    game.step(Step::HardDrop);
    assert_eq!(
        (game.score, game.rows_cleared, game.moves_left, game.is_flipped, game.falling.row),
        (8, 2, 408, false, 0)
    );
    assert_eq!((game.field.occupied_rows(), game.field.at(Cell { row: 23, col: 9 })), (vec![17, 22, 23], None));
}

#[test]
fn a_piece_spawns_higher_if_it_must_and_the_game_ends_when_it_cannot() {
    let mut game = game(Insane, false);
    let fill = |game: &mut Game, row| (1..SIDE).for_each(|col| game.field.set(Cell { row, col }, Some(Block::Barrier)));
    fill(&mut game, 10);
    (game.spawn_row, game.next) = (9, UPRIGHT);
    game.step(Step::Hold);
    assert_eq!(game.falling.row, 6);
    fill(&mut game, 1);
    (game.spawn_row, game.next) = (0, UPRIGHT);
    game.step(Step::HardDrop);
    assert_eq!(game.ending, Some(Ending::NoRoom));
}

#[test]
fn a_penalty_interrupts_a_hard_drop_and_erasing_the_last_cell_pays() {
    let mut game = game(Easy, false);
    game.field.set(Cell { row: 23, col: 0 }, Some(Block::Barrier));
    game.moves_left = 5;
    assert!(game.step(Step::HardDrop));
    assert_eq!((game.falling.row, game.score, game.moves_left), (5, 100, Easy.full_budget(100)));
    game.moves_left = 1;
    game.step(Step::SoftDrop);
    assert_eq!((game.penalties, game.score), (2, 100));
}

#[test]
fn a_challenge_is_won_in_three_ways_and_counts_only_if_won() {
    let after_clear = |rows_before, score, rows| {
        let mut game = game(Easy, true);
        (game.rows_cleared, game.score) = (rows_before, score);
        prepare_clear(&mut game, rows);
        game.step(Step::HardDrop);
        game
    };
    let won = [(23, 0), (24, 0), (9, 148), (8, 149), (9, 149)].map(|(rows, score)| after_clear(rows, score, 1).has_won);
    assert_eq!(won, [false, true, false, false, true]);
    let emptied = after_clear(0, 0, 4);
    assert_eq!((emptied.has_won, emptied.score, emptied.ending), (true, 182, Some(Ending::FieldEmptied)));

    let (mut records, mut abandoned, mut plain) = (Records::default(), after_clear(24, 900, 1), game(Hard, false));
    plain.score = 7;
    [&mut abandoned, &mut plain].into_iter().for_each(Game::abandon);
    [emptied, abandoned, plain, after_clear(0, 500, 1)]
        .iter()
        .filter(|game| Records::default().is_beaten_by(game))
        .for_each(|game| records.enter(game.mode, game.score));
    assert_eq!(records, Records { normal: 7, challenge: 182 });
}

#[test]
fn the_fourth_penalty_ends_a_challenge_unapplied() {
    let mut game = game(Easy, true);
    prepare_clear(&mut game, 9);
    for penalty in 1..=4 {
        let before = game.field.clone();
        game.moves_left = 1;
        game.step(Step::SoftDrop);
        assert_eq!((game.ending.is_some(), game.field == before), (penalty == 4, penalty == 4));
    }
}

#[test]
fn the_word_and_the_arrows_unlock_a_challenge_and_beyond_for_one_game() {
    let (mut lobby, arrows) = (Lobby::default(), "↑↑↓↓←←→→↓↓↓↓↓↓↓↓↓↓");
    let mut confirm = |keys: &str| {
        keys.chars().for_each(|key| lobby.press(key));
        lobby.confirm().map(|mode| (mode.difficulty, mode.is_challenge))
    };
    assert_eq!(confirm(&format!("{arrows}hb")), Some((Hard, false)));
    assert_eq!(confirm("xChallengE"), None);
    assert_eq!(confirm(&format!("↑{arrows}eb")), Some((Beyond, true)));
    assert_eq!(confirm("b"), Some((Insane, false)));
    let pauses = [(Easy, false), (Hard, false), (Insane, false), (Insane, true), (Beyond, true)];
    assert_eq!(
        pauses.map(|(difficulty, is_challenge)| Mode { difficulty, is_challenge }.allows_pause()),
        [true, true, false, true, false]
    );
}

/// Low, and with no hole under it.
fn best_place(game: &Game) -> Falling {
    let Falling { piece, row, .. } = game.falling;
    let places = (0..4).flat_map(|orientation| (-2..SIDE).map(move |col| Piece { orientation, ..piece }.at(row, col)));
    let worth = |&place: &Falling| {
        let cells = game.field.landing(place).cells();
        let is_hole = |below: Cell| below.row < SIDE && !cells.contains(&below) && game.field.at(below).is_none();
        cells
            .iter()
            .map(|cell| i32::from(cell.row) - 12 * i32::from(is_hole(Cell { row: cell.row + 1, ..*cell })))
            .sum::<i32>()
    };
    places.filter(|&place| game.field.fits(place)).max_by_key(worth).unwrap()
}

#[test]
fn a_bot_plays_a_thousand_games() {
    let (mut rows, mut penalties, mut wins) = (0, 0, 0);
    for seed in 0..1000 {
        let mode = Mode { difficulty: Difficulty::VARIANTS[seed as usize % 4], is_challenge: seed % 3 == 0 };
        let (mut game, random, mut cells) = (Game::new(mode, seed), &mut support::random(seed), 0);
        while game.ending.is_none() && game.spawned < 250 {
            let (place, piece) = (best_place(&game), game.spawned);
            let across = if place.col < game.falling.col { Step::Left } else { Step::Right };
            while game.falling.piece != place.piece && game.step(Step::Rotate) {}
            while game.falling.col != place.col && game.step(across) {}
            (0..seed % 5).for_each(|_| _ = game.step(Step::VARIANTS[random.random_range(0..6)]));
            game.advance(Duration::from_millis(random.random_range(0..600)));
            while game.spawned == piece && game.step(Step::HardDrop) {}
            for event in game.events.drain(..) {
                cells = match event {
                    Event::Locked(_) => cells + 4,
                    Event::Cleared(_, change) | Event::Penalised(_, change, _) => {
                        cells + change.added.len() - change.removed.len()
                    }
                    _ => cells,
                };
            }
            assert_eq!(game.field.blocks_in(0..SIDE).count(), cells, "seed {seed}");
            assert!(
                game.ending.is_some() || (game.field.fits(game.falling) && (1..=24).contains(&game.lit_segments())),
                "seed {seed}"
            );
        }
        (rows, penalties, wins) =
            (rows + game.rows_cleared, penalties + game.penalties, wins + u32::from(game.has_won));
    }
    assert!(rows > 2000 && penalties > 2000 && wins > 5, "{rows} {penalties} {wins}");
}

#[test]
fn typing_the_word_keeps_the_chosen_difficulty() {
    let mut lobby = Lobby::default();
    "ichallenge".chars().for_each(|key| lobby.press(key));
    assert_eq!([lobby.confirm(), lobby.confirm()], [None, Some(Mode { difficulty: Insane, is_challenge: true })]);
}
