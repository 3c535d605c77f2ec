//! The standard letters that every chapter shares.

pub use crate::tower::draft::{FLOOR, STAIRS_DOWN, STAIRS_UP, WALL};

pub const YELLOW_KEY: char = 'r';
pub const YELLOW_DOOR: char = 's';
pub const BLUE_KEY: char = 't';
pub const BLUE_DOOR: char = 'u';
