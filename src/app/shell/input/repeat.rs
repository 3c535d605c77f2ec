//! The repeating of a held key or button.

use std::time::Duration;

use super::meaning::Input;
use crate::app::shell::bindings::Switch;

const DELAY: Duration = Duration::from_millis(230);
const INTERVAL: Duration = Duration::from_millis(90);

#[derive(Default)]
pub(super) struct Repeat {
    /// The last of these is the one that repeats.
    held: Vec<(Switch, Input)>,
    due: Option<Duration>,
}

impl Repeat {
    pub fn start(&mut self, switch: Switch, input: Input) {
        if self.held.iter().all(|&(held, _)| held != switch) {
            self.held.push((switch, input));
            self.restart_delay();
        }
    }

    pub fn restart_delay(&mut self) {
        self.due = None;
    }

    pub fn stop(&mut self, switch: Switch) {
        if self.held.last().is_some_and(|&(last, _)| last == switch) {
            self.due = None;
        }
        self.held.retain(|&(held, _)| held != switch);
    }

    pub fn stop_all(&mut self) {
        *self = Self::default();
    }

    pub fn is_held(&self) -> bool {
        !self.held.is_empty()
    }

    /// At most one a frame, so that a slow frame never sends the hero further than the player saw. For the same reason
    /// the delay runs from the frame after the press.
    pub fn take_due(&mut self, now: Duration) -> Option<Input> {
        let (_, input) = self.held.last()?;
        let due = *self.due.get_or_insert(now + DELAY);
        if now < due {
            return None;
        }
        self.due = Some((due + INTERVAL).max(now));
        Some(input.clone())
    }
}
