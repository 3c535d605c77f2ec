//! Pieces, the budget, scoring, challenges and records.

use std::time::Duration;

use magic_tower::blocks::Difficulty::{self, *};
use magic_tower::blocks::penalty::erase_count;
use magic_tower::blocks::{Block, Cell, Ending, Event, Falling, Game, Lobby, Mode, Piece, Records, SIDE, Shape, Step};
use rand::{Rng, RngExt};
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

/// Rows and columns in order, moved to the top left.
fn normalised(mut cells: [(i8, i8); 4]) -> [(i8, i8); 4] {
    let top = cells.iter().map(|&(row, _)| row).min().unwrap();
    let left = cells.iter().map(|&(_, col)| col).min().unwrap();
    cells.sort();
    cells.map(|(row, col)| (row - top, col - left))
}

#[test]
fn each_orientation_is_the_last_turned_clockwise() {
    for &shape in Shape::VARIANTS {
        for orientation in 0..4 {
            let piece = Piece { shape, orientation };
            let expected = piece.at(0, 0).cells().map(|cell| (cell.col, -cell.row));
            let turned = piece.turned().at(0, 0).cells().map(|cell| (cell.row, cell.col));
            assert_eq!(normalised(turned), normalised(expected), "{piece:?}");
        }
    }
}

#[test]
fn only_successful_moves_cost_and_nothing_kicks() {
    let mut game = game(Easy, false);
    game.falling = UPRIGHT.at(0, -1);
    assert!(!game.step(Step::Left));
    assert!(!game.step(Step::Rotate));
    assert!(game.step(Step::Hold));
    assert_eq!((game.moves_left, game.held, game.spawned), (432, Some(UPRIGHT), 2));
    let square = Piece { shape: Shape::O, orientation: 0 };
    game.falling = square.at(0, 5);
    for step in [Step::Rotate, Step::Right, Step::SoftDrop, Step::Hold] {
        assert!(game.step(step), "{step:?}");
    }
    assert_eq!((game.moves_left, game.falling), (429, UPRIGHT.at(1, 6)));
    game.field.set(Cell { row: 2, col: 8 }, Some(Block::Barrier));
    assert!(!game.step(Step::Hold));
    game.step(Step::HardDrop);
    assert_eq!((game.moves_left, game.score), (410, 0));
}

#[test]
fn only_spawning_restarts_gravity() {
    let mut game = game(Easy, false);
    let almost_one_fall = Duration::from_millis(499);
    game.advance(almost_one_fall);
    game.step(Step::SoftDrop);
    game.advance(Duration::from_millis(1));
    assert_eq!(game.falling.row, 2);
    game.advance(almost_one_fall);
    game.step(Step::HardDrop);
    game.advance(almost_one_fall);
    assert_eq!(game.falling.row, 0);
}

#[test]
fn a_clear_brings_rows_down_intact_refills_and_ends_flip_and_sink() {
    let mut game = game(Hard, false);
    prepare_clear(&mut game, 3);
    game.field.set(Cell { row: 22, col: 9 }, None);
    game.field.set(Cell { row: 15, col: 9 }, Some(Block::Barrier));
    game.is_flipped = true;
    game.spawn_row = 5;
    game.step(Step::HardDrop);
    assert_eq!((game.score, game.rows_cleared, game.moves_left), (8, 2, 408));
    assert!(!game.is_flipped);
    assert_eq!(game.falling.row, 0);
    assert_eq!(game.field.occupied_rows(), [17, 22, 23]);
    assert_eq!(game.field.at(Cell { row: 23, col: 9 }), None);
}

