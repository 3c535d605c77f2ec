//! The lawn itself, and all that lies flat on it, warnings included. Lengths are in cells.

use bevy::prelude::Vec2;
use bevy_egui::egui::Color32;

use super::brush::{Brush, Pose};
use super::state::Siege;
use crate::app::garden::lawn::{
    Card, Glowing, Ground, Hand, Lawn, Missile, MissileKind, SIZE, SpawnMarker, Trail, Wreck, Zombie, ZombieState,
    Zone, all_cells,
};
use crate::app::garden::sprites::{self, prop};
use crate::app::shell::theme;
use crate::garden::catalogue::Attack;

const TRAIL_OPACITY: f32 = 0.85;
/// In radii of the zombie that will rise from it.
const MOUND_SIZE: f32 = 3.2;
const CARD_PREVIEW_OPACITY: f32 = 0.7;
const BOULDER_LANE_HEIGHT: f32 = 0.94;
const AIM_LINE_WIDTH: f32 = 0.16;
/// A pounce's line is as long as this many seconds of walking.
const POUNCE_LINE_SECONDS: f32 = 1.5;

pub(super) fn paint(brush: &Brush, siege: &Siege, pointer: Option<Vec2>) {
    tiles(brush, siege);
    marks(brush, &siege.lawn);
    warnings(brush, &siege.lawn);
    if let Some(pointer) = pointer {
        card_preview(brush, siege, pointer);
    }
}

/// Tiles of one kind are painted together, so that they share a mesh.
fn tiles(brush: &Brush, siege: &Siege) {
    let hedge = prop("hedge");
    for column in 0..SIZE.x as u8 {
        brush.tile(hedge, Vec2::new(column.into(), -1.0));
    }
    for (parity, grass) in [(0, prop("lawn-a")), (1, prop("lawn-b"))] {
        for (column, row) in all_cells() {
            if (column + row) % 2 == parity {
                brush.tile(grass, Vec2::new(column.into(), row.into()));
            }
        }
    }
    for &(column, row) in &siege.run().craters {
        brush.tile(prop("crater"), Vec2::new(column.into(), row.into()));
    }
}

fn marks(brush: &Brush, lawn: &Lawn) {
    for (at, trail, left) in lawn.get::<Ground>().trails() {
        let art = prop(if trail == Trail::Ice { "ice-trail" } else { "fire-trail" });
        brush.sprite(Pose::at(art, at, 1.0).faded(left.0.min(TRAIL_OPACITY)));
    }
    for (at, glow) in lawn.all::<Glowing>() {
        brush.zone(Zone::circle(at, glow.0), theme::YELLOW.gamma_multiply(0.1), theme::YELLOW.gamma_multiply(0.3));
    }
    for (at, marker) in lawn.all::<SpawnMarker>() {
        let growth = (2.4 - 2.0 * marker.left.0).min(1.0);
        brush.sprite(Pose::at(prop("mound"), at, marker.kind.radius * MOUND_SIZE).scaled(growth));
    }
}

fn card_preview(brush: &Brush, siege: &Siege, pointer: Vec2) {
    if let Some(slot) = siege.selected_card
        && let Some(card) = siege.lawn.get::<Hand>().get(slot)
        && let Some(at) = Card::place(siege.run(), pointer)
    {
        brush.zone(card.zone(at), theme::ACCENT.gamma_multiply(0.25), theme::ACCENT);
        brush.sprite(Pose::standing(sprites::plant(card.kind), at, 1.0, 1.0, 1.0).faded(CARD_PREVIEW_OPACITY));
    }
}

fn warnings(brush: &Brush, lawn: &Lawn) {
    for (at, wreck) in lawn.all::<Wreck>() {
        danger_zone(brush, Wreck::danger(at), wreck.left.0);
    }
    for (at, missile) in lawn.all::<Missile>() {
        if !missile.warning.is_over() {
            let color = if missile.kind == MissileKind::Boulder(Trail::Ice) { theme::BLUE } else { theme::RED };
            let lane = Zone::rectangle(at.with_x(SIZE.x / 2.0), SIZE.x, BOULDER_LANE_HEIGHT);
            brush.zone(lane, color.gamma_multiply(0.5), color);
        }
    }
    for (at, zombie) in lawn.all::<Zombie>() {
        attack_warning(brush, at, zombie);
    }
}

fn attack_warning(brush: &Brush, at: Vec2, zombie: &Zombie) {
    match zombie.state {
        ZombieState::Leaping { left, .. } => {
            if let Some(zone) = zombie.danger(at) {
                danger_zone(brush, zone, left.0);
            }
        }
        ZombieState::WindingUp { attack, aim, left, .. } => {
            if let Some(zone) = zombie.danger(at) {
                danger_zone(brush, zone, 2.0 * left.0);
            } else if attack == Attack::Pole {
                aim_line(brush, at, aim, SIZE.x);
            } else if attack == Attack::Pounce {
                aim_line(brush, at, aim, POUNCE_LINE_SECONDS * zombie.speed());
            }
        }
        ZombieState::Walking | ZombieState::Resting(_) | ZombieState::Rushing(_) | ZombieState::Pouncing(..) => {}
    }
}

/// The inner ring meets the outer one as the blow lands, when `remaining` reaches 0.
fn danger_zone(brush: &Brush, zone: Zone, remaining: f32) {
    let inner = Zone { half: zone.half * (1.0 - remaining).clamp(0.0, 1.0), ..zone };
    brush.zone(zone, theme::RED.gamma_multiply(0.35), theme::RED);
    brush.zone(inner, theme::RED.gamma_multiply(0.5), Color32::TRANSPARENT);
}

fn aim_line(brush: &Brush, from: Vec2, aim: Vec2, length: f32) {
    let to = from + (aim - from).normalize_or_zero() * length;
    brush.line(from, to, AIM_LINE_WIDTH, theme::RED.gamma_multiply(0.7));
}
