//! Delivers requests and input strictly in order, however many came in one frame.

use bevy::prelude::*;

use super::dialogs::stack::{self, CloseDialog, DialogStack, IgnoresSteering, OnTop, ReadsBack};
use super::focus::{Focus, MenuStep};
use super::frames::Frames;
use super::input::{DialogInput, Input, Inputs, Mode, ScreenInput};
use super::requests::Requests;
use super::schedule::{Phase, React};
use super::settings::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, deliver_all.in_set(Phase::Act));
}

fn deliver_all(world: &mut World) -> Result {
    loop {
        world.run_schedule(StateTransition);
        world.run_schedule(React);
        if let Some(request) = world.resource_mut::<Requests>().pop() {
            request.run(world);
            continue;
        }
        let mode = stack::input_mode(world);
        let Some(input) = world.run_system_cached_with(next_input, mode)? else { return Ok(()) };
        world.run_system_cached_with(deliver, (input, mode))?;
    }
}

fn next_input(
    In(mode): In<Mode>,
    mut inputs: ResMut<Inputs>,
    mut focus: ResMut<Focus>,
    mut frames: ResMut<Frames>,
) -> Option<Input> {
    inputs.next(mode, &mut focus, &mut frames)
}

fn deliver(
    In((input, mode)): In<(Input, Mode)>,
    mut commands: Commands,
    mut focus: ResMut<Focus>,
    mut preferences: ResMut<Preferences>,
    dialogs: Res<DialogStack>,
    unsteered: Query<(), (With<OnTop>, With<IgnoresSteering>)>,
    reading_back: Query<(), (With<OnTop>, With<ReadsBack>)>,
) {
    match input {
        Input::FullScreen => {
            let full_screen = !preferences.settings.full_screen;
            preferences.settings.change(move |settings| settings.full_screen = full_screen);
        }
        Input::Drop(_) => commands.trigger(ScreenInput(input)),
        Input::Steer(_) if !unsteered.is_empty() => {}
        Input::Steer(direction) => focus.step = Some(MenuStep::Toward(direction)),
        Input::Cycle(by) if mode == Mode::Menu => focus.step = Some(MenuStep::Cycle(by)),
        Input::Confirm if mode == Mode::Menu => focus.step = Some(MenuStep::Confirm),
        Input::Back if !dialogs.is_empty() && reading_back.is_empty() => commands.trigger(CloseDialog),
        _ if !dialogs.is_empty() => commands.trigger(DialogInput(input)),
        _ => commands.trigger(ScreenInput(input)),
    }
}
