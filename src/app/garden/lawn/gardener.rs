//! The gardener: how he walks, heals and is hurt.

use bevy::prelude::*;

use super::{
    Clock, Context, Countdown, Glowing, Ground, Intent, ItemEffects, LawnEvent, LawnPlant, Position, SIZE, STEP, Trail,
    space,
};
use crate::garden::{Figure, Figures, Run, Stat, Stats};

/// In seconds of sprinting.
pub const STAMINA: f32 = 5.0;
pub const RADIUS: f32 = 0.25;
/// After a hit.
const INVULNERABLE_TIME: Countdown = Countdown(0.5);
/// Seconds of sprinting regained in a second.
const STAMINA_RECOVERY: f32 = 0.2;
const SPRINT_SPEED_FACTOR: f32 = 1.5;
const ICE_SPEED_FACTOR: f32 = 0.6;
/// Each stat that a lantern raises, with the figure that says by how much.
const AURAS: [(Stat, Figure); 3] =
    [(Stat::Haste, Figure::AuraHaste), (Stat::Regen, Figure::AuraRegen), (Stat::Damage, Figure::AuraDamage)];

#[derive(Resource)]
pub struct Gardener {
    pub at: Vec2,
    /// 1 for right, and −1 for left.
    pub facing: f32,
    /// How far he has walked; 0 while he stands.
    pub stride: f32,
    pub hp: u32,
    /// With whatever is lifting them at the moment.
    pub stats: Stats,
    pub stamina: f32,
    pub invulnerable: Countdown,
    pub(super) bonuses: Figures,
    /// Those of the best plant that cancels a death.
    pub(super) guardian: Figures,
    pub can_revive: bool,
    pub(super) haste_boost: HasteBoost,
    /// Of this step. Only that one counts.
    worst_hit: u32,
    base_stats: Stats,
    regen: Accumulator,
    burn: Accumulator,
}

#[derive(Clone, Copy, Default)]
pub(super) struct HasteBoost {
    pub points: i32,
    pub left: Countdown,
}

/// Turns a rate into whole points, keeping the fraction for later steps.
#[derive(Default)]
struct Accumulator(f32);

impl Accumulator {
    fn step(&mut self, per_second: f32) -> u32 {
        self.0 += per_second * STEP;
        // Rounding error must not hold a point back for a step.
        let points = (self.0 + 1e-3).floor();
        self.0 -= points;
        points as u32
    }
}

