//! Leaving a game whose progress could not be stored: the first attempt only warns.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::notes::{Note, Toast, Tone};
use super::schedule::Phase;
use crate::platform::storage::StoreError;
use crate::text::Describe;
use crate::tr;

/// Ends the program, as closing its window does.
#[derive(Event, Clone, Copy)]
pub struct Quit;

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
        if let Err(error) = &outcome
            && self.unstored.failure.is_none()
        {
            self.toast.show(Note::failure(error.clone()));
        }
        *self.unstored = Unstored { failure: outcome.err(), has_warned: false };
    }

    /// Whoever then leaves should try once more to store the progress.
    pub fn may_leave(&mut self) -> bool {
        let Some(error) = self.unstored.failure.clone() else { return true };
        if self.unstored.has_warned {
            return true;
        }
        self.unstored.has_warned = true;
        let words = move |language| format!("{}\n{}", error.describe(language), tr!(language, "leave-unsaved"));
        self.toast.show(Note::new(Tone::Failure, words));
        false
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unstored>()
        .add_message::<WindowCloseRequested>()
        .add_systems(Update, close_window.run_if(on_message::<WindowCloseRequested>).in_set(Phase::Simulate))
        .add_observer(quit);
}

fn close_window(mut commands: Commands) {
    commands.trigger(Quit);
}

fn quit(_: On<Quit>, mut save_guard: SaveGuard, mut exits: MessageWriter<AppExit>) {
    if save_guard.may_leave() {
        exits.write(AppExit::Success);
    }
}
