//! The lamp's card: whether the game can still be won.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::play::advice::lamp::Lamp;
use crate::app::play::controls::Control;
use crate::app::play::dialogs::skipped;
use crate::app::play::view::{LeftColumn, Panel, ReadView, View};
use crate::app::play::widgets::signal_card;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::theme::{self, text};
use crate::app::shell::widgets::{self, Button, Tint};
use crate::tower::solver::Verdict;
use crate::tower::wording;
use crate::tr;

/// How bright the light is while its verdict is out of date.
const THINKING_GLOW: f32 = 0.5;

/// What the card shows.
struct Reading {
    color: Color32,
    heading: String,
    detail: String,
}

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Lamp, show);
}

fn show(mut ui: ResMut<LeftColumn>, view: ReadView, lamp: Res<Lamp>) -> Option<Request> {
    let view = view.get();
    if !view.profile.show_lamp {
        return None;
    }
    let has_doubts = matches!(lamp.verdict, Some(Verdict::Lost | Verdict::Unsure));
    let offers_rescue = has_doubts && lamp.rescue().is_some() && !view.is_replay;
    let tower = view.game.tower();
    let is_thinking = lamp.verdict.is_none();
    let glow = if is_thinking { THINKING_GLOW } else { 1.0 };
    let mut buttons = Vec::new();
    if offers_rescue {
        let (button, request) = view.control(tr!(view.language, "rescue"), Control::Rescue);
        buttons.push((button.text_size(text::BODY).primary(true), request));
    }
    if tower.is_approximate() {
        let label = tr!(view.language, "lamp-approximate", count = tower.manifest().skipped.len());
        let tint = Tint { fill: theme::RAISED, lit: theme::HOVERED, ink: theme::ORANGE, key_ink: theme::DIM };
        buttons.push((Button::new(label).text_size(text::SMALL).tinted(tint), skipped::open(tower)));
    }
    let room = if buttons.is_empty() { 0.0 } else { signal_card::BUTTON_ROOM };
    let Reading { color, heading, detail } = reading(&view, &lamp);
    let card = signal_card::show(&mut ui, (color, glow), heading, detail, room);
    widgets::button_row(&mut ui, signal_card::button_place(card), buttons)
}

fn reading(view: &View, lamp: &Lamp) -> Reading {
    let language = view.language;
    let par = || wording::par(language, view.game.tower(), view.par);
    if view.game.state().won {
        return Reading { color: theme::ACCENT, heading: tr!(language, "victory"), detail: par() };
    }
    match lamp.verdict.or(lamp.fading) {
        Some(Verdict::Winnable) => {
            Reading { color: theme::GREEN, heading: tr!(language, "lamp-winnable"), detail: par() }
        }
        Some(Verdict::UpToChance) => {
            Reading { color: theme::BLUE, heading: tr!(language, "lamp-chance"), detail: tr!(language, "no-claims") }
        }
        Some(Verdict::Unsure) => Reading {
            color: theme::YELLOW,
            heading: tr!(language, "lamp-unsure"),
            detail: tr!(language, "lamp-gave-up"),
        },
        Some(Verdict::Lost) => {
            Reading { color: theme::RED, heading: tr!(language, "lamp-lost"), detail: why_lost(view, lamp) }
        }
        None => {
            Reading { color: theme::FAINT, heading: tr!(language, "lamp-unsure"), detail: tr!(language, "thinking") }
        }
    }
}

fn why_lost(view: &View, lamp: &Lamp) -> String {
    if let Some(rescue) = lamp.rescue() {
        wording::blame(view.language, view.game.tower(), rescue)
    } else if lamp.is_rescuing() || lamp.verdict.is_none() {
        tr!(view.language, "thinking")
    } else {
        tr!(view.language, "lamp-no-rescue")
    }
}
