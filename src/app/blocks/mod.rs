//! Blockfall in the window. Nothing of it exists until its screen is entered.

mod colors;
mod controls;
mod dialogs;
mod field;
mod hud;
mod input;
mod layout;
mod lobby;
mod profile;
mod round;
mod sounds;
mod wording;

use std::path::Path;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dialogs::Dialog;
pub use profile::{Profile, ThemeChoice};
pub use round::Round;

use super::shell::frames::Frames;
use super::shell::input::Inputs;
use super::shell::notes::{Note, Toast};
use super::shell::persisted::{Change, Persisted};
use super::shell::rebinding::KeysCommand;
use super::shell::settings::{Home, Preferences};
use super::shell::window::Canvas;
use super::shell::{Phase, Screen};
use crate::blocks::theme::Theme;
use crate::blocks::{Difficulty, Lobby, Mode};

#[derive(Resource)]
pub struct Blockfall {
    pub profile: Persisted<Profile>,
    pub lobby: Lobby,
    /// `None` on the difficulty screen.
    pub round: Option<Round>,
    dialog: Option<Dialog>,
}

/// What a key or a button asks for, outside play.
enum Command {
    Begin(Difficulty),
    /// Gives up the game for another like it.
    Restart,
    NextTheme,
    Import(Theme),
    Show(Dialog),
    Keys(KeysCommand),
    /// Leaves whatever is on top.
    Back,
}

/// All that carrying out a command may touch.
#[derive(SystemParam)]
pub struct Session<'w> {
    state: ResMut<'w, Blockfall>,
    preferences: ResMut<'w, Preferences>,
    inputs: ResMut<'w, Inputs>,
    toast: ResMut<'w, Toast>,
    frames: ResMut<'w, Frames>,
    screen: ResMut<'w, NextState<Screen>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(field::plugin);
}

/// The part that needs no window, renderer or device.
pub(super) fn headless_plugin(app: &mut App) {
    let play = (round::advance, input::read, round::present).chain().run_if(resource_exists::<Blockfall>);
    app.add_systems(OnEnter(Screen::Blocks), open)
        .add_systems(OnExit(Screen::Blocks), |mut commands: Commands| commands.remove_resource::<Blockfall>())
        .add_systems(Update, notice_theme.run_if(in_state(Screen::Title)).after(Phase::ReadInput).before(Phase::Act))
        .add_systems(Update, play.in_set(Phase::Act));
}

fn open(mut commands: Commands, home: Res<Home>, mut toast: ResMut<Toast>) {
    let profile = Persisted::load(home.join("blockfall.ron"), &mut toast);
    commands.insert_resource(Blockfall { profile, lobby: Lobby::default(), round: None, dialog: None });
}

/// A theme that is dropped on the program's title screen is meant for this game.
fn notice_theme(world: &mut World) {
    if world.resource::<Inputs>().dropped_files().any(Theme::has_theme_extension) {
        world.resource_mut::<NextState<Screen>>().set(Screen::Blocks);
        world.run_schedule(StateTransition);
    }
}

pub(super) fn show(InMut(ui): InMut<Ui>, mut session: Session, canvas: Res<Canvas>) -> bool {
    let (language, Blockfall { profile, lobby, round, .. }) = (session.preferences.language(), &*session.state);
    let asked = match round {
        Some(round) => hud::show(ui, language, profile, round, &layout::Layout::new(&canvas)),
        None => lobby::show(ui, language, profile, lobby),
    };
    dialogs::show(ui, &mut session).or(asked).into_iter().for_each(|command| session.carry_out(command));
    session.state.is_in_menu()
}

impl Blockfall {
    fn is_in_menu(&self) -> bool {
        self.dialog.as_ref().is_some_and(Dialog::is_menu)
    }
}

impl Session<'_> {
    fn change(&mut self, change: impl Change<Profile>) {
        self.state.profile.change(&mut self.toast, change);
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Begin(difficulty) => {
                let mode = self.state.lobby.begin(difficulty);
                self.begin(mode);
            }
            Command::Restart => {
                if let Some(mode) = self.state.round.as_ref().map(|round| round.game.mode) {
                    self.begin(mode);
                }
            }
            Command::NextTheme => self.change(Profile::next_theme),
            Command::Import(theme) => {
                self.change(move |profile| {
                    (profile.theme, profile.imported) = (ThemeChoice::Imported, Some(theme.clone()))
                });
                self.state.dialog = None;
            }
            Command::Show(dialog) => self.state.dialog = Some(dialog),
            Command::Keys(KeysCommand::Listen(binding)) => self.inputs.rebinding = Some(binding),
            Command::Keys(KeysCommand::Reset) => self.change(|profile| profile.bindings = default()),
            Command::Keys(KeysCommand::Close) | Command::Back => self.go_back(),
        }
        self.frames.request_next();
    }

    fn begin(&mut self, mode: Mode) {
        self.state.round = Some(Round::new(mode, &self.state.profile));
    }

    fn go_back(&mut self) {
        let Blockfall { dialog, round, lobby, .. } = &mut *self.state;
        match dialog.take() {
            Some(Dialog::Keys) => *dialog = Some(Dialog::Options),
            None if round.take().is_none() && !lobby.switch_off() => self.screen.set(Screen::Title),
            _ => {}
        }
    }

    /// During a game, the offer waits until it is over.
    fn offer_theme(&mut self, path: &Path) {
        let dialog = Theme::read(path).map_or_else(|fault| Dialog::Notice(Note::failure(fault)), Dialog::Import);
        self.carry_out(Command::Show(dialog));
    }
}
