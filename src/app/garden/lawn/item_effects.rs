//! The abilities of items.

use bevy::prelude::*;
use rand::RngExt;

use super::{Burst, Context, Countdown, Gardener, Hit, Intent, LawnEvent, Position, Shot, Zone, space};
use crate::garden::catalogue::Ability;
use crate::garden::{Run, Stat};

const PORTAL_COOLDOWN: Countdown = Countdown(8.0);
const PORTAL_RADIUS: f32 = 0.5;
/// Between the hits of the stink and of the concert.
const AURA_INTERVAL: f32 = 1.0;
const STINK_LENGTH: f32 = 3.0;
/// Between even chances of fog.
const FOG_INTERVAL: f32 = 10.0;
const MALLET_RADIUS: f32 = 0.8;
/// Before Speed.
const MOWER_SPEED: f32 = 6.0;
/// However many are owned.
const MAX_MOWERS: u32 = 20;

/// The numbers are of copies.
#[derive(Resource)]
pub struct ItemEffects {
    pub(super) knockback: u32,
    pub(super) drain: u32,
    pub(super) has_coin_magnet: bool,
    pub(super) has_sun_magnet: bool,
    stink: u32,
    has_concert: bool,
    /// Until each next sets out.
    mowers: Vec<Countdown>,
    pub mallet: Option<Countdown>,
    pub gates: Option<([Vec2; 2], Countdown)>,
    pub fog: Countdown,
    next_fog: Option<Countdown>,
    next_aura: Countdown,
}

impl ItemEffects {
    pub const FOG: Countdown = Countdown(5.0);

    pub(super) fn new(run: &Run) -> Self {
        let has = |ability| run.copies(ability) > 0;
        Self {
            knockback: run.copies(Ability::Knockback),
            drain: run.copies(Ability::Drain),
            has_coin_magnet: has(Ability::CoinMagnet),
            has_sun_magnet: has(Ability::SunMagnet),
            stink: run.copies(Ability::Stink),
            has_concert: has(Ability::Concert),
            mowers: staggered_mowers(run),
            mallet: has(Ability::Mallet).then_some(Countdown::OVER),
            // `place_gates` moves them before the first step.
            gates: has(Ability::Portal).then_some(([Vec2::ZERO; 2], Countdown::OVER)),
            fog: Countdown::OVER,
            next_fog: has(Ability::Fog).then_some(Countdown(FOG_INTERVAL)),
            next_aura: Countdown(AURA_INTERVAL),
        }
    }

    fn update_auras(&mut self, context: &mut Context) {
        if !self.next_aura.tick_repeating(AURA_INTERVAL) {
            return;
        }
        let Gardener { at, facing, stats, .. } = *context.gardener;
        if self.stink > 0 {
            let behind = Zone::lane(at, -STINK_LENGTH * facing);
            context.blast(behind, Hit::plain(stats.stink_damage(self.stink)), Burst::Stink);
        }
        if self.has_concert {
            context.blast(Zone::circle(at, stats.concert_reach()), Hit::plain(stats.concert_damage()), Burst::Music);
        }
    }

    fn update_mowers(&mut self, context: &mut Context) {
        let stats = context.gardener.stats;
        for countdown in &mut self.mowers {
            if !countdown.tick_repeating(stats.mower_interval()) {
                continue;
            }
            let row = context.random.random_range(0..space::ROWS as u8);
            let from = space::centre_of((0, row)).with_x(-0.5);
            let velocity = Vec2::X * MOWER_SPEED * stats.factor(Stat::Speed);
            let shot = Shot::new(("items", "mower"), velocity, Hit::plain(stats.mower_damage()));
            context.commands.spawn((Position(from), Shot { size: 1.0, pierce: u32::MAX, is_mower: true, ..shot }));
        }
    }

    fn update_mallet(&mut self, context: &mut Context, clicks: &[Vec2]) {
        let Some(cooldown) = &mut self.mallet else { return };
        if !cooldown.tick() {
            return;
        }
        for &click in clicks {
            let under_pointer = context.crowd.grounded_in(Zone::circle(click, MALLET_RADIUS));
            if let Some(body) = space::nearest(under_pointer, click) {
                let stats = context.gardener.stats;
                *cooldown = Countdown(stats.mallet_cooldown());
                context.hits.push_back((body.entity, Hit::plain(stats.mallet_damage())));
                context.events.push(LawnEvent::Clanged);
                return;
            }
        }
    }

    fn update_portal(&mut self, context: &mut Context) {
        let Some(([left, right], cooldown)) = &mut self.gates else { return };
        if !cooldown.tick() {
            return;
        }
        for (entrance, exit) in [(*left, *right), (*right, *left)] {
            if context.gardener.at.distance(entrance) < PORTAL_RADIUS {
                context.gardener.at = exit;
                *cooldown = PORTAL_COOLDOWN;
                context.events.push(LawnEvent::Pulled(entrance, exit));
                return;
            }
        }
    }

    fn update_fog(&mut self, context: &mut Context) {
        if let Some(next_fog) = &mut self.next_fog
            && next_fog.tick_repeating(FOG_INTERVAL)
            && context.random.random()
        {
            self.fog = Self::FOG;
        }
    }
}

/// One mower runs, and one more for each part. They set out at even intervals.
fn staggered_mowers(run: &Run) -> Vec<Countdown> {
    let allowed = run.copies(Ability::MowerPart).saturating_add(1).min(MAX_MOWERS);
    let count = run.copies(Ability::Mower).min(allowed);
    let interval = run.stats().mower_interval();
    (1..=count).map(|number| Countdown(interval * number as f32 / count as f32)).collect()
}

/// One in each half of the lawn.
pub(super) fn place_gates(mut context: Context, mut items: ResMut<ItemEffects>) {
    let Some((gates, _)) = &mut items.gates else { return };
    for (gate, columns) in gates.iter_mut().zip([1..8, 12..19]) {
        let column = context.random.random_range(columns);
        let row = context.random.random_range(1..9);
        *gate = space::open_near(space::centre_of((column, row)), &context.run);
    }
}

pub(super) fn update(mut context: Context, mut items: ResMut<ItemEffects>, mut intent: ResMut<Intent>) {
    let clicks = std::mem::take(&mut intent.clicks);
    items.fog.tick();
    if !context.gardener.is_alive() {
        return;
    }
    items.update_auras(&mut context);
    items.update_mowers(&mut context);
    items.update_mallet(&mut context, &clicks);
    items.update_portal(&mut context);
    items.update_fog(&mut context);
}
