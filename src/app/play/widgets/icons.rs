//! The icons and colours that stand for figures, encounters and medals.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, vec2};

use crate::app::shell::art::Art;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::text::Language;
use crate::tower::definition::{Good, Look, Resources, Tower};
use crate::tower::records::Medal;
use crate::tower::rules::{Danger, Encounter};
use crate::tr;

pub fn danger_color(loss: Option<u64>, hp: u64) -> Color32 {
    match Danger::of(loss, hp) {
        Danger::Slight => theme::GREEN,
        Danger::Serious => theme::YELLOW,
        Danger::Grave => theme::ORANGE,
        Danger::Fatal => theme::RED,
    }
}

pub const FIGURE_ICONS: [Art; 4] = [Art::HEART, Art::SWORD, Art::SHIELD, Art::COIN];

pub fn encounter_icon(tower: &Tower, met: &Encounter) -> Art {
    if let Encounter::Tool(used) = met {
        return Look::Tool(used.tool).into();
    }
    // Only a step into harm is met with nothing on its cell.
    met.kind().map_or(Art::SKULL, |kind| tower.kind(kind).into())
}

pub fn good_icon(good: Good) -> Art {
    match good {
        Good::Hp => Art::HEART,
        Good::Atk => Art::SWORD,
        Good::Def => Art::SHIELD,
        Good::Gold => Art::COIN,
        Good::Key(color) => Look::key(color).into(),
        Good::Tool(tool) => Look::Tool(tool).into(),
    }
}

/// HP, ATK, DEF, gold and the three keys, each with its icon, and then any tools.
pub fn hero_figures(hero: &Resources) -> Vec<(Art, u64)> {
    let shown = Good::all().filter(|&good| !matches!(good, Good::Tool(_)) || hero[good] > 0);
    shown.map(|good| (good_icon(good), hero[good])).collect()
}

pub fn medal(language: Language, medal: Option<Medal>) -> (Art, String) {
    match medal {
        Some(Medal::Gold) => (Art("medal-gold"), tr!(language, "medal-gold")),
        Some(Medal::Silver) => (Art("medal-silver"), tr!(language, "medal-silver")),
        Some(Medal::Bronze) => (Art("medal-bronze"), tr!(language, "medal-bronze")),
        None => (Look::Treasure.into(), tr!(language, "no-medal")),
    }
}

/// A medal that was won with hints is faded.
pub fn paint_medal(painter: &Painter, art: Art, centre: Pos2, side: f32, is_hinted: bool) {
    let mut painter = painter.clone();
    if is_hinted {
        painter.multiply_opacity(0.4);
    }
    widgets::icon(&painter, art, centre, side);
}

/// Icons with their figures, side by side. Longer figures get more of the room.
pub fn figure_row(painter: &Painter, rect: Rect, figures: &[(Art, u64)], size: f32) {
    let icon = size + 3.0;
    let weight = |figure: u64| figure.to_string().len().max(2) as f32 + 0.8;
    let room =
        (rect.width() - icon * figures.len() as f32) / figures.iter().map(|&(_, figure)| weight(figure)).sum::<f32>();
    let mut left = rect.left_center();
    for &(art, figure) in figures {
        widgets::icon(painter, art, left + vec2(icon / 2.0, 0.5), icon);
        Line::bold(figure, size).within(room * weight(figure) - 4.0).left(painter, left + vec2(icon + 2.0, 0.0));
        left.x += icon + room * weight(figure);
    }
}
