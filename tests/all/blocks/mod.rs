//! Blockfall.

mod handling;
#[cfg(feature = "gui")]
mod interface;
mod penalties;
mod rules;
mod themes;

use magic_tower::blocks::{Block, Cell, Difficulty, Game, Mode, Piece, SIDE, Shape};

fn game(difficulty: Difficulty, is_challenge: bool) -> Game {
    Game::new(Mode { difficulty, is_challenge }, 1)
}

const UPRIGHT: Piece = Piece { shape: Shape::I, orientation: 0 };

/// Fills the lowest rows but for column 1, and hangs an upright I over that.
fn prepare_clear(game: &mut Game, rows: i8) {
    for row in SIDE - rows..SIDE {
        for col in 0..SIDE {
            let block = if col == 1 { None } else { Some(Block::Barrier) };
            game.field.set(Cell { row, col }, block);
        }
    }
    game.falling = UPRIGHT.at(0, 0);
}
