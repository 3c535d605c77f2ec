//! The bars above and below the lawn, and the words over it.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::effect_list::{BANNER_SECONDS, Effect};
use super::input::{PauseWave, SelectCard};
use super::state::{INTRO_SECONDS, Siege};
use crate::app::garden::controls::Control;
use crate::app::garden::lawn::{
    Card, Clock, Gardener, Hand, LawnEvent, Outcome, STAMINA, STEP, STEPS_PER_SECOND, Zombie,
};
use crate::app::garden::panels::{self, TEXT_LIFT};
use crate::app::garden::stage::{LeaveToMenu, NewRun};
use crate::app::garden::tooltip::{self, Tooltip};
use crate::app::garden::view::View;
use crate::app::garden::{sprites, wording};
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, corner, icon, space, stroke, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::garden::Figure;
use crate::text::Language;
use crate::tr;

const TOP_BAR_HEIGHT: f32 = 42.0;
const BOTTOM_BAR_HEIGHT: f32 = 56.0;
/// Of the health on the left, and the purse on the right.
const CORNER_WIDTH: f32 = 270.0;
const STAMINA_HEIGHT: f32 = 8.0;
const REVIVAL_ICON: f32 = 36.0;
const HEALTH_COLOR: Color32 = Color32::from_rgb(0xd9, 0x3c, 0x4e);
const LEADER_COLOR: Color32 = Color32::from_rgb(0x9a, 0x5c, 0xe0);
const LEADER_BAR_HEIGHT: f32 = 20.0;
/// The clock lights up for the last of a wave.
const COUNTDOWN_SECONDS: u32 = 5;

const BANNER_SIZE: f32 = 38.0;
/// In shares of the field's size.
const BANNER_PLACE: Vec2 = vec2(0.5, 0.2);
const BANNER_FADE_IN_SECONDS: f32 = 0.2;
const BANNER_FADE_OUT_SECONDS: f32 = 0.5;
/// A banner that is held at this age is fully shown.
const BANNER_HELD_AGE: f32 = 1.0;
/// The wave's number starts at this age, so it needs no fading in.
const WAVE_BANNER_HEAD_START: f32 = 0.7;

const PAUSE_WIDTH: f32 = 120.0;
const DEFEAT_BUTTONS_WIDTH: f32 = 380.0;
const DEFEAT_BUTTONS_HEIGHT: f32 = 46.0;
const CARD_ICON_X: f32 = 27.0;
const CARD_KEY_WIDTH: f32 = 40.0;
/// From the card's top.
const CARD_KEY_Y: f32 = 14.0;
const CARD_COST_Y: f32 = 39.0;

struct Banner {
    words: String,
    /// In seconds.
    age: f32,
}

/// `field` is the lawn with its hedge.
pub(super) fn show(ui: &mut Ui, view: &View, siege: &Siege, field: Rect) -> Option<Request> {
    let language = view.language;
    let above = field.min - vec2(0.0, TOP_BAR_HEIGHT + space::GAP);
    let top = Rect::from_min_size(above, vec2(field.width(), TOP_BAR_HEIGHT));
    let painter = ui.painter();
    health(painter, top.with_max_x(top.left() + CORNER_WIDTH), siege.lawn.get());
    clock(painter, language, top.center(), siege.lawn.get());
    leader_health(painter, language, field, siege);
    panels::purse(painter, top.with_min_x(top.right() - CORNER_WIDTH), siege.run());
    paint_banner(painter, field, current_banner(language, siege));

    let below = field.left_bottom() + vec2(0.0, space::GAP);
    let bottom = Rect::from_min_size(below, vec2(field.width(), BOTTOM_BAR_HEIGHT));
    if siege.is_lost() { defeat_bar(ui, language, bottom, siege) } else { play_bar(ui, view, bottom, siege) }
}

fn bar(painter: &Painter, rect: Rect, share: f32, color: Color32) {
    widgets::bar(painter, rect, share, (theme::RAISED, color));
}

