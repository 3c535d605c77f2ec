//! The floor and the hero's figures.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Rect, Ui, Vec2, pos2, vec2};

use crate::app::play::controls::Control;
use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::view::{LeftColumn, Panel, ReadView, View};
use crate::app::play::widgets::icons::{FIGURE_LIFT, good_icon};
use crate::app::play::widgets::pulse;
use crate::app::shell::art::Art;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::theme::{self, corner, height, icon, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::text::Describe;
use crate::tower::definition::{Good, Look, Loot, Resources, Thing, Tool};
use crate::tower::wording;
use crate::tr;

const HEAD_HEIGHT: f32 = 66.0;
/// The card's height without its rows: the head, the margins and the gaps.
const BASE_HEIGHT: f32 = 100.0;
const ROW_HEIGHT: f32 = 38.0;
const COMPACT_ROW_HEIGHT: f32 = 29.0;
/// A column that is shorter than this gets compact rows.
const COMPACT_BELOW: f32 = 660.0;

const PORTRAIT: f32 = 54.0;
/// From the head's top left corner.
const PORTRAIT_CENTRE: Vec2 = vec2(26.0, 30.0);
const FLOOR_NUMBER_AT: Vec2 = vec2(59.0, 18.0);
const FLOOR_NAME_AT: Vec2 = vec2(59.0, 42.0);
const ARROW_BUTTON: Vec2 = vec2(42.0, height::SMALL_BUTTON);

/// Keys and tools are shown in tiles, so many to a row.
const TILES_ACROSS: usize = 3;
/// From a tile's left edge.
const TILE_ICON_MIDDLE: f32 = 18.0;
const TILE_MARGIN: f32 = 9.0;
/// From this count on, a key's icon stands above its figure.
const MANY_KEYS: u64 = 1000;
const STACKED_KEY_ICON: f32 = 20.0;
const TOOL_ICON: f32 = 28.0;
const SHORTCUT_AT: Vec2 = vec2(33.0, 9.0);
const SHORTCUT_WIDTH: f32 = 24.0;
const EMPTY_TOOL_OPACITY: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Status, show);
}

fn show(mut ui: ResMut<LeftColumn>, view: ReadView, playback: Res<FightPlayback>) -> Option<Request> {
    let view = view.get();
    let hp = playback.hero_hp().unwrap_or(view.hero().hp);
    let asked = card(&mut ui, &view, hp);
    if view.is_replay { None } else { asked }
}

/// `hp` differs from the hero's own while a fight is watched.
fn card(ui: &mut Ui, view: &View, hp: u64) -> Option<Request> {
    let language = view.language;
    let hero = Resources { hp, ..*view.hero() };
    let figures = [
        (Good::Hp, tr!(language, "health")),
        (Good::Atk, tr!(language, "attack")),
        (Good::Def, tr!(language, "defence")),
        (Good::Gold, tr!(language, "gold")),
    ];
    let has_levels = !view.game.tower().levels().is_empty();
    let row_height = if ui.available_height() < COMPACT_BELOW { COMPACT_ROW_HEIGHT } else { ROW_HEIGHT };
    // A row for each figure, and one for the keys.
    let mut card_height = BASE_HEIGHT + (figures.len() + 1) as f32 * row_height;
    if has_levels {
        card_height += row_height;
    }
    if view.tools().next().is_some() {
        card_height += row_height + space::PADDING;
    }
    let card = widgets::strip(ui, card_height);
    let ui = &mut widgets::card(ui, card);
    ui.spacing_mut().item_spacing.y = 0.0;

    let head = widgets::strip(ui, HEAD_HEIGHT);
    paint_floor(ui.painter(), head, view);
    let browsed = floor_arrows(ui, head, view);
    for (good, name) in figures {
        let row = widgets::strip(ui, row_height);
        let room = paint_label(ui.painter(), row, good_icon(good), name);
        pulse::paint_figure(ui, room, view, good_icon(good), hero[good], text::TITLE);
    }
    if has_levels {
        let row = widgets::strip(ui, row_height);
        paint_level(ui.painter(), row, view);
    }

    ui.add_space(space::SNUG);
    let key_row = widgets::strip(ui, row_height + space::GAP);
    let keys = Good::all().filter(|good| matches!(good, Good::Key(_)));
    for (key, place) in keys.zip(tiles(key_row)) {
        paint_key(ui, place, view, key);
    }

    ui.add_space(space::SNUG);
    let tool_row = widgets::strip(ui, row_height + space::TIGHT);
    let mut asked = browsed;
    for (tool, place) in view.tools().zip(tiles(tool_row)) {
        if tool_button(ui, place, view, tool) {
            asked = Some(Control::Tool(tool).request());
        }
    }
    asked
}

