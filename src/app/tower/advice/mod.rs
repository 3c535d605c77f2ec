//! The solver in the game: the lamp, hints and par. It runs on other threads, and rests once it has its answer.

pub mod hints;
pub mod lamp;
pub mod par;

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::CurrentGame;
use crate::app::shell::frames::Waker;
use crate::app::shell::task::Task;
use crate::app::shell::{Phase, Screen};
use crate::tower::solver::Oracle;

#[derive(Resource, Default)]
struct SharedOracle(Arc<Oracle>);

/// Starts questions to the open tower's oracle.
#[derive(SystemParam)]
pub struct Consult<'w> {
    oracle: Res<'w, SharedOracle>,
    waker: Res<'w, Waker>,
}

impl Consult<'_> {
    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Oracle, &std::sync::atomic::AtomicBool) -> T + Send + 'static,
    ) -> Option<Task<T>> {
        let oracle = self.oracle.0.clone();
        Some(Task::spawn(&self.waker, move |cancel| question(&oracle, cancel)))
    }
}

pub(super) fn plugin(app: &mut App) {
    forget(app.world_mut());
    app.add_systems(OnEnter(Screen::Tower), par::look_up).add_systems(OnExit(Screen::Tower), forget).add_systems(
        Update,
        ((lamp::follow_game, lamp::finish_rescue).chain(), hints::follow_game, par::search)
            .run_if(resource_exists::<CurrentGame>)
            .in_set(Phase::Present),
    );
}

fn forget(world: &mut World) {
    world.insert_resource(SharedOracle::default());
    world.insert_resource(lamp::Lamp::default());
    world.insert_resource(hints::Hints::default());
    world.insert_resource(par::TowerPar::default());
}