fn health(painter: &Painter, rect: Rect, gardener: &Gardener) {
    let stamina = rect.with_min_y(rect.bottom() - STAMINA_HEIGHT);
    let health = rect.with_max_y(stamina.top() - space::TIGHT);
    bar(painter, health, gardener.hp as f32 / gardener.max_hp() as f32, HEALTH_COLOR);
    let points = Line::bold(format!("{} / {}", gardener.hp, gardener.max_hp()), text::SUBHEADING);
    points.outlined(painter, Align2::CENTER_CENTER, health.center() + TEXT_LIFT);
    bar(painter, stamina, gardener.stamina / STAMINA, theme::BLUE);
    if gardener.can_revive {
        let centre = rect.right_center() + vec2(space::SNUG + REVIVAL_ICON / 2.0, 0.0);
        widgets::icon(painter, sprites::named("plants", "gourd"), centre, REVIVAL_ICON);
    }
}

fn clock(painter: &Painter, language: Language, centre: Pos2, clock: &Clock) {
    let gap = vec2(space::PADDING, 0.0);
    Line::bold(tr!(language, "wave-number", wave = clock.number), text::FIGURE)
        .color(theme::DIM)
        .right(painter, centre - gap + TEXT_LIFT);
    let seconds_left = clock.steps_left.map(|steps| steps.div_ceil(STEPS_PER_SECOND));
    let time = match seconds_left {
        Some(seconds) => format!("{}:{:02}", seconds / 60, seconds % 60),
        None => "∞".into(),
    };
    let is_ending = seconds_left.is_some_and(|seconds| seconds <= COUNTDOWN_SECONDS);
    Line::bold(time, text::HEADLINE)
        .color(if is_ending { theme::ACCENT } else { theme::TEXT })
        .left(painter, centre + gap + 2.0 * TEXT_LIFT);
}

fn leader_health(painter: &Painter, language: Language, field: Rect, siege: &Siege) {
    let Some((_, leader)) = siege.lawn.all::<Zombie>().into_iter().find(|(_, zombie)| zombie.is_leader) else { return };
    let centre = field.center_top() + vec2(0.0, space::INSET);
    let rect = Rect::from_center_size(centre, vec2(field.width() / 2.0, LEADER_BAR_HEIGHT));
    bar(painter, rect, leader.hp as f32 / leader.scaled.hp as f32, LEADER_COLOR);
    let words = format!("{}  {}", wording::zombie_name(language, leader.kind), leader.hp);
    Line::bold(words, text::SMALL).outlined(painter, Align2::CENTER_CENTER, centre + TEXT_LIFT);
}

fn current_banner(language: Language, siege: &Siege) -> Banner {
    let clock = siege.lawn.get::<Clock>();
    if siege.is_in_intro() {
        let age = (INTRO_SECONDS - siege.intro_seconds_left).min(BANNER_HELD_AGE);
        return Banner { words: tr!(language, "intro"), age };
    }
    if matches!(clock.outcome, Some(Outcome::Cleared | Outcome::Won)) {
        return Banner { words: tr!(language, "wave-cleared", wave = clock.number), age: BANNER_HELD_AGE };
    }
    if let Some(banner) = siege.effects.iter().rev().find_map(|effect| announcement(language, effect)) {
        return banner;
    }
    let age = clock.steps as f32 * STEP + WAVE_BANNER_HEAD_START;
    Banner { words: tr!(language, "wave-number", wave = clock.number), age }
}

fn announcement(language: Language, effect: &Effect) -> Option<Banner> {
    let words = match effect.event {
        LawnEvent::Revived => tr!(language, "revived"),
        LawnEvent::Surge(size) => tr!(language, "surge", size = size),
        LawnEvent::Leader(kind) => tr!(language, "leader-comes", name = wording::zombie_name(language, kind)),
        LawnEvent::Struck { .. }
        | LawnEvent::Fell { .. }
        | LawnEvent::Burst(..)
        | LawnEvent::Pulled(..)
        | LawnEvent::Collected(..)
        | LawnEvent::Hurt(_)
        | LawnEvent::Healed(_)
        | LawnEvent::Fired
        | LawnEvent::Clanged
        | LawnEvent::Planted => return None,
    };
    Some(Banner { words, age: effect.age })
}

fn paint_banner(painter: &Painter, field: Rect, banner: Banner) {
    let fade_in = banner.age / BANNER_FADE_IN_SECONDS;
    let fade_out = (BANNER_SECONDS - banner.age) / BANNER_FADE_OUT_SECONDS;
    let opacity = fade_in.min(fade_out).min(1.0);
    if opacity > 0.0 {
        Line::bold(banner.words, BANNER_SIZE)
            .color(theme::ACCENT.gamma_multiply(opacity))
            .within(field.width() - 2.0 * space::WIDE)
            .outlined(painter, Align2::CENTER_CENTER, field.lerp_inside(BANNER_PLACE));
    }
}