fn tiles(row: Rect) -> impl Iterator<Item = Rect> {
    widgets::columns(row, TILES_ACROSS, space::SNUG)
}

fn paint_floor(painter: &Painter, head: Rect, view: &View) {
    let language = view.language;
    let tower = view.game.tower();
    widgets::icon(painter, Art::HERO, head.min + PORTRAIT_CENTRE, PORTRAIT);
    let width = head.width() - FLOOR_NUMBER_AT.x - ARROW_BUTTON.x - space::TIGHT;
    let number = tr!(language, "floor-of", floor = usize::from(view.floor()) + 1, floors = tower.floors().len());
    let color = if view.viewing.is_browsing(view.game) { theme::BLUE } else { theme::TEXT };
    Line::bold(number, text::LARGE).color(color).within(width).left(painter, head.min + FLOOR_NUMBER_AT);
    let name = tower.floor_name(language, view.floor()).unwrap_or_else(|| tower.name(language));
    Line::dim(name, text::SMALL).within(width).left(painter, head.min + FLOOR_NAME_AT);
}

fn floor_arrows(ui: &mut Ui, head: Rect, view: &View) -> Option<Request> {
    let mut asked = None;
    let mut top_right = head.right_top() + vec2(0.0, space::HAIR);
    for (arrow, control) in [("▲", Control::FloorAbove), ("▼", Control::FloorBelow)] {
        let (button, request) = view.control(arrow.into(), control);
        let place = Align2::RIGHT_TOP.anchor_size(top_right, ARROW_BUTTON);
        if button.text_size(text::SMALL).at(ui, place).clicked() {
            asked = Some(request);
        }
        top_right.y += ARROW_BUTTON.y + space::TIGHT;
    }
    asked
}

/// A row's icon and name. Gives the room that is left for its figure.
fn paint_label(painter: &Painter, row: Rect, art: Art, name: String) -> Rect {
    let row = row.shrink2(vec2(space::SNUG, 0.0));
    widgets::icon(painter, art, row.left_center() + vec2(icon::ROW / 2.0, 0.0), icon::ROW);
    let name = Line::dim(name, text::LABEL).left(painter, row.left_center() + vec2(icon::ROW + space::MARGIN, 0.0));
    row.with_min_x(name.right() + space::SNUG)
}

fn paint_level(painter: &Painter, row: Rect, view: &View) {
    let tower = view.game.tower();
    let state = view.game.state();
    let room = paint_label(painter, row, Art::STAR, tr!(view.language, "level", level = state.level(tower)));
    let progress = match state.next_level(tower) {
        Some(next) => format!("{} / {next}", state.xp),
        None => state.xp.to_string(),
    };
    Line::bold(progress, text::SUBHEADING).within(room.width()).right(painter, room.right_center());
}

fn paint_key(ui: &Ui, tile: Rect, view: &View, key: Good) {
    let art = good_icon(key);
    let count = view.hero()[key];
    ui.painter().rect_filled(tile, corner::BUTTON, theme::RAISED);
    if count < MANY_KEYS {
        widgets::icon(ui.painter(), art, tile.left_center() + vec2(TILE_ICON_MIDDLE, 0.0), icon::MEDIUM);
        let room = tile.with_min_x(tile.left() + space::GUTTER).with_max_x(tile.right() - TILE_MARGIN);
        pulse::paint_figure(ui, room, view, art, count, text::FIGURE);
    } else {
        let centre = pos2(tile.center().x, tile.top() + STACKED_KEY_ICON / 2.0);
        widgets::icon(ui.painter(), art, centre, STACKED_KEY_ICON);
        let room = tile.shrink2(vec2(space::TIGHT, 0.0)).with_min_y(tile.top() + STACKED_KEY_ICON);
        pulse::paint_figure(ui, room, view, art, count, text::BODY);
    }
}

/// Gives whether it was clicked.
fn tool_button(ui: &mut Ui, tile: Rect, view: &View, tool: Tool) -> bool {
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
