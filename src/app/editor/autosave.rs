//! Keeps unsaved work on disk, apart from the tower's folder, so that a crash loses none of it.

use bevy::prelude::*;

use super::state::Editor;
use crate::app::shell::frames::Waker;
use crate::app::shell::save_guard::SaveGuard;
use crate::app::shell::saver::Saver;
use crate::app::shell::schedule::Phase;
use crate::app::shell::settings::Home;
use crate::platform::storage::Lock;
use crate::tower::draft::unsaved::Snapshot;

#[derive(Resource)]
pub struct Autosave {
    saver: Saver<Snapshot>,
    /// Keeps other running copies off this tower. It comes last, so that it is held until the last write is done.
    _lock: Option<Lock>,
}

impl Autosave {
    pub fn start(lock: Option<Lock>, waker: &Waker) -> Self {
        Self { saver: Saver::start(waker, |snapshot: Snapshot| snapshot.write()), _lock: lock }
    }
}

/// The work has been saved, or is not wanted.
#[derive(Event, Clone, Copy)]
pub struct DiscardAutosave;

/// Whatever changes the document in `Update` runs before this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Autosaving;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, Autosaving.in_set(Phase::Present))
        .add_systems(Update, write.run_if(resource_exists::<Autosave>).in_set(Autosaving))
        .add_systems(Last, finish_on_exit.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems))
        .add_observer(discard.run_if(resource_exists::<Autosave>));
}

fn write(mut editor: ResMut<Editor>, autosave: Res<Autosave>, home: Res<Home>, mut save_guard: SaveGuard) {
    if editor.needs_autosave {
        editor.needs_autosave = false;
        autosave.saver.save(Snapshot::of(&home, &editor.document));
    }
    autosave.saver.report(&mut save_guard);
}

fn discard(_: On<DiscardAutosave>, mut editor: ResMut<Editor>, autosave: Res<Autosave>, home: Res<Home>) {
    editor.needs_autosave = false;
    autosave.saver.save(Snapshot::discarding(&home, editor.document.folder()));
}

/// Writes what is still due, and waits for the disk.
pub(super) fn finish(world: &mut World) {
    let Some(autosave) = world.remove_resource::<Autosave>() else { return };
    let editor = world.resource::<Editor>();
    if editor.needs_autosave {
        autosave.saver.save(Snapshot::of(world.resource::<Home>(), &editor.document));
    }
}

/// Writes in any case, to give a failed write another try.
fn finish_on_exit(world: &mut World) {
    if let Some(mut editor) = world.get_resource_mut::<Editor>() {
        editor.needs_autosave = true;
    }
    finish(world);
}
