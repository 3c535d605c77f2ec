//! Paints the moment after something has happened. Lengths are in cells.

use bevy::prelude::Vec2;
use bevy_egui::egui::{Color32, StrokeKind};

use super::brush::{Brush, Pose};
use super::effect_list::Effect;
use super::figures::{LOOT_SIZE, ZOMBIE_SIZE, loot_art};
use super::state::Siege;
use crate::app::garden::lawn::{Burst, Gardener, ItemEffects, LawnEvent, Loot, Pickup, SIZE, Zone};
use crate::app::garden::sprites::{self, prop};
use crate::app::shell::art::Art;
use crate::app::shell::theme;
use crate::garden::catalogue::ZombieId;
use crate::text::Language;
use crate::tr;

/// The latest of them. More could not be read.
const MAX_NUMBERS: usize = 24;
const NUMBER_SIZE: f32 = 0.27;
const CRITICAL_NUMBER_SIZE: f32 = 0.38;
const HURT_NUMBER_SIZE: f32 = 0.42;
/// A number starts this far above its place, and rises by so much more.
const NUMBER_HEIGHT: f32 = 0.7;
const NUMBER_RISE: f32 = 0.6;
/// In points.
const HURT_EDGE_WIDTH: f32 = 10.0;
/// Where collected loot flies to.
const PURSE: Vec2 = Vec2::new(SIZE.x - 2.0, -1.0);
const PULL_LINE_WIDTH: f32 = 0.1;
const FOG_OPACITY: f32 = 0.16;
/// Clouds are drawn at this size, and scaled.
const CLOUD_SIZE: f32 = 2.0;
const LARGEST_CLOUD: f32 = 5.0;
const SPORES: Color32 = Color32::from_rgb(0xd9, 0xb8, 0xff);
const STINK: Color32 = Color32::from_rgb(0xc5, 0xd9, 0x4a);
const DUST: Color32 = Color32::from_rgb(0xe0, 0xcc, 0xa8);
const PROMPT_SIZE: f32 = 0.3;
const PROMPT_HEIGHT: f32 = 0.6;
/// The prompt's middle keeps this far from the sides, so that none of it is cut off.
const PROMPT_MARGIN: Vec2 = Vec2::new(1.5, 0.0);

struct Number {
    text: String,
    at: Vec2,
    size: f32,
    color: Color32,
}

pub(super) fn paint(brush: &Brush, siege: &Siege) {
    let gardener = siege.lawn.get::<Gardener>().at;
    for effect in siege.effects.iter() {
        picture(brush, effect, gardener);
    }
    fog(brush, siege.lawn.get::<ItemEffects>().fog.0);
    let numbers = siege.effects.iter().rev().filter_map(|effect| number(effect, gardener));
    for number in numbers.take(MAX_NUMBERS) {
        brush.text(number.text, number.at, number.size, number.color);
    }
}

fn picture(brush: &Brush, effect: &Effect, gardener: Vec2) {
    let progress = effect.progress();
    match effect.event {
        LawnEvent::Hurt(points) => hurt(brush, gardener, points, progress),
        LawnEvent::Collected(at, loot, _) => {
            brush.sprite(Pose::at(loot_art(loot), at.lerp(PURSE, progress * progress), LOOT_SIZE));
        }
        LawnEvent::Fell { at, kind, facing } => falling_zombie(brush, at, kind, facing, progress),
        LawnEvent::Pulled(from, to) => {
            let color = theme::YELLOW.gamma_multiply(0.8 * (1.0 - progress));
            brush.line(from.lerp(to, progress), to, PULL_LINE_WIDTH, color);
        }
        LawnEvent::Burst(zone, look) => burst(brush, zone, look, progress),
        // These have a number, a banner or only a sound.
        LawnEvent::Struck { .. }
        | LawnEvent::Healed(_)
        | LawnEvent::Revived
        | LawnEvent::Surge(_)
        | LawnEvent::Leader(_)
        | LawnEvent::Fired
        | LawnEvent::Clanged
        | LawnEvent::Planted => {}
    }
}

fn number(effect: &Effect, gardener: Vec2) -> Option<Number> {
    let rise = Vec2::Y * (NUMBER_HEIGHT + NUMBER_RISE * effect.progress());
    let above = |at: Vec2, text, size, color| Some(Number { text, at: at - rise, size, color });
    match effect.event {
        LawnEvent::Struck { at, damage, is_critical: true } => {
            above(at, format!("{damage}!"), CRITICAL_NUMBER_SIZE, theme::ACCENT)
        }
        LawnEvent::Struck { at, damage, is_critical: false } => above(at, damage.to_string(), NUMBER_SIZE, theme::TEXT),
        LawnEvent::Healed(points) => above(gardener + Vec2::X * 0.4, format!("+{points}"), NUMBER_SIZE, theme::GREEN),
        LawnEvent::Collected(at, Loot::Coin(_), value) => above(at, format!("+{value}"), NUMBER_SIZE, theme::YELLOW),
        LawnEvent::Collected(_, Loot::Sun | Loot::Heal, _)
        | LawnEvent::Hurt(_)
        | LawnEvent::Fell { .. }
        | LawnEvent::Pulled(..)
        | LawnEvent::Burst(..)
        | LawnEvent::Revived
        | LawnEvent::Surge(_)
        | LawnEvent::Leader(_)
        | LawnEvent::Fired
        | LawnEvent::Clanged
        | LawnEvent::Planted => None,
    }
}

