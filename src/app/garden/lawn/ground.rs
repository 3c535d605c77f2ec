//! Ice and fire on the lawn.

use bevy::prelude::*;

use super::{Countdown, Zone, space};

const TRAIL_SECONDS: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trail {
    Ice,
    Fire,
}

#[derive(Resource)]
pub struct Ground([Option<(Trail, Countdown)>; space::COLUMNS * space::ROWS]);

impl Default for Ground {
    fn default() -> Self {
        Self([None; _])
    }
}

impl Ground {
    pub fn at(&self, point: Vec2) -> Option<Trail> {
        self.0[space::index_of(space::cell_of(point))].map(|(trail, _)| trail)
    }

    pub fn lay(&mut self, point: Vec2, trail: Trail) {
        self.0[space::index_of(space::cell_of(point))] = Some((trail, Countdown(TRAIL_SECONDS)));
    }

    /// Each with the centre of its cell.
    pub fn trails(&self) -> impl Iterator<Item = (Vec2, Trail, Countdown)> {
        space::all_cells().zip(&self.0).filter_map(|(cell, &laid)| {
            let (trail, left) = laid?;
            Some((space::centre_of(cell), trail, left))
        })
    }

    pub(super) fn clear(&mut self, trail: Trail, zone: Zone) {
        for (cell, laid) in space::all_cells().zip(&mut self.0) {
            let has_trail = laid.is_some_and(|(own, _)| own == trail);
            if has_trail && zone.touches(space::centre_of(cell), 0.0) {
                *laid = None;
            }
        }
    }
}

pub(super) fn fade(mut ground: ResMut<Ground>) {
    for laid in &mut ground.0 {
        if let Some((_, left)) = laid
            && left.tick()
        {
            *laid = None;
        }
    }
}
