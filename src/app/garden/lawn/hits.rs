//! Every way of hurting a zombie comes through here.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Burst, Clock, Context, LawnEvent, Loot, Position, Shot, Zombie, Zone, space};
use crate::garden::drops::{self, Coin};
use crate::garden::{Deed, Figure, Figures, Stat};

const SPLASH_WIDTH: f32 = 3.0;
/// Of the dust where a balloon was.
const POP_RADIUS: f32 = 0.6;

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Hits(VecDeque<(Entity, Hit)>);

/// Chances and shares are in per cent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hit {
    /// It is rounded down only as it lands.
    pub damage: f64,
    pub is_critical: bool,
    pub source: Source,
    pub crit_chance: f32,
    /// Of its usual damage.
    pub crit_percent: f32,
    pub double_chance: f32,
    pub splash: f32,
    pub slow: f32,
    pub slow_seconds: f32,
    pub stun_chance: f32,
    pub stun_seconds: f32,
    /// In seconds.
    pub freeze: f32,
    pub kill_chance: f32,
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
    Knockback {
        direction: Vec2,
        cells: f32,
        debris: u32,
    },
    Debris,
    Zombie,
    /// These two take all its HP, and the first leaves nothing to drop.
    Swallow,
    Wreck,
}

pub(super) fn percent_of(amount: impl Into<f64>, percent: f32) -> u32 {
    // A whole number must not be rounded down for an error in its last digit.
    (amount.into() * f64::from(percent) / 100.0 + 1e-9) as u32
}

impl Hit {
    pub fn plain(damage: u32) -> Self {
        Self { damage: damage.max(1).into(), ..default() }
    }

    pub(super) fn of(figures: &Figures, damage: f64) -> Self {
        Self {
            damage,
            crit_chance: figures.get(Figure::Crit),
            crit_percent: figures.get(Figure::CritPercent),
            double_chance: figures.get(Figure::DoubleHit),
            splash: figures.get(Figure::Splash),
            slow: figures.get(Figure::Slow),
            slow_seconds: figures.get(Figure::SlowTime),
            stun_chance: figures.get(Figure::Stun),
            stun_seconds: figures.get(Figure::StunTime),
            freeze: figures.get(Figure::Freeze),
            kill_chance: figures.get(Figure::Kill),
            against_large: figures.get(Figure::AgainstLarge),
            sun_share: figures.get(Figure::SunShare),
            gold_share: figures.get(Figure::GoldShare),
            ..default()
        }
    }
}

impl Context<'_, '_> {
    /// Returns whether there was anything to hit.
    pub(super) fn hit_all(&mut self, zone: Zone, hit: Hit) -> bool {
        let before = self.hits.len();
        self.hits.extend(self.crowd.grounded_in(zone).map(|body| (body.entity, hit)));
        self.hits.len() > before
    }

    pub(super) fn blast(&mut self, zone: Zone, hit: Hit, look: Burst) {
        self.hit_all(zone, hit);
        self.events.push(LawnEvent::Burst(zone, look));
    }
}

pub(super) fn resolve(mut context: Context, mut zombies: Query<(&mut Position, &mut Zombie)>) {
    while let Some((entity, hit)) = context.hits.pop_front() {
        let Ok((mut at, mut zombie)) = zombies.get_mut(entity) else { continue };
        if zombie.hp == 0 {
            continue;
        }
        if !zombie.is_airborne() {
            land(&mut context, hit, entity, &mut at.0, &mut zombie);
        } else if hit.pops {
            zombie.has_gear = false;
            context.events.push(LawnEvent::Burst(Zone::circle(at.0, POP_RADIUS), Burst::Dust));
        }
    }
}