impl Gardener {
    pub(super) fn new(run: &Run) -> Self {
        let stats = run.stats();
        let worth = |figures: &Figures| (figures.count(Figure::Revival), figures.count(Figure::HealDrop));
        let guardian = run.plants().map(|plant| plant.figures()).max_by_key(worth).unwrap_or_default();
        Self {
            at: space::open_near(SIZE / 2.0, run),
            facing: 1.0,
            stride: 0.0,
            hp: stats.positive(Stat::Health).max(1),
            stats,
            stamina: STAMINA,
            invulnerable: Countdown::OVER,
            bonuses: run.shared_bonuses(),
            can_revive: guardian[Figure::Revival] > 0.0,
            guardian,
            haste_boost: default(),
            worst_hit: 0,
            base_stats: stats,
            regen: default(),
            burn: default(),
        }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn max_hp(&self) -> u32 {
        self.stats.positive(Stat::Health).max(1)
    }

    pub(super) fn is_within(&self, centre: Vec2, radius: f32) -> bool {
        self.is_alive() && self.at.distance(centre) <= radius
    }

    pub fn strike(&mut self, damage: u32) {
        self.worst_hit = self.worst_hit.max(damage);
    }

    /// At least 1.
    pub(super) fn percent_of_max_hp(&self, percent: u32) -> u32 {
        (self.max_hp() * percent / 100).max(1)
    }

    fn update_stats(&mut self, lanterns: &Query<(&Position, &LawnPlant), With<Glowing>>) {
        let mut stats = self.base_stats;
        for (at, plant) in lanterns {
            if self.is_within(at.0, plant.reach()) {
                for (stat, figure) in AURAS {
                    stats[stat] += plant.figures.count(figure) as i32;
                }
            }
        }
        self.haste_boost.left.tick();
        if !self.haste_boost.left.is_over() {
            stats[Stat::Haste] += self.haste_boost.points;
        }
        if self.facing < 0.0 {
            stats[Stat::Regen] += self.bonuses.count(Figure::LeftRegen) as i32;
        }
        self.stats = stats;
    }

    fn walk(&mut self, intent: &Intent, ground: &Ground, run: &Run) {
        let heading = if self.is_alive() { intent.heading.clamp_length_max(1.0) } else { Vec2::ZERO };
        let is_moving = heading != Vec2::ZERO;
        let mut velocity = heading * self.stats.walking_speed();
        if intent.sprints && is_moving && self.stamina >= STEP {
            self.stamina -= STEP;
            velocity *= SPRINT_SPEED_FACTOR;
        } else {
            self.stamina = (self.stamina + STAMINA_RECOVERY * STEP).min(STAMINA);
        }
        velocity.x += heading.x.max(0.0) * self.bonuses.get(Figure::Tailwind);
        if ground.at(self.at) == Some(Trail::Ice) {
            velocity *= ICE_SPEED_FACTOR;
        }
        let step = velocity * STEP;
        // One axis at a time, so that he slides along a crater.
        self.try_move(step.with_y(0.0), run);
        self.try_move(step.with_x(0.0), run);
        if heading.x != 0.0 {
            self.facing = heading.x.signum();
        }
        self.stride = if is_moving { self.stride + step.length() } else { 0.0 };
    }

    /// He can leave a crater that has opened under him, but cannot enter one.
    fn try_move(&mut self, offset: Vec2, run: &Run) {
        let to = space::clamp_to_lawn(self.at + offset);
        let cell = space::cell_of(to);
        if cell == space::cell_of(self.at) || !run.craters.contains(&cell) {
            self.at = to;
        }
    }
}

impl Context<'_, '_> {
    pub(super) fn heal(&mut self, points: u32) {
        let missing = self.gardener.max_hp().saturating_sub(self.gardener.hp);
        let points = points.min(missing);
        if points > 0 && self.gardener.is_alive() {
            self.gardener.hp += points;
            self.events.push(LawnEvent::Healed(points));
        }
    }
}

pub(super) fn update(
    mut context: Context,
    intent: Res<Intent>,
    lanterns: Query<(&Position, &LawnPlant), With<Glowing>>,
) {
    context.gardener.update_stats(&lanterns);
    context.gardener.walk(&intent, &context.ground, &context.run);
}

/// Applies this step's hit, fire, drain and regeneration.
pub(super) fn update_health(mut context: Context, clock: Res<Clock>, items: Res<ItemEffects>) {
    let gardener = &mut *context.gardener;
    let hit = std::mem::take(&mut gardener.worst_hit);
    let is_vulnerable = gardener.invulnerable.tick();
    if !gardener.is_alive() || clock.outcome.is_some() {
        return;
    }
    let fire = if context.ground.at(gardener.at) == Some(Trail::Fire) { clock.number / 5 } else { 0 };
    let mut lost = gardener.burn.step(fire as f32 + items.drain as f32);
    if hit > 0 && is_vulnerable {
        lost = lost.saturating_add(gardener.stats.damage_after_armour(hit));
        gardener.invulnerable = INVULNERABLE_TIME;
    }
    if lost > 0 {
        gardener.hp = gardener.hp.saturating_sub(lost);
        context.events.push(LawnEvent::Hurt(lost));
    }
    if !gardener.is_alive() && gardener.can_revive {
        gardener.can_revive = false;
        gardener.hp = gardener.percent_of_max_hp(gardener.guardian.count(Figure::Revival));
        gardener.invulnerable = INVULNERABLE_TIME;
        context.events.push(LawnEvent::Revived);
    }
    let regained = gardener.regen.step(gardener.stats.health_per_second());
    context.heal(regained);
}
