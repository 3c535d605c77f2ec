//! Writing the draft into the tower's folder.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::autosave::DiscardAutosave;
use super::file_watch::FilesConflict;
use super::session::CloseEditor;
use super::state::Editor;
use crate::app::screen::Screen;
use crate::app::shell::dialogs::{messages, stack};
use crate::app::shell::notes::{Note, Toast};
use crate::tower::draft::FileStats;
use crate::tr;

#[derive(Event, Clone, Copy, Debug)]
pub struct SaveTower;

/// The editor stays open if the tower could not be saved.
#[derive(Event, Clone, Copy)]
pub struct SaveAndClose;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save.run_if(in_state(Screen::Editor)))
        .add_observer(save_and_close.run_if(in_state(Screen::Editor)));
}

fn save(_: On<SaveTower>, mut saving: Saving) {
    saving.try_to_save();
}

fn save_and_close(_: On<SaveAndClose>, mut saving: Saving) {
    if saving.try_to_save() {
        saving.commands.trigger(CloseEditor);
    }
}

#[derive(SystemParam)]
struct Saving<'w, 's> {
    commands: Commands<'w, 's>,
    editor: ResMut<'w, Editor>,
    toast: ResMut<'w, Toast>,
}

impl Saving<'_, '_> {
    /// Gives whether it saved. It asks first if the files have been changed outside.
    fn try_to_save(&mut self) -> bool {
        self.commands.queue(stack::close_all);
        let path = self.editor.document.folder().to_owned();
        if self.editor.document.is_stale(&FileStats::of(&path)) {
            self.commands.trigger(FilesConflict);
            return false;
        }
        if let Err(error) = self.editor.document.save() {
            self.commands.queue(messages::explain(error));
            return false;
        }
        self.editor.has_saved = true;
        self.toast.show(Note::good(move |language| tr!(language, "tower-saved", path = path)));
        self.commands.trigger(DiscardAutosave);
        true
    }
}
