//! When systems run.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy_egui::egui::Ui;

/// The order of work in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    ReadInput,
    /// Clocks catch up, so that input meets the game as the player saw it.
    Tick,
    /// Each input and request is delivered in turn.
    Act,
    /// Games in real time go on from that input.
    Simulate,
    Present,
}

/// Runs after each input and each request, so that the next one meets all that this one has set off.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct React;

/// Runs in each egui pass.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draw;

/// The order of work in [`Draw`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawLayer {
    Screen,
    Dialog,
}

/// The whole window. It exists during [`Draw`].
#[derive(Resource, Deref, DerefMut)]
pub struct RootUi(pub(super) Ui);

pub(super) fn plugin(app: &mut App) {
    app.init_schedule(React)
        .configure_sets(Update, (Phase::ReadInput, Phase::Tick, Phase::Act, Phase::Simulate, Phase::Present).chain())
        .configure_sets(Draw, (DrawLayer::Screen, DrawLayer::Dialog).chain());
}

/// The systems are so small that handing them to other threads costs more than running them.
pub fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
