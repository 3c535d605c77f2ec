//! What goes on behind the editor: the solver's reports, the draft on disk, and the watch on the tower's files.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use bevy::prelude::*;

use super::Editor;
use super::forms::Form;
use crate::app::shell::Phase;
use crate::app::shell::frames::{Frames, Waker};
use crate::app::shell::notes::{Note, Toast, Tone};
use crate::app::shell::save_guard::SaveGuard;
use crate::app::shell::saver::Saver;
use crate::app::shell::settings::Home;
use crate::app::shell::task::Task;
use crate::app::tower::dialogs::Dialogs;
use crate::app::tower::{CurrentGame, Page, Requests};
use crate::platform::storage::StoreError;
use crate::tower::draft::unsaved::Snapshot;
use crate::tower::draft::{Document, Report, Stamp};
use crate::tower::rules::{Action, Intent};
use crate::tr;

const WATCH_INTERVAL: Duration = Duration::from_millis(400);

pub(super) struct Upkeep {
    solving: Option<Task<Report>>,
    /// The best decisions for the last draft that could be won.
    advice: Vec<Intent>,
    drafts: Saver<Snapshot>,
    is_draft_behind: bool,
    /// The author has saved since he opened the tower, so the folder is his to keep up to date.
    has_saved: bool,
    watching: Option<Task<()>>,
}

impl Upkeep {
    pub fn new(waker: &Waker) -> Self {
        let drafts = Saver::start(waker, |snapshot: Snapshot| snapshot.write());
        Self { solving: None, advice: Vec::new(), drafts, is_draft_behind: false, has_saved: false, watching: None }
    }

    pub fn note_save(&mut self) {
        self.has_saved = true;
    }

    pub fn discard_draft(&mut self, home: &Path, folder: &Path) {
        self.is_draft_behind = false;
        self.drafts.save(Snapshot::discarding(home, folder));
    }

    pub fn note_edit(&mut self, outdated: Option<Report>) {
        (self.solving, self.is_draft_behind) = (None, true);
        if let Some(best) = outdated.and_then(|report| report.best) {
            self.advice = best.route.decisions;
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_editing = resource_exists::<Editor>.and_then(not(resource_exists::<CurrentGame>));
    app.add_systems(Update, (solve, watch_files).run_if(is_editing).in_set(Phase::Present))
        .add_systems(Update, keep_draft.run_if(resource_exists::<Editor>).in_set(Phase::Present).after(solve))
        .add_systems(Last, finish_writing.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems));
}

fn solve(mut editor: ResMut<Editor>, waker: Res<Waker>, mut toast: ResMut<Toast>) {
    let Editor { document, tower, faults, report, upkeep, .. } = &mut *editor;
    if let Some(fresh) = Task::finish(&mut upkeep.solving) {
        if let Some(best) = fresh.best.as_ref().filter(|_| fresh.is_better) {
            let stored = keep_par(document, upkeep, &best.route.moves);
            stored.unwrap_or_else(|error| toast.show(Note::failure(error)));
        }
        *report = Some(fresh);
    }
    if upkeep.solving.is_none() && faults.is_empty() && !report.as_ref().is_some_and(Report::is_final) {
        let (tower, last, advice) = (tower.clone(), report.clone(), upkeep.advice.clone());
        upkeep.solving = Some(Task::spawn(&waker, move |cancel| Report::next(&tower, last.as_ref(), advice, cancel)));
    }
}

/// A route goes with the draft. If the solver finds it after that draft was saved, it goes into the folder too.
fn keep_par(document: &mut Document, upkeep: &mut Upkeep, route: &[Action]) -> Result<(), StoreError> {
    document.set_par(route);
    upkeep.is_draft_behind |= document.is_changed();
    if upkeep.has_saved && document.is_saved() && !document.is_stale(&Stamp::of(document.folder())) {
        document.save()?;
    }
    Ok(())
}

fn keep_draft(mut editor: ResMut<Editor>, home: Res<Home>, mut save_guard: SaveGuard) {
    let Editor { document, upkeep, .. } = &mut *editor;
    if std::mem::take(&mut upkeep.is_draft_behind) {
        upkeep.drafts.save(Snapshot::of(&home, document));
    }
    upkeep.drafts.report(&mut save_guard);
}

/// Every edit has been sent to the draft by now. This waits for the disk, and gives a failed write another try.
fn finish_writing(world: &mut World) {
    if let Some(editor) = world.remove_resource::<Editor>() {
        editor.upkeep.drafts.save(Snapshot::of(world.resource::<Home>(), &editor.document));
    }
}

/// Files that were changed outside are taken up at once, unless that would put unsaved work aside.
fn watch_files(
    mut editor: ResMut<Editor>,
    (dialogs, waker): (Res<Dialogs>, Res<Waker>),
    mut requests: ResMut<Requests>,
    mut toast: ResMut<Toast>,
    mut frames: ResMut<Frames>,
) {
    Task::finish(&mut editor.upkeep.watching);
    if editor.upkeep.watching.is_some() || dialogs.top().is_some() {
        return;
    }
    let folder = editor.document.folder().to_owned();
    let now = Stamp::of(&folder);
    if editor.document.is_stale(&now) {
        if editor.document.is_changed() {
            requests.push(Page::Form(Form::Conflict));
        } else {
            let reloaded = editor.change(|document| document.reload(false));
            toast
                .show(reloaded.map_or_else(Note::failure, |()| {
                    Note::new(Tone::Good, |language| tr!(language, "tower-reloaded"))
                }));
        }
        frames.note_activity();
    }
    editor.upkeep.watching = Some(Task::spawn(&waker, move |cancel| {
        while !cancel.load(Relaxed) && Stamp::of(&folder) == now {
            std::thread::sleep(WATCH_INTERVAL);
        }
    }));
}
