//! Sets a wave up, and clears it away.

use bevy::prelude::*;

use super::progress;
use super::state::Siege;
use crate::app::garden::stage::{Stage, StartWave};
use crate::app::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start.run_if(in_state(Screen::Garden)))
        .add_systems(OnExit(Stage::Siege), (progress::store, remove).chain());
}

fn start(start: On<StartWave>, mut commands: Commands, stage: Res<State<Stage>>) {
    if *stage.get() == Stage::Siege {
        // A new run takes the place of a lost one with no change of stage.
        commands.run_system_cached(progress::store);
    } else {
        commands.set_state(Stage::Siege);
    }
    commands.insert_resource(Siege::new(start.run.clone(), start.time_in_shop));
}

fn remove(mut commands: Commands) {
    commands.remove_resource::<Siege>();
}
