//! What is painted over a cell for a moment.

use bevy::prelude::*;

use crate::app::play::board::BoardStep;
use crate::app::play::board::scene::ShownGrid;
use crate::app::play::timeline::StartsAt;
use crate::app::screen::InTower;
use crate::app::shell::frames::Frames;
use crate::app::shell::settings::Preferences;
use crate::tower::definition::Pos;

#[derive(Component)]
pub(super) struct Mark {
    pub at: Pos,
    pub seconds: f64,
}

impl Mark {
    /// From 0 to 1, while it is to be seen.
    pub fn progress(&self, starts_at: &StartsAt, time: &Time<Real>) -> Option<f32> {
        let progress = (time.elapsed_secs_f64() - starts_at.0) / self.seconds;
        (0.0..1.0).contains(&progress).then_some(progress as f32)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, expire.run_if(in_state(InTower)).in_set(BoardStep::Animate));
}

fn expire(
    mut commands: Commands,
    mut frames: ResMut<Frames>,
    marks: Query<(Entity, &Mark, &StartsAt)>,
    grid: Res<ShownGrid>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    for (entity, mark, starts_at) in &marks {
        let is_over = time.elapsed_secs_f64() >= starts_at.0 + mark.seconds;
        if is_over || mark.at.floor != grid.floor || preferences.settings.reduced_motion {
            commands.entity(entity).despawn();
        } else {
            frames.request_next();
        }
    }
}
