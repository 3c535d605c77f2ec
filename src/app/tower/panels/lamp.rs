//! The lamp's card: whether the game can still be won.

use bevy_egui::egui::{Color32, Rect, Ui, vec2};

use super::View;
use crate::app::shell::controls::Control;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::app::shell::wrap;
use crate::app::tower::Command;
use crate::app::tower::advice::lamp::Lamp;
use crate::tower::solver::Verdict;
use crate::tower::wording;
use crate::tr;

pub fn show(ui: &mut Ui, view: &View, lamp: &Lamp, playing: bool) -> Option<Command> {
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
        playing && lamp.rescue().is_some() && matches!(lamp.verdict, Some(Verdict::Lost | Verdict::Unsure));
    let glow = if lamp.verdict.is_some() { 1.0 } else { 0.5 };
    let card = card(ui, (color, glow), heading, detail, if offers_rescue { 40.0 } else { 0.0 });

    offers_rescue.then_some(())?;
    let (button, command) = view.control(tr!(language, "rescue"), Control::Rescue);
    let place = Rect::from_min_max(card.left_bottom() + vec2(10.0, -42.0), card.max - vec2(10.0, 10.0));
    command.filter(|_| button.text_size(14.0).primary(true).at(ui, place).clicked())
}

/// A light with its heading and detail, and so much room under them.
pub fn card(ui: &mut Ui, (color, glow): (Color32, f32), heading: String, detail: String, room: f32) -> Rect {
    let detail = wrap::layout(ui.painter(), detail, theme::regular(13.0), theme::DIM, ui.available_width() - 28.0);
    let card = widgets::strip(ui, 44.0 + detail.size().y + room);
    ui.painter().rect_filled(card, 10, theme::CARD);
    let light = card.min + vec2(23.0, 21.0);
    ui.painter().circle_filled(light, 10.0, color.gamma_multiply(0.18 * glow));
    ui.painter().circle_filled(light, 6.5, color.gamma_multiply(glow));
    Line::bold(heading, 16.0).within(card.width() - 52.0).left(ui.painter(), light + vec2(17.0, -1.0));
    ui.painter().galley(card.min + vec2(14.0, 35.0), detail, theme::DIM);
    card
}
