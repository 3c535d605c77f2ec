//! The figures that depend on the difficulty.

use std::time::Duration;

/// In each budget bar.
pub const SEGMENTS: u32 = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Difficulty {
    #[default]
    Easy,
    Hard,
    Insane,
    Beyond,
}

impl Difficulty {
    fn among<T: Copy>(self, [easy, hard, insane]: [T; 3]) -> T {
        match self {
            Self::Easy => easy,
            Self::Hard => hard,
            Self::Insane | Self::Beyond => insane,
        }
    }

    pub fn gravity_interval(self) -> Duration {
        Duration::from_millis(self.among([500, 300, 200]))
    }

    pub fn multiplier(self) -> u32 {
        self.among([1, 2, 5])
    }

    /// The points after which each segment holds one move less.
    fn growth(self) -> u32 {
        self.among([16, 32, 64])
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
        self.moves_per_segment(score) * (i64::from(lit) + gained).clamp(1, SEGMENTS.into()) as u32
    }

    pub fn points(self, rows: u32, empties_field: bool) -> u32 {
        let combo = 1 << (rows.clamp(1, 4) - 1);
        self.multiplier() * (combo * rows + if empties_field { 150 } else { 0 })
    }

    pub fn rating(self, score: u32, is_flipped: bool) -> u32 {
        let growth = f64::from(self.growth()) / 100.0;
        let plain = self.among([1, 4, 7]) + (f64::from(score) / (std::f64::consts::E * growth)).sqrt() as u32;
        plain * if is_flipped { 2 } else { 1 } * if self == Self::Beyond { 3 } else { 2 } / 2
    }

    /// How many of the lowest occupied rows Erase reaches.
    pub(super) fn erased_rows(self) -> usize {
        self.among([8, 16, usize::MAX])
    }

    /// Its column in the table of penalties.
    pub(super) fn weight(self, weights: [u32; 3]) -> u32 {
        self.among(weights)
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
