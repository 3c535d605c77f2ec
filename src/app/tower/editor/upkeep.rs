//! What goes on behind the editor: the solver's reports, the draft on disk, and the watch on the tower's files.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use bevy::prelude::*;

use super::Editor;
use super::forms::Form;
use crate::app::shell::Phase;
use crate::app::shell::leaving::Leaving;
use crate::app::shell::notes::{Note, Toast, Tone};
use crate::app::shell::pace::{Pace, Waker};
use crate::app::shell::settings::Home;
use crate::app::shell::task::Task;
use crate::app::tower::dialogs::Dialogs;
use crate::app::tower::{CurrentGame, Page, Requests};
use crate::tower::draft::{Report, Stamp, unsaved};
use crate::tower::rules::Aim;
use crate::tr;

/// Typing in a form must not write a file for each key.
const DRAFT_DELAY: Duration = Duration::from_millis(300);
const WATCH_INTERVAL: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(super) struct Upkeep {
    solving: Option<Task<Report>>,
    /// The best decisions for the last draft that could be won.
    advice: Vec<Aim>,
    is_draft_behind: bool,
    draft_due: Option<Duration>,
    watching: Option<Task<()>>,
}

impl Upkeep {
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
        .add_systems(Last, keep_draft.run_if(resource_exists::<Editor>).after(bevy::window::ExitSystems));
}

fn solve(mut editor: ResMut<Editor>, waker: Res<Waker>) {
    let Editor { tower, faults, report, upkeep, .. } = &mut *editor;
    *report = Task::finish(&mut upkeep.solving).or(report.take());
    if upkeep.solving.is_none() && faults.is_empty() && !report.as_ref().is_some_and(Report::is_final) {
        let (tower, last, advice) = (tower.clone(), report.clone(), upkeep.advice.clone());
        upkeep.solving = Some(Task::spawn(&waker, move |cancel| Report::next(&tower, last.as_ref(), advice, cancel)));
    }
}

fn keep_draft(
    mut editor: ResMut<Editor>,
    mut exits: MessageReader<AppExit>,
    (home, time): (Res<Home>, Res<Time<Real>>),
    mut leaving: Leaving,
) {
    let Editor { document, upkeep, .. } = &mut *editor;
    if std::mem::take(&mut upkeep.is_draft_behind) {
        upkeep.draft_due.get_or_insert(time.elapsed() + DRAFT_DELAY);
    }
    let is_exiting = exits.read().count() > 0;
    let is_due = upkeep.draft_due.take_if(|due| is_exiting || *due <= time.elapsed()).is_some();
    if is_due || (leaving.is_at_risk() && (is_exiting || !document.is_changed())) {
        // With nothing unsaved, a draft that cannot be removed is only found again later.
        leaving.note(
            unsaved::keep(&home, document).or_else(|error| if document.is_changed() { Err(error) } else { Ok(()) }),
        );
    }
}

/// Files that were changed outside are taken up at once, unless that would put unsaved work aside.
fn watch_files(
    mut editor: ResMut<Editor>,
    (dialogs, waker): (Res<Dialogs>, Res<Waker>),
    mut requests: ResMut<Requests>,
    mut toast: ResMut<Toast>,
    mut pace: ResMut<Pace>,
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
        pace.stir();
    }
    editor.upkeep.watching = Some(Task::spawn(&waker, move |cancel| {
        while !cancel.load(Relaxed) && Stamp::of(&folder) == now {
            std::thread::sleep(WATCH_INTERVAL);
        }
    }));
}
