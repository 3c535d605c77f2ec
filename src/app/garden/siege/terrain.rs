//! The lawn itself, and all that lies flat on it, warnings included.

use bevy::prelude::Vec2;
use bevy_egui::egui::{Color32, Rect, vec2};

use super::Siege;
use super::brush::{Brush, Pose};
use crate::app::garden::lawn::{self, *};
use crate::app::garden::sprites::{self, prop};
use crate::app::shell::{art, theme};
use crate::garden::catalogue::Attack;

pub(super) fn paint(brush: &Brush, siege: &Siege, pointer: Option<Vec2>) {
    let (lawn, layout) = (&siege.lawn, &brush.layout);
    let run = lawn.get::<CurrentRun>();
    let tile = |art, (column, row): (u8, f32)| {
        let corner = layout.point(Vec2::new(column.into(), row));
        art::paint(&brush.painter, art, Rect::from_min_size(corner, vec2(layout.cell, layout.cell)));
    };
    (0..SIZE.x as u8).for_each(|column| tile(prop("hedge"), (column, -1.0)));
    for (shade, name) in [(0, "lawn-a"), (1, "lawn-b")] {
        all_cells()
            .filter(|(column, row)| (column + row) % 2 == shade)
            .for_each(|(column, row)| tile(prop(name), (column, row.into())));
    }
    run.craters.iter().for_each(|&(column, row)| tile(prop("crater"), (column, row.into())));
    for (at, trail, left) in lawn.get::<lawn::Ground>().trails() {
        brush.sprite(
            Pose::at(prop(if trail == Trail::Ice { "ice-trail" } else { "fire-trail" }), at, 1.0)
                .faded(left.0.min(0.85)),
        );
    }
    for (at, glow) in lawn.all::<Glowing>() {
        brush.zone(Zone::circle(at, glow.0), theme::YELLOW.gamma_multiply(0.1), theme::YELLOW.gamma_multiply(0.3));
    }
    for (at, rising) in lawn.all::<SpawnMarker>() {
        brush
            .sprite(Pose::at(prop("mound"), at, rising.kind.radius * 3.2).scaled((2.4 - 2.0 * rising.left.0).min(1.0)));
    }
    warnings(brush, lawn);
    let aimed = siege
        .card
        .and_then(|slot| lawn.get::<Hand>().get(slot))
        .zip(pointer.and_then(|pointer| Card::place(run, pointer)));
    if let Some((card, at)) = aimed {
        brush.zone(card.zone(at), theme::ACCENT.gamma_multiply(0.25), theme::ACCENT);
        brush.sprite(Pose::standing(sprites::plant(card.kind), at, 1.0, 1.0, 1.0).faded(0.7));
    }
}

fn warnings(brush: &Brush, lawn: &Lawn) {
    // The inner ring meets the outer one as it lands.
    let warn = |zone: Zone, left: f32| {
        brush.zone(zone, theme::RED.gamma_multiply(0.35), theme::RED);
        brush.zone(
            Zone { half: zone.half * (1.0 - left).clamp(0.0, 1.0), ..zone },
            theme::RED.gamma_multiply(0.5),
            Color32::TRANSPARENT,
        );
    };
    lawn.all::<Wreck>().into_iter().for_each(|(at, wreck)| warn(Wreck::danger(at), wreck.left.0));
    for (at, missile) in lawn.all::<Missile>().into_iter().filter(|(_, missile)| !missile.warning.is_over()) {
        let color = if missile.kind == MissileKind::Boulder(Trail::Ice) { theme::BLUE } else { theme::RED };
        brush.zone(Zone::rectangle(at.with_x(SIZE.x / 2.0), SIZE.x, 0.94), color.gamma_multiply(0.5), color);
    }
    for (at, zombie) in lawn.all::<Zombie>() {
        match (zombie.state, zombie.danger(at)) {
            (ZombieState::Leaping { left, .. }, Some(zone)) => warn(zone, left.0),
            (ZombieState::WindingUp { left, .. }, Some(zone)) => warn(zone, 2.0 * left.0),
            (ZombieState::WindingUp { attack: attack @ (Attack::Pounce | Attack::Pole), aim, .. }, _) => {
                let length = if attack == Attack::Pole { SIZE.x } else { 1.5 * zombie.speed() };
                brush.line(at, at + (aim - at).normalize_or_zero() * length, 0.16, theme::RED.gamma_multiply(0.7));
            }
            _ => {}
        }
    }
}
