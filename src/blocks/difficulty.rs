//! The figures that depend on the difficulty.

use std::time::Duration;

/// In each budget bar.
pub const SEGMENTS: u32 = 24;
const EMPTY_FIELD_BONUS: u32 = 150;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Difficulty {
    #[default]
    Easy,
    Hard,
    Insane,
    Beyond,
}

impl Difficulty {
    /// Its column of a table. Beyond shares Insane's.
    pub(super) fn pick<T: Copy>(self, [easy, hard, insane]: [T; 3]) -> T {
        match self {
            Self::Easy => easy,
            Self::Hard => hard,
            Self::Insane | Self::Beyond => insane,
        }
    }

    pub fn gravity_interval(self) -> Duration {
        Duration::from_millis(self.pick([500, 300, 200]))
    }

    pub fn multiplier(self) -> u32 {
        self.pick([1, 2, 5])
    }

    /// The points after which each segment holds one move less.
    fn growth(self) -> u32 {
        self.pick([16, 32, 64])
    }

    pub fn moves_per_segment(self, score: u32) -> u32 {
        18_u32.saturating_sub(score.div_ceil(self.growth())).max(2)
    }

    pub fn full_budget(self, score: u32) -> u32 {
        SEGMENTS * self.moves_per_segment(score)
    }

    pub fn lit_segments(self, score: u32, moves_left: u32) -> u32 {
        moves_left.div_ceil(self.moves_per_segment(score))
    }

    /// The moves left after a clear or a penalty, from the segments lit before it and the score after it.
    pub fn refilled(self, lit: u32, score: u32) -> u32 {
        if self != Self::Beyond {
            return self.full_budget(score);
        }
        let gained = (10 - i64::from(score / 12)).max(-4);
        let segments = (i64::from(lit) + gained).clamp(1, SEGMENTS.into()) as u32;
        self.moves_per_segment(score) * segments
    }

    pub fn points(self, rows: u32, empties_field: bool) -> u32 {
        let combo = 1 << (rows.clamp(1, 4) - 1);
        let bonus = if empties_field { EMPTY_FIELD_BONUS } else { 0 };
        self.multiplier() * (combo * rows + bonus)
    }

    pub fn rating(self, score: u32, is_flipped: bool) -> u32 {
        let growth = f64::from(self.growth()) / 100.0;
        let from_score = (f64::from(score) / (std::f64::consts::E * growth)).sqrt() as u32;
        let mut rating = self.pick([1, 4, 7]) + from_score;
        if is_flipped {
            rating *= 2;
        }
        if self == Self::Beyond {
            rating = rating * 3 / 2;
        }
        rating
    }

    /// How many of the lowest occupied rows Erase reaches.
    pub(super) fn erased_rows(self) -> usize {
        self.pick([8, 16, usize::MAX])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    pub difficulty: Difficulty,
    /// Beyond is always one.
    pub is_challenge: bool,
}

impl Mode {
    pub fn allows_pause(self) -> bool {
        match self.difficulty {
            Difficulty::Easy | Difficulty::Hard => true,
            Difficulty::Insane => self.is_challenge,
            Difficulty::Beyond => false,
        }
    }
}
