//! The bars above and below the lawn, and the words over it.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, StrokeKind, Ui, vec2};

use super::{INTRO_SECONDS, Layout, Siege};
use crate::app::garden::controls::Control;
use crate::app::garden::lawn::{
    Clock, CurrentRun, Gardener, Hand, LawnEvent, Outcome, STAMINA, STEP, STEPS_PER_SECOND, Zombie,
};
use crate::app::garden::{Command, View, panels, sprites, wording};
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::garden::Figure;
use crate::tr;

pub(super) fn show(ui: &mut Ui, view: &View, siege: &Siege, layout: &Layout) -> Option<Command> {
    let (language, field) = (view.language, layout.with_hedge());
    let top = Rect::from_min_size(field.min - vec2(0.0, 50.0), vec2(field.width(), 42.0));
    let bottom = Rect::from_min_size(field.left_bottom() + vec2(0.0, 8.0), vec2(field.width(), 56.0));
    health(ui.painter(), top.with_max_x(top.left() + 270.0), siege.lawn.get());
    clock(ui.painter(), view, top, field, siege);
    panels::purse(ui.painter(), top.with_min_x(top.right() - 270.0), siege.lawn.get::<CurrentRun>());
    banner(ui.painter(), view, siege, field);
    if siege.is_lost() {
        let (words, buttons) = bottom.split_left_right_at_x(bottom.right() - 380.0);
        let fell = tr!(language, "you-fell", wave = siege.lawn.get::<Clock>().number);
        Line::bold(fell, 22.0).color(theme::RED).within(words.width() - 10.0).left(ui.painter(), words.left_center());
        let again = (Button::new(tr!(language, "new-run")).primary(true), Command::NewRun);
        return widgets::button_row(
            ui,
            buttons.shrink2(vec2(0.0, 5.0)),
            [again, (Button::new(tr!(language, "menu")).key("Esc"), Command::ToMenu)],
        );
    }
    let (hand, button) = bottom.split_left_right_at_x(bottom.right() - 120.0);
    let pause =
        view.button(tr!(language, "control-garden-pause"), Control::Pause).at(ui, button.shrink2(vec2(0.0, 8.0)));
    cards(ui, view, hand, siege).or(pause.clicked().then_some(Command::Back))
}

fn bar(painter: &Painter, rect: Rect, share: f32, color: Color32) {
    widgets::bar(painter, rect, share, (theme::RAISED, color));
}

fn health(painter: &Painter, rect: Rect, gardener: &Gardener) {
    let (health, stamina) = (rect.with_max_y(rect.bottom() - 12.0), rect.with_min_y(rect.bottom() - 8.0));
    bar(painter, health, gardener.hp as f32 / gardener.max_hp() as f32, Color32::from_rgb(0xd9, 0x3c, 0x4e));
    Line::bold(format!("{} / {}", gardener.hp, gardener.max_hp()), 16.0).outlined(
        painter,
        Align2::CENTER_CENTER,
        health.center() - vec2(0.0, 1.0),
    );
    bar(painter, stamina, gardener.stamina / STAMINA, theme::BLUE);
    if gardener.can_revive {
        widgets::icon(painter, sprites::named("plants", "gourd"), rect.right_center() + vec2(24.0, 0.0), 36.0);
    }
}

