//! What keys, buttons and clicks do during a wave.

use bevy::prelude::*;

use super::layout::Layout;
use super::state::Siege;
use crate::app::garden::controls::Control;
use crate::app::garden::dialogs::{Help, Pause, help};
use crate::app::garden::lawn::Gardener;
use crate::app::garden::profile::Profile;
use crate::app::garden::stage::{LeaveToMenu, Stage};
use crate::app::screen::Screen;
use crate::app::shell::bindings::Switch;
use crate::app::shell::dialogs::stack;
use crate::app::shell::input::{Input, Inputs, Mode, ScreenInput, ScreenMode};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::schedule::React;
use crate::app::shell::window::Canvas;

#[derive(Event, Clone, Copy)]
pub struct SelectCard(pub usize);

#[derive(Event, Clone, Copy)]
pub struct PauseWave;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(React, set_mode.run_if(in_state(Screen::Garden)))
        .add_observer(handle_play_input.run_if(is_playing))
        .add_observer(handle_defeat_input.run_if(is_lost))
        .add_observer(select_card.run_if(in_state(Stage::Siege)))
        .add_observer(pause.run_if(in_state(Stage::Siege)));
}

fn is_playing(siege: Option<Res<Siege>>) -> bool {
    siege.is_some_and(|siege| !siege.is_lost())
}

fn is_lost(siege: Option<Res<Siege>>) -> bool {
    siege.is_some_and(|siege| siege.is_lost())
}

/// All else in Garden Siege is a menu.
fn set_mode(siege: Option<Res<Siege>>, mut mode: ResMut<ScreenMode>) {
    mode.set_if_neq(ScreenMode(if is_playing(siege) { Mode::Direct } else { Mode::Menu }));
}

fn handle_play_input(
    input: On<ScreenInput>,
    mut commands: Commands,
    mut siege: ResMut<Siege>,
    profile: Res<Persisted<Profile>>,
    inputs: Res<Inputs>,
    canvas: Res<Canvas>,
) {
    match input.0 {
        Input::Blur => commands.trigger(PauseWave),
        Input::Down(switch) => {
            let is_for_the_system = matches!(switch, Switch::Key(_)) && inputs.is_chord(&profile.bindings);
            if !is_for_the_system {
                press(&mut commands, &mut siege, profile.bindings.meaning(switch));
            }
        }
        Input::Click(pointer) => {
            if siege.is_in_intro() {
                siege.intro_seconds_left = 0.0;
            } else if let Some(point) = Layout::under_pointer(&canvas, pointer) {
                siege.click(point);
            }
        }
        Input::SideClick(_) => siege.selected_card = None,
        _ => {}
    }
}

/// Any key but Pause skips the intro, and does no more.
fn press(commands: &mut Commands, siege: &mut Siege, control: Option<Control>) {
    if control == Some(Control::Pause) {
        commands.trigger(PauseWave);
    } else if siege.is_in_intro() {
        siege.intro_seconds_left = 0.0;
    } else if let Some(slot) = Control::CARDS.iter().position(|&card| control == Some(card)) {
        siege.select_card(slot);
    }
}

fn handle_defeat_input(input: On<ScreenInput>, mut commands: Commands) {
    if input.0 == Input::Back {
        commands.trigger(LeaveToMenu);
    } else if help::is_asked_for(&input.0) {
        commands.queue(stack::open(Help));
    }
}

fn select_card(select: On<SelectCard>, mut siege: ResMut<Siege>) {
    siege.select_card(select.0);
}

fn pause(_: On<PauseWave>, mut commands: Commands, siege: Res<Siege>) {
    commands.queue(stack::open(Pause { run: siege.run().clone(), stats: siege.lawn.get::<Gardener>().stats }));
}

pub(super) fn read_held_keys(
    mut siege: ResMut<Siege>,
    profile: Res<Persisted<Profile>>,
    inputs: Res<Inputs>,
    canvas: Res<Canvas>,
) {
    let held: Vec<_> = inputs.down().iter().filter_map(|&switch| profile.bindings.meaning(switch)).collect();
    let directions =
        [(Control::Up, Vec2::NEG_Y), (Control::Left, Vec2::NEG_X), (Control::Down, Vec2::Y), (Control::Right, Vec2::X)];
    let mut heading = Vec2::ZERO;
    for (control, direction) in directions {
        if held.contains(&control) {
            heading += direction;
        }
    }
    let intent = siege.lawn.intent();
    intent.heading = heading.normalize_or_zero();
    intent.sprints = held.contains(&Control::Sprint);
    intent.pointer = inputs.hover.and_then(|pointer| Layout::under_pointer(&canvas, pointer));
}