#[test]
fn a_piece_spawns_higher_if_it_must_and_the_game_ends_when_it_cannot() {
    let mut game = game(Insane, false);
    let fill = |game: &mut Game, row| {
        for col in 1..SIDE {
            game.field.set(Cell { row, col }, Some(Block::Barrier));
        }
    };
    fill(&mut game, 10);
    game.spawn_row = 9;
    game.next = UPRIGHT;
    game.step(Step::Hold);
    assert_eq!(game.falling.row, 6);
    fill(&mut game, 1);
    game.spawn_row = 0;
    game.next = UPRIGHT;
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
        game.rows_cleared = rows_before;
        game.score = score;
        prepare_clear(&mut game, rows);
        game.step(Step::HardDrop);
        game
    };
    let won = [(23, 0), (24, 0), (9, 148), (8, 149), (9, 149)].map(|(rows, score)| after_clear(rows, score, 1).has_won);
    assert_eq!(won, [false, true, false, false, true]);
    let emptied = after_clear(0, 0, 4);
    assert_eq!((emptied.has_won, emptied.score, emptied.ending), (true, 182, Some(Ending::FieldEmptied)));

    let mut abandoned = after_clear(24, 900, 1);
    abandoned.abandon();
    let mut normal = game(Hard, false);
    normal.score = 7;
    normal.abandon();
    let unfinished = after_clear(0, 500, 1);
    let mut records = Records::default();
    for game in [emptied, abandoned, normal, unfinished] {
        if Records::default().is_beaten_by(&game) {
            records.enter(game.mode, game.score);
        }
    }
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
    let mut lobby = Lobby::default();
    let arrows = "↑↑↓↓←←→→↓↓↓↓↓↓↓↓↓↓";
    let mut confirm = |keys: &str| {
        for key in keys.chars() {
            lobby.press(key);
        }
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
        let depth: i32 = cells.iter().map(|cell| i32::from(cell.row)).sum();
        let holes = cells.iter().filter(|cell| is_hole(Cell { row: cell.row + 1, col: cell.col })).count();
        depth - 12 * holes as i32
    };
    places.filter(|&place| game.field.fits(place)).max_by_key(worth).unwrap()
}

/// Steers toward the best place, makes some mistakes, and drops the piece.
fn play_piece(game: &mut Game, mistakes: u64, random: &mut impl Rng) {
    let place = best_place(game);
    let piece = game.spawned;
    let across = if place.col < game.falling.col { Step::Left } else { Step::Right };
    for _ in 0..4 {
        if game.falling.piece == place.piece || !game.step(Step::Rotate) {
            break;
        }
    }
    for _ in 0..SIDE {
        if game.falling.col == place.col || !game.step(across) {
            break;
        }
    }
    for _ in 0..mistakes {
        game.step(Step::VARIANTS[random.random_range(0..6)]);
    }
    game.advance(Duration::from_millis(random.random_range(0..600)));
    // A penalty can stop a drop on any row.
    for _ in 0..SIDE {
        if game.spawned != piece || !game.step(Step::HardDrop) {
            return;
        }
    }
    panic!("the piece never landed");
}

#[test]
fn a_bot_plays_a_thousand_games() {
    const MAX_PIECES: u32 = 250;
    let mut rows = 0;
    let mut penalties = 0;
    let mut wins = 0;
    for seed in 0..1000 {
        let mode = Mode { difficulty: Difficulty::VARIANTS[seed as usize % 4], is_challenge: seed % 3 == 0 };
        let mut game = Game::new(mode, seed);
        let mut random = support::random(seed);
        let mut cells = 0;
        for _ in 0..MAX_PIECES {
            if game.ending.is_some() || game.spawned >= MAX_PIECES {
                break;
            }
            play_piece(&mut game, seed % 5, &mut random);
            for event in game.events.drain(..) {
                if let Event::Locked(_) = event {
                    cells += 4;
                } else if let Event::Cleared(_, change) | Event::Penalised(_, change, _) = event {
                    cells += change.added.len();
                    cells -= change.removed.len();
                }
            }
            assert_eq!(game.field.blocks_in(0..SIDE).count(), cells, "seed {seed}");
            if game.ending.is_none() {
                assert!(game.field.fits(game.falling), "seed {seed}");
                assert!((1..=24).contains(&game.lit_segments()), "seed {seed}");
            }
        }
        rows += game.rows_cleared;
        penalties += game.penalties;
        if game.has_won {
            wins += 1;
        }
    }
    assert!(rows > 2000 && penalties > 2000 && wins > 5, "{rows} {penalties} {wins}");
}

#[test]
fn typing_the_word_keeps_the_chosen_difficulty() {
    let mut lobby = Lobby::default();
    for key in "ichallenge".chars() {
        lobby.press(key);
    }
    assert_eq!(lobby.confirm(), None);
    assert_eq!(lobby.confirm(), Some(Mode { difficulty: Insane, is_challenge: true }));
}
