//! Held keys. They only make ordinary steps, at times that do not depend on the frame rate.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Handling {
    pub repeat_delay_ms: u64,
    /// 0 is instant.
    pub repeat_interval_ms: u64,
    /// Times the speed of gravity.
    pub soft_drop_factor: u64,
}

impl Handling {
    pub const DELAYS: RangeInclusive<u64> = 17..=500;
    pub const INTERVALS: RangeInclusive<u64> = 0..=200;
    pub const FACTORS: RangeInclusive<u64> = 2..=40;
}

impl Default for Handling {
    fn default() -> Self {
        Self { repeat_delay_ms: 167, repeat_interval_ms: 33, soft_drop_factor: 20 }
    }
}

#[derive(Clone, Debug, Default)]
pub struct HeldKeys {
    handling: Handling,
    /// The one pressed last counts.
    shifts: Vec<Step>,
    until_shift: Duration,
    soft_drop: Option<SoftDrop>,
}

#[derive(Clone, Copy, Debug)]
struct SoftDrop {
    /// The number of the piece that is being dropped. The drop ends with it.
    piece: u32,
    until_step: Duration,
}

impl HeldKeys {
    pub fn new(handling: Handling) -> Self {
        Self { handling, ..Self::default() }
    }

    pub fn press(&mut self, game: &mut Game, step: Step) {
        match step {
            Step::Left | Step::Right => {
                self.shifts.retain(|&held| held != step);
                self.shifts.push(step);
                self.until_shift = Duration::from_millis(self.handling.repeat_delay_ms);
            }
            Step::SoftDrop => {
                self.soft_drop = Some(SoftDrop { piece: game.spawned, until_step: self.drop_interval(game) });
            }
            Step::Rotate | Step::HardDrop | Step::Hold => {}
        }
        game.step(step);
        self.repeat(game);
    }

    pub fn release(&mut self, step: Step) {
        if self.shifts.last() == Some(&step) {
            self.until_shift = Duration::from_millis(self.handling.repeat_delay_ms);
        }
        self.shifts.retain(|&held| held != step);
        if step == Step::SoftDrop {
            self.soft_drop = None;
        }
    }

    pub fn advance(&mut self, game: &mut Game, mut time: Duration) {
        while !time.is_zero() && game.ending.is_none() {
            let passed = time.min(self.next_deadline(game));
            game.advance(passed);
            time -= passed;
            self.until_shift = self.until_shift.saturating_sub(passed);
            if let Some(soft_drop) = &mut self.soft_drop {
                soft_drop.until_step -= passed;
            }
            self.repeat(game);
        }
    }

    /// The time until a key repeats, or the game does something by itself.
    fn next_deadline(&self, game: &Game) -> Duration {
        let mut deadline = game.next_deadline();
        // An instant repeat is always due, and so sets no deadline.
        if !self.shifts.is_empty() && !self.until_shift.is_zero() {
            deadline = deadline.min(self.until_shift);
        }
        if let Some(soft_drop) = self.soft_drop {
            deadline = deadline.min(soft_drop.until_step);
        }
        deadline
    }

    /// Makes the steps that are due now.
    fn repeat(&mut self, game: &mut Game) {
        if let Some(SoftDrop { piece, until_step }) = self.soft_drop {
            if piece != game.spawned {
                self.soft_drop = None;
            } else if until_step.is_zero() {
                game.step(Step::SoftDrop);
                self.soft_drop = Some(SoftDrop { piece, until_step: self.drop_interval(game) });
            }
        }
        if let Some(&shift) = self.shifts.last()
            && self.until_shift.is_zero()
        {
            self.until_shift = Duration::from_millis(self.handling.repeat_interval_ms);
            let is_instant = self.until_shift.is_zero();
            while game.step(shift) && is_instant {}
        }
    }

    fn drop_interval(&self, game: &Game) -> Duration {
        let factor = self.handling.soft_drop_factor.clamp(*Handling::FACTORS.start(), *Handling::FACTORS.end());
        game.gravity_interval() / factor as u32
    }
}