fn clock(painter: &Painter, view: &View, top: Rect, field: Rect, siege: &Siege) {
    let clock = siege.lawn.get::<Clock>();
    Line::bold(tr!(view.language, "wave-number", wave = clock.number), 20.0)
        .color(theme::DIM)
        .right(painter, top.center() - vec2(10.0, 1.0));
    let seconds = clock.steps_left.map(|steps| steps.div_ceil(STEPS_PER_SECOND));
    let time = seconds.map_or("∞".into(), |seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
    Line::bold(time, 28.0)
        .color(if seconds.is_some_and(|left| left <= 5) { theme::ACCENT } else { theme::TEXT })
        .left(painter, top.center() + vec2(10.0, -2.0));
    if let Some((_, leader)) = siege.lawn.all::<Zombie>().into_iter().find(|(_, zombie)| zombie.is_leader) {
        let rect = Rect::from_center_size(field.center_top() + vec2(0.0, 14.0), vec2(field.width() / 2.0, 20.0));
        bar(painter, rect, leader.hp as f32 / leader.scaled.hp as f32, Color32::from_rgb(0x9a, 0x5c, 0xe0));
        let words = format!("{}  {}", wording::zombie_name(view.language, leader.kind), leader.hp);
        Line::bold(words, 13.0).outlined(painter, Align2::CENTER_CENTER, rect.center() - vec2(0.0, 1.0));
    }
}

fn banner(painter: &Painter, view: &View, siege: &Siege, field: Rect) {
    let (language, clock) = (view.language, siege.lawn.get::<Clock>());
    let told = siege.effects.iter().rev().find_map(|&(happening, age)| match happening {
        LawnEvent::Revived => Some((tr!(language, "revived"), age)),
        LawnEvent::Surge(size) => Some((tr!(language, "surge", size = size), age)),
        LawnEvent::Leader(kind) => {
            Some((tr!(language, "leader-comes", name = wording::zombie_name(language, kind)), age))
        }
        _ => None,
    });
    let (words, age) = match clock.outcome {
        _ if siege.intro > 0.0 => (tr!(language, "intro"), (INTRO_SECONDS - siege.intro).min(1.0)),
        Some(Outcome::Cleared | Outcome::Won) => (tr!(language, "wave-cleared", wave = clock.number), 1.0),
        _ => {
            told.unwrap_or_else(|| (tr!(language, "wave-number", wave = clock.number), clock.steps as f32 * STEP + 0.7))
        }
    };
    let opacity = (age * 5.0).min((2.5 - age) * 2.0).min(1.0);
    if opacity > 0.0 {
        let line = Line::bold(words, 38.0).color(theme::ACCENT.gamma_multiply(opacity)).within(field.width() - 40.0);
        line.outlined(painter, Align2::CENTER_CENTER, field.lerp_inside(vec2(0.5, 0.2)));
    }
}

/// With no cards, the keys are spelt out in their place.
fn cards(ui: &mut Ui, view: &View, rect: Rect, siege: &Siege) -> Option<Command> {
    let (language, hand, run, mut asked) =
        (view.language, siege.lawn.get::<Hand>(), siege.lawn.get::<CurrentRun>(), None);
    if hand.is_empty() {
        let label = |control| view.profile.bindings.label(control);
        let moves = [Control::Up, Control::Left, Control::Down, Control::Right].map(label).join(" ");
        let advice = tr!(language, "wave-advice", moves = moves, sprint = label(Control::Sprint));
        Line::dim(advice, 16.0).within(rect.width() - 12.0).left(ui.painter(), rect.left_center());
    }
    for ((slot, card), place) in
        hand.iter().enumerate().zip(widgets::columns(rect.with_max_x(rect.right() - 8.0), Control::CARDS.len(), 6.0))
    {
        let name = wording::plant_name(language, card.kind);
        let response = widgets::tile(ui, place, &name, false);
        asked = response.clicked().then_some(Command::ChooseCard(slot)).or(asked);
        if let Some(plant) = run.cards().nth(slot) {
            view.tooltip(&response, || {
                ((name, theme::ACCENT), wording::plant(view, plant, &siege.lawn.get::<Gardener>().stats))
            });
        }
        let painter = ui.painter();
        widgets::icon(painter, sprites::plant(card.kind), place.left_center() + vec2(27.0, 0.0), 48.0);
        let waiting = card.cooldown.0 / card.figures.get(Figure::Cooldown);
        painter.rect_filled(place.split_top_bottom_at_fraction(waiting).0, 8, theme::WINDOW.gamma_multiply(0.75));
        Line::dim(view.profile.bindings.label(Control::CARDS[slot]), 13.0)
            .within(40.0)
            .right(painter, place.right_top() + vec2(-8.0, 14.0));
        let cost = Line::bold(card.cost(), 16.0).color(if run.sun >= card.cost() { theme::YELLOW } else { theme::RED });
        cost.right(painter, place.right_bottom() - vec2(8.0, 17.0));
        if siege.card == Some(slot) {
            painter.rect_stroke(place, 8, (3.0, theme::ACCENT), StrokeKind::Inside);
        }
    }
    asked
}
