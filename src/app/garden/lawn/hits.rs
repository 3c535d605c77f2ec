//! Every way of hurting a zombie comes through here.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{At, Burst, Clock, LawnEvent, Loot, Scene, Shot, Wait, Zombie, ZombieState, Zone, space};
use crate::garden::drops::{self, Coin};
use crate::garden::{Deed, Figure, Figures, Stat};

pub const FLASH_SECONDS: f32 = 0.15;

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Hits(VecDeque<(Entity, Blow)>);

/// Chances and shares are in per cent, each with any seconds that it lasts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Blow {
    /// It is rounded down only as it lands.
    pub damage: f64,
    pub is_critical: bool,
    pub source: Source,
    /// With the damage that it then does.
    pub crit: (f32, f32),
    pub double: f32,
    pub splash: f32,
    pub slow: (f32, f32),
    pub stun: (f32, f32),
    pub freeze: f32,
    pub kill: f32,
    pub against_large: f32,
    pub sun_share: f32,
    pub gold_share: f32,
    pub pops: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Source {
    #[default]
    Other,
    /// A pan that pushes, and whose kills fling debris of this damage.
    Shove {
        onward: Vec2,
        cells: f32,
        debris: u32,
    },
    Debris,
    Zombie,
    /// These two take all its HP, and the first leaves nothing to drop.
    Swallow,
    Wreck,
}

pub(super) fn share(amount: impl Into<f64>, percent: f32) -> u32 {
    // A whole number must not be rounded down for an error in its last digit.
    (amount.into() * f64::from(percent) / 100.0 + 1e-9) as u32
}

impl Blow {
    pub fn plain(damage: u32) -> Self {
        Self { damage: damage.max(1).into(), ..default() }
    }

    pub(super) fn of(figures: &Figures, damage: f64) -> Self {
        let figure = |figure| figures.get(figure);
        Self {
            damage,
            crit: (figure(Figure::Crit), figure(Figure::CritPercent)),
            double: figure(Figure::DoubleHit),
            splash: figure(Figure::Splash),
            slow: (figure(Figure::Slow), figure(Figure::SlowTime)),
            stun: (figure(Figure::Stun), figure(Figure::StunTime)),
            freeze: figure(Figure::Freeze),
            kill: figure(Figure::Kill),
            against_large: figure(Figure::AgainstLarge),
            sun_share: figure(Figure::SunShare),
            gold_share: figure(Figure::GoldShare),
            ..default()
        }
    }
}

impl Scene<'_, '_> {
    /// Gives whether there was anything to hit.
    pub(super) fn hit_all(&mut self, zone: Zone, blow: Blow) -> bool {
        let before = self.hits.len();
        self.hits.extend(self.crowd.grounded_in(zone).map(|body| (body.entity, blow)));
        self.hits.len() > before
    }

    pub(super) fn blast(&mut self, zone: Zone, blow: Blow, look: Burst) {
        self.hit_all(zone, blow);
        self.news.push(LawnEvent::Burst(zone, look));
    }
}

pub(super) fn resolve(mut scene: Scene, mut zombies: Query<(&mut At, &mut Zombie)>) {
    while let Some((entity, mut blow)) = scene.hits.pop_front() {
        let Some((mut at, mut zombie)) = zombies.get_mut(entity).ok().filter(|(_, zombie)| zombie.hp > 0) else {
            continue;
        };
        if zombie.is_airborne() {
            zombie.has_gear = !blow.pops;
            scene.news.extend(blow.pops.then_some(LawnEvent::Burst(Zone::circle(at.0, 0.6), Burst::Dust)));
            continue;
        }
        let is_large = zombie.kind.is_large();
        if scene.happens(blow.double) {
            scene.hits.push_back((entity, Blow { double: 0.0, ..blow }));
        }
        if scene.happens(blow.crit.0) {
            (blow.damage, blow.is_critical) = (blow.damage * f64::from(blow.crit.1) / 100.0, true);
        }
        if blow.splash > 0.0 {
            let Scene { crowd, hits, .. } = &mut scene;
            let others = crowd.grounded_in(Zone::rectangle(at.0, 3.0, 1.0)).filter(|body| body.entity != entity);
            hits.extend(others.map(|body| (body.entity, Blow::plain(share(blow.damage, blow.splash)))));
        }
        let is_fatal =
            matches!(blow.source, Source::Swallow | Source::Wreck) || (!is_large && scene.happens(blow.kill));
        let damage = if is_fatal {
            zombie.hp
        } else {
            share(blow.damage, 100.0 + if is_large { blow.against_large } else { 0.0 })
        };
        let removed = damage.min(zombie.hp);
        scene.gain(at.0, Loot::Sun, share(removed, blow.sun_share));
        scene.gain(at.0, Loot::Coin(Coin::Silver), share(removed, blow.gold_share));
        if let (Source::Shove { onward, cells, .. }, false) = (blow.source, is_large) {
            at.0 = space::kept_inside(at.0 + onward * cells * if zombie.has_gear { 0.5 } else { 1.0 });
        }
        if scene.happens(blow.stun.0) {
            (zombie.stunned, zombie.state) = (Wait(zombie.stunned.0.max(blow.stun.1)), interrupted(zombie.state));
        }
        if blow.slow.1 > 0.0 {
            zombie.slow_by(blow.slow.0, blow.slow.1);
        }
        zombie.frozen.0 = zombie.frozen.0.max(blow.freeze);
        if damage > 0 {
            zombie.wound(removed);
            zombie.last_blow = blow.source;
            scene.news.push(LawnEvent::Struck { at: at.0, damage, is_critical: blow.is_critical });
        }
    }
}

/// A leap cannot be stopped in the air.
fn interrupted(doing: ZombieState) -> ZombieState {
    if matches!(doing, ZombieState::Leaping { .. }) { doing } else { ZombieState::Walking }
}

impl Zombie {
    pub(super) fn wound(&mut self, damage: u32) {
        (self.hp, self.flash) = (self.hp - damage, Wait(FLASH_SECONDS));
        self.has_gear &= self.hp > self.scaled.hp / 4;
    }
}

pub(super) fn bury(mut scene: Scene, mut clock: ResMut<Clock>, zombies: Query<(Entity, &At, &Zombie)>) {
    for (entity, &At(at), zombie @ &Zombie { kind, facing, .. }) in zombies.iter().filter(|(.., zombie)| zombie.hp == 0)
    {
        scene.commands.entity(entity).despawn();
        if zombie.is_leader {
            clock.note_leader_dead();
        }
        if scene.gardener.is_alive() {
            scene.deeds.note(Deed::Kill(kind.id.clone()), 1);
        }
        match zombie.last_blow {
            Source::Swallow => continue,
            Source::Zombie => scene.deeds.note(Deed::Infight, 1),
            Source::Debris => scene.deeds.note(Deed::DebrisKill, 1),
            Source::Shove { onward, debris, .. } => _ = scene.commands.spawn((At(at), Shot::debris(onward, debris))),
            Source::Other | Source::Wreck => {}
        }
        scene.news.push(LawnEvent::Fell { at, kind, facing });
        let luck = scene.gardener.stats.positive(Stat::Luck);
        for coin in Coin::first_of(drops::coin_tries(luck), &mut scene.dice.0).into_iter().chain(kind.drops) {
            scene.drop_loot(at, Loot::Coin(coin), coin.value());
        }
        (0..drops::draw_suns(luck, &mut scene.dice.0)).for_each(|_| scene.drop_loot(at, Loot::Sun, drops::SUN_VALUE));
    }
}