fn defeat_bar(ui: &mut Ui, language: Language, rect: Rect, siege: &Siege) -> Option<Request> {
    let (words, buttons) = rect.split_left_right_at_x(rect.right() - DEFEAT_BUTTONS_WIDTH);
    Line::bold(tr!(language, "you-fell", wave = siege.lawn.get::<Clock>().number), text::TITLE)
        .color(theme::RED)
        .within(words.width() - space::PADDING)
        .left(ui.painter(), words.left_center());
    let row = Rect::from_center_size(buttons.center(), vec2(DEFEAT_BUTTONS_WIDTH, DEFEAT_BUTTONS_HEIGHT));
    let again = Button::new(tr!(language, "new-run")).primary(true);
    let menu = Button::new(tr!(language, "menu")).key("Esc");
    widgets::button_row(ui, row, [(again, NewRun.into()), (menu, LeaveToMenu.into())])
}

/// With no cards, the keys are spelt out in their place.
fn play_bar(ui: &mut Ui, view: &View, rect: Rect, siege: &Siege) -> Option<Request> {
    let (cards, button) = rect.split_left_right_at_x(rect.right() - PAUSE_WIDTH);
    let mut asked = None;
    let pause = view.button(tr!(view.language, "control-garden-pause"), Control::Pause);
    if pause.at(ui, button.shrink2(vec2(0.0, space::GAP))).clicked() {
        asked = Some(PauseWave.into());
    }
    let hand = siege.lawn.get::<Hand>();
    if hand.is_empty() {
        key_advice(ui.painter(), view, cards);
    }
    let places = widgets::columns(cards.with_max_x(cards.right() - space::GAP), Control::CARDS.len(), space::SNUG);
    for (slot, (card, place)) in hand.iter().zip(places).enumerate() {
        if card_tile(ui, view, place, siege, card, slot) {
            asked = Some(SelectCard(slot).into());
        }
    }
    asked
}

fn key_advice(painter: &Painter, view: &View, rect: Rect) {
    let label = |control| view.profile.bindings.label(control);
    let moves = [Control::Up, Control::Left, Control::Down, Control::Right].map(label).join(" ");
    let advice = tr!(view.language, "wave-advice", moves = moves, sprint = label(Control::Sprint));
    Line::dim(advice, text::SUBHEADING).within(rect.width() - space::MARGIN).left(painter, rect.left_center());
}

/// Gives whether it was clicked.
fn card_tile(ui: &mut Ui, view: &View, place: Rect, siege: &Siege, card: &Card, slot: usize) -> bool {
    let run = siege.run();
    let name = wording::plant_name(view.language, card.kind);
    let response = widgets::tile(ui, place, &name, false);
    if let Some(plant) = run.cards().nth(slot) {
        tooltip::show(view, &response, || Tooltip {
            heading: name,
            color: theme::ACCENT,
            lines: wording::plant(view, plant, &siege.lawn.get::<Gardener>().stats),
        });
    }

    let painter = ui.painter();
    widgets::icon(painter, sprites::plant(card.kind), place.left_center() + vec2(CARD_ICON_X, 0.0), icon::CARD);
    let cooldown_share = card.cooldown.0 / card.figures.get(Figure::Cooldown);
    let (shaded, _) = place.split_top_bottom_at_fraction(cooldown_share);
    painter.rect_filled(shaded, corner::BUTTON, theme::WINDOW.gamma_multiply(0.75));
    Line::dim(view.profile.bindings.label(Control::CARDS[slot]), text::SMALL)
        .within(CARD_KEY_WIDTH)
        .right(painter, place.right_top() + vec2(-space::GAP, CARD_KEY_Y));
    Line::bold(card.cost(), text::SUBHEADING)
        .color(if run.sun >= card.cost() { theme::YELLOW } else { theme::RED })
        .right(painter, place.right_top() + vec2(-space::GAP, CARD_COST_Y));
    if siege.selected_card == Some(slot) {
        painter.rect_stroke(place, corner::BUTTON, (stroke::BOLD, theme::ACCENT), StrokeKind::Inside);
    }
    response.clicked()
}
