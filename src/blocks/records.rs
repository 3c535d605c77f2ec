//! The two best scores, each shared by all difficulties.

use serde::{Deserialize, Serialize};

use super::{Game, Mode};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub normal: u32,
    pub challenge: u32,
}

impl Records {
    pub fn of(self, mode: Mode) -> u32 {
        if mode.is_challenge { self.challenge } else { self.normal }
    }

    /// A normal game counts even if it is abandoned, and a challenge only if it is won.
    pub fn is_beaten_by(self, game: &Game) -> bool {
        let counts = game.has_won || !game.mode.is_challenge;
        counts && game.score > self.of(game.mode)
    }

    pub fn enter(&mut self, mode: Mode, score: u32) {
        let record = if mode.is_challenge { &mut self.challenge } else { &mut self.normal };
        *record = score.max(*record);
    }
}
