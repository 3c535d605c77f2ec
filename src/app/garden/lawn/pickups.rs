//! Coins, sun and fruit, and the clicks that collect them.

use bevy::prelude::*;
use rand::RngExt;

use super::{At, Intent, ItemEffects, LawnEvent, Scene, Wait, space};
use crate::garden::drops::{Coin, SUN_SECONDS};

/// One click takes all that a kill has dropped.
const CLICK_RADIUS: f32 = 0.75;
const SCATTER: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loot {
    Sun,
    Coin(Coin),
    /// It is walked over, not clicked.
    Heal,
}

#[derive(Component, Clone, Copy, Debug)]
pub struct Pickup {
    pub loot: Loot,
    pub value: u32,
    pub left: Wait,
}

impl Loot {
    pub fn seconds(self) -> f32 {
        if let Self::Coin(coin) = self { coin.seconds() } else { SUN_SECONDS }
    }
}

impl Scene<'_, '_> {
    pub(super) fn drop_loot(&mut self, near: Vec2, loot: Loot, value: u32) {
        self.drop_aged(near, loot, value, 0.0);
    }

    pub(super) fn drop_aged(&mut self, near: Vec2, loot: Loot, value: u32, age: f32) {
        let offset = Vec2::from_array([(); 2].map(|()| self.dice.random_range(-SCATTER..SCATTER)));
        self.commands
            .spawn((At(space::kept_inside(near + offset)), Pickup { loot, value, left: Wait(loot.seconds() - age) }));
    }

    pub(super) fn gain(&mut self, at: Vec2, loot: Loot, value: u32) {
        match loot {
            _ if value == 0 => return,
            Loot::Sun => self.run.earn(0, value.into()),
            Loot::Coin(_) => self.run.earn(value.into(), 0),
            Loot::Heal => self.heal(value),
        }
        self.news.push(LawnEvent::Collected(at, loot, value));
    }

    pub(super) fn take(&mut self, (entity, at, pickup): (Entity, &At, &Pickup)) {
        self.commands.entity(entity).despawn();
        self.gain(at.0, pickup.loot, pickup.value);
    }
}

/// A click that collects anything is used up.
pub(super) fn collect(
    mut scene: Scene,
    mut intent: ResMut<Intent>,
    gadgets: Res<ItemEffects>,
    mut pickups: Query<(Entity, &At, &mut Pickup)>,
) {
    let mut used = Vec::new();
    for (entity, at, mut pickup) in &mut pickups {
        let is_near = |point: &Vec2| point.distance(at.0) <= CLICK_RADIUS;
        let click = intent.clicks.iter().copied().find(is_near).filter(|_| pickup.loot != Loot::Heal);
        let is_drawn = match pickup.loot {
            Loot::Sun => gadgets.draws_sun && intent.pointer.iter().any(is_near),
            Loot::Coin(_) => gadgets.draws_coins && intent.pointer.iter().any(is_near),
            Loot::Heal => is_near(&scene.gardener.at),
        };
        used.extend(click);
        if scene.gardener.is_alive() && (click.is_some() || is_drawn) {
            scene.take((entity, at, &pickup));
        } else if pickup.left.tick() {
            scene.commands.entity(entity).despawn();
        }
    }
    intent.clicks.retain(|click| !used.contains(click));
}

pub(super) fn sweep_up(mut scene: Scene, pickups: Query<(Entity, &At, &Pickup)>) {
    pickups.iter().for_each(|pickup| scene.take(pickup));
}
