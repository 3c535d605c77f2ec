//! The nine penalties.

use std::collections::BTreeSet;
use std::time::Duration;

use magic_tower::blocks::Difficulty::{self, *};
use magic_tower::blocks::penalty::{Kind, Penalty, Setting, Speed};
use magic_tower::blocks::{Block, Cell, Field, Piece, SIDE, Shape, Step};
use rand::RngExt;
use strum::VariantArray;

use super::{UPRIGHT, game, prepare_clear};
use crate::support;

fn setting(field: &Field, difficulty: Difficulty) -> Setting<'_> {
    Setting { field, falling: UPRIGHT.at(0, 0), difficulty, score: 0, is_flipped: false }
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
    let (mut game, random) = (game(Easy, false), &mut support::random(0));
    prepare_clear(&mut game, 2);
    for (&difficulty, table) in Difficulty::VARIANTS.iter().zip(tables) {
        let mut counts = [0.0_f64; 9];
        (0..DRAWS).for_each(|_| counts[Kind::from(setting(&game.field, difficulty).draw(random).0) as usize] += 1.0);
        for (count, percent) in counts.into_iter().zip(table) {
            let expected = DRAWS as f64 * percent / 100.0;
            assert!(
                (count - expected).abs() <= 4.0 * (expected * (1.0 - percent / 100.0)).sqrt(),
                "{difficulty:?}: {counts:?}"
            );
        }
    }
}

#[test]
fn the_unavailable_are_never_drawn_and_a_barrier_in_an_empty_field_has_44_cells() {
    let (field, random) = (Field::default(), &mut support::random(0));
    let flipped = Setting { is_flipped: true, ..setting(&field, Insane) };
    let drawn: BTreeSet<_> = (0..2000).map(|_| Kind::from(flipped.draw(random).0) as usize).collect();
    assert_eq!(
        drawn,
        [Kind::Erase, Kind::Speed, Kind::Barrier, Kind::Sink, Kind::Fine].map(|kind| kind as usize).into()
    );
    for (left, columns) in [(7, [11, 12]), (8, [7, 12]), (12, [11, 16]), (13, [11, 12])] {
        let (_, change) = Setting { falling: UPRIGHT.at(0, left), ..flipped }.attempt(Kind::Barrier, random).unwrap();
        assert_eq!(
            (change.added.len(), change.added.iter().map(|(cell, _)| cell.col).collect()),
            (44, BTreeSet::from(columns))
        );
    }
}

#[test]
fn none_overlaps_the_piece_or_loses_a_cell_that_it_should_keep() {
    for seed in 0..1500 {
        let (random, mut field) = (&mut support::random(seed), Field::default());
        let (top, density) = (random.random_range(0..SIDE), random.random_range(0.02..0.9));
        for (row, col) in (top..SIDE).flat_map(|row| (0..SIDE).map(move |col| (row, col))) {
            field.set(
                Cell { row, col },
                random.random_bool(density).then(|| Block::Of(Shape::VARIANTS[random.random_range(0..7)])),
            );
        }
        let piece = Piece { shape: Shape::VARIANTS[seed as usize % 7], orientation: random.random_range(0..4) };
        let mut places =
            std::iter::repeat_with(|| piece.at(random.random_range(0..SIDE), random.random_range(-2..SIDE)));
        let falling = places.find(|&place| Field::default().fits(place)).unwrap();
        falling.cells().into_iter().for_each(|cell| field.set(cell, None));
        let (difficulty, score) = (Difficulty::VARIANTS[seed as usize % 4], random.random_range(0..300));
        let rows =
            |field: &Field| (0..SIDE).map(|row| (0..SIDE).map(|col| field.at(Cell { row, col })).collect()).collect();
        let (before, below): (Vec<Vec<_>>, _) = (rows(&field), (falling.row as usize + 4).min(24));

        for &kind in Kind::VARIANTS {
            let Some((penalty, change)) =
                Setting { falling, score, ..setting(&field, difficulty) }.attempt(kind, random)
            else {
                continue;
            };
            let mut changed = field.clone();
            changed.apply(&change);
            assert!(changed.fits(falling), "seed {seed}: {kind:?}");
            let after: Vec<Vec<_>> = rows(&changed);
            let differing: Vec<_> = (0..24).filter(|&row| before[row] != after[row]).collect();
            let keeps =
                |some: &Field, all: &Field| some.blocks_in(0..SIDE).all(|(cell, block)| all.at(cell) == Some(block));
            let sorted = |row: &Vec<Option<Block>>| {
                let mut shapes: Vec<_> = row.iter().map(|block| format!("{block:?}")).collect();
                shapes.sort();
                shapes
            };
            let holds = match penalty {
                Penalty::Swap => match differing[..] {
                    [one, other] => before[one] == after[other] && before[other] == after[one],
                    _ => differing.is_empty(),
                },
                Penalty::Erase => {
                    let reach: Vec<_> =
                        field.occupied_rows().into_iter().rev().take([8, 16, 24, 24][seed as usize % 4]).collect();
                    let within = field.blocks_in(0..SIDE).filter(|(cell, _)| reach.contains(&cell.row)).count();
                    let gone = field.blocks_in(0..SIDE).count() - changed.blocks_in(0..SIDE).count();
                    let wanted = |cap: usize| cap.min(6 + score as usize / 3).min(within);
                    keeps(&changed, &field)
                        && differing.iter().all(|&row| reach.contains(&(row as i8)))
                        && (wanted(16)..=wanted(81)).contains(&gone)
                }
                Penalty::Mirror => {
                    before[..below] == after[..below] && (below..24).all(|row| before[row].iter().rev().eq(&after[row]))
                }
                Penalty::Shuffle => {
                    before[..below] == after[..below]
                        && differing.iter().all(|&row| sorted(&before[row]) == sorted(&after[row]))
                }
                Penalty::Barrier => {
                    keeps(&field, &changed)
                        && change.added.iter().all(|(cell, _)| field.at(Cell { row: cell.row + 1, ..*cell }).is_none())
                }
                Penalty::Sink(row) => {
                    changed == field
                        && (1..=20).contains(&row)
                        && (row == 1 || field.occupied_rows().iter().all(|&top| row < top))
                }
                Penalty::Speed(Speed { percent, lasts }) => match (difficulty, lasts.as_secs()) {
                    (Beyond, 9) => (72..=96).contains(&percent),
                    (Beyond, seconds) => seconds == 18 && (250..=640).contains(&percent),
                    (_, seconds) => seconds == 9 && ((64..=80).contains(&percent) || (200..=400).contains(&percent)),
                },
                Penalty::Fine(points) => {
                    changed == field && (1..=if difficulty == Hard { 12 } else { 128 }).contains(&points)
                }
                Penalty::Flip => changed == field,
            };
            assert!(holds, "seed {seed}: {penalty:?}");
        }
    }
}

#[test]
fn speed_runs_out_and_any_penalty_cancels_it() {
    let (mut game, speed) = (game(Easy, false), Some(Speed { percent: 250, lasts: Duration::from_millis(1100) }));
    game.speed = speed;
    game.advance(Duration::from_secs(2));
    assert_eq!((game.falling.row, game.speed), (7, None));
    (game.speed, game.moves_left) = (speed, 1);
    game.step(Step::SoftDrop);
    assert_eq!(game.speed, None);
}
