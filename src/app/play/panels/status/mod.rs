//! The floor, and the hero's figures and belongings.

mod figures;
mod tiles;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Rect, Ui, Vec2, vec2};

use self::figures::Row;
use self::tiles::Key;
use crate::app::play::controls::Control;
use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::items::{self, Item};
use crate::app::play::view::{LeftColumn, Panel, ReadView, View};
use crate::app::shell::art::Art;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::theme::{self, height, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::tower::definition::{Status, Tool};
use crate::tower::wording;
use crate::tr;

const HEAD_HEIGHT: f32 = 66.0;
/// The card's height without its rows: the head and the margins.
const BASE_HEIGHT: f32 = HEAD_HEIGHT + 2.0 * space::PADDING;
const ROW_HEIGHT: f32 = 38.0;
const COMPACT_ROW_HEIGHT: f32 = 29.0;
/// Rows shrink to this where there are many. Still more of them scroll.
const SHORTEST_ROW: f32 = 21.0;
/// A column that is shorter than this gets compact rows.
const COMPACT_BELOW: f32 = 660.0;
/// What a tower with events leaves for the lamp and the log: if it can, and at the least.
const USUAL_ROOM_BELOW: f32 = 350.0;
const LEAST_ROOM_BELOW: f32 = 170.0;

const PORTRAIT: f32 = 54.0;
/// From the head's top left corner.
const PORTRAIT_CENTRE: Vec2 = vec2(26.0, 30.0);
const FLOOR_NUMBER_AT: Vec2 = vec2(59.0, 18.0);
const FLOOR_NAME_AT: Vec2 = vec2(59.0, 42.0);
const ARROW_BUTTON: Vec2 = vec2(42.0, height::SMALL_BUTTON);

/// Keys and tools are shown in tiles, so many to a row.
const TILES_ACROSS: usize = 3;
const ITEMS_ACROSS: usize = 6;
/// With the inventory's own, which stands for the rest.
const MOST_ITEM_TILES: usize = 2 * ITEMS_ACROSS;

struct Contents {
    rows: Vec<Row>,
    statuses: Vec<Status>,
    keys: Vec<Key>,
    tools: Vec<Tool>,
    /// `None` in a tower that has none.
    items: Option<Vec<Item>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Status, show);
}

fn show(mut ui: ResMut<LeftColumn>, view: ReadView, playback: Res<FightPlayback>) -> Option<Request> {
    let view = view.get();
    let hp = playback.hero_hp().unwrap_or(view.hero().hp);
    let asked = card(&mut ui, &view, Contents::of(&view, hp));
    if view.is_replay { None } else { asked }
}

fn card(ui: &mut Ui, view: &View, contents: Contents) -> Option<Request> {
    let column_height = ui.available_height();
    let mut row_height = if column_height < COMPACT_BELOW { COMPACT_ROW_HEIGHT } else { ROW_HEIGHT };
    let mut tallest = f32::INFINITY;
    if !view.game.tower().is_basic() {
        while row_height > SHORTEST_ROW && contents.height(row_height) > column_height - USUAL_ROOM_BELOW {
            row_height -= 1.0;
        }
        tallest = column_height - LEAST_ROOM_BELOW;
    }
    let whole_height = contents.height(row_height);
    let card = widgets::strip(ui, whole_height.min(tallest));
    let ui = &mut widgets::card(ui, card);
    ui.spacing_mut().item_spacing.y = 0.0;

    let head = widgets::strip(ui, HEAD_HEIGHT);
    paint_floor(ui.painter(), head, view);
    let browsed = floor_arrows(ui, head, view);
    let asked = if whole_height > tallest {
        widgets::scrolling(ui, |ui| contents.show(ui, view, row_height))
    } else {
        contents.show(ui, view, row_height)
    };
    asked.or(browsed)
}

