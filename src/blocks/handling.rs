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
    /// The number of the piece that is being dropped, and the time to its next step.
    dropping: Option<(u32, Duration)>,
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
            Step::SoftDrop => self.dropping = Some((game.spawned, self.drop_interval(game))),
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
        self.dropping.take_if(|_| step == Step::SoftDrop);
    }

    pub fn advance(&mut self, game: &mut Game, mut time: Duration) {
        while !time.is_zero() && game.ending.is_none() {
            let shift = self.shifts.last().map(|_| self.until_shift).filter(|wait| !wait.is_zero());
            let waits = shift.into_iter().chain(self.dropping.map(|(_, wait)| wait));
            let passed = waits.fold(time.min(game.next_deadline()), Duration::min);
            game.advance(passed);
            (time, self.until_shift) = (time - passed, self.until_shift.saturating_sub(passed));
            self.dropping.iter_mut().for_each(|(_, wait)| *wait -= passed);
            self.repeat(game);
        }
    }

    /// Makes the steps that are due now.
    fn repeat(&mut self, game: &mut Game) {
        self.dropping.take_if(|(piece, _)| *piece != game.spawned);
        if let Some((piece, Duration::ZERO)) = self.dropping {
            game.step(Step::SoftDrop);
            self.dropping = Some((piece, self.drop_interval(game)));
        }
        if let Some(&shift) = self.shifts.last().filter(|_| self.until_shift.is_zero()) {
            self.until_shift = Duration::from_millis(self.handling.repeat_interval_ms);
            while game.step(shift) && self.until_shift.is_zero() {}
        }
    }

    fn drop_interval(&self, game: &Game) -> Duration {
        game.gravity_interval()
            / self.handling.soft_drop_factor.clamp(*Handling::FACTORS.start(), *Handling::FACTORS.end()) as u32
    }
}
