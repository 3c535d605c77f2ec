//! Every visited floor, with what is left on it.

use bevy::prelude::*;
use bevy_egui::egui::{Painter, Rect, Ui, Vec2, vec2};

use super::keys::ClosedBy;
use crate::app::play::board::thumbnail;
use crate::app::play::controls::{Control, OnControl};
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::walking::Browse;
use crate::app::shell::dialogs::stack::{self, CloseAllDialogs};
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::tower::insight;
use crate::tr;

const CARD: Vec2 = vec2(292.0, 240.0);
const PICTURE: f32 = 182.0;
const FEWEST_ACROSS: usize = 2;
const MOST_ACROSS: usize = 3;
/// Further rows are scrolled to.
const MOST_DOWN: usize = 2;
/// What the dialog's title adds to the height of the cards with their gaps.
const TITLE_ROOM: f32 = 40.0;
const NAME_MIDDLE: f32 = 13.0;
/// What is left on a floor is listed in columns of at least so many rows.
const LIST_COLUMNS: usize = 2;
const FEWEST_LIST_ROWS: usize = 8;
/// More would be too small to read.
const MOST_LISTED: usize = 32;
const LIST_ICON: f32 = 22.0;

#[derive(Component, Clone)]
#[require(ClosedBy(Control::Floors))]
struct Floors;

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Floors, stack::open(Floors)).add_game_dialog(show);
}

fn show(_: &mut Floors, ui: &Ui, view: &View) -> Option<Request> {
    let floors: Vec<u16> = view.game.state().visited.iter().collect();
    let across = floors.len().clamp(FEWEST_ACROSS, MOST_ACROSS);
    let down = floors.len().div_ceil(MOST_ACROSS).min(MOST_DOWN);
    let pitch = CARD + Vec2::splat(space::GAP);
    let size = vec2(pitch.x * across as f32 - space::TIGHT, pitch.y * down as f32 + TITLE_ROOM);
    view.dialog(ui, tr!(view.language, "floors"), size, |ui| {
        let mut asked = None;
        widgets::scrolling(ui, |ui| {
            for row_of_floors in floors.chunks(across) {
                let row = widgets::strip(ui, CARD.y);
                for (&floor, rect) in row_of_floors.iter().zip(widgets::columns(row, across, space::GAP)) {
                    if card(ui, rect, view, floor) {
                        asked = Some(Request::from(CloseAllDialogs).then(Browse(floor)));
                    }
                }
            }
        });
        asked
    })
}

/// Gives whether it was clicked.
fn card(ui: &mut Ui, rect: Rect, view: &View, floor: u16) -> bool {
    let name = tr!(view.language, "floor-number", floor = usize::from(floor) + 1);
    let is_clicked = widgets::tile(ui, rect, &name, false).clicked();
    if ui.is_rect_visible(rect) {
        paint_card(ui.painter(), rect.shrink(space::PADDING), view, floor, name);
    }
    is_clicked
}

fn paint_card(painter: &Painter, card: Rect, view: &View, floor: u16, name: String) {
    let state = view.game.state();
    Line::bold(name, text::HEADING).left(painter, card.min + vec2(space::HAIR, NAME_MIDDLE));
    if floor == state.pos.floor {
        let mark = Line::bold(tr!(view.language, "you-are-here"), text::SMALL).color(theme::ACCENT);
        mark.right(painter, card.right_top() + vec2(-space::HAIR, NAME_MIDDLE));
    }
    let (picture, list) = card.with_min_y(card.bottom() - PICTURE).split_left_right_at_x(card.left() + PICTURE);
    thumbnail::paint(painter, picture, view.game.tower(), state, floor);
    paint_remains(painter, list, view, floor);
}

fn paint_remains(painter: &Painter, rect: Rect, view: &View, floor: u16) {
    let tower = view.game.tower();
    let mut remains = insight::remains(tower, view.game.state(), floor);
    if remains.len() > MOST_LISTED {
        remains.truncate(MOST_LISTED);
        Line::dim("…", text::SMALL).centre(painter, rect.center_bottom() + vec2(0.0, space::HAIR));
    }
    let rows = remains.len().div_ceil(LIST_COLUMNS).max(FEWEST_LIST_ROWS);
    let height = rect.height() / rows as f32;
    let width = rect.width() / LIST_COLUMNS as f32 - space::HAIR;
    for (index, (kind, count)) in remains.into_iter().enumerate() {
        let column = (index / rows) as f32;
        let row = (index % rows) as f32;
        let left = rect.min + vec2(space::SNUG + column * width, (row + 0.5) * height);
        let side = height.min(LIST_ICON).floor();
        widgets::icon(painter, tower.kind(kind).into(), left + vec2(space::PADDING, 0.0), side);
        let count = Line::bold(count, text::SMALL).within(width - LIST_ICON - space::HAIR);
        count.left(painter, left + vec2(LIST_ICON, 0.0));
    }
}