/// Its number always shows, however many others there are.
fn hurt(brush: &Brush, gardener: Vec2, points: u32, progress: f32) {
    brush.text(format!("−{points}"), gardener - Vec2::Y * (1.0 + 0.5 * progress), HURT_NUMBER_SIZE, theme::RED);
    if !brush.reduced_motion {
        let color = theme::RED.gamma_multiply((0.7 - 2.0 * progress).max(0.0));
        brush.painter.rect_stroke(brush.layout.with_hedge(), 0, (HURT_EDGE_WIDTH, color), StrokeKind::Inside);
    }
}

fn opacity_fading_from_halfway(progress: f32) -> f32 {
    2.0 - 2.0 * progress
}

fn falling_zombie(brush: &Brush, at: Vec2, kind: ZombieId, facing: f32, progress: f32) {
    let size = kind.radius * ZOMBIE_SIZE;
    let fallen = (progress * 2.5).min(1.0);
    let place = at + Vec2::new(-0.3 * facing, 0.2) * size * fallen;
    let pose = Pose::standing(sprites::zombie(kind, false), place, size, facing, 1.0).rotated(-1.5 * facing * fallen);
    brush.sprite(pose.faded(opacity_fading_from_halfway(progress)));
}

/// It thickens in its first second, and thins in its last.
fn fog(brush: &Brush, seconds_left: f32) {
    if seconds_left > 0.0 {
        let age = ItemEffects::FOG.0 - seconds_left;
        let thickness = age.min(seconds_left).min(1.0);
        brush.zone(Zone::LAWN, Color32::WHITE.gamma_multiply(FOG_OPACITY * thickness), Color32::TRANSPARENT);
    }
}

fn burst(brush: &Brush, zone: Zone, look: Burst, progress: f32) {
    let flash = |color: Color32| {
        let remaining = 1.0 - progress;
        brush.zone(zone, color.gamma_multiply(0.25 * remaining), color.gamma_multiply(0.6 * remaining));
    };
    let puff = |color: Color32| {
        flash(color);
        clouds(brush, zone, prop("puff"), color.gamma_multiply(0.6), progress);
    };
    match look {
        Burst::Blast => {
            flash(theme::ORANGE);
            clouds(brush, zone, prop("blast"), Color32::WHITE, progress);
        }
        Burst::Spores => puff(SPORES),
        Burst::Frost => puff(theme::BLUE),
        Burst::Stink => puff(STINK),
        Burst::Dust => puff(DUST),
        Burst::Music => {
            let ring = Zone { half: zone.half * progress.sqrt(), ..zone };
            brush.zone(ring, Color32::TRANSPARENT, theme::ACCENT);
        }
    }
}

/// A long zone gets a row of them.
fn clouds(brush: &Brush, zone: Zone, art: Art, tint: Color32, progress: f32) {
    let count = (zone.half.x / zone.half.y).round().max(1.0);
    let side = (2.0 * zone.half.y).min(LARGEST_CLOUD);
    let growth = 0.6 + 0.6 * progress.sqrt();
    for index in 0..count as u8 {
        // From −1 at the left edge to 1 at the right.
        let across = (2.0 * f32::from(index) + 1.0) / count - 1.0;
        let pose = Pose::at(art, zone.centre + Vec2::X * zone.half.x * across, CLOUD_SIZE).tinted(tint);
        brush.sprite(pose.scaled(side / CLOUD_SIZE * growth).faded(opacity_fading_from_halfway(progress)));
    }
}

/// Until a new run's first pickup has been clicked.
pub(super) fn prompt_to_collect(brush: &Brush, language: Language, siege: &Siege) {
    let run = siege.run();
    let has_collected = run.cleared > 0 || run.gold > 0 || run.sun > 0;
    if !has_collected && let Some((pickup, _)) = siege.lawn.all::<Pickup>().first() {
        let at = pickup.clamp(PROMPT_MARGIN, SIZE - PROMPT_MARGIN) - Vec2::Y * PROMPT_HEIGHT;
        brush.text(tr!(language, "click-to-collect"), at, PROMPT_SIZE, theme::ACCENT);
    }
}
