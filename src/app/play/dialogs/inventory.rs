//! The hero's items and equipment.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Rect, Ui, UiBuilder, Vec2, vec2};

use super::keys::ClosedBy;
use crate::app::play::controls::{Control, Invoked};
use crate::app::play::game::CurrentGame;
use crate::app::play::items::{self, Item, Verb};
use crate::app::play::log::Declined;
use crate::app::play::view::{AddGameDialog, View};
use crate::app::shell::dialogs::stack;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, corner, icon, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::wrap;
use crate::text::{Describe, printable};
use crate::tower::definition::{KindId, Symbol};
use crate::tr;

const SIZE: Vec2 = vec2(720.0, 540.0);
const SLOTS_ACROSS: usize = 4;
const ROW_HEIGHT: f32 = 52.0;
const VERB_WIDTH: f32 = 92.0;
/// From a row's top left corner.
const TEXT_LEFT: f32 = icon::LARGE + 2.0 * space::PADDING;
const NAME_MIDDLE: f32 = 16.0;
const ABOUT_TOP: f32 = 27.0;

#[derive(Component, Clone)]
#[require(ClosedBy(Control::Inventory))]
pub struct Inventory;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_game_dialog(show);
}

fn open(invoked: On<Invoked>, mut commands: Commands, game: Res<CurrentGame>) {
    if invoked.0 != Control::Inventory {
        return;
    }
    if Control::Inventory.applies_to(game.tower()) {
        commands.queue(stack::open(Inventory));
    } else {
        commands.trigger(Declined(|language| tr!(language, "no-items-in-tower")));
    }
}

fn show(_: &mut Inventory, ui: &Ui, view: &View) -> Option<Request> {
    let items = items::listed(view.game);
    view.dialog(ui, tr!(view.language, "inventory"), SIZE, |ui| {
        if items.is_empty() {
            Line::dim(tr!(view.language, "inventory-empty"), text::LABEL).centre(ui.painter(), ui.max_rect().center());
        }
        widgets::scrolling(ui, |ui| {
            ui.spacing_mut().item_spacing.y = space::SNUG;
            paint_slots(ui, view);
            let mut asked = None;
            for item in items {
                if let Some(verb) = item_row(ui, view, item) {
                    asked = Some(verb.request(view.game.tower(), item.kind));
                }
            }
            asked
        })
    })
}

fn paint_slots(ui: &mut Ui, view: &View) {
    let tower = view.game.tower();
    let slots: Vec<_> = tower.manifest().slots.iter().copied().zip(view.game.state().worn(tower)).collect();
    for row_of_slots in slots.chunks(SLOTS_ACROSS) {
        let row = widgets::strip(ui, ROW_HEIGHT);
        let places = widgets::columns(row, slots.len().min(SLOTS_ACROSS), space::SNUG);
        for (&(name, worn), place) in row_of_slots.iter().zip(places) {
            paint_slot(ui, place, view, name, worn);
        }
    }
}

fn paint_slot(ui: &Ui, rect: Rect, view: &View, name: Symbol, worn: Option<KindId>) {
    let painter = ui.painter();
    painter.rect_filled(rect, corner::BUTTON, theme::WINDOW);
    let left = rect.left_center() + vec2(TEXT_LEFT, 0.0);
    let width = rect.width() - TEXT_LEFT - space::TIGHT;
    let half_gap = vec2(0.0, space::PADDING);
    let picture_centre = rect.left_center() + vec2(TEXT_LEFT / 2.0, 0.0);
    painter.rect_filled(Rect::from_center_size(picture_centre, Vec2::splat(icon::LARGE)), corner::ROW, theme::CARD);
    Line::dim(printable(&name.text().replace('_', " ")), text::CAPTION).within(width).left(painter, left - half_gap);
    let content = match worn.map(|kind| view.game.tower().kind(kind)) {
        Some(kind) => {
            widgets::icon(painter, kind.into(), picture_centre, icon::MEDIUM);
            Line::bold(kind.describe(view.language), text::BODY)
        }
        None => Line::dim(tr!(view.language, "slot-empty"), text::BODY).color(theme::FAINT),
    };
    content.within(width).left(painter, left + half_gap);
}

/// The row itself does the item's first verb, and any others are buttons beside it.
fn item_row(ui: &mut Ui, view: &View, item: Item) -> Option<Verb> {
    let language = view.language;
    let kind = view.game.tower().kind(item.kind);
    let verbs = item.verbs(view.game);
    let other_verbs = verbs.get(1..).unwrap_or_default();
    let tile_width = ui.available_width() - other_verbs.len() as f32 * (VERB_WIDTH + space::SNUG);
    let text_width = tile_width - TEXT_LEFT - VERB_WIDTH;
    let about = item.about(language, view.game).unwrap_or_default();
    let name_middle = if about.is_empty() { ROW_HEIGHT / 2.0 } else { NAME_MIDDLE };
    let about = wrap::layout(ui.painter(), about, theme::regular(text::SMALL), theme::DIM, text_width);
    let row = widgets::strip(ui, ROW_HEIGHT.max(ABOUT_TOP + about.size().y + space::SNUG));

    // With an id of its own, a row keeps the focus when others come and go.
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(row).id(Id::new(("item", kind.symbol))));
    let (tile, beside) = row.split_left_right_at_x(row.left() + tile_width);
    let is_clicked = widgets::tile(ui, tile, &kind.describe(language), item.is_worn).clicked();
    let painter = ui.painter();
    widgets::icon(painter, kind.into(), tile.min + vec2(TEXT_LEFT, ROW_HEIGHT) / 2.0, icon::LARGE);
    let heading = Line::bold(heading(view, item), text::LABEL).within(text_width);
    heading.left(painter, tile.min + vec2(TEXT_LEFT, name_middle));
    painter.galley(tile.min + vec2(TEXT_LEFT, ABOUT_TOP), about, theme::DIM);
    if let Some(verb) = verbs.first() {
        let label = Line::bold(verb.describe(language), text::LABEL).color(theme::ACCENT);
        label.within(VERB_WIDTH - space::WIDE).right(painter, tile.right_center() - vec2(space::INSET, 0.0));
    }

    let buttons = other_verbs.iter().map(|&verb| (Button::new(verb.describe(language)), verb));
    let other = widgets::button_row(ui, beside.with_min_x(beside.left() + space::SNUG), buttons);
    if is_clicked { verbs.first().copied() } else { other }
}

fn heading(view: &View, item: Item) -> String {
    let kind = view.game.tower().kind(item.kind);
    let mut parts = vec![kind.describe(view.language)];
    let is_kept = kind.carried.as_ref().is_some_and(|carried| carried.kept);
    if item.held > 1 || (item.held == 1 && !is_kept) {
        parts.push(format!("×{}", item.held));
    }
    if item.is_worn {
        parts.push(tr!(view.language, "item-worn"));
    }
    parts.join("  ")
}
