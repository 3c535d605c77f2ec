//! Opening and leaving a tower.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::autosave::Autosave;
use super::game::{Activity, CurrentGame, Entering};
use super::replay::Replay;
use crate::app::screen::{InTower, Screen};
use crate::app::shell::dialogs::messages;
use crate::app::shell::frames::Waker;
use crate::app::shell::save_guard::{SaveGuard, Unstored};
use crate::app::shell::settings::Home;
use crate::tower::definition::{Tower, is_tower_folder};
use crate::tower::history::{Game, Slot, Slots};
use crate::tower::import;

/// Plays a tower, from its autosave if it has one.
#[derive(Event, Clone, Debug)]
pub struct OpenTower(pub Arc<Tower>);

/// A tower's folder, or a mota-js project's.
#[derive(Event, Clone, Debug)]
pub struct OpenFolder(pub PathBuf);

/// Makes a tower of a mota-js project, and plays it.
#[derive(Event, Clone, Debug)]
pub struct ImportProject(pub PathBuf);

/// Whether a folder must be imported before it can be played.
pub fn needs_import(folder: &Path) -> bool {
    !is_tower_folder(folder) && import::is_project(folder)
}

#[derive(Event, Clone, Debug)]
pub struct LoadSave(pub Slot);

/// Begins a game that is never saved or recorded.
#[derive(Event, Clone, Debug)]
pub struct Playtest(pub Arc<Tower>);

/// To the title or, from a playtest, back to the editor.
#[derive(Event, Clone, Copy, Debug)]
pub struct LeaveTower;

/// What the next entry into [`InTower`] opens.
#[derive(Resource)]
struct NextGame {
    tower: Arc<Tower>,
    /// Games to load over the autosave, oldest first, so that undo can reach whatever was played before.
    later: Vec<Game>,
}

#[derive(SystemParam)]
struct Opener<'w, 's> {
    commands: Commands<'w, 's>,
    save_guard: SaveGuard<'w>,
    screen: Res<'w, State<Screen>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    next_activity: ResMut<'w, NextState<Activity>>,
}

impl Opener<'_, '_> {
    fn may_leave(&mut self) -> bool {
        *self.screen.get() != Screen::Play || self.save_guard.may_leave()
    }

    fn open(&mut self, screen: Screen, tower: Arc<Tower>, saved: Option<Game>) {
        if self.may_leave() {
            self.commands.insert_resource(NextGame { tower, later: Vec::from_iter(saved) });
            self.next_screen.set(screen);
            self.next_activity.set(Activity::Playing);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InTower), enter.in_set(Entering::Open))
        .add_systems(OnExit(InTower), close)
        .add_systems(Last, finish_autosave.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems))
        .add_observer(open_tower)
        .add_observer(open_folder)
        .add_observer(load_save)
        .add_observer(playtest)
        .add_observer(leave.run_if(in_state(InTower)));
}

fn open_tower(open: On<OpenTower>, mut opener: Opener) {
    opener.open(Screen::Play, open.0.clone(), None);
}

fn open_folder(open: On<OpenFolder>, mut opener: Opener) {
    if needs_import(&open.0) {
        opener.commands.trigger(ImportProject(open.0.clone()));
        return;
    }
    match Tower::open(&open.0) {
        Ok(tower) => opener.open(Screen::Play, tower, None),
        Err(fault) => opener.commands.queue(messages::explain(fault)),
    }
}

fn load_save(load: On<LoadSave>, mut opener: Opener) {
    match load.0.read() {
        Ok(save) => opener.open(Screen::Play, save.game.tower().clone(), Some(save.game)),
        Err(error) => opener.commands.queue(messages::explain(error)),
    }
}

fn playtest(playtest: On<Playtest>, mut opener: Opener) {
    opener.open(Screen::Playtest, playtest.0.clone(), None);
}

fn leave(_: On<LeaveTower>, mut opener: Opener) {
    if *opener.screen.get() == Screen::Playtest {
        opener.next_screen.set(Screen::Editor);
    } else if opener.may_leave() {
        opener.next_screen.set(Screen::Title);
    }
}

fn enter(world: &mut World) {
    let next = world.remove_resource::<NextGame>().expect("set along with the screen");
    let is_playtest = *world.resource::<State<Screen>>().get() == Screen::Playtest;
    let game = if is_playtest { Game::new(next.tower) } else { resume(world, next) };
    world.insert_resource(CurrentGame(game));
}

fn resume(world: &mut World, next: NextGame) -> Game {
    let (autosaved, slot) = Slots::new(world.resource::<Home>()).resume(&next.tower);
    world.insert_resource(Autosave::start(slot, world.resource::<Waker>()));
    world.insert_resource(Unstored::default());
    let autosaved = autosaved.unwrap_or_else(|error| {
        messages::explain(error).run(world);
        None
    });
    let mut games = autosaved.into_iter().chain(next.later);
    let mut game = games.next().unwrap_or_else(|| Game::new(next.tower));
    for later in games {
        game.load(later);
    }
    game
}

fn close(world: &mut World) {
    finish_autosave(world);
    let shown = world.remove_resource::<CurrentGame>().expect("made on entering").0;
    let own_game = world.remove_resource::<Replay>().map_or(shown, |replay| replay.own_game);
    // The autosave that is resumed next may be another running copy's, or may have failed.
    if let Some(mut next) = world.get_resource_mut::<NextGame>()
        && next.tower.fingerprint() == own_game.tower().fingerprint()
    {
        next.later.insert(0, own_game);
    }
}

/// Every move has been sent to the autosave by now. This waits for the disk, and gives a failed write another try.
fn finish_autosave(world: &mut World) {
    let Some(autosave) = world.remove_resource::<Autosave>() else { return };
    match world.get_resource::<Replay>() {
        Some(replay) => autosave.save(&replay.own_game),
        None => autosave.save(world.resource::<CurrentGame>()),
    }
}
