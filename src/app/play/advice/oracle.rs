//! The open tower's oracle, which remembers what earlier questions have settled.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::play::game::InitPerGame;
use crate::app::shell::frames::Waker;
use crate::app::shell::task::Task;
use crate::tower::solver::Oracle;

#[derive(Resource, Default, Deref)]
pub struct SharedOracle(Arc<Oracle>);

#[derive(SystemParam)]
pub struct Solver<'w> {
    oracle: Res<'w, SharedOracle>,
    waker: Res<'w, Waker>,
}

impl Solver<'_> {
    /// The flag is set once the answer is no longer wanted.
    pub fn ask<T: Send + 'static>(&self, question: impl FnOnce(&Oracle, &AtomicBool) -> T + Send + 'static) -> Task<T> {
        let oracle = self.oracle.0.clone();
        Task::spawn(&self.waker, move |cancel| question(&oracle, cancel))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<SharedOracle>();
}
