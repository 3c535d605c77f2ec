//! A merchant's or a trader's wares.

use bevy::prelude::*;
use bevy_egui::egui::{Painter, Rect, Ui, Vec2, vec2};

use crate::app::play::turn::{TalkEvent, Turn, TurnStep};
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::walking::Act;
use crate::app::play::widgets::icons::{figure_row, good_icon, hero_figures};
use crate::app::shell::dialogs::{modal, stack};
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, corner, icon, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::app::shell::wrap;
use crate::text::{Describe, Language};
use crate::tower::definition::{Kind, Resources};
use crate::tower::rules::{Action, Purchase, Reply, Talk};
use crate::tower::wording;
use crate::tr;

const WIDTH: f32 = 600.0;
const PORTRAIT_MIDDLE: f32 = 34.0;
const GREETING_LEFT: f32 = 84.0;
/// A longer greeting is cut off.
const TALLEST_GREETING: f32 = 120.0;
const PURSE_HEIGHT: f32 = 32.0;
const ROW_HEIGHT: f32 = 50.0;
/// From the middle of an offer's row to its two lines.
const UPPER_LINE: Vec2 = vec2(0.0, -9.0);
const LOWER_LINE: Vec2 = vec2(0.0, 12.0);
/// What the saving takes from the terms' half of the lower line.
const SAVING_EXTRA_WIDTH: f32 = 90.0;

#[derive(Component, Clone, Copy)]
pub struct Shop(Talk);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, open.in_set(TurnStep::Report)).add_game_dialog(show);
}

fn open(mut commands: Commands, mut talks: MessageReader<TalkEvent>) {
    for &TalkEvent(talk) in talks.read() {
        if talk.reply == Reply::Menu {
            commands.queue(stack::open(Shop(talk)));
        }
    }
}

fn show(shop: &mut Shop, ui: &Ui, view: &View) -> Option<Request> {
    let Talk { at, direction, kind, .. } = shop.0;
    let language = view.language;
    let seller = view.game.tower().kind(kind);
    let offers = Purchase::offers(view.game.tower(), view.game.state(), at);
    let font = theme::regular(text::BODY);
    let greeting = wrap::layout(ui.painter(), greeting(language, seller), font, theme::DIM, WIDTH - GREETING_LEFT);
    let head_height = greeting.size().y.clamp(icon::PORTRAIT, TALLEST_GREETING);
    let offers_height = (ROW_HEIGHT + space::SNUG) * offers.len().max(1) as f32;
    let height = modal::HEAD_HEIGHT + head_height + PURSE_HEIGHT + 2.0 * space::SNUG + offers_height + space::GAP;

    view.dialog(ui, seller.describe(language), vec2(WIDTH, height), |ui| {
        ui.spacing_mut().item_spacing.y = space::SNUG;
        let head = widgets::strip(ui, head_height);
        widgets::icon(ui.painter(), seller.into(), head.left_center() + vec2(PORTRAIT_MIDDLE, 0.0), icon::PORTRAIT);
        let greeting_top = (head_height - greeting.size().y).max(0.0) / 2.0;
        ui.painter().with_clip_rect(head).galley(head.min + vec2(GREETING_LEFT, greeting_top), greeting, theme::DIM);

        let purse = widgets::strip(ui, PURSE_HEIGHT);
        ui.painter().rect_filled(purse, corner::BUTTON, theme::WINDOW);
        figure_row(ui.painter(), purse.shrink2(vec2(space::INSET, 0.0)), &hero_figures(view.hero()), text::LABEL);

        if offers.is_empty() {
            let row = widgets::strip(ui, ROW_HEIGHT);
            Line::bold(tr!(language, "trade-done"), text::LABEL).color(theme::GREEN).centre(ui.painter(), row.center());
        }
        let chosen = widgets::scrolling(ui, |ui| offer_list(ui, view, &offers))?;
        Some(Act(Action::Buy(direction, chosen.ware)).into())
    })
}

fn greeting(language: Language, seller: &Kind) -> String {
    let lines: Vec<_> = seller.says.iter().map(|line| line.describe(language)).collect();
    if lines.is_empty() { tr!(language, "seller-greeting") } else { lines.join(" ") }
}

/// Gives the offer that was clicked.
fn offer_list<'a>(ui: &mut Ui, view: &View, offers: &'a [Purchase]) -> Option<&'a Purchase> {
    let mut chosen = None;
    for offer in offers {
        let row = widgets::strip(ui, ROW_HEIGHT);
        if widgets::tile(ui, row, &wording::offer(view.language, offer), false).clicked() {
            chosen = Some(offer);
        }
        paint_offer(ui.painter(), row.shrink2(vec2(space::MARGIN, 0.0)), view, offer);
    }
    chosen
}

fn paint_offer(painter: &Painter, row: Rect, view: &View, offer: &Purchase) {
    let language = view.language;
    let is_affordable = view.hero().can_pay(&offer.takes);
    if let Some((good, _)) = offer.gives.goods().next() {
        widgets::icon(painter, good_icon(good), row.left_center() + vec2(icon::MEDIUM / 2.0, 0.0), icon::MEDIUM);
    }
    let body = row.with_min_x(row.left() + icon::MEDIUM + space::MARGIN);
    let half = (body.width() - space::TIGHT) / 2.0;

    let left = body.left_center();
    let gives = Line::bold(wording::changes(language, &Resources::default(), &offer.gives), text::SUBHEADING)
        .color(if is_affordable { theme::TEXT } else { theme::DIM })
        .within(half);
    if let Some(worth) = view.worth_of_ware(offer.gives.gain()) {
        gives.left(painter, left + UPPER_LINE);
        Line::dim(worth.words(language), text::CAPTION)
            .within(half + SAVING_EXTRA_WIDTH)
            .left(painter, left + LOWER_LINE);
    } else {
        gives.left(painter, left);
    }

    let right = body.right_center();
    Line::bold(wording::amounts(language, offer.takes), text::SUBHEADING)
        .color(if is_affordable { theme::ACCENT } else { theme::RED })
        .within(half)
        .right(painter, right + UPPER_LINE);
    Line::dim(terms(view, offer), text::CAPTION).within(half - SAVING_EXTRA_WIDTH).right(painter, right + LOWER_LINE);
}

/// Whether it can be bought again, and for how much more.
fn terms(view: &View, offer: &Purchase) -> String {
    let ware = &view.game.tower().kind(offer.kind).thing.wares()[usize::from(offer.ware)];
    match ware.restock {
        Some(rise) => wording::rise(view.language, rise).unwrap_or_default(),
        None => tr!(view.language, "only-once"),
    }
}
