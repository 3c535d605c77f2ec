//! The moment after something has happened.

use bevy::prelude::Vec2;
use bevy_egui::egui::{Color32, StrokeKind};

use super::Siege;
use super::brush::{Brush, Pose};
use super::figures::ZOMBIE_SIZE;
use super::figures::loot_art;
use crate::app::garden::lawn::{Burst, CurrentRun, Gardener, ItemEffects, LawnEvent, Loot, Pickup, SIZE, Zone};
use crate::app::garden::sprites::{self, prop};
use crate::app::shell::theme;
use crate::text::Language;
use crate::tr;

/// The latest of them. More could not be read.
const MOST_NUMBERS: usize = 24;

/// How long it shows.
pub(super) fn seconds(happening: &LawnEvent) -> f32 {
    match happening {
        LawnEvent::Fired | LawnEvent::Clanged | LawnEvent::Planted | LawnEvent::Healed(1) => 0.0,
        LawnEvent::Burst(..) | LawnEvent::Pulled(..) => 0.4,
        LawnEvent::Struck { .. } | LawnEvent::Collected(..) | LawnEvent::Fell { .. } => 0.6,
        LawnEvent::Hurt(_) | LawnEvent::Healed(_) => 0.8,
        LawnEvent::Revived | LawnEvent::Surge(_) | LawnEvent::Leader(_) => 2.5,
    }
}

/// Whether it must show however much else is happening.
pub(super) fn is_vital(happening: &LawnEvent) -> bool {
    matches!(happening, LawnEvent::Hurt(_) | LawnEvent::Burst(_, Burst::Blast | Burst::Frost))
        || seconds(happening) > 1.0
}

pub(super) fn paint(brush: &Brush, siege: &Siege) {
    let (gardener, mut numbers) = (siege.lawn.get::<Gardener>().at, Vec::new());
    for (happening, age) in &siege.effects {
        let done = age / seconds(happening);
        let mut number =
            |text, at: Vec2, size, color| numbers.push((text, at - Vec2::Y * (0.7 + 0.6 * done), size, color));
        match *happening {
            LawnEvent::Struck { at, damage, is_critical: true } => {
                number(format!("{damage}!"), at, 0.38, theme::ACCENT)
            }
            LawnEvent::Struck { at, damage, .. } => number(damage.to_string(), at, 0.27, theme::TEXT),
            LawnEvent::Healed(points) => number(format!("+{points}"), gardener + Vec2::X * 0.4, 0.27, theme::GREEN),
            LawnEvent::Hurt(points) => {
                brush.text(format!("−{points}"), gardener - Vec2::Y * (1.0 + 0.5 * done), 0.42, theme::RED);
                let edge = theme::RED.gamma_multiply(if brush.is_calm { 0.0 } else { (0.7 - 2.0 * done).max(0.0) });
                brush.painter.rect_stroke(brush.layout.with_hedge(), 0, (10.0, edge), StrokeKind::Inside);
            }
            LawnEvent::Collected(at, loot, value) => {
                brush.sprite(Pose::at(loot_art(loot), at.lerp(Vec2::new(SIZE.x - 2.0, -1.0), done * done), 0.46));
                if matches!(loot, Loot::Coin(_)) {
                    number(format!("+{value}"), at, 0.27, theme::YELLOW);
                }
            }
            LawnEvent::Fell { at, kind, facing } => {
                let (size, fallen) = (kind.radius * ZOMBIE_SIZE, (done * 2.5).min(1.0));
                let pose = Pose::standing(
                    sprites::zombie(kind, false),
                    at + Vec2::new(-0.3 * facing, 0.2) * size * fallen,
                    size,
                    facing,
                    1.0,
                );
                brush.sprite(Pose { turn: -1.5 * facing * fallen, ..pose }.faded(2.0 - 2.0 * done));
            }
            LawnEvent::Pulled(from, to) => {
                brush.line(from.lerp(to, done), to, 0.1, theme::YELLOW.gamma_multiply(0.8 * (1.0 - done)))
            }
            LawnEvent::Burst(zone, look) => burst(brush, zone, look, done),
            _ => {}
        }
    }
    let fog = siege.lawn.get::<ItemEffects>().fog.0;
    if fog > 0.0 {
        brush.zone(
            Zone::LAWN,
            Color32::WHITE.gamma_multiply(0.16 * fog.min(ItemEffects::FOG.0 - fog).min(1.0)),
            Color32::TRANSPARENT,
        );
    }
    numbers.into_iter().rev().take(MOST_NUMBERS).for_each(|(text, at, size, color)| brush.text(text, at, size, color));
}

fn burst(brush: &Brush, zone: Zone, look: Burst, done: f32) {
    let (name, color) = match look {
        Burst::Blast => ("blast", theme::ORANGE),
        Burst::Spores => ("puff", Color32::from_rgb(0xd9, 0xb8, 0xff)),
        Burst::Frost => ("puff", theme::BLUE),
        Burst::Stink => ("puff", Color32::from_rgb(0xc5, 0xd9, 0x4a)),
        Burst::Dust => ("puff", Color32::from_rgb(0xe0, 0xcc, 0xa8)),
        Burst::Music => {
            return brush.zone(Zone { half: zone.half * done.sqrt(), ..zone }, Color32::TRANSPARENT, theme::ACCENT);
        }
    };
    brush.zone(zone, color.gamma_multiply(0.25 * (1.0 - done)), color.gamma_multiply(0.6 * (1.0 - done)));
    // A long zone gets a row of them.
    let (count, side) = ((zone.half.x / zone.half.y).round().max(1.0), (2.0 * zone.half.y).min(5.0));
    for index in 0..count as u8 {
        let at = zone.centre + Vec2::X * zone.half.x * ((2.0 * f32::from(index) + 1.0) / count - 1.0);
        let pose = Pose {
            tint: if look == Burst::Blast { Color32::WHITE } else { color.gamma_multiply(0.6) },
            ..Pose::at(prop(name), at, 2.0)
        };
        brush.sprite(pose.scaled(side / 2.0 * (0.6 + 0.6 * done.sqrt())).faded(2.0 - 2.0 * done));
    }
}

/// Until a new run's first pickup has been clicked.
pub(super) fn prompt_to_collect(brush: &Brush, language: Language, siege: &Siege) {
    let run = siege.lawn.get::<CurrentRun>();
    if (run.cleared, run.gold, run.sun) == (0, 0, 0)
        && let Some((at, _)) = siege.lawn.all::<Pickup>().first()
    {
        let words = tr!(language, "click-to-collect");
        brush.text(words, at.clamp(Vec2::new(1.5, 0.0), Vec2::new(18.5, 10.0)) - Vec2::Y * 0.6, 0.3, theme::ACCENT);
    }
}
