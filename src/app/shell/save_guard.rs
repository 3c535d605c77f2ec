//! Leaving a game whose progress could not be stored: the first attempt only warns.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::notes::{Note, Toast, Tone};
use super::{Phase, Screen};
use crate::platform::storage::StoreError;
use crate::text::Describe;
use crate::tr;

/// Why the progress of the game on the screen is only in memory.
#[derive(Resource, Default)]
pub struct Unstored {
    failure: Option<StoreError>,
    has_warned: bool,
}

#[derive(SystemParam)]
pub struct SaveGuard<'w> {
    unstored: ResMut<'w, Unstored>,
    pub toast: ResMut<'w, Toast>,
}

impl SaveGuard<'_> {
    /// Takes the outcome of each attempt to store progress. A run of failures is announced once.
    pub fn note(&mut self, outcome: Result<(), StoreError>) {
        let failure = outcome.err();
        if let Some(error) = failure.clone().filter(|_| !self.is_at_risk()) {
            self.toast.show(Note::failure(error));
        }
        *self.unstored = Unstored { failure, has_warned: false };
    }

    pub fn is_at_risk(&self) -> bool {
        self.unstored.failure.is_some()
    }

    /// Whoever then leaves should try once more to store the progress.
    pub fn may_leave(&mut self) -> bool {
        let Some(error) = self.unstored.failure.clone().filter(|_| !self.unstored.has_warned) else { return true };
        self.unstored.has_warned = true;
        let words = move |language| format!("{}\n{}", error.describe(language), tr!(language, "leave-unsaved"));
        self.toast.show(Note::new(Tone::Failure, words));
        false
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unstored>()
        .add_message::<WindowCloseRequested>()
        .add_systems(OnEnter(Screen::Title), |mut unstored: ResMut<Unstored>| *unstored = default())
        .add_systems(Update, quit.run_if(on_message::<WindowCloseRequested>).in_set(Phase::Act));
}

pub fn quit(mut save_guard: SaveGuard, mut exits: MessageWriter<AppExit>) {
    exits.write_batch(save_guard.may_leave().then_some(AppExit::Success));
}
