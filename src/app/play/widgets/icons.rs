//! The icons and colours that stand for figures, encounters and medals.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};

use crate::app::shell::art::Art;
use crate::app::shell::theme::{self, space};
use crate::app::shell::widgets::{self, Line};
use crate::text::Language;
use crate::tower::definition::{Good, Look, Resources, Status, Tower};
use crate::tower::records::Medal;
use crate::tower::rules::{Danger, Encounter};
use crate::tower::wording;
use crate::tr;

pub const FIGURE_ICONS: [Art; 4] = [Art::HEART, Art::SWORD, Art::SHIELD, Art::COIN];
/// Digits have no descenders, so they look centred when they are raised this much.
pub const FIGURE_LIFT: Vec2 = vec2(0.0, 1.0);
const HINTED_MEDAL_OPACITY: f32 = 0.4;
/// How much larger than its figure's type an icon is, and how much lower it stands.
const ICON_EXCESS: f32 = 3.0;
const ICON_DROP: f32 = 0.5;
/// A figure gets room for so many digits at least, and for a gap of so many digits after it.
const FEWEST_DIGITS: usize = 2;
const GAP_IN_DIGITS: f32 = 0.8;

pub fn danger_color(loss: Option<u64>, hp: u64) -> Color32 {
    match Danger::of(loss, hp) {
        Danger::Slight => theme::GREEN,
        Danger::Serious => theme::YELLOW,
        Danger::Grave => theme::ORANGE,
        Danger::Fatal => theme::RED,
    }
}

pub fn encounter_icon(tower: &Tower, met: &Encounter) -> Art {
    if let Encounter::Tool(used) = met {
        return Look::Tool(used.tool).into();
    }
    match met.kind().map(|kind| tower.kind(kind)) {
        Some(kind) if !wording::is_invisible(kind) => kind.into(),
        Some(_) | None if met.hazard() > 0 => Art::SKULL,
        Some(_) | None => Art("icon-speech"),
    }
}

pub fn good_icon(good: Good) -> Art {
    match good {
        Good::Hp => Art::HEART,
        Good::Atk => Art::SWORD,
        Good::Def => Art::SHIELD,
        Good::Mdef => Art::MDEF,
        Good::Gold => Art::COIN,
        Good::Key(color) => Look::key(color).into(),
        Good::Tool(tool) => Look::Tool(tool).into(),
    }
}

pub fn status_icon(status: Status) -> Art {
    match status {
        Status::Poisoned => Art::POISONED,
        Status::Weakened => Art::WEAKENED,
        Status::Cursed => Art::CURSED,
    }
}

/// HP, ATK, DEF, gold and the three keys, with any MDEF and tools that the hero has.
pub fn shown_goods(hero: &Resources) -> Vec<Good> {
    let is_missing = |good| matches!(good, Good::Mdef | Good::Tool(_)) && hero[good] == 0;
    Good::all().filter(|&good| !is_missing(good)).collect()
}

/// The [`shown_goods`], each as its icon and its amount.
pub fn hero_figures(hero: &Resources) -> Vec<(Art, u64)> {
    shown_goods(hero).into_iter().map(|good| (good_icon(good), hero[good])).collect()
}

pub fn medal(language: Language, medal: Option<Medal>) -> (Art, String) {
    let Some(medal) = medal else { return (Look::Treasure.into(), tr!(language, "no-medal")) };
    let art = match medal {
        Medal::Gold => Art("medal-gold"),
        Medal::Silver => Art("medal-silver"),
        Medal::Bronze => Art("medal-bronze"),
    };
    (art, wording::medal(language, medal))
}

/// A medal that was won with hints is faded.
pub fn paint_medal(painter: &Painter, art: Art, centre: Pos2, side: f32, is_hinted: bool) {
    let mut painter = painter.clone();
    if is_hinted {
        painter.multiply_opacity(HINTED_MEDAL_OPACITY);
    }
    widgets::icon(&painter, art, centre, side);
}

/// Icons with their figures, side by side. Longer figures get more of the room.
pub fn figure_row(painter: &Painter, rect: Rect, figures: &[(Art, u64)], size: f32) {
    let side = size + ICON_EXCESS;
    let digits = |figure: u64| figure.to_string().len().max(FEWEST_DIGITS) as f32 + GAP_IN_DIGITS;
    let all_digits: f32 = figures.iter().map(|&(_, figure)| digits(figure)).sum();
    let digit_width = (rect.width() - side * figures.len() as f32) / all_digits;
    let mut left = rect.left_center();
    for &(art, figure) in figures {
        let width = digit_width * digits(figure);
        widgets::icon(painter, art, left + vec2(side / 2.0, ICON_DROP), side);
        Line::bold(figure, size).within(width - space::TIGHT).left(painter, left + vec2(side + space::HAIR, 0.0));
        left.x += side + width;
    }
}
