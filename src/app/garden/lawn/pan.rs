//! The frying pan, which throws itself.

use bevy::prelude::*;

use super::hits::Source;
use super::{Context, Countdown, Hit, ItemEffects, LawnEvent, Loot, Missile, Position, STEP, Zombie, Zone, space};
use crate::garden::{Figure, Stat, Stats};

/// Before Haste.
const SPEED: f32 = 10.0;
/// Of the gardener's maximum HP.
const FRUIT_HEAL_PERCENT: u32 = 10;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Pan {
    #[default]
    Held,
    WindingUp(Countdown),
    Out(Vec2, Entity),
    Back(Vec2),
}

pub(super) fn update(
    mut pan: ResMut<Pan>,
    mut context: Context,
    items: Res<ItemEffects>,
    zombies: Query<&Position, With<Zombie>>,
    missiles: Query<&Missile>,
) {
    let hand = context.gardener.at;
    let stats = context.gardener.stats;
    let step = SPEED * stats.factor(Stat::Haste) * STEP;
    *pan = match *pan {
        Pan::Held => match find_target(&context, &missiles) {
            Some(_) => Pan::WindingUp(Countdown(stats.pan_wind_up())),
            None => Pan::Held,
        },
        Pan::WindingUp(mut left) => {
            if !left.tick() {
                Pan::WindingUp(left)
            } else if let Some(target) = find_target(&context, &missiles) {
                Pan::Out(hand, target)
            } else {
                Pan::Held
            }
        }
        Pan::Out(at, target) => match zombies.get(target) {
            Ok(target_at) if at.distance(target_at.0) > step => Pan::Out(at.move_towards(target_at.0, step), target),
            Ok(target_at) => {
                strike(&mut context, target, target_at.0, items.knockback);
                Pan::Back(target_at.0)
            }
            Err(_) => Pan::Back(at),
        },
        Pan::Back(at) if at.distance(hand) > step => Pan::Back(at.move_towards(hand, step)),
        Pan::Back(_) => Pan::Held,
    };
}

/// The nearest zombie in reach, if he can throw now.
fn find_target(context: &Context, missiles: &Query<&Missile>) -> Option<Entity> {
    let gardener = &context.gardener;
    if !gardener.is_alive() || missiles.iter().any(Missile::is_homing) {
        return None;
    }
    let in_reach = context.crowd.grounded_in(Zone::circle(gardener.at, gardener.stats.pan_reach()));
    space::nearest(in_reach, gardener.at).map(|body| body.entity)
}

fn strike(context: &mut Context, target: Entity, at: Vec2, knockback_copies: u32) {
    let stats = context.gardener.stats;
    let bonus_percent = context.gardener.bonuses.count(Figure::PanBonus);
    let is_critical = context.roll(stats[Stat::Crit] as f32);
    let mut hit = Hit { damage: stats.pan_damage(is_critical, bonus_percent).into(), is_critical, ..default() };
    if knockback_copies > 0 {
        hit.source = Source::Knockback {
            direction: (at - context.gardener.at).normalize_or(Vec2::X),
            cells: stats.knockback_distance(),
            debris: Stats::debris_damage(stats.pan_damage(false, bonus_percent), knockback_copies),
        };
    }
    context.hits.push_back((target, hit));
    context.events.push(LawnEvent::Clanged);
    if context.roll(stats[Stat::Adrenaline] as f32) {
        context.heal(1);
    }
    if context.roll(context.gardener.guardian.get(Figure::HealDrop)) {
        context.drop_loot(at, Loot::Heal, context.gardener.percent_of_max_hp(FRUIT_HEAL_PERCENT));
    }
}
