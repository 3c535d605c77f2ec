//! A timer that counts in steps.

use super::STEP;

/// Seconds left.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Countdown(pub f32);

impl Countdown {
    pub const OVER: Self = Self(0.0);

    /// Counts down one step, and returns whether it is over.
    pub(super) fn tick(&mut self) -> bool {
        self.0 = if self.ends_next_tick() { 0.0 } else { self.0 - STEP };
        self.is_over()
    }

    /// Like [`Self::tick`], and then starts again.
    pub(super) fn tick_repeating(&mut self, seconds: f32) -> bool {
        let is_over = self.tick();
        if is_over {
            self.0 = seconds;
        }
        is_over
    }

    /// It rounds to the nearest step, so that floating-point error cannot add one.
    pub(super) fn ends_next_tick(self) -> bool {
        self.0 < 1.5 * STEP
    }

    pub fn is_over(self) -> bool {
        self.0 <= 0.0
    }
}
