//! The tiles of the status panel: keys, tools and items.

use bevy_egui::egui::{Align2, Id, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::figures::signed_amount;
use crate::app::play::controls::Control;
use crate::app::play::game::Aim;
use crate::app::play::items::Item;
use crate::app::play::view::View;
use crate::app::play::widgets::icons::{FIGURE_LIFT, good_icon};
use crate::app::play::widgets::pulse;
use crate::app::shell::art::Art;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, corner, icon, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::text::Describe;
use crate::tower::definition::{Good, KeyColor, KindId, Look, Loot, Thing, Tool, Tower};
use crate::tower::wording;
use crate::tr;

/// From a tile's left edge.
const TILE_ICON_MIDDLE: f32 = 18.0;
const TILE_MARGIN: f32 = 9.0;
/// From this count on, a key's icon stands above its figure.
const MANY_KEYS: i128 = 1000;
const STACKED_KEY_ICON: f32 = 20.0;
const TOOL_ICON: f32 = 28.0;
const SHORTCUT_AT: Vec2 = vec2(33.0, 9.0);
const SHORTCUT_WIDTH: f32 = 24.0;
const EMPTY_TOOL_OPACITY: f32 = 0.35;
/// Of more further keys than this, only those that the hero has are shown.
const FEW_KEYS: usize = 3;

pub(super) struct Key {
    art: Art,
    count: i128,
    /// For a key of the tower's own.
    pub kind: Option<KindId>,
}

pub(super) fn keys(view: &View) -> Vec<Key> {
    let tower = view.game.tower();
    let standard = |good| Key { art: good_icon(good), count: signed_amount(view, good), kind: None };
    let mut keys = Vec::from(KeyColor::ALL.map(Good::Key).map(standard));
    let further = further_keys(tower);
    for &id in &further {
        let kind = tower.kind(id);
        let count = view.game.state().held(kind.symbol);
        if count > 0 || further.len() <= FEW_KEYS {
            keys.push(Key { art: kind.into(), count: count.into(), kind: Some(id) });
        }
    }
    keys
}

/// The carried kinds that a lock takes. A secret lock must not be given away.
fn further_keys(tower: &Tower) -> Vec<KindId> {
    let mut keys = Vec::new();
    for kind in tower.kinds() {
        if let Thing::Lock(lock) = &kind.thing
            && !lock.secret
        {
            let taken = lock.takes.keys().filter_map(|&name| tower.kind_id_of(name));
            keys.extend(taken.filter(|&key| tower.kind(key).carried.is_some()));
        }
    }
    keys.sort_unstable();
    keys.dedup();
    keys
}

pub(super) fn show_key(ui: &Ui, tile: Rect, view: &View, key: &Key) {
    let &Key { art, count, kind } = key;
    ui.painter().rect_filled(tile, corner::BUTTON, theme::RAISED);
    if count < MANY_KEYS {
        widgets::icon(ui.painter(), art, tile.left_center() + vec2(TILE_ICON_MIDDLE, 0.0), icon::MEDIUM);
        let room = tile.with_min_x(tile.left() + space::GUTTER).with_max_x(tile.right() - TILE_MARGIN);
        pulse::paint_figure(ui, room, view, (art, kind), count, text::FIGURE);
    } else {
        let centre = pos2(tile.center().x, tile.top() + STACKED_KEY_ICON / 2.0);
        widgets::icon(ui.painter(), art, centre, STACKED_KEY_ICON);
        let room = tile.shrink2(vec2(space::TIGHT, 0.0)).with_min_y(tile.top() + STACKED_KEY_ICON);
        pulse::paint_figure(ui, room, view, (art, kind), count, text::BODY);
    }
    if let Some(kind) = kind {
        let name = view.game.tower().kind(kind).describe(view.language);
        widgets::tooltip(ui.interact(tile, Id::new(("key", kind)), Sense::hover()), name);
    }
}

/// Gives whether it was clicked.
pub(super) fn tool_button(ui: &mut Ui, tile: Rect, view: &View, tool: Tool) -> bool {
    let language = view.language;
    let look = Look::Tool(tool);
    let name = look.describe(language);
    let count = view.hero().tools[tool];
    let response = widgets::tile(ui, tile, &name, view.viewing.wielded == Some(tool));

    let mut painter = ui.painter().clone();
    painter.set_opacity(if count > 0 { 1.0 } else { EMPTY_TOOL_OPACITY });
    widgets::icon(&painter, look.into(), tile.left_center() + vec2(TILE_ICON_MIDDLE, 0.0), TOOL_ICON);
    let shortcut = view.profile.bindings.label(Control::Tool(tool));
    Line::dim(shortcut, text::TINY).within(SHORTCUT_WIDTH).left(&painter, tile.min + SHORTCUT_AT);
    let room = tile.with_min_x(tile.left() + SHORTCUT_AT.x + space::HAIR).with_max_x(tile.right() - TILE_MARGIN);
    Line::bold(count, text::FIGURE).within(room.width()).right(&painter, room.right_center() - FIGURE_LIFT);

    let effect = wording::effect(language, &Thing::Loot(Loot::Tool(tool))).unwrap_or_default();
    widgets::tooltip(response, tr!(language, "met-item", name = name, gain = effect)).clicked()
}

/// A click does what is most usual with the item. One with no use opens the inventory.
pub(super) fn item_button(ui: &mut Ui, tile: Rect, view: &View, item: Item) -> Option<Request> {
    let language = view.language;
    let tower = view.game.tower();
    let kind = tower.kind(item.kind);
    let name = kind.describe(language);
    let is_marked = item.is_worn || view.viewing.aim == Some(Aim::Item(item.kind));
    let mut response = widgets::tile(ui, tile, &name, is_marked);
    widgets::icon(ui.painter(), kind.into(), tile.center(), item_icon_side(tile));
    if item.held > 1 {
        let count = Line::bold(item.held, text::CAPTION).within(tile.width() - space::TIGHT);
        count.outlined(ui.painter(), Align2::RIGHT_BOTTOM, tile.max - Vec2::splat(space::HAIR));
    }
    if response.hovered() {
        let words = match item.about(language, view.game) {
            Some(about) => tr!(language, "met-item", name = name, gain = about),
            None => name,
        };
        response = widgets::tooltip(response, words);
    }
    if !response.clicked() {
        return None;
    }
    match item.verbs(view.game).first() {
        Some(verb) => Some(verb.request(tower, item.kind)),
        None => Some(Control::Inventory.request()),
    }
}

/// `unshown` is how many items have no tile. Gives whether it was clicked.
pub(super) fn inventory_button(ui: &mut Ui, tile: Rect, view: &View, unshown: usize) -> bool {
    let name = tr!(view.language, "inventory");
    let response = widgets::tile(ui, tile, &name, false);
    widgets::icon(ui.painter(), Art("bag"), tile.center(), item_icon_side(tile));
    let corner = if unshown > 0 { format!("+{unshown}") } else { view.profile.bindings.label(Control::Inventory) };
    let corner = Line::bold(corner, text::CAPTION).color(theme::ACCENT).within(tile.width() - space::TIGHT);
    corner.outlined(ui.painter(), Align2::RIGHT_BOTTOM, tile.max - Vec2::splat(space::HAIR));
    widgets::tooltip(response, name).clicked()
}

fn item_icon_side(tile: Rect) -> f32 {
    (tile.size().min_elem() - space::HAIR).floor().min(icon::MEDIUM)
}
