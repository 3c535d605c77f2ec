//! Blockfall, with no engine in it: a falling-block game in which going too long without a clear brings a penalty.

mod difficulty;
mod field;
mod game;
mod handling;
mod lobby;
pub mod penalty;
mod piece;
mod records;
pub mod theme;

pub use difficulty::{Difficulty, Mode, SEGMENTS};
pub use field::{Block, Cell, Change, Field, SIDE};
pub use game::{Clear, Ending, Event, Game, Step, TOLERATED_PENALTIES};
pub use handling::{Handling, HeldKeys};
pub use lobby::Lobby;
pub use piece::{Falling, Piece, Shape};
pub use records::Records;
