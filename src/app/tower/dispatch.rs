//! Carries out commands and input strictly in order, however many came in one frame.

use bevy::ecs::system::SystemInput;
use bevy::prelude::{App, IntoScheduleConfigs, IntoSystem, Res, ResMut, State, StateTransition, Update, World};

use super::dialogs::{self, Dialogs};
use super::editor::Editor;
use super::ringside::Ringside;
use super::{
    Command, PlayCommand, Requests, Viewing, advice, editor, ending, keys, play, replay, saving, session, turn,
};
use crate::app::shell::focus::Focus;
use crate::app::shell::frames::Frames;
use crate::app::shell::input::{Input, Inputs, Mode};
use crate::app::shell::notes::{Toast, Tone};
use crate::app::shell::settings::Preferences;
use crate::app::shell::{Phase, Screen};
use crate::tower::rules::Action;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Requests>().add_systems(Update, dispatch.in_set(Phase::Act));
}

fn dispatch(world: &mut World) {
    turn::run_queued(world);
    loop {
        if world.resource::<State<Screen>>().is_side_game() {
            return;
        } else if let Some(command) = world.resource_mut::<Requests>().0.pop_front() {
            carry_out(world, command);
        } else if let Ok(Some(input)) = world.run_system_cached(next_input) {
            run(world, keys::interpret, input);
        } else {
            return;
        }
    }
}

fn next_input(
    mut inputs: ResMut<Inputs>,
    mut focus: ResMut<Focus>,
    mut preferences: ResMut<Preferences>,
    mut frames: ResMut<Frames>,
    dialogs: Res<Dialogs>,
    screen: Res<State<Screen>>,
) -> Option<Input> {
    let in_menu = dialogs.top().is_some() || *screen.get() == Screen::Title;
    inputs.next(if in_menu { Mode::Menu } else { Mode::Play }, &mut focus, &mut preferences, &mut frames)
}

fn carry_out(world: &mut World, command: Command) {
    let is_shopping = matches!(command, Command::Play(PlayCommand::Act(Action::Buy(..))));
    if matches!(command, Command::Play(_) | Command::Replay(_) | Command::Advice(_)) && !is_shopping {
        world.resource_mut::<Dialogs>().close_all();
    }
    if command.leaves_position() {
        world.resource_mut::<Toast>().note.take_if(|note| note.tone == Tone::Refusal);
    }
    let unspoken = std::mem::take(&mut *world.resource_mut::<Ringside>()).afterwards;
    world.resource_mut::<Requests>().0.extend(unspoken.filter(|_| !command.leaves_position()).map(Command::from));
    if matches!(command, Command::Save(_) | Command::Replay(_) | Command::Advice(_)) {
        world.resource_mut::<Viewing>().wielded = None;
    }
    match command {
        Command::Play(command) => run(world, play::carry_out, command),
        Command::Save(command) => run(world, saving::carry_out, command),
        Command::Session(command) => session::carry_out(world, command),
        Command::Replay(command) => run(world, replay::carry_out, command),
        Command::Advice(command) => run(world, advice::hints::carry_out, command),
        Command::Edit(command) => editor::carry_out(world, command),
        Command::Show(page) => {
            world.get_resource_mut::<Editor>().into_iter().for_each(|mut editor| editor.begin_form());
            run(world, dialogs::open, page);
        }
        Command::Interface(command) => run(world, super::interface::carry_out, command),
    }
    world.run_schedule(StateTransition);
    turn::run_queued(world);
    run(world, ending::notice, ());
    run(world, ending::show, ());
}

/// A system that needs an open tower does nothing without one.
fn run<I: SystemInput + 'static, M>(
    world: &mut World,
    system: impl IntoSystem<I, (), M> + 'static,
    input: I::Inner<'_>,
) {
    let _ = world.run_system_cached_with(system, input);
}
