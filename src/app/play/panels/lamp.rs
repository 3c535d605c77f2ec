//! The lamp's card: whether the game can still be won.

use bevy_egui::egui::{Rect, vec2};

use crate::app::play::advice::lamp::Lamp;
use crate::app::play::controls::Control;
use crate::app::play::view::{LeftColumn, Panel, ReadView};
use crate::app::play::widgets::signal_card;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::theme;
use crate::tower::solver::Verdict;
use crate::tower::wording;
use crate::tr;
use bevy::prelude::{App, Res, ResMut};

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Lamp, show);
}

fn show(mut ui: ResMut<LeftColumn>, view: ReadView, lamp: Res<Lamp>) -> Option<Request> {
    let view = view.get();
    if !view.profile.show_lamp {
        return None;
    }
    let ui = &mut **ui;
    let language = view.language;
    let (color, heading, detail) = match lamp.verdict.or(lamp.fading) {
        _ if view.game.state().won => {
            (theme::ACCENT, tr!(language, "victory"), wording::par(language, view.game.tower(), view.par))
        }
        Some(Verdict::Winnable) => {
            (theme::GREEN, tr!(language, "lamp-winnable"), wording::par(language, view.game.tower(), view.par))
        }
        Some(Verdict::UpToChance) => (theme::BLUE, tr!(language, "lamp-chance"), tr!(language, "no-claims")),
        Some(Verdict::Unsure) => (theme::YELLOW, tr!(language, "lamp-unsure"), tr!(language, "lamp-gave-up")),
        None => (theme::FAINT, tr!(language, "lamp-unsure"), tr!(language, "thinking")),
        Some(Verdict::Lost) => {
            let detail = match lamp.rescue() {
                Some(rescue) => wording::blame(language, view.game.tower(), rescue),
                None if lamp.is_rescuing() || lamp.verdict.is_none() => tr!(language, "thinking"),
                None => tr!(language, "lamp-no-rescue"),
            };
            (theme::RED, tr!(language, "lamp-lost"), detail)
        }
    };
    let offers_rescue =
        !view.is_replay && lamp.rescue().is_some() && matches!(lamp.verdict, Some(Verdict::Lost | Verdict::Unsure));
    let glow = if lamp.verdict.is_some() { 1.0 } else { 0.5 };
    let card = signal_card::show(ui, (color, glow), heading, detail, if offers_rescue { 40.0 } else { 0.0 });

    if !offers_rescue {
        return None;
    }
    let (button, command) = view.control(tr!(language, "rescue"), Control::Rescue);
    let place = Rect::from_min_max(card.left_bottom() + vec2(10.0, -42.0), card.max - vec2(10.0, 10.0));
    button.text_size(14.0).primary(true).at(ui, place).clicked().then_some(command)
}
