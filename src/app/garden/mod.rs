//! Garden Siege in the window. Nothing of it exists until its screen is entered.

mod controls;
mod dialogs;
mod input;
mod interval;
pub mod lawn;
mod menu;
mod panels;
mod profile;
mod session;
mod siege;
mod sounds;
mod sprites;
mod ware;
mod wording;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dialogs::Dialog;
pub use interval::Interval;
pub use profile::Profile;
use session::{Command, Session};
pub use siege::Siege;

use super::shell::notes::{Note, Toast, Tone};
use super::shell::persisted::Persisted;
use super::shell::settings::Home;
use super::shell::window::Canvas;
use super::shell::{Phase, Screen};
use crate::garden::{Figures, ItemCatalogue, Run};
use crate::platform::storage::{self, Lock, StoreError, StoreProblem};
use crate::text::{Describe, Language};

/// A dialog can hold this many faults in players' own items.
const MOST_FAULTS: usize = 50;

#[derive(Resource)]
pub struct Garden {
    pub profile: Persisted<Profile>,
    pub market: ItemCatalogue,
    pub stage: Stage,
    dialogs: Vec<Dialog>,
    save_path: PathBuf,
    /// What should be in the save, while that cannot be written.
    unsaved: Option<Box<Run>>,
    _claim: Option<Lock>,
}

pub enum Stage {
    /// With the saved run.
    Menu(Result<Option<Box<Run>>, StoreError>),
    Siege(Box<Siege>),
    Interval(Box<Interval>),
}

/// What every panel may read.
#[derive(Clone, Copy)]
struct View<'a> {
    language: Language,
    profile: &'a Profile,
    market: &'a ItemCatalogue,
    favours: Figures,
    /// The keyboard was used last, so the focus shows tooltips in place of the pointer.
    by_keyboard: bool,
}

/// It needs no window, renderer or device, since all of it is drawn by egui.
pub(super) fn headless_plugin(app: &mut App) {
    let play = (input::read, siege::advance, sounds::play_music).chain().run_if(resource_exists::<Garden>);
    let is_closing = resource_exists::<Garden>.and_then(on_message::<AppExit>);
    app.add_systems(OnEnter(Screen::Garden), open)
        .add_systems(OnExit(Screen::Garden), |mut commands: Commands| commands.remove_resource::<Garden>())
        .add_systems(Update, play.in_set(Phase::Act))
        .add_systems(Last, close.run_if(is_closing).after(bevy::window::ExitSystems));
}

/// Gives a save that failed another try.
fn close(mut session: Session) {
    session.save_again();
    session.keep_deeds();
}

/// There is one saved run, so only one running copy may play.
fn open(mut commands: Commands, home: Res<Home>, mut toast: ResMut<Toast>, mut screen: ResMut<NextState<Screen>>) {
    let (folder, mut market) = (home.join("garden"), ItemCatalogue::standard());
    let save_path = folder.join("run.ron");
    let claim = Lock::attempt(&save_path);
    if let Ok(None) = claim {
        toast.show(Note::failure(StoreProblem::InUse.at(&folder)));
        return screen.set(Screen::Title);
    }
    let faults = market.add_custom(&folder.join("items"));
    let notice = (!faults.is_empty()).then(|| {
        let lines = move |language| {
            faults.iter().take(MOST_FAULTS).map(|fault| fault.describe(language)).collect::<Vec<_>>().join("\n\n")
        };
        Dialog::Notice(Note::new(Tone::Failure, lines))
    });
    commands.insert_resource(Garden {
        profile: Persisted::load(folder.join("profile.ron"), &mut toast),
        market,
        stage: Stage::menu(&save_path),
        dialogs: Vec::from_iter(notice),
        save_path,
        unsaved: None,
        _claim: claim.ok().flatten(),
    });
}

impl Stage {
    fn menu(save_path: &std::path::Path) -> Self {
        Self::Menu(storage::read(save_path).map(|run| run.map(Box::new)))
    }

    pub fn run(&self) -> Option<&Run> {
        match self {
            Self::Menu(saved) => saved.as_ref().ok()?.as_deref(),
            Self::Siege(siege) => Some(siege.lawn.get::<lawn::CurrentRun>()),
            Self::Interval(interval) => Some(&interval.run),
        }
    }
}

impl Garden {
    fn is_in_menu(&self) -> bool {
        !self.dialogs.is_empty() || !matches!(&self.stage, Stage::Siege(siege) if !siege.is_lost())
    }
}

pub(super) fn show(InMut(ui): InMut<Ui>, mut session: Session, canvas: Res<Canvas>) -> bool {
    let (view, pointer) = (session.view(), session.inputs.hover.map(|pointer| canvas.point_at(pointer)));
    let asked = match &session.garden.stage {
        Stage::Menu(saved) => menu::show(ui, &view, saved),
        Stage::Siege(siege) => siege::show(
            ui,
            &view,
            siege,
            siege::Layout::new(&canvas),
            pointer,
            session.preferences.settings.reduced_motion,
        ),
        Stage::Interval(interval) => interval::show(ui, &view, interval),
    };
    dialogs::show(ui, &mut session).or(asked).into_iter().for_each(|command| session.carry_out(command));
    session.garden.is_in_menu()
}