impl Contents {
    fn of(view: &View, hp: u64) -> Self {
        let keys = tiles::keys(view);
        let items = if Control::Inventory.applies_to(view.game.tower()) {
            let is_key = |item: &Item| keys.iter().any(|key| key.kind == Some(item.kind));
            Some(items::listed(view.game).into_iter().filter(|item| !is_key(item)).collect())
        } else {
            None
        };
        Self {
            rows: figures::rows(view, hp),
            statuses: figures::statuses(view),
            tools: view.tools().collect(),
            keys,
            items,
        }
    }

    /// Of the whole card.
    fn height(&self, row_height: f32) -> f32 {
        let mut height = BASE_HEIGHT + self.rows.len() as f32 * row_height;
        if !self.statuses.is_empty() {
            height += space::TIGHT + height::SMALL_BUTTON;
        }
        height += self.keys.len().div_ceil(TILES_ACROSS) as f32 * (space::SNUG + row_height + space::GAP);
        let tool_rows = self.tools.len().div_ceil(TILES_ACROSS);
        let item_rows = self.items.as_ref().map_or(0, |items| item_tile_count(items).div_ceil(ITEMS_ACROSS));
        height += tool_rows as f32 * (space::SNUG + row_height + space::TIGHT);
        height + item_rows as f32 * (space::SNUG + row_height + space::TIGHT)
    }

    fn show(self, ui: &mut Ui, view: &View, row_height: f32) -> Option<Request> {
        for (index, row) in self.rows.into_iter().enumerate() {
            let rect = widgets::strip(ui, row_height);
            row.show(ui, rect, view, index);
        }
        if !self.statuses.is_empty() {
            ui.add_space(space::TIGHT);
            let row = widgets::strip(ui, height::SMALL_BUTTON);
            figures::show_statuses(ui, row, view, &self.statuses);
        }
        for (key, place) in self.keys.iter().zip(grid(ui, self.keys.len(), TILES_ACROSS, row_height + space::GAP)) {
            tiles::show_key(ui, place, view, key);
        }
        let mut asked = None;
        let tile_height = row_height + space::TIGHT;
        for (&tool, place) in self.tools.iter().zip(grid(ui, self.tools.len(), TILES_ACROSS, tile_height)) {
            if tiles::tool_button(ui, place, view, tool) {
                asked = Some(Control::Tool(tool).request());
            }
        }
        let used = self.items.and_then(|items| show_items(ui, view, &items, tile_height));
        used.or(asked)
    }
}

fn item_tile_count(items: &[Item]) -> usize {
    MOST_ITEM_TILES.min(items.len() + 1)
}

fn show_items(ui: &mut Ui, view: &View, items: &[Item], tile_height: f32) -> Option<Request> {
    let places = grid(ui, item_tile_count(items), ITEMS_ACROSS, tile_height);
    let (&first, others) = places.split_first()?;
    let mut asked = None;
    if tiles::inventory_button(ui, first, view, items.len() - others.len()) {
        asked = Some(Control::Inventory.request());
    }
    for (&item, &place) in items.iter().zip(others) {
        asked = tiles::item_button(ui, place, view, item).or(asked);
    }
    asked
}

/// Takes the rows for so many tiles, and gives their places.
fn grid(ui: &mut Ui, count: usize, across: usize, tile_height: f32) -> Vec<Rect> {
    let mut places = Vec::new();
    while places.len() < count {
        ui.add_space(space::SNUG);
        places.extend(widgets::columns(widgets::strip(ui, tile_height), across, space::SNUG));
    }
    places.truncate(count);
    places
}

fn paint_floor(painter: &Painter, head: Rect, view: &View) {
    let language = view.language;
    let tower = view.game.tower();
    widgets::icon(painter, Art::HERO, head.min + PORTRAIT_CENTRE, PORTRAIT);
    let width = head.width() - FLOOR_NUMBER_AT.x - ARROW_BUTTON.x - space::TIGHT;
    // A label need not count from 1, so it is not set against the number of floors.
    let number = if tower.floor_entry(view.floor()).is_some_and(|entry| entry.label.is_some()) {
        wording::floor_title(language, tower, view.floor())
    } else {
        tr!(language, "floor-of", floor = usize::from(view.floor()) + 1, floors = tower.floors().len())
    };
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
