//! Opening and leaving a tower, and keeping its autosave up to date in between.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::dialogs::{Dialog, Dialogs};
use super::editor::Editor;
use super::ending::Ending;
use super::log::Log;
use super::{Page, Replay, Requests, SessionCommand};
use crate::app::shell::frames::Waker;
use crate::app::shell::notes::{Note, Tone};
use crate::app::shell::save_guard::{self, SaveGuard};
use crate::app::shell::saver::Saver;
use crate::app::shell::settings::Home;
use crate::app::shell::{Phase, Screen};
use crate::text::Describe;
use crate::tower::definition::{Tool, Tower};
use crate::tower::history::{Game, SaveFile, Slots};
use crate::tower::records::Records;
use crate::tower::story;
use crate::tr;

/// The game on the board. It exists while a tower is open.
#[derive(Resource, Deref, DerefMut)]
pub struct CurrentGame(pub Game);

/// What the player is looking at.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewing {
    /// `None` follows the hero.
    pub(super) browsed: Option<u8>,
    pub whole_manual: bool,
    /// The tool that the next move or click will use.
    pub wielded: Option<Tool>,
}

impl Viewing {
    pub fn floor(&self, game: &Game) -> u8 {
        self.browsed.filter(|floor| game.state().visited.contains(floor)).unwrap_or(game.state().pos.floor)
    }

    pub fn is_browsing(&self, game: &Game) -> bool {
        self.floor(game) != game.state().pos.floor
    }
}

/// Where the open tower's results are kept. A playtest's are not.
#[derive(SystemParam)]
pub struct Keeping<'w> {
    pub home: Res<'w, Home>,
    editor: Option<Res<'w, Editor>>,
}

impl Keeping<'_> {
    pub fn is_playtest(&self) -> bool {
        self.editor.is_some()
    }

    pub fn records(&self) -> Records {
        if self.is_playtest() { Records::NONE } else { Records::new(&self.home) }
    }
}

#[derive(Resource)]
struct Autosave(Saver<SaveFile>);

impl Autosave {
    /// A game without a move is not worth a file.
    fn save(&self, game: &Game) {
        if game.tree().is_played() {
            self.0.save(SaveFile::of(game, ""));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewing>()
        .add_systems(Update, autosave.run_if(resource_exists::<Autosave>).in_set(Phase::Present))
        .add_systems(Last, finish_writing.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems));
}

/// Every move has been sent to the autosave by now. This waits for the disk, and gives a failed write another try.
fn finish_writing(world: &mut World) {
    close(world);
}

pub(super) fn carry_out(world: &mut World, command: SessionCommand) {
    let closes_a_game = world.contains_resource::<CurrentGame>() && !world.contains_resource::<Editor>();
    let may_leave = |mut save_guard: SaveGuard| save_guard.may_leave();
    if closes_a_game && !world.run_system_cached(may_leave).unwrap_or(true) {
        return;
    }
    match command {
        SessionCommand::Resume(tower) => open(world, tower, None),
        SessionCommand::OpenFolder(folder) => match Tower::open(&folder) {
            Ok(tower) => open(world, tower, None),
            Err(fault) => explain(world, fault),
        },
        SessionCommand::Load(slot) => match slot.read() {
            Ok(save) => open(world, save.game.tower().clone(), Some(save.game)),
            Err(error) => explain(world, error),
        },
        SessionCommand::ToTitle => {
            close(world);
            let screen = if world.contains_resource::<Editor>() { Screen::Editor } else { Screen::Title };
            world.resource_mut::<NextState<Screen>>().set(screen);
        }
        SessionCommand::Playtest(tower) => {
            close(world);
            enter(world, Game::new(tower));
        }
        SessionCommand::SideGame(screen) => {
            close(world);
            world.resource_mut::<NextState<Screen>>().set(screen);
        }
        SessionCommand::Quit => drop(world.run_system_cached(save_guard::quit)),
    }
}

fn explain(world: &mut World, error: impl Describe + Send + Sync + 'static) {
    world.resource_mut::<Dialogs>().push(Dialog::Notice(Note::failure(error)));
}

/// Resumes a tower's autosave and then loads any other game, so that whatever was played before can be reached by undo.
fn open(world: &mut World, tower: Arc<Tower>, saved: Option<Game>) {
    let playing = close(world).filter(|game| game.tower().fingerprint() == tower.fingerprint());
    let (resumed, mut slot) = Slots::new(world.resource::<Home>()).resume(&tower);
    let mut game = resumed.unwrap_or_else(|error| {
        explain(world, error);
        None
    });
    // The autosave may be another running copy's, or may have failed.
    for later in playing.into_iter().chain(saved) {
        match &mut game {
            Some(game) => game.load(later),
            None => game = Some(later),
        }
    }
    let game = game.unwrap_or_else(|| Game::new(tower.clone()));

    let saver = Saver::start(world.resource::<Waker>(), move |file| slot.write(file));
    world.insert_resource(Autosave(saver));
    world.insert_resource(save_guard::Unstored::default());
    enter(world, game);
}

fn enter(world: &mut World, game: Game) {
    let tower = game.tower().clone();
    if !game.tree().is_played() {
        let greetings = story::greetings(&tower, game.state(), tower.start().floor);
        world.resource_mut::<Requests>().0.extend((!greetings.is_empty()).then(|| Page::Speech(greetings).into()));
    }
    world.insert_resource(CurrentGame(game));
    world
        .resource_mut::<Log>()
        .push(Note::new(Tone::Plain, move |language| tr!(language, "entered", name = tower.name(language))));
    world.resource_mut::<NextState<Screen>>().set(Screen::Tower);
}

/// Gives the player's game, once its autosave is on disk.
fn close(world: &mut World) -> Option<Game> {
    let shown = world.remove_resource::<CurrentGame>().map(|game| game.0);
    let game = world.remove_resource::<Replay>().map(|replay| replay.own_game).or(shown);
    if let (Some(autosave), Some(game)) = (world.remove_resource::<Autosave>(), &game) {
        autosave.save(game);
    }
    world.insert_resource(Viewing::default());
    world.insert_resource(Log::default());
    world.insert_resource(Ending::default());
    world.resource_mut::<Dialogs>().close_all();
    game
}

fn autosave(autosave: Res<Autosave>, game: Res<CurrentGame>, replay: Option<Res<Replay>>, mut save_guard: SaveGuard) {
    match replay {
        Some(replay) if replay.is_added() => autosave.save(&replay.own_game),
        None if game.is_changed() => autosave.save(&game),
        _ => {}
    }
    autosave.0.report(&mut save_guard);
}
