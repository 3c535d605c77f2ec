//! Waiting for a mota-js project to be imported among the player's towers.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::prelude::*;
use bevy_egui::egui::{Vec2, vec2};

use super::skipped;
use crate::app::play::session::{ImportProject, OpenTower};
use crate::app::play::view::ReadCommon;
use crate::app::shell::dialogs::stack::{self, AddDialog, Top};
use crate::app::shell::dialogs::{messages, modal};
use crate::app::shell::frames::Waker;
use crate::app::shell::notes::{Note, Toast};
use crate::app::shell::requests::{Request, Requests};
use crate::app::shell::schedule::{Phase, RootUi};
use crate::app::shell::settings::Home;
use crate::app::shell::task::Task;
use crate::app::shell::theme::{self, text};
use crate::app::shell::widgets;
use crate::platform::storage;
use crate::tower::definition::Tower;
use crate::tower::draft::{Document, unsaved};
use crate::tower::import;
use crate::tr;

const SIZE: Vec2 = vec2(520.0, 170.0);
/// So much of a hash of its path tells apart two projects of one name.
const HASH_LENGTH: usize = 6;

/// Closing it cancels the import, unless that is already being written.
#[derive(Component)]
pub struct Importing {
    project: PathBuf,
    task: Option<Task<Result<Installed, Note>>>,
}

struct Installed {
    folder: PathBuf,
    tower: Arc<Tower>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_systems(Update, finish.in_set(Phase::Tick)).add_dialog(show);
}

fn start(asked: On<ImportProject>, mut commands: Commands, home: Res<Home>, waker: Res<Waker>) {
    let project = storage::real_path(&asked.0);
    let task = Task::spawn(&waker, {
        let project = project.clone();
        let home = home.clone();
        move |cancel| install(&project, &home, cancel)
    });
    commands.queue(stack::close::<Importing>());
    commands.queue(move |world: &mut World| stack::push(world, Importing { project, task: Some(task) }));
}

fn install(project: &Path, home: &Path, cancel: &AtomicBool) -> Result<Installed, Note> {
    let imported = import::import(project, None).map_err(Note::failure)?;
    if cancel.load(Relaxed) {
        return Err(Note::refusal(|language| tr!(language, "import-cancelled")));
    }
    let folder = destination(project, home);
    import::write(&folder, &imported).map_err(Note::failure)?;
    let tower = Tower::open(&folder).map_err(Note::failure)?;
    Ok(Installed { folder, tower })
}

/// The same folder each time, unless the player has edited what is in it, or has unsaved work on it.
fn destination(project: &Path, home: &Path) -> PathBuf {
    let root = project.parent().filter(|_| project.ends_with("project")).unwrap_or(project);
    let hash = storage::short_hash(root.as_os_str().as_encoded_bytes());
    let name = format!("{}-{}", root.file_name().unwrap_or_default().to_string_lossy(), &hash[..HASH_LENGTH]);
    let towers = Document::towers_folder(home);
    let drafts: Vec<PathBuf> = unsaved::folders(home).into_iter().collect();
    let mut folder = towers.join(&name);
    let mut number = 1;
    while drafts.contains(&folder) || (storage::exists(&folder) && import::check_replaceable(&folder).is_err()) {
        number += 1;
        folder = towers.join(format!("{name}-{number}"));
    }
    folder
}

fn finish(mut importing: Top<Importing>, mut requests: ResMut<Requests>, mut toast: ResMut<Toast>) {
    let Some(outcome) = Task::finish(&mut importing.task) else { return };
    requests.push(stack::close::<Importing>());
    match outcome {
        Ok(Installed { folder, tower }) => {
            let report = Note::good(move |language| tr!(language, "imported-into", path = folder));
            if tower.is_approximate() {
                requests.push(skipped::open_after_import(tower, report));
            } else {
                toast.show(report);
                requests.push(OpenTower(tower));
            }
        }
        Err(failure) => requests.push(messages::explain(failure)),
    }
}

fn show(importing: Top<Importing>, ui: Res<RootUi>, common: ReadCommon) -> Option<Request> {
    let common = common.get();
    let language = common.language;
    common.dialog(&ui, tr!(language, "importing"), SIZE, |ui| {
        widgets::paragraph(ui, tr!(language, "importing-from", path = importing.project), text::BODY, theme::TEXT);
        modal::foot(ui, [modal::cancel(language)])
    })
}
