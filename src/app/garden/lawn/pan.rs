//! The frying pan, which throws itself.

use bevy::prelude::*;

use super::hits::Source;
use super::{At, Blow, ItemEffects, LawnEvent, Loot, Missile, STEP, Scene, Wait, Zombie, Zone, space};
use crate::garden::{Figure, Stat, Stats};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Pan {
    #[default]
    Held,
    WindingUp(Wait),
    Out(Vec2, Entity),
    Back(Vec2),
}

pub(super) fn fly(
    mut pan: ResMut<Pan>,
    mut scene: Scene,
    gadgets: Res<ItemEffects>,
    zombies: Query<&At, With<Zombie>>,
    missiles: Query<&Missile>,
) {
    let (hand, stats) = (scene.gardener.at, scene.gardener.stats);
    let can_throw = scene.gardener.is_alive() && !missiles.iter().any(Missile::blocks_pan);
    let target =
        || space::nearest(scene.crowd.grounded_in(Zone::circle(hand, stats.pan_reach())), hand).filter(|_| can_throw);
    let stride = 10.0 * stats.factor(Stat::Haste) * STEP;
    *pan = match *pan {
        Pan::Held => target().map_or(Pan::Held, |_| Pan::WindingUp(Wait(stats.pan_wind_up()))),
        Pan::WindingUp(mut left) => match left.tick() {
            true => target().map_or(Pan::Held, |body| Pan::Out(hand, body.entity)),
            false => Pan::WindingUp(left),
        },
        Pan::Out(at, entity) => match zombies.get(entity) {
            Ok(zombie) if at.distance(zombie.0) > stride => Pan::Out(at.move_towards(zombie.0, stride), entity),
            Ok(zombie) => {
                strike(&mut scene, entity, zombie.0, gadgets.knockback);
                Pan::Back(zombie.0)
            }
            Err(_) => Pan::Back(at),
        },
        Pan::Back(at) if at.distance(hand) > stride => Pan::Back(at.move_towards(hand, stride)),
        Pan::Back(_) => Pan::Held,
    };
}

fn strike(scene: &mut Scene, target: Entity, at: Vec2, knockback: u32) {
    let (stats, bonus) = (scene.gardener.stats, scene.gardener.favours.count(Figure::PanBonus));
    let (is_critical, onward) =
        (scene.happens(stats[Stat::Crit] as f32), (at - scene.gardener.at).normalize_or(Vec2::X));
    let source = match knockback {
        0 => Source::Other,
        copies => Source::Shove {
            onward,
            cells: stats.knockback_distance(),
            debris: Stats::debris_damage(stats.pan_damage(false, bonus), copies),
        },
    };
    scene.hits.push_back((
        target,
        Blow { damage: stats.pan_damage(is_critical, bonus).into(), is_critical, source, ..default() },
    ));
    scene.news.push(LawnEvent::Clanged);
    if scene.happens(stats[Stat::Adrenaline] as f32) {
        scene.heal(1);
    }
    if scene.happens(scene.gardener.guardian.get(Figure::HealDrop)) {
        scene.drop_loot(at, Loot::Heal, scene.gardener.share(10));
    }
}
