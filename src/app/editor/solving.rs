//! Runs the solver on the draft in the background, until its report is final.

use std::sync::Arc;

use bevy::prelude::*;

use super::autosave::Autosaving;
use super::state::Editor;
use crate::app::screen::{DraftOpen, Screen};
use crate::app::shell::frames::Waker;
use crate::app::shell::notes::{Note, Toast};
use crate::app::shell::schedule::Phase;
use crate::app::shell::task::Task;
use crate::platform::storage::StoreError;
use crate::tower::definition::Tower;
use crate::tower::draft::{FileStats, Report};
use crate::tower::rules::Action;

#[derive(Resource, Default)]
struct Search {
    task: Option<Task<Report>>,
    /// The draft that the task was started on.
    tower: Option<Arc<Tower>>,
}

pub(super) fn plugin(app: &mut App) {
    let solve = (cancel_outdated, take_report, start_next).chain().run_if(in_state(Screen::Editor));
    app.init_resource::<Search>()
        .add_systems(Update, solve.in_set(Phase::Present).before(Autosaving))
        .add_systems(OnExit(DraftOpen), |mut search: ResMut<Search>| *search = default());
}

fn cancel_outdated(mut search: ResMut<Search>, editor: Res<Editor>) {
    if search.tower.as_ref().is_some_and(|tower| !Arc::ptr_eq(tower, &editor.tower)) {
        *search = default();
    }
}

fn take_report(mut search: ResMut<Search>, mut editor: ResMut<Editor>, mut toast: ResMut<Toast>) {
    let Some(report) = Task::finish(&mut search.task) else { return };
    if report.is_better
        && let Some(best) = &report.best
        && let Err(error) = store_par(&mut editor, &best.route.moves)
    {
        toast.show(Note::failure(error));
    }
    editor.report = Some(report);
}

/// A route goes with the draft. If the solver finds it after that draft was saved, it goes into the folder too.
fn store_par(editor: &mut Editor, route: &[Action]) -> Result<(), StoreError> {
    let document = &mut editor.document;
    document.set_par(route);
    if document.is_changed() {
        editor.needs_autosave = true;
    }
    if editor.has_saved && document.is_saved() && !document.is_stale(&FileStats::of(document.folder())) {
        document.save()?;
    }
    Ok(())
}

fn start_next(mut search: ResMut<Search>, editor: Res<Editor>, waker: Res<Waker>) {
    let is_done = editor.report.as_ref().is_some_and(Report::is_final);
    if is_done || search.task.is_some() || !editor.faults.is_empty() {
        return;
    }
    let tower = editor.tower.clone();
    let last = editor.report.clone();
    let advice = editor.earlier_events.clone();
    search.tower = Some(tower.clone());
    search.task = Some(Task::spawn(&waker, move |cancel| Report::next(&tower, last.as_ref(), advice, cancel)));
}
