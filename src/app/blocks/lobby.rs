//! What is chosen on the difficulty screen, and what the keys do there.

use bevy::prelude::*;
use gilrs::Button;

use super::controls::{is_back, is_confirm, is_system_chord};
use super::dialogs::help::Help;
use super::dialogs::settings::Settings;
use super::profile::{NextTheme, Profile};
use super::round::BeginRound;
use super::stage::Stage;
use crate::app::screen::Screen;
use crate::app::shell::bindings::Switch;
use crate::app::shell::dialogs::stack;
use crate::app::shell::input::{Input, Inputs, ScreenInput};
use crate::app::shell::persisted::Persisted;
use crate::blocks::{Difficulty, Lobby};

/// It outlasts a round, so that the same difficulty is offered again.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct CurrentLobby(Lobby);

/// Begins a round at this difficulty.
#[derive(Event, Clone, Copy)]
pub struct ChooseDifficulty(pub Difficulty);

/// Turns challenge mode off if it is on, and otherwise leaves Blockfall.
#[derive(Event, Clone, Copy)]
pub struct GoBack;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Blocks), |mut commands: Commands| commands.init_resource::<CurrentLobby>())
        .add_systems(OnExit(Screen::Blocks), |mut commands: Commands| commands.remove_resource::<CurrentLobby>())
        .add_observer(read_input.run_if(in_state(Stage::Lobby)))
        .add_observer(choose_difficulty.run_if(in_state(Stage::Lobby)))
        .add_observer(go_back.run_if(in_state(Stage::Lobby)));
}

fn choose_difficulty(chosen: On<ChooseDifficulty>, mut commands: Commands, mut lobby: ResMut<CurrentLobby>) {
    commands.trigger(BeginRound(lobby.begin(chosen.0)));
}

fn go_back(_: On<GoBack>, mut lobby: ResMut<CurrentLobby>, mut screen: ResMut<NextState<Screen>>) {
    let was_challenge = lobby.switch_off();
    if !was_challenge {
        screen.set(Screen::Title);
    }
}

fn read_input(
    input: On<ScreenInput>,
    mut commands: Commands,
    mut lobby: ResMut<CurrentLobby>,
    inputs: Res<Inputs>,
    profile: Res<Persisted<Profile>>,
) {
    if is_system_chord(&input.0, &inputs, &profile.bindings) {
        return;
    }
    match input.0 {
        Input::Down(switch) if is_back(switch) => commands.trigger(GoBack),
        Input::Down(switch) if is_confirm(switch) => {
            if let Some(mode) = lobby.confirm() {
                commands.trigger(BeginRound(mode));
            }
        }
        Input::Typed('t' | 'T') | Input::Down(Switch::Pad(Button::West)) => commands.trigger(NextTheme),
        Input::Typed('o' | 'O') | Input::Down(Switch::Pad(Button::North)) => commands.queue(stack::open(Settings)),
        Input::Down(Switch::Key(KeyCode::F1) | Switch::Pad(Button::Select)) => commands.queue(stack::open(Help)),
        Input::Down(switch) => {
            if let Some(arrow) = arrow_of(switch) {
                lobby.press(arrow);
            }
        }
        Input::Typed(letter) => lobby.press(letter),
        _ => {}
    }
}

fn arrow_of(switch: Switch) -> Option<char> {
    match switch {
        Switch::Key(KeyCode::ArrowUp) | Switch::Pad(Button::DPadUp) => Some('↑'),
        Switch::Key(KeyCode::ArrowDown) | Switch::Pad(Button::DPadDown) => Some('↓'),
        Switch::Key(KeyCode::ArrowLeft) | Switch::Pad(Button::DPadLeft) => Some('←'),
        Switch::Key(KeyCode::ArrowRight) | Switch::Pad(Button::DPadRight) => Some('→'),
        _ => None,
    }
}