fn land(context: &mut Context, mut hit: Hit, entity: Entity, at: &mut Vec2, zombie: &mut Zombie) {
    if context.roll(hit.double_chance) {
        context.hits.push_back((entity, Hit { double_chance: 0.0, ..hit }));
    }
    if context.roll(hit.crit_chance) {
        hit.damage = hit.damage * f64::from(hit.crit_percent) / 100.0;
        hit.is_critical = true;
    }
    if hit.splash > 0.0 {
        splash(context, &hit, entity, *at);
    }
    let damage = roll_damage(context, &hit, zombie);
    let hp_lost = damage.min(zombie.hp);
    context.gain(*at, Loot::Sun, percent_of(hp_lost, hit.sun_share));
    context.gain(*at, Loot::Coin(Coin::Silver), percent_of(hp_lost, hit.gold_share));
    if let Source::Knockback { direction, cells, .. } = hit.source
        && !zombie.kind.is_large()
    {
        let gear_factor = if zombie.has_gear { 0.5 } else { 1.0 };
        *at = space::clamp_to_lawn(*at + direction * cells * gear_factor);
    }
    apply_statuses(context, &hit, zombie);
    if damage > 0 {
        zombie.wound(hp_lost);
        zombie.last_hit = hit.source;
        context.events.push(LawnEvent::Struck { at: *at, damage, is_critical: hit.is_critical });
    }
}

fn splash(context: &mut Context, hit: &Hit, victim: Entity, at: Vec2) {
    let splash = Hit::plain(percent_of(hit.damage, hit.splash));
    for body in context.crowd.grounded_in(Zone::rectangle(at, SPLASH_WIDTH, 1.0)) {
        if body.entity != victim {
            context.hits.push_back((body.entity, splash));
        }
    }
}

fn roll_damage(context: &mut Context, hit: &Hit, zombie: &Zombie) -> u32 {
    if matches!(hit.source, Source::Swallow | Source::Wreck) {
        zombie.hp
    } else if zombie.kind.is_large() {
        percent_of(hit.damage, 100.0 + hit.against_large)
    } else if context.roll(hit.kill_chance) {
        zombie.hp
    } else {
        percent_of(hit.damage, 100.0)
    }
}

fn apply_statuses(context: &mut Context, hit: &Hit, zombie: &mut Zombie) {
    if context.roll(hit.stun_chance) {
        zombie.stun(hit.stun_seconds);
    }
    if hit.slow_seconds > 0.0 {
        zombie.slow_by(hit.slow, hit.slow_seconds);
    }
    zombie.frozen.0 = zombie.frozen.0.max(hit.freeze);
}

pub(super) fn remove_dead(
    mut context: Context,
    mut clock: ResMut<Clock>,
    zombies: Query<(Entity, &Position, &Zombie)>,
) {
    for (entity, &Position(at), zombie) in &zombies {
        if zombie.hp > 0 {
            continue;
        }
        context.commands.entity(entity).despawn();
        if zombie.is_leader {
            clock.on_leader_death();
        }
        if context.gardener.is_alive() {
            context.progress.note(Deed::Kill(zombie.kind.id.clone()), 1);
        }
        match zombie.last_hit {
            Source::Swallow => continue,
            Source::Zombie => context.progress.note(Deed::Infight, 1),
            Source::Debris => context.progress.note(Deed::DebrisKill, 1),
            Source::Knockback { direction, debris, .. } => {
                context.commands.spawn((Position(at), Shot::debris(direction, debris)));
            }
            Source::Other | Source::Wreck => {}
        }
        context.events.push(LawnEvent::Fell { at, kind: zombie.kind, facing: zombie.facing });
        drop_kill_loot(&mut context, zombie, at);
    }
}

fn drop_kill_loot(context: &mut Context, zombie: &Zombie, at: Vec2) {
    let luck = context.gardener.stats.positive(Stat::Luck);
    if let Some(coin) = Coin::first_of(drops::coin_tries(luck), &mut context.random.0) {
        context.drop_loot(at, Loot::Coin(coin), coin.value());
    }
    if let Some(coin) = zombie.kind.drops {
        context.drop_loot(at, Loot::Coin(coin), coin.value());
    }
    let suns = drops::draw_suns(luck, &mut context.random.0);
    for _ in 0..suns {
        context.drop_loot(at, Loot::Sun, drops::SUN_VALUE);
    }
}
