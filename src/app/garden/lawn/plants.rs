//! Puts the run's plants on the lawn, each with a component for each of its acts.

use bevy::prelude::*;
use rand::seq::SliceRandom;

use super::{At, Blow, SIZE, Scene, Wait, Zone, space};
use crate::garden::catalogue::{Act, Class, PlantId};
use crate::garden::{Figure, Figures, Plant};

#[derive(Component)]
pub struct LawnPlant {
    pub kind: PlantId,
    pub figures: Figures,
    pub facing: f32,
    pub blow: Blow,
    pub is_hiding: bool,
    /// It has just acted, or been bitten.
    pub recoil: Wait,
    /// Until its main act is ready.
    pub cooldown: Wait,
}

/// An act, with how many more times it comes in its present burst and the wait for the next of them.
#[derive(Component)]
pub(super) struct Does<T: Send + Sync + 'static> {
    pub act: T,
    pub left: u32,
    pub wait: Wait,
}

#[derive(Component)]
pub struct Taunting {
    pub hp: u32,
    pub max_hp: u32,
}

/// With its radius.
#[derive(Component)]
pub struct Glowing(pub f32);
#[derive(Component)]
pub(super) struct Windy;
#[derive(Component)]
pub(super) struct Shy(pub f32);
#[derive(Component)]
pub(super) struct Smothering;
#[derive(Component)]
pub(super) struct Charming;
/// With the vehicles that it can still take.
#[derive(Component)]
pub(super) struct Wrecking(pub u32);
pub(super) struct Swallow;
pub(super) struct Strip;
pub(super) struct Gather;

impl LawnPlant {
    pub const RECOIL: Wait = Wait(0.2);

    /// With none, it reaches across the lawn.
    pub fn reach(&self) -> f32 {
        Some(self.figures.get(Figure::Reach)).filter(|&reach| reach > 0.0).unwrap_or(2.0 * SIZE.x)
    }

    pub(super) fn ahead(&self, at: Vec2) -> Zone {
        Zone::lane(at, self.facing * self.reach())
    }

    /// It has acted, and must wait.
    pub(super) fn rest(&mut self) {
        (self.recoil, self.cooldown) = (Self::RECOIL, Wait(self.figures.get(Figure::Cooldown)));
    }
}

pub(super) fn tick(mut plants: Query<&mut LawnPlant>) {
    for mut plant in &mut plants {
        plant.recoil.tick();
        plant.cooldown.tick();
    }
}

fn does<T: Send + Sync + 'static>(act: T) -> Does<T> {
    Does { act, left: 0, wait: Wait(0.0) }
}

pub(super) fn plant_all(mut scene: Scene) {
    let mut cells: Vec<_> = space::all_cells().filter(|cell| !scene.run.craters.contains(cell)).collect();
    cells.shuffle(&mut scene.dice.0);
    let plants: Vec<_> = scene
        .run
        .plants()
        .filter(|plant| matches!(plant.kind.class, Class::Fighter | Class::Utility))
        .cloned()
        .collect();
    for plant in plants {
        let is_windy = plant.kind.acts.iter().any(|act| matches!(act, Act::Wind));
        let Some(place) = (0..cells.len()).min_by_key(|&place| if is_windy { cells[place].0 } else { 0 }) else {
            return;
        };
        let at = space::centre_of(cells.remove(place));
        spawn(&mut scene, &plant, at);
    }
}

pub(super) fn spawn(scene: &mut Scene, plant: &Plant, at: Vec2) {
    let (kind, (figures, bonus)) = (plant.kind, plant.with_bonuses(&scene.gardener.favours));
    let stats = scene.gardener.stats;
    let blow = Blow::of(&figures, figures.exact_hit(&stats, bonus));
    let facing = (SIZE.x / 2.0 - at.x).signum();
    let mut growing =
        LawnPlant { kind, figures, facing, blow, is_hiding: false, recoil: default(), cooldown: default() };
    let mut entity = scene.commands.spawn(At(at));
    for act in &kind.kind().acts {
        match *act {
            Act::Shoot(ref gun) => entity.insert(does(gun)),
            Act::Pulse(pulse) => entity.insert(does(pulse)),
            Act::Produce(produce) => {
                growing.rest();
                entity.insert(does(produce))
            }
            Act::Swallow => entity.insert(does(Swallow)),
            Act::Strip => entity.insert(does(Strip)),
            Act::Gather => entity.insert(does(Gather)),
            Act::Hide(distance) => entity.insert(Shy(distance)),
            Act::Wreck => entity.insert(Wrecking(figures.count(Figure::Quota))),
            Act::Taunt => {
                entity.insert(Taunting { hp: figures.hit_points(&stats), max_hp: figures.hit_points(&stats) })
            }
            Act::Wind => entity.insert(Windy),
            Act::Smother => entity.insert(Smothering),
            Act::Charm => entity.insert(Charming),
            Act::Glow => entity.insert(Glowing(growing.reach())),
            Act::Burst(_) => &mut entity,
        };
    }
    entity.insert(growing);
}

impl super::Lawn {
    /// One more plant, at a place of the caller's choosing.
    pub fn plant(&mut self, plant: Plant, at: Vec2) {
        let system = |In((plant, at)): In<(Plant, Vec2)>, mut scene: Scene| spawn(&mut scene, &plant, at);
        self.world.run_system_cached_with(system, (plant, at)).expect("its resources exist");
    }
}
