//! A wave as the window has it: the lawn, stepped by the real clock, and what has just happened on it.

use std::time::Duration;

use bevy::prelude::*;

use super::effect_list::EffectList;
use crate::app::garden::lawn::{Card, Clock, CurrentRun, Hand, Lawn, LawnEvents, Outcome, STEP};
use crate::app::garden::sounds::Cue;
use crate::garden::Run;

pub(super) const INTRO_SECONDS: f32 = 3.0;

/// It exists throughout the stage of the same name.
#[derive(Resource)]
pub struct Siege {
    pub lawn: Lawn,
    /// The slot that the next click plants from.
    pub(super) selected_card: Option<usize>,
    pub(super) intro_seconds_left: f32,
    pub(super) outro: Option<Outro>,
    pub(super) effects: EffectList,
    /// `None` while the wave is paused.
    pub(super) last_frame: Option<Duration>,
    pub(super) progress_stored_at: Duration,
    unstepped_seconds: f32,
}

/// The moment between the end of a wave that was survived and its shop.
pub(super) struct Outro {
    /// As it was saved.
    pub run: Run,
    pub seconds_left: f32,
}

impl Siege {
    pub(super) fn new(run: Run, time_in_shop: Duration) -> Self {
        let intro_seconds_left = if run.cleared == 0 { INTRO_SECONDS } else { 0.0 };
        Self {
            lawn: Lawn::new(run, time_in_shop),
            selected_card: None,
            intro_seconds_left,
            outro: None,
            effects: EffectList::default(),
            last_frame: None,
            progress_stored_at: Duration::ZERO,
            unstepped_seconds: 0.0,
        }
    }

    pub fn run(&self) -> &Run {
        self.lawn.get::<CurrentRun>()
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.lawn.get::<Clock>().outcome
    }

    pub(super) fn is_lost(&self) -> bool {
        self.outcome() == Some(Outcome::Died)
    }

    pub(super) fn is_in_intro(&self) -> bool {
        self.intro_seconds_left > 0.0
    }

    /// Selecting the card that is already selected puts it back.
    pub(super) fn select_card(&mut self, slot: usize) {
        let is_ready = self.lawn.get::<Hand>().get(slot).is_some_and(|card| card.can_be_played(self.run()));
        let is_selected = self.selected_card == Some(slot);
        self.selected_card = if is_ready && !is_selected { Some(slot) } else { None };
    }

    pub(super) fn click(&mut self, point: Vec2) {
        let Some(slot) = self.selected_card else {
            self.lawn.intent().clicks.push(point);
            return;
        };
        if Card::place(self.run(), point).is_some() {
            self.lawn.intent().cards.push((slot, point));
            self.selected_card = None;
        }
    }

    /// Gives the sound that most deserves to be heard.
    pub(super) fn advance(&mut self, seconds: f32) -> Option<Cue> {
        self.effects.advance(seconds);
        self.intro_seconds_left = (self.intro_seconds_left - seconds).max(0.0);
        if let Some(outro) = &mut self.outro {
            outro.seconds_left -= seconds;
        }
        if !self.is_in_intro() {
            self.unstepped_seconds += seconds;
        }
        let mut cue = None;
        // The zombies go on after the gardener's death.
        while self.unstepped_seconds >= STEP && matches!(self.outcome(), None | Some(Outcome::Died)) {
            self.unstepped_seconds -= STEP;
            self.lawn.step();
            for &event in self.lawn.get::<LawnEvents>().iter() {
                cue = cue.max(Cue::of(&event));
                self.effects.add(event);
            }
        }
        cue
    }
}
