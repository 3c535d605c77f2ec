//! Puts the run's plants on the lawn, each with a component for each of its acts.

use bevy::prelude::*;
use rand::seq::SliceRandom;

use super::{Context, Countdown, Hit, Position, SIZE, Zone, space};
use crate::garden::catalogue::{Act, Class, PlantId};
use crate::garden::{Figure, Figures, Plant};

#[derive(Component)]
pub struct LawnPlant {
    pub kind: PlantId,
    pub figures: Figures,
    pub facing: f32,
    pub hit: Hit,
    pub is_hiding: bool,
    /// It has just acted, or been bitten.
    pub recoil: Countdown,
    /// Until its main act is ready.
    pub cooldown: Countdown,
}

/// An act, with how many more times it comes in its present burst and the wait for the next of them.
#[derive(Component)]
pub(super) struct Behaviour<T: Send + Sync + 'static> {
    pub act: T,
    pub left: u32,
    pub wait: Countdown,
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
    pub const RECOIL: Countdown = Countdown(0.2);

    /// With none, it reaches across the lawn.
    pub fn reach(&self) -> f32 {
        let reach = self.figures.get(Figure::Reach);
        if reach > 0.0 { reach } else { 2.0 * SIZE.x }
    }

    pub(super) fn lane_ahead(&self, at: Vec2) -> Zone {
        Zone::lane(at, self.facing * self.reach())
    }

    pub(super) fn start_cooldown(&mut self) {
        self.recoil = Self::RECOIL;
        self.cooldown = Countdown(self.figures.get(Figure::Cooldown));
    }
}

pub(super) fn tick(mut plants: Query<&mut LawnPlant>) {
    for mut plant in &mut plants {
        plant.recoil.tick();
        plant.cooldown.tick();
    }
}

impl<T: Send + Sync + 'static> Behaviour<T> {
    fn new(act: T) -> Self {
        Self { act, left: 0, wait: Countdown::OVER }
    }
}

pub(super) fn plant_all(mut context: Context) {
    let mut cells: Vec<_> = space::all_cells().filter(|cell| !context.run.craters.contains(cell)).collect();
    cells.shuffle(&mut context.random.0);
    let stands_on_lawn = |plant: &&Plant| matches!(plant.kind.class, Class::Fighter | Class::Utility);
    let plants: Vec<_> = context.run.plants().filter(stands_on_lawn).cloned().collect();
    for plant in plants {
        if cells.is_empty() {
            return;
        }
        let is_windy = plant.kind.acts.iter().any(|act| matches!(act, Act::Wind));
        let index = if is_windy { leftmost(&cells) } else { 0 };
        let at = space::centre_of(cells.remove(index));
        spawn(&mut context, &plant, at);
    }
}

/// The index of the first cell that is in the leftmost column.
fn leftmost(cells: &[(u8, u8)]) -> usize {
    (0..cells.len()).min_by_key(|&index| cells[index].0).unwrap_or(0)
}

fn spawn(context: &mut Context, plant: &Plant, at: Vec2) {
    let (figures, bonus_percent) = plant.with_bonuses(&context.gardener.bonuses);
    let stats = context.gardener.stats;
    let mut lawn_plant = LawnPlant {
        kind: plant.kind,
        figures,
        facing: (SIZE.x / 2.0 - at.x).signum(),
        hit: Hit::of(&figures, figures.exact_hit(&stats, bonus_percent)),
        is_hiding: false,
        recoil: Countdown::OVER,
        cooldown: Countdown::OVER,
    };
    let mut entity = context.commands.spawn(Position(at));
    for act in &plant.kind.kind().acts {
        match *act {
            Act::Shoot(ref gun) => entity.insert(Behaviour::new(gun)),
            Act::Pulse(pulse) => entity.insert(Behaviour::new(pulse)),
            Act::Produce(produce) => {
                lawn_plant.start_cooldown();
                entity.insert(Behaviour::new(produce))
            }
            Act::Swallow => entity.insert(Behaviour::new(Swallow)),
            Act::Strip => entity.insert(Behaviour::new(Strip)),
            Act::Gather => entity.insert(Behaviour::new(Gather)),
            Act::Hide(distance) => entity.insert(Shy(distance)),
            Act::Wreck => entity.insert(Wrecking(figures.count(Figure::Quota))),
            Act::Taunt => {
                let hp = figures.hit_points(&stats);
                entity.insert(Taunting { hp, max_hp: hp })
            }
            Act::Wind => entity.insert(Windy),
            Act::Smother => entity.insert(Smothering),
            Act::Charm => entity.insert(Charming),
            Act::Glow => entity.insert(Glowing(lawn_plant.reach())),
            // Only cards burst.
            Act::Burst(_) => continue,
        };
    }
    entity.insert(lawn_plant);
}

impl super::Lawn {
    /// One more plant, at a place of the caller's choosing.
    pub fn plant(&mut self, plant: Plant, at: Vec2) {
        let system = |In((plant, at)): In<(Plant, Vec2)>, mut context: Context| spawn(&mut context, &plant, at);
        self.world.run_system_cached_with(system, (plant, at)).expect("its resources exist");
    }
}
