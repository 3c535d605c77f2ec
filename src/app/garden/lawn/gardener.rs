//! The gardener: how he walks, heals and is hurt.

use bevy::prelude::*;

use super::{At, Clock, Glowing, Intent, ItemEffects, LawnEvent, LawnPlant, SIZE, STEP, Scene, Trail, Wait, space};
use crate::garden::{Figure, Figures, Run, Stat, Stats};

/// In seconds of sprinting.
pub const STAMINA: f32 = 5.0;
pub const RADIUS: f32 = 0.25;
const INVULNERABLE_SECONDS: f32 = 0.5;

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
    pub invulnerable: Wait,
    pub(super) favours: Figures,
    /// Those of the best plant that cancels a death.
    pub(super) guardian: Figures,
    pub can_revive: bool,
    pub(super) hurry: (i32, Wait),
    /// The worst hit of this step.
    hit: u32,
    usual_stats: Stats,
    /// Parts of a point.
    regained: f32,
    burnt: f32,
}

impl Gardener {
    pub(super) fn new(run: &Run) -> Self {
        let (stats, favours) = (run.stats(), run.shared_bonuses());
        let worth = |figures: &Figures| (figures.count(Figure::Revival), figures.count(Figure::HealDrop));
        let guardian = run.plants().map(|plant| plant.figures()).max_by_key(worth).unwrap_or_default();
        Self {
            at: space::open_near(SIZE / 2.0, run),
            facing: 1.0,
            stride: 0.0,
            hp: stats.positive(Stat::Health).max(1),
            stats,
            stamina: STAMINA,
            invulnerable: Wait(0.0),
            favours,
            can_revive: guardian[Figure::Revival] > 0.0,
            guardian,
            hurry: default(),
            hit: 0,
            usual_stats: stats,
            regained: 0.0,
            burnt: 0.0,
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
        self.hit = self.hit.max(damage);
    }

    /// A share of his most HP, and at least 1.
    pub(super) fn share(&self, percent: u32) -> u32 {
        (self.max_hp() * percent / 100).max(1)
    }
}

impl Scene<'_, '_> {
    pub(super) fn heal(&mut self, points: u32) {
        let points = if self.gardener.is_alive() {
            points.min(self.gardener.max_hp().saturating_sub(self.gardener.hp))
        } else {
            0
        };
        self.gardener.hp += points;
        self.news.extend((points > 0).then_some(LawnEvent::Healed(points)));
    }
}

pub(super) fn walk(mut scene: Scene, intent: Res<Intent>, lanterns: Query<(&At, &LawnPlant), With<Glowing>>) {
    let gardener = &mut *scene.gardener;
    let mut stats = gardener.usual_stats;
    for (_, plant) in lanterns.iter().filter(|(at, plant)| gardener.is_within(at.0, plant.reach())) {
        for (stat, figure) in
            [(Stat::Haste, Figure::AuraHaste), (Stat::Regen, Figure::AuraRegen), (Stat::Damage, Figure::AuraDamage)]
        {
            stats[stat] += plant.figures.count(figure) as i32;
        }
    }
    stats[Stat::Haste] += if gardener.hurry.1.tick() { 0 } else { gardener.hurry.0 };
    stats[Stat::Regen] += if gardener.facing < 0.0 { gardener.favours.count(Figure::LeftRegen) as i32 } else { 0 };
    gardener.stats = stats;

    let heading = if gardener.is_alive() { intent.heading.clamp_length_max(1.0) } else { Vec2::ZERO };
    let sprints = intent.sprints && heading != Vec2::ZERO && gardener.stamina >= STEP;
    gardener.stamina = (gardener.stamina + if sprints { -STEP } else { 0.2 * STEP }).min(STAMINA);
    let grip = if scene.ground.at(gardener.at) == Some(Trail::Ice) { 0.6 } else { 1.0 };
    let wind = Vec2::X * heading.x.max(0.0) * gardener.favours.get(Figure::Tailwind);
    let step = (heading * stats.walking_speed() * if sprints { 1.5 } else { 1.0 } + wind) * grip * STEP;
    // One axis at a time, so that he slides along a crater.
    for part in [step.with_y(0.0), step.with_x(0.0)] {
        let to = space::kept_inside(gardener.at + part);
        if space::cell_of(to) == space::cell_of(gardener.at) || !scene.run.craters.contains(&space::cell_of(to)) {
            gardener.at = to;
        }
    }
    gardener.facing = if heading.x == 0.0 { gardener.facing } else { heading.x.signum() };
    gardener.stride = if heading == Vec2::ZERO { 0.0 } else { gardener.stride + step.length() };
}

/// Takes the whole points out of a sum of parts.
fn whole(parts: &mut f32, a_second: f32) -> u32 {
    *parts += a_second * STEP;
    let points = (*parts + 1e-3).floor();
    *parts -= points;
    points as u32
}

pub(super) fn suffer(mut scene: Scene, clock: Res<Clock>, gadgets: Res<ItemEffects>) {
    let gardener = &mut *scene.gardener;
    let (hit, is_open) = (std::mem::take(&mut gardener.hit), gardener.invulnerable.tick());
    if !gardener.is_alive() || clock.outcome.is_some() {
        return;
    }
    let mut lost = 0;
    if hit > 0 && is_open {
        (lost, gardener.invulnerable) = (gardener.stats.damage_after_armour(hit), Wait(INVULNERABLE_SECONDS));
    }
    let fire = if scene.ground.at(gardener.at) == Some(Trail::Fire) { clock.number / 5 } else { 0 };
    lost = lost.saturating_add(whole(&mut gardener.burnt, fire as f32 + gadgets.drain as f32));
    gardener.hp = gardener.hp.saturating_sub(lost);
    scene.news.extend((lost > 0).then_some(LawnEvent::Hurt(lost)));
    if gardener.hp == 0 && std::mem::take(&mut gardener.can_revive) {
        (gardener.hp, gardener.invulnerable) =
            (gardener.share(gardener.guardian.count(Figure::Revival)), Wait(INVULNERABLE_SECONDS));
        scene.news.push(LawnEvent::Revived);
    }
    let regained = whole(&mut gardener.regained, gardener.stats.health_per_second());
    scene.heal(regained);
}
