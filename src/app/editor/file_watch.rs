//! Notices when another program changes the tower's files.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use bevy::prelude::*;

use super::autosave::Autosaving;
use super::state::Editor;
use crate::app::screen::{DraftOpen, Screen};
use crate::app::shell::dialogs::{messages, stack};
use crate::app::shell::frames::{Frames, Waker};
use crate::app::shell::notes::{Note, Toast};
use crate::app::shell::requests::Requests;
use crate::app::shell::schedule::Phase;
use crate::app::shell::task::Task;
use crate::platform::threads;
use crate::tower::draft::FileStats;
use crate::tr;

const POLL_INTERVAL: Duration = Duration::from_millis(400);

/// Both the files and the draft have changed, so the author must choose between them.
#[derive(Event, Clone, Copy)]
pub struct FilesConflict;

#[derive(Event, Clone, Copy)]
pub struct ResolveConflict {
    pub keeps_draft: bool,
}

/// The task ends when the files change.
#[derive(Resource, Default)]
struct FileWatch(Option<Task<()>>);

pub(super) fn plugin(app: &mut App) {
    let watch = check_files.run_if(in_state(Screen::Editor)).run_if(stack::no_dialog);
    app.init_resource::<FileWatch>()
        .add_systems(Update, watch.in_set(Phase::Present).before(Autosaving))
        .add_systems(OnExit(DraftOpen), |mut watch: ResMut<FileWatch>| watch.0 = None)
        .add_observer(resolve_conflict.run_if(in_state(Screen::Editor)));
}

/// Files that were changed outside are loaded at once, unless that would put unsaved work aside.
fn check_files(
    mut watch: ResMut<FileWatch>,
    mut editor: ResMut<Editor>,
    mut requests: ResMut<Requests>,
    mut toast: ResMut<Toast>,
    mut frames: ResMut<Frames>,
    waker: Res<Waker>,
) {
    Task::finish(&mut watch.0);
    if watch.0.is_some() {
        return;
    }
    let folder = editor.document.folder().to_owned();
    let on_disk = FileStats::of(&folder);
    if editor.document.is_stale(&on_disk) {
        if editor.document.is_changed() {
            requests.push(FilesConflict);
        } else {
            toast.show(reload(&mut editor));
        }
        frames.note_activity();
    }
    watch.0 = Some(Task::spawn(&waker, move |cancel| {
        while !cancel.load(Relaxed) && FileStats::of(&folder) == on_disk {
            threads::sleep(POLL_INTERVAL);
        }
    }));
}

fn reload(editor: &mut Editor) -> Note {
    match editor.change_document(|document| document.reload(false)) {
        Ok(()) => Note::good(|language| tr!(language, "tower-reloaded")),
        Err(error) => Note::failure(error),
    }
}

fn resolve_conflict(answer: On<ResolveConflict>, mut commands: Commands, mut editor: ResMut<Editor>) {
    commands.queue(stack::close_all);
    if let Err(error) = editor.change_document(|document| document.reload(answer.keeps_draft)) {
        commands.queue(messages::explain(error));
    }
}
