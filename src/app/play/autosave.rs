//! Keeps the open tower's autosave up to date.

use bevy::prelude::*;

use super::game::{Activity, CurrentGame};
use super::replay::Replay;
use crate::app::shell::frames::Waker;
use crate::app::shell::save_guard::SaveGuard;
use crate::app::shell::saver::Saver;
use crate::app::shell::schedule::Phase;
use crate::tower::history::{AutosaveSlot, Game, SaveFile};

/// A playtest has none. Dropping it waits for the disk.
#[derive(Resource)]
pub(super) struct Autosave(Saver<SaveFile>);

impl Autosave {
    pub fn start(mut slot: AutosaveSlot, waker: &Waker) -> Self {
        Self(Saver::start(waker, move |file| slot.write(file)))
    }

    /// A game without a move or a note is not worth a file.
    pub fn save(&self, game: &Game) {
        if game.tree().is_worth_saving() {
            self.0.save(SaveFile::of(game, ""));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_changed = in_state(Activity::Playing).and_then(resource_changed::<CurrentGame>);
    let systems = (save_game.run_if(is_changed), save_game_set_aside.run_if(resource_added::<Replay>), report_failure);
    app.add_systems(Update, systems.chain().run_if(resource_exists::<Autosave>).in_set(Phase::Present));
}

fn save_game(autosave: Res<Autosave>, game: Res<CurrentGame>) {
    autosave.save(&game);
}

/// Its last moves may have come in the very frame in which the replay began.
fn save_game_set_aside(autosave: Res<Autosave>, replay: Res<Replay>) {
    autosave.save(&replay.own_game);
}

fn report_failure(autosave: Res<Autosave>, mut save_guard: SaveGuard) {
    autosave.0.report(&mut save_guard);
}
