//! The nine penalties.

use std::collections::BTreeSet;
use std::time::Duration;

use magic_tower::blocks::Difficulty::{self, *};
use magic_tower::blocks::penalty::{Context, Kind, Penalty, Speed};
use magic_tower::blocks::{Block, Cell, Change, Falling, Field, Piece, SIDE, Shape, Step};
use rand::{Rng, RngExt};
use strum::VariantArray;

use super::{UPRIGHT, game, prepare_clear};
use crate::support;

fn context(field: &Field, difficulty: Difficulty) -> Context<'_> {
    Context { field, falling: UPRIGHT.at(0, 0), difficulty, score: 0, is_flipped: false }
}

#[test]
fn they_come_as_often_as_the_table_says() {
    const DRAWS: usize = 20_000;
    let insane = [25.0, 22.5, 20.0, 9.0, 9.0, 9.0, 2.5, 2.0, 1.0];
    let tables = [
        [0.0, 100.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        [0.0, 96.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 4.0],
        insane,
        insane,
    ];
    let mut game = game(Easy, false);
    let random = &mut support::random(0);
    prepare_clear(&mut game, 2);
    for (&difficulty, table) in Difficulty::VARIANTS.iter().zip(tables) {
        let mut counts = [0.0_f64; 9];
        for _ in 0..DRAWS {
            let (penalty, _) = context(&game.field, difficulty).draw(random);
            counts[Kind::from(penalty) as usize] += 1.0;
        }
        for (count, percent) in counts.into_iter().zip(table) {
            let expected = DRAWS as f64 * percent / 100.0;
            let standard_deviation = (expected * (1.0 - percent / 100.0)).sqrt();
            assert!((count - expected).abs() <= 4.0 * standard_deviation, "{difficulty:?}: {counts:?}");
        }
    }
}

#[test]
fn the_unavailable_are_never_drawn_and_a_barrier_in_an_empty_field_has_44_cells() {
    let field = Field::default();
    let random = &mut support::random(0);
    let flipped = Context { is_flipped: true, ..context(&field, Insane) };
    let drawn: BTreeSet<_> = (0..2000).map(|_| Kind::from(flipped.draw(random).0) as usize).collect();
    assert_eq!(
        drawn,
        [Kind::Erase, Kind::Speed, Kind::Barrier, Kind::Sink, Kind::Fine].map(|kind| kind as usize).into()
    );
    for (left, columns) in [(7, [11, 12]), (8, [7, 12]), (12, [11, 16]), (13, [11, 12])] {
        let (_, change) = Context { falling: UPRIGHT.at(0, left), ..flipped }.try_kind(Kind::Barrier, random).unwrap();
        assert_eq!(change.added.len(), 44);
        assert_eq!(change.added.iter().map(|(cell, _)| cell.col).collect::<BTreeSet<_>>(), columns.into());
    }
}

fn random_field(random: &mut impl Rng) -> Field {
    let mut field = Field::default();
    let top = random.random_range(0..SIDE);
    let density = random.random_range(0.02..0.9);
    for row in top..SIDE {
        for col in 0..SIDE {
            if random.random_bool(density) {
                field.set(Cell { row, col }, Some(Block::Of(Shape::VARIANTS[random.random_range(0..7)])));
            }
        }
    }
    field
}

fn random_place(shape: Shape, random: &mut impl Rng) -> Falling {
    let piece = Piece { shape, orientation: random.random_range(0..4) };
    let mut places = (0..100).map(|_| piece.at(random.random_range(0..SIDE), random.random_range(-2..SIDE)));
    places.find(|&place| Field::default().fits(place)).unwrap()
}

fn row_of(field: &Field, row: i8) -> Vec<Option<Block>> {
    (0..SIDE).map(|col| field.at(Cell { row, col })).collect()
}

fn sorted_row(field: &Field, row: i8) -> Vec<String> {
    let mut blocks: Vec<_> = row_of(field, row).iter().map(|block| format!("{block:?}")).collect();
    blocks.sort();
    blocks
}

fn changed_rows(before: &Field, after: &Field) -> Vec<i8> {
    (0..SIDE).filter(|&row| row_of(before, row) != row_of(after, row)).collect()
}

fn is_subset(some: &Field, all: &Field) -> bool {
    some.blocks_in(0..SIDE).all(|(cell, block)| all.at(cell) == Some(block))
}

fn is_valid_swap(before: &Field, after: &Field) -> bool {
    match changed_rows(before, after)[..] {
        [] => true,
        [one, other] => row_of(before, one) == row_of(after, other) && row_of(before, other) == row_of(after, one),
        _ => false,
    }
}

fn is_valid_erase(context: Context, after: &Field) -> bool {
    let before = context.field;
    let depth = match context.difficulty {
        Easy => 8,
        Hard => 16,
        Insane | Beyond => 24,
    };
    let rows: Vec<_> = before.occupied_rows().into_iter().rev().take(depth).collect();
    let in_reach = before.blocks_in(0..SIDE).filter(|(cell, _)| rows.contains(&cell.row)).count();
    let erased = before.blocks_in(0..SIDE).count() - after.blocks_in(0..SIDE).count();
    let expected = |cap: usize| cap.min(6 + context.score as usize / 3).min(in_reach);
    is_subset(after, before)
        && changed_rows(before, after).iter().all(|row| rows.contains(row))
        && (expected(16)..=expected(81)).contains(&erased)
}

fn is_valid_speed(difficulty: Difficulty, Speed { percent, lasts }: Speed) -> bool {
    match (difficulty, lasts.as_secs()) {
        (Beyond, 9) => (72..=96).contains(&percent),
        (Beyond, 18) => (250..=640).contains(&percent),
        (_, 9) => (64..=80).contains(&percent) || (200..=400).contains(&percent),
        _ => false,
    }
}

fn is_valid(context: Context, penalty: Penalty, change: &Change, after: &Field) -> bool {
    let before = context.field;
    let changed = changed_rows(before, after);
    let first_row_below = context.falling.row + 4;
    let is_only_below_piece = changed.iter().all(|&row| row >= first_row_below);
    match penalty {
        Penalty::Swap => is_valid_swap(before, after),
        Penalty::Erase => is_valid_erase(context, after),
        Penalty::Speed(speed) => is_valid_speed(context.difficulty, speed),
        Penalty::Mirror => {
            let is_mirrored = |row| row_of(before, row).into_iter().rev().eq(row_of(after, row));
            is_only_below_piece && (first_row_below..SIDE).all(is_mirrored)
        }
        Penalty::Shuffle => {
            is_only_below_piece && changed.iter().all(|&row| sorted_row(before, row) == sorted_row(after, row))
        }
        Penalty::Barrier => {
            let has_gap_below = |cell: Cell| before.at(Cell { row: cell.row + 1, ..cell }).is_none();
            is_subset(before, after) && change.added.iter().all(|&(cell, _)| has_gap_below(cell))
        }
        Penalty::Sink(row) => {
            let is_above_stack = before.occupied_rows().iter().all(|&occupied| row < occupied);
            changed.is_empty() && (1..=20).contains(&row) && (row == 1 || is_above_stack)
        }
        Penalty::Fine(points) => {
            let max_points = if context.difficulty == Hard { 12 } else { 128 };
            changed.is_empty() && (1..=max_points).contains(&points)
        }
        Penalty::Flip => changed.is_empty(),
    }
}

#[test]
fn none_overlaps_the_piece_or_loses_a_cell_that_it_should_keep() {
    for seed in 0..1500 {
        let random = &mut support::random(seed);
        let mut field = random_field(random);
        let falling = random_place(Shape::VARIANTS[seed as usize % 7], random);
        for cell in falling.cells() {
            field.set(cell, None);
        }
        let difficulty = Difficulty::VARIANTS[seed as usize % 4];
        let context = Context { falling, score: random.random_range(0..300), ..context(&field, difficulty) };
        for &kind in Kind::VARIANTS {
            let Some((penalty, change)) = context.try_kind(kind, random) else { continue };
            let mut after = field.clone();
            after.apply(&change);
            assert!(after.fits(falling), "seed {seed}: {kind:?}");
            assert!(is_valid(context, penalty, &change, &after), "seed {seed}: {penalty:?}");
        }
    }
}

#[test]
fn speed_runs_out_and_any_penalty_cancels_it() {
    let mut game = game(Easy, false);
    let speed = Some(Speed { percent: 250, lasts: Duration::from_millis(1100) });
    game.speed = speed;
    game.advance(Duration::from_secs(2));
    assert_eq!((game.falling.row, game.speed), (7, None));
    game.speed = speed;
    game.moves_left = 1;
    game.step(Step::SoftDrop);
    assert_eq!(game.speed, None);
}
