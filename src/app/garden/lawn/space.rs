//! Places on the lawn, and finding the zombies in them.

use bevy::math::FloatOrd;
use bevy::prelude::*;
use rand::{Rng, RngExt};

use super::Zombie;
use crate::garden::Run;
use crate::garden::catalogue::Area;

pub const COLUMNS: usize = 20;
pub const ROWS: usize = 10;
pub const SIZE: Vec2 = Vec2::new(COLUMNS as f32, ROWS as f32);
/// A small zombie counts as being where its middle is. A larger one reaches further by the difference.
const SMALL_RADIUS: f32 = 0.3;
const LANE_OVERHANG: f32 = 0.3;

#[derive(Component, Clone, Copy, Debug, Deref, DerefMut, PartialEq)]
pub struct Position(pub Vec2);

/// Its column and row; the nearest, for a point off the lawn.
pub fn cell_of(point: Vec2) -> (u8, u8) {
    ((point.x as u8).min(COLUMNS as u8 - 1), (point.y as u8).min(ROWS as u8 - 1))
}

pub fn centre_of((column, row): (u8, u8)) -> Vec2 {
    Vec2::new(column.into(), row.into()) + 0.5
}

pub fn index_of((column, row): (u8, u8)) -> usize {
    usize::from(row) * COLUMNS + usize::from(column)
}

pub fn all_cells() -> impl Iterator<Item = (u8, u8)> {
    (0..ROWS as u8).flat_map(|row| (0..COLUMNS as u8).map(move |column| (column, row)))
}

/// A point or, if it is in a crater, the middle of the nearest cell that is not.
pub fn open_near(point: Vec2, run: &Run) -> Vec2 {
    if !run.craters.contains(&cell_of(point)) {
        return point;
    }
    let open = all_cells().filter(|cell| !run.craters.contains(cell)).map(centre_of);
    open.min_by_key(|centre| FloatOrd(centre.distance_squared(point))).unwrap_or(point)
}

pub fn clamp_to_lawn(point: Vec2) -> Vec2 {
    point.clamp(Vec2::splat(SMALL_RADIUS), SIZE - SMALL_RADIUS)
}

pub fn random_point(random: &mut impl Rng) -> Vec2 {
    Vec2::new(random.random_range(0.5..SIZE.x - 0.5), random.random_range(0.5..SIZE.y - 0.5))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone {
    pub centre: Vec2,
    pub half: Vec2,
    pub is_round: bool,
}

impl Zone {
    pub const LAWN: Self = Self::rectangle(Vec2::new(SIZE.x / 2.0, SIZE.y / 2.0), SIZE.x, SIZE.y);

    pub const fn circle(centre: Vec2, radius: f32) -> Self {
        Self { centre, half: Vec2::splat(radius), is_round: true }
    }

    pub const fn rectangle(centre: Vec2, width: f32, height: f32) -> Self {
        Self { centre, half: Vec2::new(width / 2.0, height / 2.0), is_round: false }
    }

    /// The size of one cell.
    pub const fn cell(centre: Vec2) -> Self {
        Self::rectangle(centre, 1.0, 1.0)
    }

    /// A strip of one row, to the left for a negative length. It begins a little behind `from`.
    pub fn lane(from: Vec2, length: f32) -> Self {
        let centre = from + Vec2::X * (length - LANE_OVERHANG.copysign(length)) / 2.0;
        Self::rectangle(centre, length.abs() + LANE_OVERHANG, 1.0)
    }

    pub fn of(area: Area, at: Vec2, facing: f32, reach: f32) -> Self {
        match area {
            Area::Ahead => Self::lane(at, facing * reach),
            Area::Around => Self::circle(at, reach),
            Area::Square => Self::rectangle(at, reach, reach),
            Area::Row => Self::rectangle(Vec2::new(SIZE.x / 2.0, at.y), SIZE.x, reach),
            Area::Cell => Self::cell(at),
            Area::Lawn => Self::LAWN,
        }
    }

    pub fn touches(self, point: Vec2, bulk: f32) -> bool {
        let offset = point - self.centre;
        let half = self.half + bulk;
        if self.is_round { offset.length_squared() <= half.x * half.x } else { offset.abs().cmple(half).all() }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub entity: Entity,
    pub at: Vec2,
    /// How much further it reaches than a small zombie.
    bulk: f32,
    pub is_large: bool,
    pub is_airborne: bool,
}

/// Finer than cells, so that a shot passing a crush need not look at all of it.
const BINS: UVec2 = UVec2::new(4 * COLUMNS as u32, 2 * ROWS as u32);

fn bin_of(point: Vec2) -> UVec2 {
    (point * (BINS.as_vec2() / SIZE)).as_uvec2().min(BINS - 1)
}

fn bin_index(bin: UVec2) -> usize {
    (bin.y * BINS.x + bin.x) as usize
}

/// The hostile zombies as they stood when the step began, sorted by bin.
#[derive(Resource, Default)]
pub struct Crowd {
    bodies: Vec<Body>,
    /// Where each bin's bodies begin, and where the last one's end.
    starts: Vec<usize>,
    max_bulk: f32,
}

impl Crowd {
    /// Flying or not.
    pub fn all_in(&self, zone: Zone) -> impl Iterator<Item = &Body> {
        let margin = zone.half + self.max_bulk;
        let first = bin_of(zone.centre - margin);
        let last = bin_of(zone.centre + margin);
        // The bins of one row are next to each other in `bodies`.
        let bodies_in_row = move |y| {
            let start = self.starts[bin_index(first.with_y(y))];
            let end = self.starts[bin_index(last.with_y(y)) + 1];
            &self.bodies[start..end]
        };
        (first.y..=last.y).flat_map(bodies_in_row).filter(move |body| zone.touches(body.at, body.bulk))
    }

    pub fn grounded_in(&self, zone: Zone) -> impl Iterator<Item = &Body> {
        self.all_in(zone).filter(|body| !body.is_airborne)
    }
}

pub fn nearest<'a>(bodies: impl Iterator<Item = &'a Body>, to: Vec2) -> Option<Body> {
    bodies.min_by_key(|body| FloatOrd(body.at.distance_squared(to))).copied()
}

pub(super) fn sort_crowd(mut crowd: ResMut<Crowd>, zombies: Query<(Entity, &Position, &Zombie)>) {
    let Crowd { bodies, starts, max_bulk } = &mut *crowd;
    let mut unsorted = Vec::with_capacity(bodies.len());
    *max_bulk = 0.0;
    for (entity, at, zombie) in &zombies {
        if zombie.charm.is_some() {
            continue;
        }
        let bulk = zombie.kind.radius - SMALL_RADIUS;
        *max_bulk = max_bulk.max(bulk);
        unsorted.push(Body {
            entity,
            at: at.0,
            bulk,
            is_large: zombie.kind.is_large(),
            is_airborne: zombie.is_airborne(),
        });
    }

    // A counting sort. Each entry of `starts` is first the end of its bin, and moves back as the bin is filled.
    starts.clear();
    starts.resize(BINS.element_product() as usize + 1, 0);
    for body in &unsorted {
        starts[bin_index(bin_of(body.at))] += 1;
    }
    let mut total = 0;
    for count in starts.iter_mut() {
        total += *count;
        *count = total;
    }
    bodies.clone_from(&unsorted);
    for body in unsorted {
        let start = &mut starts[bin_index(bin_of(body.at))];
        *start -= 1;
        bodies[*start] = body;
    }
}
