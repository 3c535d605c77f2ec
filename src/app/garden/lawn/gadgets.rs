//! The abilities of items.

use bevy::prelude::*;
use rand::RngExt;

use super::{At, Blow, Burst, Intent, LawnEvent, Scene, Shot, Wait, Zone, space};
use crate::garden::catalogue::Ability;
use crate::garden::{Run, Stat};

const PORTAL_SECONDS: f32 = 8.0;
/// However many are owned.
const MOST_MOWERS: u32 = 20;

/// The numbers are of copies.
#[derive(Resource)]
pub struct ItemEffects {
    pub(super) knockback: u32,
    pub(super) drain: u32,
    pub(super) draws_coins: bool,
    pub(super) draws_sun: bool,
    stink: u32,
    has_concert: bool,
    /// Until each next sets out.
    mowers: Vec<Wait>,
    pub mallet: Option<Wait>,
    pub gates: Option<([Vec2; 2], Wait)>,
    pub fog: Wait,
    next_fog: Option<Wait>,
    next_second: Wait,
}

impl ItemEffects {
    pub const FOG: Wait = Wait(5.0);

    pub(super) fn new(run: &Run) -> Self {
        let (has, interval) = (|ability| run.copies(ability) > 0, run.stats().mower_interval());
        let mowers = run.copies(Ability::Mower).min(run.copies(Ability::MowerPart).saturating_add(1)).min(MOST_MOWERS);
        Self {
            knockback: run.copies(Ability::Knockback),
            drain: run.copies(Ability::Drain),
            draws_coins: has(Ability::CoinMagnet),
            draws_sun: has(Ability::SunMagnet),
            stink: run.copies(Ability::Stink),
            has_concert: has(Ability::Concert),
            mowers: (1..=mowers).map(|number| Wait(interval * number as f32 / mowers as f32)).collect(),
            mallet: has(Ability::Mallet).then(default),
            gates: has(Ability::Portal).then(default),
            fog: default(),
            next_fog: has(Ability::Fog).then_some(Wait(10.0)),
            next_second: Wait(1.0),
        }
    }
}

/// One in each half of the lawn.
pub(super) fn place_gates(mut scene: Scene, mut gadgets: ResMut<ItemEffects>) {
    if let Some((gates, _)) = &mut gadgets.gates {
        *gates = [1..8, 12..19].map(|columns| {
            let cell = (scene.dice.random_range(columns), scene.dice.random_range(1..9));
            space::open_near(space::centre_of(cell), &scene.run)
        });
    }
}

pub(super) fn work(mut scene: Scene, mut gadgets: ResMut<ItemEffects>, mut intent: ResMut<Intent>) {
    let (gadgets, clicks) = (&mut *gadgets, std::mem::take(&mut intent.clicks));
    let (at, facing, stats) = (scene.gardener.at, scene.gardener.facing, scene.gardener.stats);
    gadgets.fog.tick();
    if !scene.gardener.is_alive() {
        return;
    }
    if gadgets.next_second.every(1.0) {
        if gadgets.stink > 0 {
            scene.blast(Zone::lane(at, -3.0 * facing), Blow::plain(stats.stink_damage(gadgets.stink)), Burst::Stink);
        }
        if gadgets.has_concert {
            scene.blast(Zone::circle(at, stats.concert_reach()), Blow::plain(stats.concert_damage()), Burst::Music);
        }
    }
    for _ in gadgets.mowers.iter_mut().filter_map(|wait| wait.every(stats.mower_interval()).then_some(())) {
        let from = space::centre_of((0, scene.dice.random_range(0..space::ROWS as u8))).with_x(-0.5);
        let mower =
            Shot::new(("items", "mower"), Vec2::X * 6.0 * stats.factor(Stat::Speed), Blow::plain(stats.mower_damage()));
        scene.commands.spawn((At(from), Shot { size: 1.0, pierce: u32::MAX, is_mower: true, ..mower }));
    }
    if let Some(wait) = gadgets.mallet.as_mut().and_then(|wait| wait.tick().then_some(wait))
        && let Some(body) =
            clicks.iter().find_map(|&click| space::nearest(scene.crowd.grounded_in(Zone::circle(click, 0.8)), click))
    {
        *wait = Wait(stats.mallet_cooldown());
        scene.hits.push_back((body.entity, Blow::plain(stats.mallet_damage())));
        scene.news.push(LawnEvent::Clanged);
    }
    if let Some((gates, wait)) = &mut gadgets.gates
        && wait.tick()
        && let Some(gate) = gates.iter().position(|&gate| at.distance(gate) < 0.5)
    {
        (scene.gardener.at, *wait) = (gates[1 - gate], Wait(PORTAL_SECONDS));
        scene.news.push(LawnEvent::Pulled(gates[gate], gates[1 - gate]));
    }
    if gadgets.next_fog.as_mut().is_some_and(|wait| wait.every(10.0)) && scene.dice.random() {
        gadgets.fog = ItemEffects::FOG;
    }
}
