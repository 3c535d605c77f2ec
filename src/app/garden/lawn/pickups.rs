//! Coins, sun and fruit, and the clicks that collect them.

use bevy::prelude::*;
use rand::RngExt;

use super::{Context, Countdown, Intent, ItemEffects, LawnEvent, Position, space};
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
    pub left: Countdown,
}

impl Loot {
    pub fn seconds(self) -> f32 {
        match self {
            Self::Coin(coin) => coin.seconds(),
            Self::Sun | Self::Heal => SUN_SECONDS,
        }
    }
}

impl Context<'_, '_> {
    pub(super) fn drop_loot(&mut self, near: Vec2, loot: Loot, value: u32) {
        self.drop_aged(near, loot, value, 0.0);
    }

    pub(super) fn drop_aged(&mut self, near: Vec2, loot: Loot, value: u32, age: f32) {
        let x = self.random.random_range(-SCATTER..SCATTER);
        let y = self.random.random_range(-SCATTER..SCATTER);
        let at = space::clamp_to_lawn(near + Vec2::new(x, y));
        self.commands.spawn((Position(at), Pickup { loot, value, left: Countdown(loot.seconds() - age) }));
    }

    pub(super) fn gain(&mut self, at: Vec2, loot: Loot, value: u32) {
        if value == 0 {
            return;
        }
        match loot {
            Loot::Sun => self.run.earn(0, value.into()),
            Loot::Coin(_) => self.run.earn(value.into(), 0),
            Loot::Heal => self.heal(value),
        }
        self.events.push(LawnEvent::Collected(at, loot, value));
    }

    pub(super) fn pick_up(&mut self, entity: Entity, at: Vec2, pickup: &Pickup) {
        self.commands.entity(entity).despawn();
        self.gain(at, pickup.loot, pickup.value);
    }
}

/// A click that collects anything is used up.
pub(super) fn collect(
    mut context: Context,
    mut intent: ResMut<Intent>,
    items: Res<ItemEffects>,
    mut pickups: Query<(Entity, &Position, &mut Pickup)>,
) {
    let mut used_clicks = Vec::new();
    for (entity, at, mut pickup) in &mut pickups {
        let is_near = |point: Vec2| point.distance(at.0) <= CLICK_RADIUS;
        let mut is_collected = match pickup.loot {
            Loot::Sun => items.has_sun_magnet && intent.pointer.is_some_and(is_near),
            Loot::Coin(_) => items.has_coin_magnet && intent.pointer.is_some_and(is_near),
            Loot::Heal => is_near(context.gardener.at),
        };
        if pickup.loot != Loot::Heal
            && let Some(&click) = intent.clicks.iter().find(|&&click| is_near(click))
        {
            used_clicks.push(click);
            is_collected = true;
        }
        if is_collected && context.gardener.is_alive() {
            context.pick_up(entity, at.0, &pickup);
        } else if pickup.left.tick() {
            context.commands.entity(entity).despawn();
        }
    }
    intent.clicks.retain(|click| !used_clicks.contains(click));
}

pub(super) fn collect_all(mut context: Context, pickups: Query<(Entity, &Position, &Pickup)>) {
    for (entity, at, pickup) in &pickups {
        context.pick_up(entity, at.0, pickup);
    }
}
